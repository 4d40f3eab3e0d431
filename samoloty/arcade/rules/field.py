"""The field and its clock. Axes and headings are those of `geometry`."""

from samoloty.core.geometry import Point

WIDTH, HEIGHT = 160.0, 120.0
STEPS_A_SECOND = 60
STEP = 1 / STEPS_A_SECOND


def holds(point: Point, margin: float = 0) -> bool:
    return margin <= point[0] <= WIDTH - margin and margin <= point[1] <= HEIGHT - margin


def wrapped(point: Point) -> Point:
    return point[0] % WIDTH, point[1] % HEIGHT


def clamped(point: Point) -> Point:
    return min(max(point[0], 0), WIDTH), min(max(point[1], 0), HEIGHT)


def seen_from(origin: Point, point: Point, wrap: bool) -> Point:
    """Where a point is by the shortest way from `origin`: perhaps beyond an edge, if the edges wrap."""
    if not wrap:
        return point
    return (
        origin[0] + (point[0] - origin[0] + WIDTH / 2) % WIDTH - WIDTH / 2,
        origin[1] + (point[1] - origin[1] + HEIGHT / 2) % HEIGHT - HEIGHT / 2,
    )
