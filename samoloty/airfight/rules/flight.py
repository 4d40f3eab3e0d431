"""How a plane may fly, and the curve and triangle that it leaves."""

import math
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from samoloty.airfight.rules.reasons import Fault
from samoloty.core.geometry import EPSILON, Degrees, Point, Pose, rounded
from samoloty.core.lines import until_edge
from samoloty.core.paper import Paper

DEGREES_PER_HP = 5.0  # For each square flown.
LEAST_LENGTH = 1.0
TRIANGLE_LENGTH = 1.0
TRIANGLE_WIDTH = 0.6
TRIANGLE = ((0.0, 0.0), (-TRIANGLE_WIDTH / 2, TRIANGLE_LENGTH), (TRIANGLE_WIDTH / 2, TRIANGLE_LENGTH))
_CHORD = 0.25  # Chords this short stray 0.02 mm from the tightest arc.

Length = Annotated[float, Meta(ge=0, le=6.001)]


class Limits(Struct, frozen=True):
    """What a plane can do this turn. `left` and `right` are steering HP."""

    speed: int
    left: int
    right: int
    least: float = LEAST_LENGTH


class Course(Struct, frozen=True):
    """A flight as an order: equal pieces of arc, each with its degrees of turn a square (right is positive)."""

    length: Length
    rates: Annotated[tuple[Degrees, ...], Meta(min_length=1, max_length=24)]

    @property
    def turn(self) -> float:
        return self.length * sum(self.rates) / len(self.rates)


class Flight(Struct, frozen=True):
    points: Annotated[tuple[Point, ...], Meta(min_length=2, max_length=100)]
    end: Pose
    length: Length

    @property
    def nose(self) -> Pose:
        """The new triangle stands on the flight's end."""
        return self.end.ahead(TRIANGLE_LENGTH)


def turning_radius(steering: int) -> float:
    return math.degrees(1) / (DEGREES_PER_HP * steering) if steering else math.inf


def triangle(nose: Pose) -> tuple[Point, ...]:
    """The nose, the left corner and the right corner."""
    return tuple(map(nose.to_page, TRIANGLE))


@lru_cache(maxsize=8)  # One stroke is flown by the referee, by the check for a crash and by the rules.
def fly(start: Pose, course: Course) -> Flight:
    piece = course.length / len(course.rates)
    chords = max(1, math.ceil(piece / _CHORD - EPSILON))
    pose, points = start, [rounded(start.point)]
    for rate in course.rates:
        for _ in range(chords):
            pose = pose.along_arc(piece / chords, rate * piece / chords)
            points.append(rounded(pose.point))
    return Flight(tuple(points), Pose(*points[-1], round(pose.heading, 4)), course.length)


def fault_of(course: Course, limits: Limits) -> Fault | None:
    if not course.length <= limits.speed + EPSILON:
        return Fault.TOO_LONG
    if course.length < limits.least - EPSILON:
        return Fault.TOO_SHORT
    if min(course.rates) < -DEGREES_PER_HP * limits.left - EPSILON:
        return Fault.TOO_TIGHT_LEFT
    if max(course.rates) > DEGREES_PER_HP * limits.right + EPSILON:
        return Fault.TOO_TIGHT_RIGHT
    return None


def crash_site(flight: Flight, paper: Paper) -> Point | None:
    """Where the flight or its triangle first touches the page's edge, if either does."""
    if not all(map(paper.holds, flight.points)):
        return until_edge(paper, flight.points)[-1]
    return next((paper.nearest(corner) for corner in triangle(flight.nose) if not paper.holds(corner)), None)


@lru_cache(maxsize=8)  # It is framed, kept clear and drawn, at every step of a turn.
def reach(start: Pose, limits: Limits) -> tuple[Point, ...]:
    """The outline of where a flight can go: out along the tightest turn each way, and round the far rim.

    The rim is reached by turning as hard as possible and then flying straight on.
    """
    shares = [step / 24 for step in range(25)]
    sides = []
    for rate in (-DEGREES_PER_HP * limits.left, DEGREES_PER_HP * limits.right):
        turned = [start.along_arc(limits.speed * share, rate * limits.speed * share) for share in shares]
        rim = [pose.ahead(limits.speed * (1 - share)) for pose, share in zip(turned, shares, strict=True)]
        sides.append([pose.point for pose in turned + rim[::-1]])
    return (*sides[0], *reversed(sides[1]))
