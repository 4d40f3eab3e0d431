"""The paper and its old ink, kept as pixels so that a full page costs no more than an empty one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from samoloty.core.doodles import Scribble, Writing, showing
from samoloty.core.history import steps_in_common
from samoloty.core.record import AnyRecord
from samoloty.drawing.free_pen import doodle_box, draw_doodles
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen
from samoloty.drawing.sheet import AnySheet
from samoloty.ui.sheet.view import View

_ONE_MOVE, _STEPS_KEPT_UNDER, _QUICK_TO_REDRAW = 2, 10, 20  # Steps.


class Look(NamedTuple):
    """All that the pixels depend on besides the record."""

    view: View
    desk: str
    weight: float
    least_text: int

    def pen(self, painter: QPainter) -> Pen:
        painter.setTransform(self.view.transform)
        return Pen(painter, weight=self.weight, least_text=self.least_text, visible=self.view.visible)

    def fitting(self, image: QImage) -> QImage:
        """That image if it has the right size, since fresh memory is slow to touch; else a new one."""
        size = QSize(self.view.width, self.view.height) * self.view.pixel_ratio
        image = image if image.size() == size else QImage(size, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self.view.pixel_ratio)
        return image

    @contextmanager
    def pen_on(self, image: QImage, clip: QRectF | None = None) -> Iterator[Pen]:
        with QPainter(image) as painter:
            if clip is not None:
                painter.setClipRect(self.view.transform.mapRect(clip).toAlignedRect())
            yield self.pen(painter)

    def draw_desk(self, painter: QPainter) -> None:
        painter.fillRect(0, 0, self.view.width, self.view.height, QColor(self.desk))
        page = self.view.transform.mapRect(self.view.page).toAlignedRect()
        painter.fillRect(page.adjusted(1, 2, 3, 4), QColor(self.desk).darker(116))


class Trails:
    def __init__(self) -> None:
        self.image = QImage()
        self.stale = QRectF()  # Where undone ink still shows.
        self._look: tuple[Look, float] | None = None  # With the strength of the ink.
        self._record: AnyRecord | None = None
        self._boxes: list[QRectF | None] = []  # Of each step drawn.
        self._under: dict[int, QImage] = {}  # What the latest steps drew over, so that undo need draw nothing.

    def bring_to(self, sheet: AnySheet, look: Look, in_haste: bool) -> None:
        """Add the new steps' ink, and repaint only where undone steps had theirs.

        In haste, undone ink stays for the moment if rubbing it out means redrawing much else.
        """
        record = sheet.record
        kept = steps_in_common(record, self._record, min(record.cursor, self._record.cursor)) if self._record else 0
        if (look, sheet.old_ink) != self._look:
            self.image, self._boxes, self._under, kept = look.fitting(self.image), [], {}, 0
            self.stale = look.view.page
            with QPainter(self.image) as painter:
                look.draw_desk(painter)
        self._rub_out(kept)
        self._repaint(sheet, look, in_haste)
        visible = look.view.visible
        with look.pen_on(self.image, look.view.page) as pen:
            for index in range(kept, record.cursor):
                self._boxes.append(box := sheet.trail_box(index))
                if box and box.intersects(visible):
                    if record.cursor - kept <= _ONE_MOVE and not self.stale:
                        self._keep_under(index, look, box)
                    sheet.draw_trail(pen, index, sheet.old_ink)
        self._look, self._record = (look, sheet.old_ink), record

    def _keep_under(self, index: int, look: Look, box: QRectF) -> None:
        pixels = (look.view.transform * QTransform.fromScale(look.view.pixel_ratio, look.view.pixel_ratio)).mapRect(box)
        place = pixels.toAlignedRect() & self.image.rect()
        self._under = {step: patch for step, patch in self._under.items() if step > index - _STEPS_KEPT_UNDER}
        self._under[index] = self.image.copy(place)
        self._under[index].setOffset(place.topLeft())

    def _rub_out(self, kept: int) -> None:
        with QPainter(self.image) as painter:
            painter.scale(1 / self.image.devicePixelRatio(), 1 / self.image.devicePixelRatio())
            for index in reversed(range(kept, len(self._boxes))):
                box, patch = self._boxes.pop(), self._under.pop(index, None)
                if patch is not None:
                    painter.drawImage(QRect(patch.offset(), patch.size()), patch)
                elif box:
                    self.stale |= box

    def _repaint(self, sheet: AnySheet, look: Look, in_haste: bool) -> None:
        self.stale = stale = self.stale & look.view.page & look.view.visible
        if not stale:
            return
        crossing = [index for index, box in enumerate(self._boxes) if box and box.intersects(stale)]
        if in_haste and len(crossing) > _QUICK_TO_REDRAW:
            return
        with look.pen_on(self.image, stale) as pen:
            draw_grid(pen, look.view.page & stale.adjusted(-1, -1, 1, 1))
            for index in crossing:
                sheet.draw_trail(pen, index, sheet.old_ink)
        self.stale = QRectF()


class DoodleLayer:
    """The free pen's ink, apart from the trails because it can be hidden. It takes no memory while there is none."""

    def __init__(self) -> None:
        self._image = QImage()
        self._look: Look | None = None
        self._drawn: list[Scribble | Writing] = []

    def image(self, record: AnyRecord, look: Look) -> QImage | None:
        if not (doodles := showing(record.doodles)):
            return None
        if look != self._look or doodles[: len(self._drawn)] != self._drawn:
            self._image = look.fitting(QImage()).convertedTo(QImage.Format.Format_ARGB32_Premultiplied)
            self._image.fill(0)
            self._drawn = []
        visible = look.view.visible
        with look.pen_on(self._image, look.view.page) as pen:
            draw_doodles(pen, (each for each in doodles[len(self._drawn) :] if doodle_box(each).intersects(visible)))
        self._look, self._drawn = look, doodles
        return self._image
