"""The marks that a duel leaves: triangles, flights and ruled shots."""

import math
from functools import lru_cache

from PySide6.QtGui import QPolygonF

from samoloty.airfight.rules.events import Flew, Shot
from samoloty.airfight.rules.flight import triangle
from samoloty.airfight.rules.gunnery import DOT_DISTANCE
from samoloty.airfight.rules.model import Plane
from samoloty.core.geometry import Point, Pose
from samoloty.drawing.decoration import draw_smoke
from samoloty.drawing.pen import FINE, LINE, Pen, polygon

# The players differ in more than colour: solid and open triangles, dashed and dash-dotted shots.
SHOT_DASHES = ((0.24, 0.16), (0.34, 0.13, 0.06, 0.13))
_PAST_THE_ENEMY = 1.6
MIDDLE = 0.6  # Of a triangle, behind its nose.


def draw_triangle(pen: Pen, nose: Pose, seat: int, colour: str, width: float = LINE) -> None:
    pen.shape(triangle(nose), colour, width, pen.inks.paper if seat else colour)


def draw_flight(pen: Pen, flew: Flew, colour: str, width: float = LINE) -> None:
    if flew.smoke:
        draw_smoke(pen, flew.flight.points, pen.inks.faded(colour, 0.8), dense=flew.smoke == "oil")
    pen.line(_curve(flew.flight.points), colour, width)
    if not flew.crashed:
        draw_triangle(pen, flew.flight.nose, flew.seat, colour, min(width, 0.06))


def impact_at(shot: Shot, enemy: Plane) -> float:
    """How far along its line a shot comes level with the enemy's middle."""
    return -shot.line.from_page(enemy.nose.ahead(-MIDDLE).point)[1]


def ruled_end(shot: Shot, enemy: Plane) -> Point:
    """A little past the enemy, where a hand would stop."""
    length = max(impact_at(shot, enemy), DOT_DISTANCE) + _PAST_THE_ENEMY
    return shot.line.ahead(min(length, math.dist(shot.line.point, shot.end))).point


def draw_shot(pen: Pen, shot: Shot, colour: str, end: Point, width: float = FINE) -> None:
    pen.line([shot.line.point, end], colour, width, SHOT_DASHES[shot.seat])
    pen.circle(shot.line.ahead(DOT_DISTANCE).point, 0.06 * pen.weight**0.5, None, fill=colour)


@lru_cache(maxsize=1024)
def _curve(points: tuple[Point, ...]) -> QPolygonF:
    return polygon(points)
