"""What a hit does, by its bearing to the target and the strip of the triangle that it passes through."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

import numpy as np
from msgspec.structs import replace

from samoloty.airfight.pilots.arguing import a_lot
from samoloty.airfight.pilots.hit_costs import costs, endurance, lasting
from samoloty.airfight.pilots.poses import Array
from samoloty.airfight.rules import damage, disputes, zones
from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.model import Hit, Options, Plane, State
from samoloty.core.geometry import ORIGIN

BEARINGS = 36
STRIPS = 15  # Odd, so that one runs down the middle, where the propeller is.
_ANY_HIT = 0.2  # Whoever is hitting is mostly well placed to hit again.


@dataclass(frozen=True, slots=True)
class Harm:
    """The first hit on the fuel does far more than any later one, so there is a table for before it and for after."""

    now: Array
    once_leaking: Array
    opens_leak: Array  # A chance.

    def __getitem__(self, cells: Array) -> Harm:
        return Harm(self.now.take(cells), self.once_leaking.take(cells), self.opens_leak.take(cells))

    def given(self, tight: Array) -> Array:
        """With this chance that no leak has been opened meanwhile."""
        return np.asarray(tight * self.now + (1 - tight) * self.once_leaking)


def of_hits(options: Options, state: State, shooter: int) -> Harm:
    target = state.planes[1 - shooter]
    now, on_fuel = _expected(options, state, shooter)
    if target.fuel_leak or not target.hp.fuel:
        return Harm(now, now, np.zeros_like(now))
    leaking = state.with_plane(1 - shooter, damage.after_hit(options, target, Zone.FUEL))
    return Harm(now, _expected(options, leaking, shooter)[0], on_fuel)


def bearing_bin(turn: Array) -> Array:
    return np.asarray((np.angle(turn) * (BEARINGS / (2 * np.pi)) + (BEARINGS + 0.5)).astype(np.int32) % BEARINGS)


def _expected(options: Options, state: State, shooter: int) -> tuple[Array, Array]:
    """A hit's cost and its chance of ending up on the fuel, if both players argue as the ace does."""
    target = state.planes[1 - shooter]
    cost = np.array(list(costs(options, target).values()))
    suggested, open_to_claim = _rulings(options.free_arguing, Hp(*(min(target.hp[zone], 1) for zone in Zone)))
    worst, least = np.where(open_to_claim, cost, -np.inf).argmax(1), np.where(open_to_claim, cost, np.inf).argmin(1)
    only = np.eye(len(Zone))
    tossed = (only[worst] + only[least]) / 2 * open_to_claim
    rise, stake = (tossed - suggested) @ cost, a_lot("ace", options, state, target)
    shooter_may, target_may = (disputes.disputes_left(options, state, seat) != 0 for seat in (shooter, 1 - shooter))
    disputed = (shooter_may & (rise > stake)) | (target_may & (-rise > stake))
    chances = np.where(disputed[:, None], tossed, suggested)
    harm = chances @ cost + _ANY_HIT * lasting(endurance(options, target))
    kinds = _hits()[1]
    return harm[kinds].astype(np.float32), chances[kinds, list(Zone).index(Zone.FUEL)].astype(np.float32)


@cache
def _hits() -> tuple[list[Hit], Array]:
    """The kinds of hit, which differ in their zones, and the kind that each bearing and strip gives."""
    kinds: dict[Hit, int] = {}
    table = np.zeros((BEARINGS, STRIPS), int)
    for bearing, strip in product(range(BEARINGS), range(STRIPS)):
        crossing = zones.crossing_at(360 * bearing / BEARINGS, (strip + 0.5) / STRIPS)
        table[bearing, strip] = kinds.setdefault(Hit(replace(crossing, line=ORIGIN)), len(kinds))
    return list(kinds), table


@lru_cache(maxsize=128)
def _rulings(free_arguing: bool, hp: Hp) -> tuple[Array, Array]:
    """By kind of hit and zone: whether the referee suggests that zone, and whether it may be claimed."""
    options, plane = Options(free_arguing=free_arguing), Plane(ORIGIN, ORIGIN, hp)
    state, hits, every_zone = State((plane, plane)), _hits()[0], list(Zone)
    suggestions = [hit.crossing.suggestion(hp) for hit in hits]
    return (
        np.array([[zone is suggestion for zone in every_zone] for suggestion in suggestions]),
        np.array([[not disputes.why_not_claim(options, state, hit, zone) for zone in every_zone] for hit in hits]),
    )
