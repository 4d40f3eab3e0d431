"""Decoration with a slight wobble that is the same every time: smoke, scribbles, parachutes, the ruler, the coin."""

import cmath
import math
import random
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from samoloty.core.geometry import Point, Pose, towards
from samoloty.core.paper import Paper
from samoloty.drawing.inks import WOOD
from samoloty.drawing.pen import FINE, LINE, Pen, polygon
from samoloty.drawing.space import Space, middle_of, spot

_SMOKE = 0.02
_CURL = [(1 - step / 9, cmath.rect(1, math.tau * step / 9)) for step in range(9)]
_STAR = [towards((0, 0), 360 * tip / 14, (0.42, 1.05, 0.42, 0.8, 0.42, 0.95)[tip % 6]) for tip in range(14)]


def draw_smoke(pen: Pen, along: tuple[Point, ...], colour: str, dense: bool) -> None:
    as_hair = pen.on_pixels and pen.weight == 1 and pen.hair < _SMOKE < 3 * pen.hair  # Much quicker, and as good.
    pen.thread(_curls(along, dense), colour, pen.hair if as_hair else _SMOKE)


@lru_cache(maxsize=1024)
def _curls(along: tuple[Point, ...], dense: bool) -> QPolygonF:
    wobble = random.Random(along[0][0])
    pitch, radius = (0.26, 0.21) if dense else (0.45, 0.15)
    points, swell = [], 1.0
    path = QPainterPath()  # Qt measures this line, since a sheet with smoke must not wait for shapely.
    path.addPolygon(polygon(along))
    for count in range(1, int(path.length() / pitch) + 1):
        share = min(1, count * pitch / path.length())
        at = path.pointAtPercent(share)
        # Complex numbers turn and stretch a curl in one multiplication; there are thousands on a sheet.
        end, ahead = complex(at.x(), at.y()), cmath.rect(1, -math.radians(path.angleAtPercent(share)))
        for back, around in _CURL:
            swell += 0.25 * (0.3 + 1.4 * wobble.random() - swell)
            point = end + ahead * (around * radius * swell - back * pitch)
            points.append(QPointF(round(point.real * 100) / 100, round(point.imag * 100) / 100))  # Halves a PDF.
    return QPolygonF(points)


def draw_burst(pen: Pen, at: Point, radius: float, colour: str, fill: str | None = None) -> None:
    with pen.frame(Pose(*at, at[0] * 1000 % 360), radius):
        pen.shape(_STAR, colour, FINE / radius, fill)


def star_mark(at: Point, radius: float, seat: int) -> Callable[[Pen], None]:
    """Of a hit by that seat."""
    return lambda pen: draw_burst(pen, at, radius, pen.inks.seats[seat], pen.inks.marker)


def number_mark(at: Point, text: str, size: float, seat: int) -> Callable[[Pen], None]:
    """Of that seat's turn."""
    return lambda pen: pen.haloed_text(at, text, size, pen.inks.seats[seat])


def lay_out_wreck(
    space: Space, paper: Paper, at: Point, seat: int, parachutes: bool = True, strength: float = 1
) -> Callable[[Pen], None]:
    """A scribble, and two parachutes on the emptiest paper near it."""
    wobble = random.Random(str(at))
    angle, scribble = 0.0, []
    for _ in range(60):
        angle += wobble.uniform(125, 175)
        scribble.append(paper.nearest(towards(at, angle, wobble.uniform(0.3, 0.85))))
    space.take(spot(at, 1.5))
    around = [spot(towards(at, turn, far), 1.3, 1.9) for far in (2.1, 2.7, 3.6, 4.8) for turn in range(-45, 315, 30)]
    landings = [middle_of(space.place_somehow(around)) for _ in range(2 * parachutes)]

    def draw(pen: Pen) -> None:
        pen.line(scribble, pen.inks.faded(pen.inks.seats[seat], strength), 0.05)
        for (x, y), lean in zip(landings, (-12, 12), strict=False):
            with pen.frame(Pose(x, y - 0.35, lean)):
                _draw_parachute(pen, pen.inks.seats[seat])

    return draw


def _draw_parachute(pen: Pen, colour: str) -> None:
    hems = (0.55, 0.19, -0.19, -0.55)
    canopy = QPainterPath()
    canopy.moveTo(-0.55, 0)
    canopy.cubicTo(-0.55, -0.72, 0.55, -0.72, 0.55, 0)
    for x in hems[1:]:
        canopy.quadTo(x + 0.18, -0.16, x, 0)
    for x in hems:
        pen.line([(x, 0), (0, 0.72)], colour, FINE)
    pen.shape(canopy, colour, 0.05, pen.inks.paper)
    pen.circle((0, 0.78), 0.08, None, fill=colour)
    pen.line([(-0.11, 1.24), (0, 1.05), (0, 0.8), (0, 1.05), (0.11, 1.24)], colour, 0.05)


def draw_ruler(pen: Pen, edge: Pose, length: float) -> None:
    """A school ruler whose marked edge runs ahead from `edge`, with a long mark at every square."""
    with pen.frame(edge):
        pen.box(QRectF(0, -length - 0.6, 1.7, length + 1.2), pen.inks.pencil, FINE, WOOD, 0.12)
        marks = QPainterPath()
        for half in range(2 * math.floor(length) + 1):
            marks.moveTo(0, -half / 2)
            marks.lineTo(0.25 if half % 2 else 0.5, -half / 2)
        pen.shape(marks, pen.inks.pencil, FINE)


def draw_coin(pen: Pen, at: Point, radius: float, face: str, colour: str, flatness: float = 0) -> None:
    """`flatness` is 0 face up and 1 edge on."""
    with pen.frame(Pose(*at, 0), radius):
        pen.painter.scale(1, max(0.06, 1 - flatness))
        pen.circle((0, 0), 1, "#8a6a12", LINE, "#f6d873")
        pen.circle((0, 0), 0.85, "#8a6a12", FINE, "#fff0b8", (0.07, 0.07))
        pen.text((0, 0), face, 0.55, colour, "centre", max(1.45, 4 * pen.legible(0)))
