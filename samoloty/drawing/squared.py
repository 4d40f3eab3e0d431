"""A rulebook's figure on squared paper, whose captions stay readable when a copier turns the grid black."""

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point
from samoloty.drawing import lettering
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Align, Pen


def squared(pen: Pen, width: float, height: float) -> Pen:
    """Draws the grid, and gives the pen to go on with."""
    draw_grid(pen, QRectF(0, 0, width, height))
    return _Clearing(pen)


class _Clearing(Pen):
    """It clears the paper under whatever it writes."""

    def __init__(self, pen: Pen) -> None:
        super().__init__(pen.painter, pen.inks, pen.weight, pen._outline_text)

    def text(
        self, at: Point, text: str, size: float, colour: str | None = None, align: Align = "left", fit: float = 0
    ) -> None:
        width = min(lettering.width_of(text, size), fit or float("inf"))
        left = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        slip = QRectF(left - 0.15 * size, at[1] - 0.55 * size, width + 0.3 * size, 1.1 * size)
        self.box(slip, None, fill=self.inks.paper, rounding=size / 4)
        super().text(at, text, size, colour, align, fit)
