"""The lasting marks of a round, in field units. The screen adds them piece by piece, and the sheet all at once."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

from samoloty.arcade.rules.records import Hit, Mark
from samoloty.core.geometry import Point, Pose, between, towards
from samoloty.drawing.pen import Pen

SQUARE = 4.0  # Field units to a square of the paper.
_TRIANGLE_SECONDS = 2
_TRIANGLE = ((0, -1.3), (0.75, 1.0), (-0.75, 1.0))
_POINTS_A_CURL = 10


def draw_trail(pen: Pen, marks: Sequence[Mark], seat: int, strength: float, width: float) -> None:
    ink = pen.inks.faded(pen.inks.seats[seat], strength)
    for stroke in _strokes(marks):
        pen.line([mark.pose.point for mark in stroke], ink, width)
        for a, b in pairwise(stroke):
            if b.smoke:
                _draw_curl(pen, a, b, ink, 0.55 * width)
    for a, b in pairwise(marks):
        if a.time // _TRIANGLE_SECONDS < b.time // _TRIANGLE_SECONDS:
            draw_triangle(pen, a.pose, seat, ink, width)


def draw_triangle(pen: Pen, pose: Pose, seat: int, ink: str, width: float, size: float = 1) -> None:
    """The paper game's plane. The first seat's is solid, and the second's hollow."""
    corners = [pose.to_page((x * size, y * size)) for x, y in _TRIANGLE]
    pen.shape(corners, ink, width, pen.inks.paper if seat else ink)


def draw_hit(pen: Pen, hit: Hit, strength: float) -> None:
    """A blot in the shooter's ink."""
    pen.circle(hit.at, 0.28, None, fill=pen.inks.faded(pen.inks.seats[1 - hit.seat], strength))


def _strokes(marks: Sequence[Mark]) -> Iterator[Sequence[Mark]]:
    starts = [0, *(index for index, mark in enumerate(marks) if index and not mark.joined), len(marks)]
    return (marks[start:end] for start, end in pairwise(starts) if end - start > 1)


def _draw_curl(pen: Pen, a: Mark, b: Mark, ink: str, width: float) -> None:
    """One loop of smoke. A worse leak makes the loops larger and more frequent."""
    wobble = random.Random(b.time)
    start, end = a.pose.point, b.pose.point
    if wobble.random() > (0.25 + 1.2 * b.smoke) * math.dist(start, end):
        return
    radius, phase = (0.4 + 0.7 * b.smoke) * wobble.uniform(0.7, 1.25), wobble.uniform(0, 360)
    shares = [index / _POINTS_A_CURL for index in range(_POINTS_A_CURL + 3)]
    loop: list[Point] = [towards(between(start, end, share / 2), phase + 360 * share, radius) for share in shares]
    pen.line(loop, ink, width)
