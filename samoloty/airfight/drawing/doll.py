"""The doll, in its own frame: the cross at the origin, nose up."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from samoloty.airfight.rules.doll import HP_A_CIRCLE, OUTLINES, Hp, Zone
from samoloty.airfight.rules.model import Plane
from samoloty.core.geometry import Point, Pose
from samoloty.core.lines import distance_to_shape, part_inside
from samoloty.drawing.decoration import draw_smoke
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import FINE, Pen, polygon
from samoloty.drawing.space import middle_of
from samoloty.drawing.stamps import stamp

DOLL_BOX = QRectF(-2.65, -0.3, 5.3, 6.45)
Circle = tuple[float, float, float]
_ENGINE_CELLS = [QRectF(-0.2 + 0.2 * (cell % 2), 1 + (cell // 2) / 3, 0.2, 1 / 3) for cell in range(6)]


def draw_doll(pen: Pen, hp: Hp, full_fuel: int, colour: str, width: float = 0.045) -> None:
    def draw_unharmed(pen: Pen) -> None:
        pen.shape(_body(), None, fill=translucent(colour, 0.05))
        draw_outline(pen, colour, width)
        for cell in _ENGINE_CELLS:
            pen.box(cell, colour, min(width, FINE))
        for x, y, radius in chain.from_iterable(circles(zone, full_fuel) for zone in Zone):
            pen.circle((x, y), radius, colour, min(width, FINE))  # As one path, Qt takes four times as long.

    stamp(pen, DOLL_BOX, (draw_doll, full_fuel, colour, width), draw_unharmed)
    for shading in _shadings(hp, full_fuel):
        pen.shape(shading, None, fill=colour)


def draw_outline(pen: Pen, colour: str, width: float) -> None:
    pen.shape(_outline(), colour, width)


def draw_leaks(pen: Pen, plane: Plane, colour: str) -> None:
    """Smoke scribbled from each leaking store towards the tail."""
    if plane.oil_leak:
        draw_smoke(pen, ((0.5, 1.55), (1.0, 1.2), (1.9, 1.25), (2.5, 1.6)), colour, dense=True)
    if plane.fuel_leak:
        draw_smoke(pen, ((-0.5, 3.5), (-1.0, 3.8), (-1.35, 4.6), (-1.45, 6.0)), colour, dense=True)


def draw_zone(pen: Pen, zone: Zone, colour: str, opacity: float) -> None:
    for outline in OUTLINES[zone]:
        pen.shape(outline, None, fill=translucent(colour, opacity))


def draw_line_over(pen: Pen, line: Pose, colour: str) -> None:
    """A shot's line across the doll's box, with an arrow where it comes in."""
    box = DOLL_BOX.left(), DOLL_BOX.top(), DOLL_BOX.right(), DOLL_BOX.bottom()
    if inside := part_inside(line.ahead(-10).point, line.ahead(10).point, box):
        pen.line(inside, colour, 0.05, (0.22, 0.1))
        with pen.frame(Pose(*inside[0], line.heading)):
            pen.shape([(0, -0.4), (-0.15, 0), (0.15, 0)], None, fill=colour)


def draw_circle(pen: Pen, circle: Circle, hp: int, colour: str) -> None:
    pen.circle(circle[:2], circle[2], colour, 0.045)
    pen.shape(_shading(circle, hp), None, fill=colour)


def zone_at(point: Point, reach: float = 0.5, among: Iterable[Zone] = tuple(Zone)) -> Zone | None:
    """The zone under a point, or the nearest within a fingertip's reach."""
    gaps = {zone: min(distance_to_shape(point, outline) for outline in OUTLINES[zone]) for zone in among}
    if Zone.PROPELLER in gaps and math.dist(point, circles(Zone.PROPELLER, 0)[0][:2]) < 0.3:
        return Zone.PROPELLER
    return min((zone for zone in gaps if gaps[zone] <= reach), key=gaps.__getitem__, default=None)


def marks_of(zone: Zone, full_fuel: int) -> tuple[list[Point], int]:
    """The middles of a zone's circles or cells in the order that they are shaded, and the HP that each holds."""
    if zone is Zone.ENGINE:
        return [middle_of(cell) for cell in _ENGINE_CELLS], 1
    return [(x, y) for x, y, _ in circles(zone, full_fuel)], HP_A_CIRCLE


@cache
def circles(zone: Zone, full_fuel: int) -> list[Circle]:
    side = -1 if zone.startswith("left") else 1
    match zone:
        case Zone.PROPELLER:
            return [(0, 0.42, 0.17)]
        case Zone.ENGINE:
            return []
        case Zone.OIL:
            return [(x * way, y, r) for x, y, r in ((0.305, 1.56, 0.09), (0.335, 1.84, 0.115)) for way in (-1, 1)]
        case Zone.CREW:
            return [(0, 2.45, 0.155), (0, 2.8, 0.155)]
        case Zone.LEFT_GUN | Zone.RIGHT_GUN:
            return [(side * x, y, 0.175) for y in (2.28, 2.72) for x in (0.78, 1.22)]
        case Zone.LEFT_WING | Zone.RIGHT_WING:
            return [(side * 1.92, 2.5, 0.21)]
        case Zone.LEFT_TAIL | Zone.RIGHT_TAIL:
            return [(side * 0.47, 5.28, 0.17)]
        case Zone.FUEL:
            return _packed_in_tank(math.ceil(full_fuel / HP_A_CIRCLE))


def _packed_in_tank(count: int) -> list[Circle]:
    """The largest circles of which that many fit in rows down the tapering tank."""
    rows = 4
    while True:
        pitch, found = 1.96 / rows, []
        size = min(pitch, 0.4) if rows < 7 else pitch * 0.97
        for row in range(rows):
            y = 3.02 + pitch * (row + 0.5)
            abreast = max(1, int((1 - 0.3 * (y - 3)) / (size * 0.96)))
            found += [(size * 0.96 * (place - (abreast - 1) / 2), y, size * 0.42) for place in range(abreast)]
        if len(found) >= count:
            return found[:count]
        rows += 1


@lru_cache(maxsize=64)
def _shadings(hp: Hp, full_fuel: int) -> list[QPainterPath]:
    engine = QPainterPath()
    for cell in _ENGINE_CELLS[: len(_ENGINE_CELLS) - hp.engine]:
        engine.addRect(cell)
    shadings = [
        _shading(circle, hp[zone] - HP_A_CIRCLE * later)
        for zone in Zone
        for later, circle in enumerate(reversed(circles(zone, full_fuel)))
    ]
    return [shading for shading in (engine, *shadings) if not shading.isEmpty()]


def _shading(circle: Circle, hp: int) -> QPainterPath:
    shading = QPainterPath()
    x, y, radius = circle
    box = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
    if hp <= 0:
        shading.addEllipse(box)
    elif hp == 1:
        shading.moveTo(x - radius, y)
        shading.arcTo(box, 180, 180)
        shading.closeSubpath()
    elif hp == 2:
        shading.addRect(x - radius, y - radius / 6, 2 * radius, radius / 3)
    return shading


@cache
def _body() -> QPainterPath:
    """The zones' outline, with the wing and tail tips rounded as a hand would draw them."""
    path = QPainterPath()
    for side in (-1, 1):
        path.addPolygon(polygon([(0, 1), (0.3 * side, 1), (0.5 * side, 2), (1.5 * side, 2), (2 * side, 2.03)]))
        path.cubicTo(2.66 * side, 2.08, 2.66 * side, 2.92, 2 * side, 2.97)
        for x, y in ((1.5, 3), (0.5, 3), (0.2, 5), (0.6, 5)):
            path.lineTo(x * side, y)
        path.cubicTo(side, 5, side, 5.55, 0.6 * side, 5.55)
        path.lineTo(0.15 * side, 5.55)
        path.lineTo(0, 6)
    return path


@cache
def _outline() -> QPainterPath:
    path = QPainterPath(_body())
    halves: list[list[Point]] = [
        [(-0.14, -0.14), (0.14, 0.14)],  # The cross.
        [(0, 0.68), (0.25, 0.63), (0.52, 0.68), (0.25, 0.73), (0, 0.68), (0, 1)],  # The propeller.
        [(0, 2), (0.5, 2), (0.5, 3), (0, 3)],
        [(1.5, 2), (1.5, 3)],
        [(1, 2), (1, 1.62)],  # A barrel.
        [(0, 2.25), (0.2, 2.25), (0.2, 3)],
        [(0, 5), (0.2, 5), (0.15, 5.55)],
    ]
    for half in halves:
        for side in (-1, 1):
            path.addPolygon(polygon((side * x, y) for x, y in half))
    return path
