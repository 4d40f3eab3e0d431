"""Judging a drawn stroke against the legal flight nearest to it.

The plane always flies that flight, never the raw ink, so the tolerance gives nobody an advantage.
"""

from collections.abc import Iterable

import numpy as np
import shapely
from msgspec import Struct

from samoloty.airfight.rules.fitting import nearest_course
from samoloty.airfight.rules.flight import DEGREES_PER_HP, LEAST_LENGTH, Course, Flight, Limits, fly
from samoloty.airfight.rules.reasons import Fault
from samoloty.airfight.rules.stroke import Array, cleaned, lengths_along, marks_of
from samoloty.core.geometry import Point, Pose

TOLERANCE = 0.5  # Squares, of length and of distance from the flight.


class Verdict(Struct, frozen=True):
    faults: tuple[Fault, ...]
    course: Course
    flight: Flight
    length: float  # Of the cleaned stroke.
    stretches: tuple[tuple[Point, ...], ...]  # The parts of the stroke that are at fault.


def judge_stroke(
    points: Iterable[Point], start: Pose, *, speed: int, left: int, right: int, least: float = LEAST_LENGTH
) -> Verdict:
    limits = Limits(speed, left, right, least)
    marks = marks_of(points, start)
    stroke = cleaned(marks)
    line, along = shapely.LineString(stroke), lengths_along(stroke)
    course = nearest_course(marks, line, start, limits)
    flight = fly(start, course)
    length, faults = line.length, []
    at_fault = np.zeros(len(stroke), dtype=bool)
    if length > speed + TOLERANCE:
        faults.append(Fault.TOO_LONG)
        at_fault |= along > speed
    if length < least - TOLERANCE:
        faults.append(Fault.TOO_SHORT)
    flown = stroke[along <= speed]
    gaps = _gaps(flown, along[: len(flown)], flight)
    if gaps.max() > TOLERANCE:
        faults += _binding_sides(flown, start, limits)
        at_fault[: len(flown)] |= gaps > TOLERANCE / 2
    return Verdict(tuple(faults), course, flight, length, _runs(stroke, at_fault))


def _gaps(stroke: Array, along: Array, flight: Flight) -> Array:
    """How far each point is from the flight. A stroke that doubles back along it has left it too."""
    line, points = shapely.LineString(flight.points), shapely.points(stroke)
    fallen_behind = along - shapely.line_locate_point(line, points)
    return np.asarray(np.maximum(shapely.distance(line, points), fallen_behind / 3))


def _binding_sides(stroke: Array, start: Pose, limits: Limits) -> list[Fault]:
    """The sides to which the stroke turns much more than the steering allows; at least the worse one."""
    steps = np.diff(stroke, axis=0)
    headings = np.unwrap([start.heading, *np.degrees(np.arctan2(steps[:, 0], -steps[:, 1]))], period=360)
    excess = {}
    for fault, sign, hp in ((Fault.TOO_TIGHT_LEFT, -1, limits.left), (Fault.TOO_TIGHT_RIGHT, 1, limits.right)):
        beyond = sign * headings - DEGREES_PER_HP * hp * lengths_along(stroke)
        excess[fault] = (beyond - np.minimum.accumulate(beyond)).max()
    worst = max(excess.values())
    return [fault for fault in sorted(excess, key=lambda side: -excess[side]) if excess[fault] >= worst / 2]


def _runs(stroke: Array, chosen: np.ndarray) -> tuple[tuple[Point, ...], ...]:
    edges = np.flatnonzero(np.diff(chosen, prepend=False, append=False))
    return tuple(tuple((x, y) for x, y in stroke[begin:end].tolist()) for begin, end in edges.reshape(-1, 2))
