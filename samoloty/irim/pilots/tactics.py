"""What positions are worth to a pilot, for many of them at once. The unit is one hit on an unharmed craft."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from samoloty.irim.rules import damage, gunnery
from samoloty.irim.rules.model import Altitude, Craft

Values = NDArray[np.float64]

_FRAME_AT_STAKE = 0.35  # Each hit on the frame makes the next roll so much more dangerous.
_TRACK = 0.5  # The share of a better track's hits that will really be fired.
_NOSE_ON = 1.0
_ON_THE_TAIL = 1.0
_FIGHTING_RANGE = 9.0
_STRAIN = 0.15
_ENERGY = 0.03
_BANKED = 0.05
_CLOSING = 0.01


class Fleet:
    """One craft in each of the places where it might be."""

    def __init__(self, seat: int, places: Sequence[Craft]) -> None:
        self.seat, self.craft = seat, places[0]
        self.place = np.array([complex(-craft.pose.y, craft.pose.x) for craft in places])  # Its angle is a heading.
        self.nose = np.exp(1j * np.radians([craft.pose.heading for craft in places]))
        self.altitude = np.array([craft.altitude for craft in places])
        self.speed = np.array([craft.speed for craft in places])
        self.at_stake = 1 + _FRAME_AT_STAKE * self.craft.hits.frame
        self.condition = np.array([self._condition(craft) for craft in places])

    def _condition(self, craft: Craft) -> float:
        wear = self.at_stake * damage.overstrain(craft) * 1.3 + _STRAIN * craft.strain + _BANKED * abs(craft.bank)
        return _ENERGY * (craft.speed + craft.altitude) - wear


def dice(shooter: Fleet, target: Fleet) -> NDArray[np.int64]:
    """By the shooter's place and the target's."""
    seen = _seen_from(shooter, target)
    bands = range(gunnery.MOST_DICE + 1)
    table = np.array([[gunnery.dice_in_band(shooter.craft, b, apart) for apart in range(len(Altitude))] for b in bands])
    band = np.clip(np.ceil(np.abs(seen) / gunnery.BAND) - 1, 0, bands[-1]).astype(int)
    in_arc = (np.abs(np.angle(seen, deg=True)) <= gunnery.HALF_ARC) & (seen != 0)
    rolled: NDArray[np.int64] = table[band, np.abs(shooter.altitude[:, None] - target.altitude)]
    return np.where(in_arc, rolled, 0)


def advantage(mine: Fleet, theirs: Fleet) -> Values:
    """By my place and theirs; the craft's own condition apart."""
    return _threat(mine, theirs) - _threat(theirs, mine).T


def eagerness(mine: Fleet, theirs: Fleet) -> Values:
    """A little for closing in, or two careful pilots would never meet."""
    return np.asarray(-_CLOSING * np.abs(_seen_from(mine, theirs)))


def _seen_from(shooter: Fleet, target: Fleet) -> NDArray[np.complex128]:
    """The target's place, with the shooter's nose along the real axis."""
    return np.asarray((target.place - shooter.place[:, None]) / shooter.nose[:, None])


def _chance(track: int) -> float:
    return (7 - gunnery.needed(track)) / 6


def _threat(shooter: Fleet, target: Fleet) -> Values:
    held = gunnery.track_on(shooter.craft, target.seat)
    volleys = np.array([_volley(shooter.craft, held, count) for count in range(gunnery.MOST_DICE + 1)])
    seen = _seen_from(shooter, target)
    distance = np.abs(seen) + 1e-9
    nose_on = ((1 + seen.real / distance) / 2) ** 2
    behind = (1 + (seen * shooter.nose[:, None] / target.nose).real / distance) / 2
    # Closer than its next move is long, a craft will overshoot.
    room = np.minimum(1, distance / shooter.speed[:, None]) / (1 + (distance / _FIGHTING_RANGE) ** 2)
    position = nose_on * room * (_NOSE_ON + _ON_THE_TAIL * behind)
    return np.asarray(target.at_stake * (volleys[dice(shooter, target)] + position))


def _volley(shooter: Craft, held: int, count: int) -> float:
    if not count:
        return 0
    better = _chance(held + gunnery.track_gained(shooter, count)) - _chance(0)
    return count * _chance(held) + _TRACK * gunnery.MOST_DICE * better
