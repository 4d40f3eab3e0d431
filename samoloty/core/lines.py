"""Lengths, distances, crossings and clipping of lines on the page, all by shapely.

shapely brings numpy, which the first sight of a sheet must not wait for, so it is imported on first use.
"""

from collections.abc import Sequence

lazy import shapely
lazy from numpy import object_
lazy from numpy.typing import NDArray
lazy from shapely import Geometry, LineString
lazy from shapely.ops import substring

from samoloty.core.geometry import EPSILON, Point, Pose, bearing, towards
from samoloty.core.paper import Paper

Box = tuple[float, float, float, float]  # Left, top, right and bottom.
PAST_ANY_PAGE = 200.0
_GLANCE = 0.001  # How far to look each way for a line's direction.


def load() -> None:
    """For a moment when nobody is waiting."""
    first_part([(0, 0), (1, 1)], 1)


def length_of(points: Sequence[Point]) -> float:
    return _line(points).length


def first_part(points: Sequence[Point], length: float) -> list[Point]:
    """The beginning of a line, up to a length. It has at least two points."""
    line = _line(points)
    part = list(points) if length >= line.length else _points(substring(line, 0, max(length, 0)))
    return part if len(part) > 1 else part * 2


def poses_along(points: Sequence[Point], spacing: float) -> list[Pose]:
    """A pose after every `spacing` of a line's length, heading along the line."""
    line = _line(points)
    marks = [spacing * count for count in range(1, int(line.length / spacing + EPSILON) + 1)]
    found = _points(shapely.line_interpolate_point(line, [m + off for m in marks for off in (-_GLANCE, 0, _GLANCE)]))
    return [Pose(*at, bearing(a, b)) for a, at, b in zip(found[::3], found[1::3], found[2::3], strict=True)]


def distance_to_line(point: Point, points: Sequence[Point]) -> float:
    return _line(points).distance(shapely.Point(point))


def distance_to_shape(point: Point, outline: Sequence[Point]) -> float:
    """0 inside it."""
    return shapely.Polygon(outline).distance(shapely.Point(point))


def gap_between(points: Sequence[Point], others: Sequence[Point]) -> float:
    """Of two lines, either of which may be one point."""
    return _line([*points, points[-1]]).distance(_line([*others, others[-1]]))


def shapes_touch(outline: Sequence[Point], other: Sequence[Point]) -> bool:
    return shapely.Polygon(outline).intersects(shapely.Polygon(other))


def part_inside(start: Point, end: Point, box: Box) -> list[Point]:
    """The ends of the part of a straight line that lies in a box, in the line's direction; none if it passes by."""
    ends = _points(_line([start, end]).intersection(shapely.box(*box)))
    return ends if len(ends) != 1 else ends * 2


def edge_along(paper: Paper, origin: Point, heading: float) -> Point:
    """Where a line ruled from a point on the page meets the edge."""
    inside = part_inside(origin, towards(origin, heading, PAST_ANY_PAGE), (0, 0, paper.width, paper.height))
    return paper.nearest(inside[-1] if inside else origin)


def until_edge(paper: Paper, points: Sequence[Point], margin: float = EPSILON) -> list[Point]:
    """A line from a point on the page, cut where it first comes within `margin` of the edge."""
    for index, point in enumerate(points[1:], 1):
        if not paper.holds(point, margin):  # The page is convex, so a line leaves it only if a point does.
            page = (-EPSILON, -EPSILON, paper.width + EPSILON, paper.height + EPSILON)  # A line may run along an edge.
            inside = part_inside(points[index - 1], point, page)
            return [*points[:index], paper.nearest(inside[-1] if inside else point)]
    return list(points)


def _line(points: Sequence[Point]) -> LineString:
    return shapely.LineString(points)


def _points(geometry: Geometry | NDArray[object_]) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(geometry).tolist()]
