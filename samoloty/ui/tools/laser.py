"""A laser pointer: a bright spot with a tail that fades. It leaves nothing on the sheet."""

import time
from typing import TYPE_CHECKING

from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import Pen, box_around
from samoloty.geometry import Point
from samoloty.ui.sheet.hands import Press
from samoloty.ui.theme import em
from samoloty.ui.tools.tool import Aside
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk

_TAIL_SECONDS = 1.5
_FRAME_MS = 30
_RED = "#ff1744"


class Laser(Aside):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self._spot: Point | None = None
        self._tail: list[tuple[float, Point, Point]] = []

    def prompt(self) -> str:
        return tr("Point at the sheet. The laser leaves no mark.")

    def choices(self) -> list[Choice]:
        return [Choice(tr("Back to the game"), self.put_down, primary=True)]

    def press(self, press: Press) -> None:
        self.hover(press.at)

    def hover(self, at: Point) -> None:
        self._repaint([self._spot or at, at])
        self._spot = at

    def drag(self, at: Point) -> None:
        if not self._tail:
            self.later(_FRAME_MS, self._fade)
        self._tail.append((time.monotonic(), self._spot or at, at))
        self.hover(at)

    def draw_live(self, pen: Pen) -> None:
        size, now = 0.25 * em() / self.desk.canvas.view.scale, time.monotonic()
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
            self.later(_FRAME_MS, self._fade)

    def _repaint(self, points: list[Point]) -> None:
        self.desk.canvas.repaint_box(box_around(points, em() / self.desk.canvas.view.scale))
