"""The marks that a duel leaves: triangles, flights and ruled shots."""

from functools import lru_cache

from PySide6.QtGui import QPolygonF

from samoloty.airfight.rules.events import Flew, Shot
from samoloty.airfight.rules.flight import triangle
from samoloty.airfight.rules.gunnery import DOT_DISTANCE
from samoloty.core.geometry import Point, Pose
from samoloty.drawing.doodles import draw_smoke
from samoloty.drawing.pen import FINE, LINE, Pen, polygon

# The players differ in more than colour: solid and open triangles, dashed and dash-dotted shots.
SHOT_DASHES = ((0.36, 0.24), (0.5, 0.2, 0.08, 0.2))


def draw_triangle(pen: Pen, nose: Pose, seat: int, colour: str, width: float = LINE) -> None:
    pen.shape(triangle(nose), colour, width, pen.inks.paper if seat else colour)


def draw_flight(pen: Pen, flew: Flew, colour: str, width: float = LINE) -> None:
    if flew.smoke:
        draw_smoke(pen, flew.flight.points, pen.inks.faded(colour, 0.8), dense=flew.smoke == "oil")
    pen.line(_curve(flew.flight.points), colour, width)
    if not flew.crashed:
        draw_triangle(pen, flew.flight.nose, flew.seat, colour, width)


def draw_turn_number(pen: Pen, flew: Flew, turn: int, colour: str, start: Pose) -> None:
    outside = -1 if start.from_page(flew.flight.end.point)[0] >= 0 else 1
    pen.text(flew.flight.nose.to_page((0.72 * outside, 0.5)), str(turn), 0.52, colour, "centre")


def draw_shot(pen: Pen, shot: Shot, colour: str, end: Point | None = None, width: float = FINE) -> None:
    pen.line([shot.line.point, end or shot.end], colour, width, SHOT_DASHES[shot.seat])
    pen.circle(shot.line.ahead(DOT_DISTANCE).point, 0.075 * pen.weight, None, fill=colour)


@lru_cache(maxsize=1024)
def _curve(points: tuple[Point, ...]) -> QPolygonF:
    return polygon(points)
