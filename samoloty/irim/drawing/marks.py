"""The marks of a sortie: craft, flights, volleys and dice."""

import math

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose, bearing
from samoloty.core.paper import Paper
from samoloty.drawing.pen import FINE, LINE, Pen

# The right half of a Crane from above, around its centre: beak, neck, wing, tail.
_HALF = ((0, -0.9), (0.14, -0.55), (0.12, -0.25), (0.76, 0.2), (0.74, 0.45), (0.15, 0.24), (0.28, 0.68), (0, 0.54))
_DART = ((0, -0.32), (0.22, 0.24), (0, 0.12))
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
_DIPPED_WING = 0.6


def mark_size(paper: Paper) -> float:
    """Larger paper gets larger marks, or they would be specks when the whole page is on the screen."""
    return 0.7 * math.pow(paper.width * paper.height / (Paper().width * Paper().height), 0.25)


def slip_at(paper: Paper, middle: Point, width: float, height: float) -> QRectF:
    """A label's box, pushed back onto the page if need be."""
    left, top = max(middle[0] - width / 2, 0), max(middle[1] - height / 2, 0)
    return QRectF(min(left, paper.width - width), min(top, paper.height - height), width, height)


def draw_crane(pen: Pen, pose: Pose, seat: int, colour: str, size: float = 1, bank: int = 0) -> None:
    """The wing that it is banked on looks shorter."""
    with pen.frame(pose, size):
        left, right = ([(side * x * (_DIPPED_WING if side == bank else 1), y) for x, y in _HALF] for side in (-1, 1))
        _draw_halves(pen, left, right, seat, colour, LINE)


def draw_dart(pen: Pen, pose: Pose, seat: int, colour: str, size: float = 1) -> None:
    """Where a craft once was."""
    with pen.frame(pose, size):
        _draw_halves(pen, [(-x, y) for x, y in _DART], list(_DART), seat, colour, FINE)


def _draw_halves(pen: Pen, left: list[Point], right: list[Point], seat: int, colour: str, width: float) -> None:
    """The seats differ in more than colour: solid, open, or with one half shaded."""
    pen.shape(right + left[::-1], colour, width, pen.inks.paper if seat else colour)
    if seat >= 2:
        pen.shape(left if seat == 2 else right, None, fill=colour)


def draw_volley(pen: Pen, start: Point, end: Point, colour: str, width: float = FINE) -> None:
    pen.line([start, end], colour, width, (0.3, 0.2))


def draw_die(pen: Pen, at: Point, size: float, pips: int, colour: str, fill: str | None = None) -> None:
    face = QRectF(at[0] - size / 2, at[1] - size / 2, size, size)
    pen.box(face, colour, size / 16, fill or pen.inks.paper, size / 6)
    for x, y in _PIPS[pips]:
        pen.circle((at[0] + 0.25 * size * x, at[1] + 0.25 * size * y), 0.095 * size, None, fill=colour)


def draw_arrow(pen: Pen, start: Point, end: Point, colour: str) -> None:
    pen.line([start, end], colour, LINE, (0.16, 0.1))
    with pen.frame(Pose(*end, bearing(start, end))):
        pen.shape([(0, 0), (-0.17, 0.4), (0.17, 0.4)], None, fill=colour)
