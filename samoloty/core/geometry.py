"""Points and poses on squared paper.

Lengths are in squares; x runs right and y down; headings are degrees clockwise from "up the page".
Whatever concerns a whole line is in `lines`.
"""

import math
from typing import Annotated

from msgspec import Meta, Struct

EPSILON = 1e-9  # "Touching" and "limits included" must survive rounding.

Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Degrees = Annotated[float, Meta(ge=-360, le=360)]
Point = tuple[Coordinate, Coordinate]


class Pose(Struct, frozen=True, array_like=True):
    """A place and a heading. Its own frame has x to its right and y behind it, like the page at heading 0."""

    x: Coordinate
    y: Coordinate
    heading: Degrees

    @property
    def point(self) -> Point:
        return self.x, self.y

    def ahead(self, distance: float) -> Pose:
        return Pose(*towards(self.point, self.heading, distance), self.heading)

    def along_arc(self, length: float, turn: float) -> Pose:
        """Where a circular arc ends that turns `turn` degrees (right is positive) over its length."""
        half = math.radians(turn) / 2
        chord = length * math.sin(half) / half if half else length
        return Pose(*towards(self.point, self.heading + turn / 2, chord), (self.heading + turn) % 360)

    def rim(self, radius: float, first: float, last: float) -> list[Point]:
        """The arc of a sector about it, between two angles off its heading."""
        return [towards(self.point, self.heading + first + (last - first) * step / 24, radius) for step in range(25)]

    def to_page(self, point: Point) -> Point:
        cos, sin = math.cos(math.radians(self.heading)), math.sin(math.radians(self.heading))
        return self.x + point[0] * cos - point[1] * sin, self.y + point[0] * sin + point[1] * cos

    def from_page(self, point: Point) -> Point:
        cos, sin = math.cos(math.radians(self.heading)), math.sin(math.radians(self.heading))
        x, y = point[0] - self.x, point[1] - self.y
        return x * cos + y * sin, y * cos - x * sin


ORIGIN = Pose(0, 0, 0)


def towards(origin: Point, heading: float, distance: float) -> Point:
    angle = math.radians(heading)
    return origin[0] + distance * math.sin(angle), origin[1] - distance * math.cos(angle)


def bearing(origin: Point, target: Point) -> float:
    return math.degrees(math.atan2(target[0] - origin[0], origin[1] - target[1])) % 360


def turn_between(heading: float, other: float) -> float:
    """The shorter turn from one heading to the other; right is positive."""
    return (other - heading + 180) % 360 - 180


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def rounded(point: Point) -> Point:
    """To half a micrometre of paper, which keeps files short and readable."""
    return round(point[0], 4), round(point[1], 4)
