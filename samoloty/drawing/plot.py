"""A figure at a stated scale, whose lines and letters keep their size in millimetres whatever that scale is."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point
from samoloty.core.paper import SQUARE_MM
from samoloty.drawing.inks import Inks
from samoloty.drawing.pen import Align, Pen


def copyable_grey(inks: Inks) -> str:
    """A photocopier drops the sheet's own pale grid."""
    return inks.faded(inks.pencil, 0.8)


class Plot:
    """Places are in the figure's squares, counted from `origin` on the page. Widths and sizes are in millimetres."""

    def __init__(self, pen: Pen, square_mm: float, origin: Point = (0, 0)) -> None:
        self.pen, self.inks = pen, pen.inks
        self.scale, self._origin = square_mm / SQUARE_MM, origin

    def at(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self.scale, self._origin[1] + point[1] * self.scale

    def grid(self, width: int, height: int) -> None:
        for x in range(1, width):
            self.line([(x, 0), (x, height)], copyable_grey(self.inks), 0.14)
        for y in range(1, height):
            self.line([(0, y), (width, y)], copyable_grey(self.inks), 0.14)
        self.pen.box(QRectF(*self._origin, width * self.scale, height * self.scale), self.inks.text, 0.08)

    def line(self, points: Iterable[Point], colour: str, width: float, dashes: tuple[float, ...] = ()) -> None:
        self.pen.line(map(self.at, points), colour, width / SQUARE_MM, tuple(dash / SQUARE_MM for dash in dashes))

    def shape(self, points: Iterable[Point], colour: str | None, fill: str | None = None) -> None:
        self.pen.shape(map(self.at, points), colour, 0.4 / SQUARE_MM, fill)

    def dot(self, point: Point, colour: str) -> None:
        self.pen.circle(self.at(point), 0.75 / SQUARE_MM, None, fill=colour)

    def text(self, point: Point, text: str, size: float = 3.6, align: Align = "centre", fit: float = 0) -> None:
        self.pen.text(self.at(point), text, size / SQUARE_MM, None, align, fit * self.scale)

    def label(self, point: Point, text: str, size: float = 4, colour: str | None = None) -> None:
        """Centred, and clear of the grid."""
        self.pen.haloed_text(self.at(point), text, size / SQUARE_MM, colour or self.inks.text)
