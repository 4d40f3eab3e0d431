"""A laser pointer: a bright spot with a tail that fades. It takes the pointer, and leaves all else as it is."""

import time
from collections.abc import Callable

from PySide6.QtCore import QTimer

from samoloty.core.geometry import Point
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import Pen, box_around
from samoloty.ui.sheet.canvas import Canvas
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.theme import em

_TAIL_SECONDS = 1.5
_FRAME_MS = 30
_RED = "#ff1744"


class Laser:
    def __init__(self, canvas: Canvas, draw_aids: Callable[[Pen], None]) -> None:
        self._canvas, self._draw_aids = canvas, draw_aids
        self._spot: Point | None = None
        self._tail: list[tuple[float, Point, Point]] = []

    def press(self, press: Press) -> None:
        self.hover(press.at)

    def hover(self, at: Point) -> None:
        self._repaint([self._spot or at, at])
        self._spot = at

    def drag(self, at: Point) -> None:
        if not self._tail:
            QTimer.singleShot(_FRAME_MS, self._canvas, self._fade)
        self._tail.append((time.monotonic(), self._spot or at, at))
        self.hover(at)

    def release(self, at: Point) -> None:
        self.hover(at)

    def cancel(self) -> None: ...

    def draw_aids(self, pen: Pen) -> None:
        self._draw_aids(pen)

    def draw_live(self, pen: Pen) -> None:
        size, now = 0.25 * em() / self._canvas.view.scale, time.monotonic()
        for drawn, a, b in self._tail:
            # In steps, because the pen keeps a small store of the widths that it has used.
            pen.line([a, b], _RED, size * max(0.1, round(1 - (now - drawn) / _TAIL_SECONDS, 1)) / pen.weight)
        if self._spot:
            pen.circle(self._spot, 3 * size, None, fill=translucent(_RED, 0.3))
            pen.circle(self._spot, 1.4 * size, None, fill=_RED)

    def _fade(self) -> None:
        self._repaint([point for _, *ends in self._tail for point in ends])
        self._tail = [piece for piece in self._tail if time.monotonic() - piece[0] < _TAIL_SECONDS]
        if self._tail:
            QTimer.singleShot(_FRAME_MS, self._canvas, self._fade)

    def _repaint(self, points: list[Point]) -> None:
        self._canvas.repaint_box(box_around(points, em() / self._canvas.view.scale))
