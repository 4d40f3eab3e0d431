"""Turning raw pen points into the line that the hand meant."""

import math
from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray

from samoloty.core.geometry import Point, Pose
from samoloty.core.lines import first_part

Array = NDArray[np.float64]

HOOK = 0.35  # A pen slips about this far as it lands and lifts.
_GRAIN = 0.12  # Pixel steps and a resting hand's jitter are smaller than this.
_WIDEST_JOIN = 2.0
_WIDEST_GAP = 1.25  # Across a wider one the player saw a straight line of ink, and the flight should keep to it.
_LONGEST = 100.0  # Whatever follows cannot change a verdict.
_SPACING = 0.1
# A parabola fitted to the neighbours (Savitzky-Golay). Their plain mean would cut corners and shorten a curve.
_SMOOTHING = np.linalg.pinv(np.vander(np.arange(-6, 7), 3))[-1]


def marks_of(points: Iterable[Point], start: Pose) -> Array:
    """The nose, then where the pen went: at least two marks, spaced alike for any device, and not smoothed."""
    marks = [_middle(grain) for grain in _grains(points)] or [start.point]
    aside, behind = start.from_page(marks[0])
    # A stroke begun beside or behind the nose needs room to merge with the plane's own line.
    join = min(max(HOOK, 2 * abs(aside), math.hypot(aside, behind) + _GRAIN if behind > 0 else 0), _WIDEST_JOIN)
    first = next((index for index, mark in enumerate(marks) if math.dist(mark, start.point) >= join), -1)
    line = shapely.linestrings(first_part([start.point, *marks[first:]], _LONGEST))
    return shapely.get_coordinates(shapely.segmentize(line, _WIDEST_GAP) if shapely.length(line) else line)


def cleaned(marks: Array) -> Array:
    """The line to measure, with no hook, pixel steps or tremor. It has at least two points."""
    last = len(marks) - 1
    while last > 1 and math.dist(marks[last - 1], marks[-1]) < HOOK:
        last -= 1
    line = shapely.LineString(np.vstack((marks[:last], marks[-1])))
    return _smoothed(points_at(line, np.linspace(0, line.length, 2 + int(line.length / _SPACING))))


def lengths_along(line: Array) -> Array:
    """How far along the line each point is. Shapely's own answer is wrong for a line that doubles back."""
    return np.concatenate(([0.0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))))


def points_at(line: shapely.LineString, lengths: Array) -> Array:
    return shapely.get_coordinates(shapely.line_interpolate_point(line, lengths))


def _grains(points: Iterable[Point]) -> list[list[Point]]:
    """The points in runs that lie close together. The last is alone, so that the stroke ends where the pen did."""
    grains: list[list[Point]] = []
    for point in points:
        if not abs(point[0]) + abs(point[1]) < 1e6:  # Also true for a NaN, which a tablet driver can send.
            continue
        if not grains or math.dist(grains[-1][0], point) >= _GRAIN:
            grains.append([point])
        elif point != grains[-1][-1]:
            grains[-1].append(point)
        if len(grains) > _LONGEST / _GRAIN:
            break
    if grains and len(grains[-1]) > 1:
        grains.append([grains[-1].pop()])
    return grains


def _middle(grain: list[Point]) -> Point:
    """Averaging, rather than picking one, cancels most of the rounding to pixels."""
    if len(grain) == 1:
        return grain[0]
    return sum(x for x, _ in grain) / len(grain), sum(y for _, y in grain) / len(grain)


def _smoothed(line: Array) -> Array:
    """Mirrored through its ends first, so that they stay where they are."""
    reach = len(_SMOOTHING) // 2
    if len(line) <= reach:
        return line
    padded = np.concatenate((2 * line[0] - line[reach:0:-1], line, 2 * line[-1] - line[-2 : -reach - 2 : -1]))
    return np.column_stack([np.convolve(padded[:, axis], _SMOOTHING, "valid") for axis in (0, 1)])
