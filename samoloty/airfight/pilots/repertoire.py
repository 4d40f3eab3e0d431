"""The flights that pilots choose from, worked out once in the plane's own frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np

from samoloty.airfight.pilots.poses import FORWARD, Array, Poses, places
from samoloty.airfight.rules.flight import DEGREES_PER_HP, TRIANGLE, TRIANGLE_LENGTH, Course, Limits

PIECES = 6
CORNERS = places(TRIANGLE)
_CHORDS = 4  # To a piece: no longer than the referee's.


@dataclass(frozen=True, slots=True)
class Flights:
    lengths: Array
    rates: Array  # By flight and piece.
    noses: Poses
    outlines: Array  # By flight: the points along it, then its triangle's corners.

    def course(self, index: int) -> Course:
        return Course(float(self.lengths[index]), tuple(self.rates[index].tolist()))


def flights(lengths: Array, rates: Array) -> Flights:
    step = lengths[:, None] / (rates.shape[1] * _CHORDS)
    turns = np.radians(rates.repeat(_CHORDS, axis=1)) * step
    headings = turns.cumsum(axis=1)
    points = (FORWARD * step * np.sinc(turns / (2 * np.pi)) * np.exp(1j * (headings - turns / 2))).cumsum(axis=1)
    ends = Poses(points[:, -1], np.exp(1j * headings[:, -1]))
    noses = Poses(ends.to_page(FORWARD * TRIANGLE_LENGTH), ends.turn)
    return Flights(lengths, rates, noses, np.hstack([points, noses[:, None].to_page(CORNERS)]))


def rates_of(limits: Limits, stick: Array) -> Array:
    """The stick goes from -1, as hard left as the plane can turn, to 1."""
    return np.asarray(stick * DEGREES_PER_HP * np.where(stick < 0, limits.left, limits.right))


@lru_cache(maxsize=32)
def dense(limits: Limits) -> Flights:
    """Arcs, hooks, S-bends and swerves, at every half square of length."""
    # With only one length to fly, there is time for more shapes.
    sticks = np.linspace(-1, 1, 17 if limits.least == limits.speed else 7)
    shapes: list[Sequence[float]] = [[stick] * PIECES for stick in np.linspace(-1, 1, 25)]
    shapes += [[a] * split + [b] * (PIECES - split) for a, b in product(sticks, repeat=2) for split in (2, 3, 4)]
    shapes += [[a] * split + [b] * (PIECES - split) for a, b in product((-1, 0, 1), repeat=2) for split in (1, 5)]
    shapes += [[a, a, b, b, c, c] for a, b, c in product((-1, 0, 1), repeat=3)]
    return _at_every_length(limits, np.array(shapes), 0.5)


def _at_every_length(limits: Limits, shapes: Array, spacing: float) -> Flights:
    rates = np.unique(rates_of(limits, shapes), axis=0)
    lengths = np.linspace(limits.speed, limits.least, 1 + round((limits.speed - limits.least) / spacing))
    return flights(lengths.repeat(len(rates)), np.tile(rates, (len(lengths), 1)))


@lru_cache(maxsize=128)
def sparse(limits: Limits) -> Flights:
    """A few flights of the dense set that span it, for looking ahead."""
    sticks = np.linspace(-1, 1, 9 if limits.least == limits.speed else 3)
    shapes = [[stick] * 2 for stick in np.linspace(-1, 1, 9)] + [list(pair) for pair in product(sticks, repeat=2)]
    return _at_every_length(limits, np.array(shapes), 1)
