"""The paper and its old ink, kept as pixels so that a full page costs no more than an empty one."""

import time
from itertools import islice

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from samoloty.core.history import steps_in_common
from samoloty.core.record import AnyRecord
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.sheet import AnySheet
from samoloty.ui.sheet.look import Look

_ONE_MOVE, _STEPS_KEPT_UNDER, _QUICK_TO_RUB_OUT, _QUICK_TO_DRAW, _A_BATCH = 2, 10, 20, 120, 10  # Steps.
_SLICE_SECONDS = 0.006


class Trails:
    """What would take long to draw is stood in for by the last picture, while `catch_up` makes the next in slices."""

    def __init__(self) -> None:
        self.is_exact = True
        self._record: AnyRecord | None = None
        self._boxes: list[QRectF | None] = []  # Of each step up to the cursor.
        self._shown: _Layer | None = None
        self._next: _Layer | None = None

    def draw(self, painter: QPainter, sheet: AnySheet, look: Look) -> None:
        self._follow(sheet)
        shown = self._shown
        if not shown or (not shown.suits(sheet, look) and self._are_few_in(look)):
            image = look.fitting(shown.image if shown else QImage())
            self._shown = shown = _Layer(image, look, sheet.old_ink)
        shown.bring_to(sheet, self._boxes)
        self.is_exact = shown.suits(sheet, look) and not shown.stale
        self._next = None if self.is_exact else self._next
        if shown.look == look:
            painter.drawImage(0, 0, shown.image)
        else:
            look.draw_stretched(painter, shown.image, shown.look.view)

    def catch_up(self, sheet: AnySheet, look: Look) -> bool:
        """Work for a moment on the exact picture, and say whether it is ready."""
        self._follow(sheet)
        if not (self._next and self._next.suits(sheet, look) and not self._next.stale):
            self._next = _Layer(look.fitting(self._next.image if self._next else QImage()), look, sheet.old_ink)
        until, layer = time.perf_counter() + _SLICE_SECONDS, self._next
        while time.perf_counter() < until:
            layer.bring_to(sheet, self._boxes[: len(layer.boxes) + _A_BATCH])
            if len(layer.boxes) == len(self._boxes) and not layer.stale:
                self._shown, self._next = layer, None
                return True
        return False

    def _follow(self, sheet: AnySheet) -> None:
        record = sheet.record
        kept = steps_in_common(record, self._record, min(record.cursor, len(self._boxes))) if self._record else 0
        self._boxes[kept:] = map(sheet.trail_box, range(kept, record.cursor))
        self._record = record

    def _are_few_in(self, look: Look) -> bool:
        return sum(map(look.view.visible.intersects, filter(None, self._boxes))) <= _QUICK_TO_DRAW


class _Layer:
    def __init__(self, image: QImage, look: Look, strength: float) -> None:
        self.image, self.look, self._strength = image, look, strength
        self.boxes: list[QRectF | None] = []  # Of each step drawn.
        self.stale = QRectF()  # Where undone ink still shows.
        self._record: AnyRecord | None = None
        self._under: dict[int, QImage] = {}  # What the latest steps drew over, so that undo need draw nothing.
        with QPainter(image) as painter:
            look.draw_desk(painter)
        with look.pen_on(image, look.view.page) as pen:
            draw_grid(pen, look.view.page & look.view.visible.adjusted(-1, -1, 1, 1))

    def suits(self, sheet: AnySheet, look: Look) -> bool:
        return (look, sheet.old_ink) == (self.look, self._strength)

    def bring_to(self, sheet: AnySheet, boxes: list[QRectF | None]) -> None:
        """To as many steps as there are boxes: add the new steps' ink, and rub out that of undone ones."""
        record, visible = sheet.record, self.look.view.visible
        kept = steps_in_common(record, self._record, min(len(boxes), len(self.boxes))) if self._record else 0
        if kept < len(self.boxes):
            self._rub_out(kept)
            self._repaint_if_quick(sheet)
        with self.look.pen_on(self.image, self.look.view.page) as pen:
            for index, box in enumerate(boxes[kept:], kept):
                self.boxes.append(box)
                if box and box.intersects(visible):
                    if record.cursor - kept <= _ONE_MOVE and not self.stale:
                        self._keep_under(index, box)
                    sheet.draw_trail(pen, index, self._strength)
        self._record = record

    def _keep_under(self, index: int, box: QRectF) -> None:
        view = self.look.view
        pixels = (view.transform * QTransform.fromScale(view.pixel_ratio, view.pixel_ratio)).mapRect(box)
        place = pixels.toAlignedRect() & self.image.rect()
        self._under = {step: patch for step, patch in self._under.items() if step > index - _STEPS_KEPT_UNDER}
        self._under[index] = self.image.copy(place)
        self._under[index].setOffset(place.topLeft())

    def _rub_out(self, kept: int) -> None:
        with QPainter(self.image) as painter:
            painter.scale(1 / self.image.devicePixelRatio(), 1 / self.image.devicePixelRatio())
            for index in reversed(range(kept, len(self.boxes))):
                box, patch = self.boxes.pop(), self._under.pop(index, None)
                if patch is not None:
                    painter.drawImage(QRect(patch.offset(), patch.size()), patch)
                elif box:
                    self.stale |= box
        self.stale &= self.look.view.page & self.look.view.visible

    def _repaint_if_quick(self, sheet: AnySheet) -> None:
        if not (stale := self.stale):
            return
        crossing = (index for index, box in enumerate(self.boxes) if box and box.intersects(stale))
        if len(steps := list(islice(crossing, _QUICK_TO_RUB_OUT + 1))) <= _QUICK_TO_RUB_OUT:
            with self.look.pen_on(self.image, stale) as pen:
                draw_grid(pen, self.look.view.page & stale.adjusted(-1, -1, 1, 1))
                for index in steps:
                    sheet.draw_trail(pen, index, self._strength)
            self.stale = QRectF()
