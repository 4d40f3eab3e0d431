"""The paper and its old ink, kept as pixels so that a full page costs no more than an empty one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from samoloty.drawing.paper import draw_paper
from samoloty.drawing.pen import Pen
from samoloty.drawing.sheet import artist_of
from samoloty.record import AnyRecord
from samoloty.ui.sheet.view import View


class Look(NamedTuple):
    """All that the pixels depend on besides the record."""

    view: View
    pixel_ratio: float
    desk: str
    weight: float

    def blank(self) -> QImage:
        image = QImage(QSize(self.view.width, self.view.height) * self.pixel_ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self.pixel_ratio)
        return image

    @contextmanager
    def pen_on(self, image: QImage, clip: QRectF | None = None) -> Iterator[Pen]:
        with QPainter(image) as painter:
            if clip is not None:
                painter.setClipRect(self.view.transform.mapRect(clip).toAlignedRect())
            painter.setTransform(self.view.transform)
            yield Pen(painter, weight=self.weight)

    def draw_desk(self, painter: QPainter) -> None:
        painter.fillRect(0, 0, self.view.width, self.view.height, QColor(self.desk))
        page = self.view.transform.mapRect(self.view.page).toAlignedRect()
        painter.fillRect(page.adjusted(1, 2, 3, 4), QColor(self.desk).darker(116))


class Trails:
    def __init__(self) -> None:
        self.image = QImage()
        self._look: Look | None = None
        self._record: AnyRecord | None = None
        self._boxes: list[QRectF | None] = []  # Of each step drawn.

    def bring_to(self, record: AnyRecord, look: Look) -> None:
        """Add the new steps' ink, and repaint only where undone steps had theirs."""
        artist, page = artist_of(record.game), look.view.page
        kept = self._steps_in_common(record)
        stale = QRectF()
        for box in filter(None, self._boxes[kept:]):
            stale |= box
        del self._boxes[kept:]
        if look != self._look:
            self.image, stale = look.blank(), page
            with QPainter(self.image) as painter:
                look.draw_desk(painter)
        if stale := stale & page & look.view.visible:
            with look.pen_on(self.image, stale) as pen:
                draw_paper(pen, look.view.paper)
                for index, drawn in enumerate(self._boxes):
                    if drawn and drawn.intersects(stale):
                        artist.draw_trail(pen, record, index)
        with look.pen_on(self.image, page) as pen:
            for index in range(kept, record.cursor):
                self._boxes.append(artist.trail_box(record, index))
                artist.draw_trail(pen, record, index)
        self._look, self._record = look, record

    def _steps_in_common(self, record: AnyRecord) -> int:
        if not self._record:
            return 0
        common = min(record.cursor, self._record.cursor)
        while common and record.steps[common - 1] is not self._record.steps[common - 1]:
            common -= 1
        return common
