"""Many poses at once. A place is the complex number x + iy, so turning is multiplying."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from samoloty.core.geometry import Point, Pose

Array = NDArray[Any]  # Of indices, reals or complex numbers, in either precision.
Index = Array | list[int] | tuple[Array | slice | None, ...]
FORWARD = -1j  # In a pose's own frame.


@dataclass(frozen=True, slots=True)
class Poses:
    place: Array
    turn: Array  # From "up the page" to the heading; of length 1.

    @staticmethod
    def of(pose: Pose) -> Poses:
        return Poses(places([pose.point]), np.exp(1j * np.radians([pose.heading])))

    def __getitem__(self, index: Index) -> Poses:
        return Poses(self.place[index], self.turn[index])

    def rough(self) -> Poses:
        """In single precision, which is quicker."""
        return Poses(self.place.astype(np.complex64), self.turn.astype(np.complex64))

    def to_page(self, place: Array | complex) -> Array:
        return np.asarray(self.place + self.turn * place)

    def from_page(self, place: Array) -> Array:
        return np.asarray((place - self.place) * self.turn.conj())

    def then(self, moves: Poses) -> Poses:
        """Where moves end that are given in these poses' own frames."""
        return Poses(self.to_page(moves.place), self.turn * moves.turn)

    def one_of_each(self, degrees: float) -> Array:
        """By index, the first of each group of poses that share a square and head within so many degrees."""
        place, heading = self.place.round(), np.rint(np.angle(self.turn, deg=True) / degrees)
        return np.sort(np.unique((place.real * 100 + place.imag) * 100 + heading, return_index=True)[1])

    def bearing_of(self, place: Array) -> Array:
        """In degrees from the heading; right is positive."""
        return np.asarray(np.angle(self.from_page(place) / FORWARD, deg=True))


def places(points: Sequence[Point]) -> Array:
    return np.array([complex(*point) for point in points])
