"""The rookie and the veteran, who think of this turn alone."""

import random

import numpy as np

from samoloty.airfight.pilots import aiming, edge
from samoloty.airfight.pilots.hit_costs import has_plenty
from samoloty.airfight.pilots.open_flights import OpenFlights, remoteness
from samoloty.airfight.pilots.poses import Array, Poses
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.gunnery import ready_guns
from samoloty.airfight.rules.model import Options, State

_ROOKIES_BERTH = 3.0  # Squares from the edge.
_ROOKIES_DREAD = 10  # A square inside the berth is as bad as this many further from the enemy.
_ROOKIES_LOOSENESS = 0.25  # The share of its flights that it takes for "toward the enemy".


def dread_of_edge(options: Options, noses: Poses) -> Array:
    """How many squares a rookie would go out of its way to avoid each pose."""
    return np.asarray(_ROOKIES_DREAD * (_ROOKIES_BERTH - edge.room(options.paper, noses.place)).clip(0))


def rookie_flight(options: Options, state: State, flyable: OpenFlights, rng: random.Random) -> int:
    ranked = (remoteness(flyable.noses, state) + dread_of_edge(options, flyable.noses)).argsort(kind="stable")
    return int(ranked[int(rng.random() * len(ranked) * _ROOKIES_LOOSENESS)])


def fires_first(options: Options, state: State, noses: Poses, error: float) -> bool:
    """Whether the plane may fire before it flies, and has a better chance from here than from any of `noses`."""
    guns = ready_guns(options, state)
    here, there = (aiming.hit_chance(at, guns, state.enemy, error).max() for at in (Poses.of(state.plane.nose), noses))
    return bool(here > there)


def veteran_flight(state: State, flyable: OpenFlights) -> int:
    chances = aiming.hit_chance(flyable.noses, flyable.guns, state.enemy, aiming.ERROR["veteran"])
    # Remoteness only breaks ties: between sure hits, or when no flight gives a shot.
    return int((chances - 1e-6 * remoteness(flyable.noses, state)).argmax())


def plain_aim(options: Options, state: State, gun: Zone, error: float) -> float | None:
    """The middle of the triangle, in degrees from the heading; None when the shot is not worth its HP."""
    nose, target = Poses.of(state.plane.nose), state.enemy.nose
    least = 0 if has_plenty(options, state.plane, gun) else aiming.FAIR_CHANCE
    if aiming.gun_chance(nose, gun, target, error)[0] <= least:
        return None
    left, right = aiming.window(nose, gun, target)
    return float(left[0] + right[0]) / 2
