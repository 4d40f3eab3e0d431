"""Turning raw pen points into the line that the hand meant."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from samoloty.core.geometry import Point, Pose

Array = NDArray[np.float64]

_GRAIN = 0.12  # Pixel steps and a resting hand's jitter are smaller than this.
_HOOK = 0.35  # A pen slips about this far as it lands and lifts.
_WIDEST_JOIN = 2.0
_LONGEST = 100.0  # Whatever follows cannot change a verdict.
_SPACING = 0.1
_SMOOTHING = np.hanning(9) / np.hanning(9).sum()


def cleaned(points: Iterable[Point], start: Pose) -> Array:
    """The stroke joined to the nose, with no hooks, pixel steps or tremor. It has at least two points."""
    kept = _thinned(points) or [start.point]
    aside, behind = start.from_page(kept[0])
    # A stroke begun beside or behind the nose needs room to merge with the plane's own line.
    join = min(max(_HOOK, 2 * abs(aside), math.hypot(aside, behind) + _GRAIN if behind > 0 else 0), _WIDEST_JOIN)
    first, last = 0, len(kept) - 1
    while first < last and math.dist(kept[first], start.point) < join:
        first += 1
    while last > first and math.dist(kept[last - 1], kept[-1]) < _HOOK:
        last -= 1
    line = np.array([start.point, *kept[first:last], kept[-1]], dtype=float)
    length = min(lengths_along(line)[-1], _LONGEST)
    return _smoothed(points_at(line, np.linspace(0, length, 2 + int(length / _SPACING))))


def lengths_along(line: Array) -> Array:
    return np.concatenate(([0.0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))))


def points_at(line: Array, lengths: Array) -> Array:
    along = lengths_along(line)
    return np.column_stack([np.interp(lengths, along, line[:, axis]) for axis in (0, 1)])


def _thinned(points: Iterable[Point]) -> list[Point]:
    kept: list[Point] = []
    last = None
    for point in points:
        if abs(point[0]) + abs(point[1]) < 1e6:  # Also false for a NaN, which a tablet driver can send.
            last = point
            if not kept or math.dist(kept[-1], point) >= _GRAIN:
                kept.append(point)
    return kept if last is None or last is kept[-1] else [*kept, last]


def _smoothed(line: Array) -> Array:
    """Mirrored through its ends first, so that they stay where they are."""
    reach = len(_SMOOTHING) // 2
    if len(line) <= reach:
        return line
    padded = np.concatenate((2 * line[0] - line[reach:0:-1], line, 2 * line[-1] - line[-2 : -reach - 2 : -1]))
    return np.column_stack([np.convolve(padded[:, axis], _SMOOTHING, "valid") for axis in (0, 1)])
