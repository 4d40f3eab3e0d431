"""The players' own doodles and notes."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF

from samoloty.core.doodles import Scribble, Writing
from samoloty.drawing import lettering
from samoloty.drawing.pen import Pen, box_around
from samoloty.words.text import bare

WIDTH = 0.08


def draw_doodles(pen: Pen, doodles: Iterable[Scribble | Writing]) -> None:
    for doodle in doodles:
        ink = pen.inks.seats[doodle.seat]
        if isinstance(doodle, Writing):
            pen.text(doodle.at, bare(doodle.text), doodle.size, ink)
        elif len(set(doodle.points)) == 1:
            pen.circle(doodle.points[0], WIDTH, None, fill=ink)
        else:
            for start in range(0, len(doodle.points) - 1, 50):  # Qt slows sharply on one long line that crosses itself.
                pen.line(doodle.points[start : start + 51], ink, WIDTH)


def doodle_box(doodle: Scribble | Writing, least_text: float = 0) -> QRectF:
    if isinstance(doodle, Scribble):
        return box_around(doodle.points, WIDTH)
    (x, y), size = doodle.at, max(doodle.size, least_text)
    return QRectF(x, y - 0.6 * size, lettering.width_of(bare(doodle.text), size), 1.2 * size)
