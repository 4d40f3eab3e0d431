"""Magnifying about a gun. Every direction from the gun stays as it is, so gun, dot and enemy still lie on one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from samoloty.core.geometry import Point, Pose
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen, box_around
from samoloty.ui.sheet.view import View
from samoloty.ui.theme import usual_em

_WANTED_EMS, _LEAST_EMS = 5.5, 2.0  # From the gun to the arc. At the first, a pixel is two thirds of a degree.
_SHARE_OF_THE_WAY = 1 / 3  # Any nearer to the enemy, and the arc would make aiming easier than it is on paper.


def magnification(view: View, to_the_enemy: float) -> tuple[float, bool]:
    """How much to enlarge a sector, and whether that takes it so near the enemy that both must go under a glass."""
    wanted, least = (ems * usual_em() / view.scale for ems in (_WANTED_EMS, _LEAST_EMS))
    fair = max(1, min(wanted, _SHARE_OF_THE_WAY * to_the_enemy))
    return (fair, False) if fair >= least else (1.25 * least, True)


class Lens(NamedTuple):
    focus: Point  # What it looks at,
    centre: Point  # where it lies,
    power: float  # how much it magnifies,
    field: float  # and the radius that it shows.

    @contextmanager
    def looking(self, pen: Pen, ink: str) -> Iterator[None]:
        """Draw in the page's own squares, magnified, over fresh paper and inside the rim."""
        with pen.frame(Pose(*self.centre, 0), self.power):
            pen.painter.translate(-self.focus[0], -self.focus[1])
            rim = QPainterPath()
            rim.addEllipse(QPointF(*self.focus), self.field, self.field)
            pen.painter.setClipPath(rim)
            draw_grid(pen, box_around([self.focus], self.field))
            yield
        pen.circle(self.centre, self.field * self.power, ink, 2 * pen.pixel)
