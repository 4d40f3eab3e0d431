"""A loupe of fixed magnification beside the plane: on a small screen, one pixel of the sheet is 3° of aim."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from samoloty.core.geometry import Point, Pose, between, towards
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen, box_around
from samoloty.ui.sheet.view import View
from samoloty.ui.theme import em

FIELD = 1.25  # The radius that it shows, in squares: a gun's whole sector, and the other gun.
_EMS_A_SQUARE, _IN_THE_CLASSROOM = 6.5, 5.0  # The second is much the same size, in larger ems.


class Loupe(NamedTuple):
    focus: Point  # What it looks at,
    centre: Point  # where it lies,
    power: float  # and how much larger than the sheet on screen it shows things.
    field: float = FIELD

    @property
    def radius(self) -> float:
        return self.field * self.power

    @property
    def box(self) -> QRectF:
        return box_around([self.centre], self.radius * 1.06)

    def covers(self, at: Point) -> bool:
        return math.dist(at, self.centre) <= self.radius

    def seen_at(self, at: Point) -> Point:
        """The point of the page that it shows at a place."""
        x, y = between(self.centre, at, 1 / self.power)
        return self.focus[0] + x - self.centre[0], self.focus[1] + y - self.centre[1]

    @contextmanager
    def looking(self, pen: Pen) -> Iterator[None]:
        """Draw in the page's own squares, magnified."""
        with pen.frame(Pose(*self.centre, 0), self.power):
            pen.painter.translate(-self.focus[0], -self.focus[1])
            yield

    @contextmanager
    def glass(self, pen: Pen, ink: str) -> Iterator[None]:
        """The same, over fresh paper and inside the rim."""
        with self.looking(pen):
            rim = QPainterPath()
            rim.addEllipse(QPointF(*self.focus), self.field, self.field)
            pen.painter.setClipPath(rim)
            draw_grid(pen, box_around([self.focus], self.field))
            yield
        pen.circle(self.centre, self.radius, ink, 2.5 * pen.pixel)


def power_for(view: View, classroom: bool) -> float:
    return (_IN_THE_CLASSROOM if classroom else _EMS_A_SQUARE) * em() / view.scale


@lru_cache(maxsize=4)
def beside(
    nose: Pose, focus: Point, enemy: Point, flight: tuple[Point, ...], view: View, power: float, classroom: bool
) -> Loupe | None:
    """On the screen, and off the plane, its flight, the enemy and the line to it. None if the sheet is as large.

    Its places are fixed to the plane's heading: one lined up with the enemy would give the aim away.
    """
    if power < 1.15:
        return None
    radius, middle = FIELD * power, nose.ahead(-0.3).point
    room = view.visible.adjusted(radius * 1.06, radius * 1.06, -radius * 1.06, -radius * 1.06)
    sight = [between(middle, enemy, step / 10) for step in range(11)]

    def place(turn: int) -> Point:
        x, y = towards(middle, nose.heading + turn, radius + 2.1)
        return max(room.left(), min(x, room.right())), max(room.top(), min(y, room.bottom()))

    def cost(centre: Point) -> float:
        overlaps = [max(0, radius + 1.5 - math.dist(centre, point)) for point in sight]
        hidden = sum(math.dist(centre, point) < radius + 0.3 for point in flight[::4])
        # On a wall board, lower is easier to reach.
        return 20 * overlaps[0] + 10 * overlaps[-1] + sum(overlaps) + hidden / 2 - classroom * centre[1] / 3

    return Loupe(focus, min(map(place, (-110, 110, -135, 135, -85, 85, -160, 160, 180, -60, 60, 0)), key=cost), power)
