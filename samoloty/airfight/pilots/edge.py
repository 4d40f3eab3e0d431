"""Staying on the page, in this turn and in those to come."""

from functools import lru_cache
from itertools import product

import numpy as np
from msgspec.structs import replace

from samoloty.airfight.pilots.poses import Array, Poses
from samoloty.airfight.pilots.repertoire import Flights, flights, rates_of, sparse
from samoloty.airfight.rules.endurance import later_turns
from samoloty.airfight.rules.flight import Limits
from samoloty.airfight.rules.model import Options, Plane
from samoloty.core.geometry import ORIGIN
from samoloty.core.paper import Paper

_HAIR, _SPARSE_HAIR = 0.005, 0.04  # Squares that an arc can bulge between two of its points.
_SEARCHED, _ALIKE_DEGREES = 200, 8
_BERTH = 0.15  # Squares. It covers the rounding of headings to whole degrees.
_HEADINGS = 360
_DIRECTIONS = np.exp(2j * np.pi * np.arange(_HEADINGS) / _HEADINGS).astype(np.complex64)
# A way to circle is the hardest turn: a first flight of any length, then always the shortest or always the longest.
_FIRST_LENGTHS, _LATER_LENGTHS = np.array(list(product(range(1, 7), (1, 6))), float).T


def room(paper: Paper, place: Array) -> Array:
    """Squares to the nearest edge; negative off the page."""
    x, y = place.real, place.imag
    return np.asarray(np.minimum(np.minimum(x, paper.width - x), np.minimum(y, paper.height - y)))


def safest(options: Options, plane: Plane, flyable: Flights) -> Array:
    """The flights that leave a way out, by index; failing that, those that put off the crash for longest."""
    start = Poses.of(plane.nose)
    clear = room(options.paper, start.to_page(flyable.outlines)).min(axis=1)
    kept = np.flatnonzero(clear >= min(_HAIR, clear.max()))
    noses = start.then(flyable.noses[kept])
    return kept[_longest_lasting(options.paper, future_of(options, plane), noses)]


def _longest_lasting(paper: Paper, future: tuple[Limits, ...], noses: Poses) -> Array:
    """Mostly a plane can circle at once. A crippled one may first have to fly to where there is room for it."""
    origins = np.arange(len(noses.place))
    spare = way_out(paper, future, noses)
    for turn, limits in enumerate(future, 1):
        if spare.max() > 0:
            break
        best = (-spare).argsort(kind="stable")
        best = best[noses[best].one_of_each(_ALIKE_DEGREES)[:_SEARCHED]]
        onward = sparse(limits)
        on_page = room(paper, noses[best, None, None].to_page(onward.outlines)).min(axis=2) > _SPARSE_HAIR
        if not on_page.any():
            break
        origins, noses = origins[best[on_page.nonzero()[0]]], noses[best, None].then(onward.noses)[on_page]
        spare = way_out(paper, future[turn:], noses)
    return np.unique(origins[spare >= min(_BERTH, spare.max())])


def future_of(options: Options, plane: Plane) -> tuple[Limits, ...]:
    """What the plane can do in each turn after this one, if it is not hit."""
    return tuple(later.limits(options) for later in later_turns(options, plane))


def way_out(paper: Paper, future: tuple[Limits, ...], noses: Poses) -> Array:
    """The squares to spare from each pose, on the best way to circle through those turns."""
    heading = np.rint(np.angle(noses.turn) * _HEADINGS / (2 * np.pi)).astype(int)
    x, y = noses.place.real, noses.place.imag
    gaps = np.stack([paper.width - x, paper.height - y, x, y], dtype=np.float32)
    to_edges = np.arange(0, _HEADINGS, _HEADINGS // 4)[:, None] - heading
    _, rightward = _circling(tuple(replace(limits, left=0) for limits in future))
    # Circling left is the mirror image of circling right on the left side's steering.
    _, leftward = _circling(tuple(replace(limits, left=0, right=limits.left) for limits in future))
    spare = [
        (gaps - extents.take(directions % _HEADINGS, axis=1)).min(axis=1).max(axis=0)
        for extents, directions in ((rightward, to_edges), (leftward, _HEADINGS // 2 - to_edges))
    ]
    return np.asarray(np.maximum(*spare))


@lru_cache(maxsize=1024)
def _circling(future: tuple[Limits, ...]) -> tuple[Poses, Array]:
    """Where each way of circling to the right ends, and how far it has reached from its start in each direction."""
    if not future:
        return Poses.of(ORIGIN), np.zeros((1, _HEADINGS), np.float32)
    (at, extents), limits = _circling(future[:-1]), future[-1]
    lengths = (_LATER_LENGTHS if len(future) > 1 else _FIRST_LENGTHS).clip(limits.least, limits.speed)
    flown = flights(lengths, rates_of(limits, np.ones((len(lengths), 3))))
    points = at[:, None].to_page(flown.outlines).astype(np.complex64)
    return at.then(flown.noses), np.maximum(extents, (points[..., None] * _DIRECTIONS.conj()).real.max(axis=1))
