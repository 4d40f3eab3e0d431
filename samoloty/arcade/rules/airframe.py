"""The shape of an aircraft and of its hit zones. Shots and the artwork use the same polygons."""

import math
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cached_property
from itertools import pairwise

import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from samoloty.core.geometry import Point, Pose, between

_GRID_SPAN = 20
_HAIR = 1e-6
Shape = tuple[Point, ...]
Circle = tuple[float, float, float]


class Zone(StrEnum):
    HULL = auto()
    ENGINE = auto()
    CREW = auto()
    TANK = auto()
    WEAPONS = auto()
    LEFT = auto()
    RIGHT = auto()


class Airframe(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """The fields are right halves on the data file's grid; the properties are whole, and in field units."""

    span: float
    parts: tuple[Shape, ...]  # From the lowest up.
    glass: tuple[Shape, ...]
    lines: tuple[Shape, ...]
    propellers: tuple[Circle, ...]
    roundel: Circle
    zones: dict[Zone, tuple[Shape, ...]]

    @cached_property
    def panels(self) -> list[Shape]:
        return [_rounded(shape) for shape in self._whole(self.parts)]

    @cached_property
    def windows(self) -> list[Shape]:
        return [_rounded(shape) for shape in self._whole(self.glass)]

    @cached_property
    def details(self) -> list[Shape]:
        return [self._scaled(line, side) for line in self.lines for side in (1, -1)]

    def circles(self, halves: Iterable[Circle]) -> list[Circle]:
        scale = self.span / _GRID_SPAN
        return [(x * scale, y * scale, radius * scale) for right, y, radius in halves for x in sorted({right, -right})]

    @cached_property
    def outline(self) -> BaseGeometry:
        outline = _union(self.panels)
        shapely.prepare(outline)
        return outline

    @cached_property
    def radius(self) -> float:
        return max(math.hypot(*point) for panel in self.panels for point in panel)

    @cached_property
    def areas(self) -> dict[Zone, BaseGeometry]:
        """The outline, divided without gaps or overlaps."""
        shapes = {zone: self._whole(halves) for zone, halves in self.zones.items()}
        for zone, side in ((Zone.RIGHT, 1), (Zone.LEFT, -1)):
            shapes[zone] = [self._scaled(half, side) for half in self.zones[Zone.RIGHT]]
        areas, rest = {}, self.outline
        for zone, polygons in shapes.items():
            areas[zone] = rest.intersection(_union(polygons))
            rest = rest.difference(areas[zone])
        return {**areas, Zone.HULL: rest}

    def entry(self, start: Point, end: Point) -> Point | None:
        """Where a path first touches the outline."""
        path = shapely.linestrings([start, end])
        if not shapely.intersects(self.outline, path):
            return None
        return min(self._crossings(path), key=lambda point: math.dist(point, start), default=start)

    def zone_reached(self, entry: Pose, depth: float) -> Zone:
        """Where a shot stops that goes `depth` further; if that is out in the air, the last zone on its way."""
        path = shapely.linestrings([entry.ahead(-_HAIR).point, entry.ahead(depth).point])
        stop = max(self._crossings(path), key=lambda point: math.dist(point, entry.point), default=entry.point)
        gaps = shapely.distance(list(self.areas.values()), shapely.points(stop))
        return list(self.areas)[int(gaps.argmin())]

    def _crossings(self, path: BaseGeometry) -> list[Point]:
        return [(x, y) for x, y in shapely.get_coordinates(self.outline.intersection(path)).tolist()]

    def _scaled(self, shape: Shape, side: int) -> Shape:
        scale = self.span / _GRID_SPAN
        return tuple((x * scale * side, y * scale) for x, y in shape)

    def _whole(self, halves: Iterable[Shape]) -> list[Shape]:
        shapes: list[Shape] = []
        for half in halves:
            right, left = self._scaled(half, 1), self._scaled(half, -1)
            shapes += [right, left] if half[0][0] else [right + left[-2:0:-1]]
        return shapes


def _union(shapes: Iterable[Shape]) -> BaseGeometry:
    return shapely.union_all([shapely.Polygon(shape) for shape in shapes])


def _rounded(shape: Shape) -> Shape:
    """Chaikin's corner cutting, twice over."""
    for _ in range(2):
        shape = tuple(between(a, b, share) for a, b in pairwise((*shape, shape[0])) for share in (0.25, 0.75))
    return shape
