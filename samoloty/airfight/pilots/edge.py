"""Staying on the page, in this turn and in those to come."""

from functools import lru_cache
from itertools import product

import numpy as np

from samoloty.airfight.flight import Limits
from samoloty.airfight.model import Options, Plane
from samoloty.airfight.pilots.poses import Array, Poses
from samoloty.airfight.pilots.repertoire import Flights, flights, rates_of
from samoloty.airfight.pilots.stakes import later_turns
from samoloty.geometry import Pose
from samoloty.paper import Paper

_HORIZON = 12  # Turns: a full circle on the last HP of steering.
_HAIR = 0.005  # Squares that an arc can bulge between two of its points.
_HEADINGS = 360


def room(paper: Paper, place: Array) -> Array:
    """Squares to the nearest edge; negative off the page."""
    x, y = place.real, place.imag
    return np.asarray(np.minimum(np.minimum(x, paper.width - x), np.minimum(y, paper.height - y)))


def safest(options: Options, plane: Plane, choice: Flights) -> Array:
    """The flights that leave a way out, by index; failing that, those that put off the crash for longest."""
    start = Poses.of(plane.nose)
    clear = room(options.paper, start.to_page(choice.outlines)).min(axis=1)
    kept = np.flatnonzero(clear >= min(_HAIR, clear.max()))
    noses = start.then(choice.noses[kept])
    future = future_of(options, plane)
    for turns in range(len(future), 0, -1):
        spare = way_out(options.paper, future, noses, turns)
        if spare.max() > 0:
            return kept[spare > 0]
    return kept[[spare.argmax()]] if future else kept


def future_of(options: Options, plane: Plane) -> tuple[Limits, ...]:
    """What the plane can do in each turn after this one, if it is not hit."""
    return tuple(later.limits(options) for later in later_turns(options, plane)[:_HORIZON])


def way_out(paper: Paper, future: tuple[Limits, ...], noses: Poses, turns: int) -> Array:
    """The squares to spare from each pose, on the best way to circle for so many turns."""
    extents = _extents(future)[turns - 1]
    heading = np.rint(np.angle(noses.turn) * _HEADINGS / (2 * np.pi)).astype(int)
    x, y = noses.place.real, noses.place.imag
    spare = [
        gap[:, None] - extents[(side * _HEADINGS // 4 - heading) % _HEADINGS]
        for side, gap in enumerate((paper.width - x, paper.height - y, x, y))
    ]
    return np.asarray(np.minimum.reduce(spare).max(axis=1))


@lru_cache(maxsize=64)
def _extents(future: tuple[Limits, ...]) -> Array:
    """How far each way of circling has reached from its start: by turn, direction and way.

    A way is a hard turn to one side: a first flight of any length, then always the longest or always the shortest.
    """
    side, first, later = np.array(list(product((-1, 1), np.linspace(0, 1, 6), (0, 1)))).T
    directions = np.exp(2j * np.pi * np.arange(_HEADINGS) / _HEADINGS)
    axes = np.stack([directions.real, directions.imag], axis=1)
    at, extents = Poses.of(Pose(0, 0, 0)), []
    for turn, limits in enumerate(future):
        lengths = limits.least + (later if turn else first) * (limits.speed - limits.least)
        flown = flights(lengths, rates_of(limits, side)[:, None].repeat(3, axis=1))
        points = at[:, None].to_page(flown.outlines).T
        extents.append((axes @ np.stack([points.real, points.imag], axis=1)).max(axis=0))
        at = at.then(flown.noses)
    reached = np.maximum.accumulate(extents)
    # Headings are rounded to the table's, and arcs bulge between their points.
    return np.asarray(np.maximum(np.roll(reached, 1, axis=1), np.roll(reached, -1, axis=1)) + 4 * _HAIR, np.float32)
