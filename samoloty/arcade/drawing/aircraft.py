"""The four aircraft, nose up at the origin in field units: as they fly, and as dolls that show the damage."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from samoloty.arcade.rules.aircraft import AIRCRAFT
from samoloty.arcade.rules.airframe import Shape, Zone
from samoloty.core.geometry import Pose
from samoloty.drawing.pen import Pen, polygon

_WASH = (0.42, 0.2)  # By seat: the planes differ in shade and markings as well as in colour.


class _Artwork(NamedTuple):
    panels: list[QPainterPath]
    windows: QPainterPath
    details: QPainterPath
    markings: tuple[QPainterPath, QPainterPath]  # By seat: roundels and stripes.
    zones: dict[Zone, QPainterPath]
    box: QRectF


def draw_aircraft(pen: Pen, name: str, seat: int, line: float, spin: float = 1, fill: str | None = None) -> None:
    """`spin` is how much of each propeller's width shows."""
    ink, art = pen.inks.seats[seat], _artwork(name)
    for panel in art.panels:
        pen.shape(panel, ink, line, fill or pen.inks.faded(ink, _WASH[seat]))
    pen.shape(art.windows, None, fill=ink)
    pen.shape(art.markings[seat], ink, 0.8 * line)
    _draw_fittings(pen, name, ink, 0.8 * line, spin)


def draw_portrait(pen: Pen, name: str, seat: int, box: QRectF) -> None:
    pose, scale = _fitted(name, box)
    with pen.frame(pose, scale):
        draw_aircraft(pen, name, seat, AIRCRAFT[name].airframe.span / 75)


def draw_doll(pen: Pen, name: str, seat: int, health: Mapping[Zone, float], box: QRectF) -> None:
    """Each zone darkens as it is damaged, like the circles of the paper game."""
    inks, art = pen.inks, _artwork(name)
    ink, line = inks.seats[seat], AIRCRAFT[name].airframe.span / 90
    pose, scale = _fitted(name, box)
    with pen.frame(pose, scale):
        for zone in (Zone.HULL, *(zone for zone in Zone if zone is not Zone.HULL)):
            pen.shape(art.zones[zone], inks.faded(ink, 0.55), 0.6 * line, damage_shade(pen, seat, health[zone]))
        pen.shape(_outline(name), ink, 1.3 * line)
        _draw_fittings(pen, name, ink, line, 1)


def damage_shade(pen: Pen, seat: int, health: float) -> str:
    """The first scratch shows, and so does the last hit point."""
    strength = 1 - health if health in (0, 1) else round(0.78 - 0.68 * health, 2)
    return pen.inks.faded(pen.inks.seats[seat], strength)


def _draw_fittings(pen: Pen, name: str, ink: str, line: float, spin: float) -> None:
    airframe = AIRCRAFT[name].airframe
    pen.shape(_artwork(name).details, ink, line)
    for x, y, radius in airframe.circles(airframe.propellers):
        pen.line([(x - radius * spin, y), (x + radius * spin, y)], ink, 1.3 * line)


def _fitted(name: str, box: QRectF) -> tuple[Pose, float]:
    own = _artwork(name).box
    scale = min(box.width() / own.width(), box.height() / own.height())
    return Pose(box.center().x(), box.center().y() - own.center().y() * scale, 0), scale


def _path(shapes: Iterable[Shape], closed: bool = True) -> QPainterPath:
    path = QPainterPath()
    for shape in shapes:
        path.addPolygon(polygon(shape))
        if closed:
            path.closeSubpath()
    return path


def _path_of(area: shapely.Geometry) -> QPainterPath:
    rings = shapely.get_rings(shapely.get_parts(area))
    return _path(tuple(ring.coords) for ring in rings)


@cache
def _outline(name: str) -> QPainterPath:
    return _path_of(AIRCRAFT[name].airframe.outline)


@cache
def _artwork(name: str) -> _Artwork:
    airframe = AIRCRAFT[name].airframe
    roundels, stripes = QPainterPath(), QPainterPath()
    for x, y, radius in airframe.circles([airframe.roundel]):
        for size in (radius, radius / 4):
            roundels.addEllipse(QRectF(x - size, y - size, 2 * size, 2 * size))
        bars = [((x + side * radius, y - radius), (x + side * radius, y + radius)) for side in (-0.45, 0.45)]
        stripes.addPath(_path(bars, closed=False))
    details = _path(dict.fromkeys(airframe.details), closed=False)
    return _Artwork(
        [_path([panel]) for panel in airframe.panels],
        _path(airframe.windows),
        details,
        (roundels, stripes),
        {zone: _path_of(area) for zone, area in airframe.areas.items()},
        _outline(name).boundingRect().united(details.boundingRect()),
    )
