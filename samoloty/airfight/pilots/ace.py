"""The ace, who values each flight by the harm done and taken over the next three turns of each plane."""

import random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from samoloty.airfight.pilots import aiming, edge, harm
from samoloty.airfight.pilots.harm import Harm
from samoloty.airfight.pilots.hit_costs import has_plenty
from samoloty.airfight.pilots.open_flights import OpenFlights, remoteness
from samoloty.airfight.pilots.playouts import Playouts, Starts, sides
from samoloty.airfight.pilots.poses import Array, Poses
from samoloty.airfight.pilots.shot_spread import shot_spread
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.model import Options, Plane, State

_ALIKE_DEGREES = 25  # Flights that end in the same square, heading this much alike, are played out as one.
_FIRST_LOOK, _SECOND_LOOK = 4, 6  # Flights ahead.
_SHORTLIST, _PLAYOUTS = 16, 8
_CORNERED = 2.0  # The cost of a way out that one hit on the steering would close.
_LEAST_HARM = 0.1  # For which a scarce shot is spent.


class Plan(NamedTuple):
    flight: int
    fires_first: bool


def plan(options: Options, state: State, flyable: OpenFlights, standing_guns: list[Zone], rng: random.Random) -> Plan:
    """`standing_guns` may fire before the flight instead of after it."""
    both = sides(options, state)
    after = volley(flyable.noses, flyable.guns, state.enemy, both[0].hits)
    before = volley(Poses.of(state.plane.nose), standing_guns, state.enemy, both[0].hits)
    first = before.gain > after.gain
    gain = np.where(first, before.gain, after.gain) - _CORNERED * _cornered(options, state.plane, flyable.noses)
    starts = Starts(flyable.noses, gain, np.where(first, before.tight, after.tight))
    kept = (-gain).argsort(kind="stable")
    kept = kept[flyable.noses[kept].one_of_each(_ALIKE_DEGREES)]
    tie_break = 1e-3 * remoteness(flyable.noses[kept], state)
    rough = Playouts(options, both, starts[kept], 1).balance(_FIRST_LOOK) - tie_break
    kept = kept[(-rough).argsort(kind="stable")[:_SHORTLIST]]
    chance = np.random.default_rng(rng.getrandbits(32))
    best = int(kept[Playouts(options, both, starts[kept], _PLAYOUTS).balance(_SECOND_LOOK, chance).argmax()])
    return Plan(best, bool(first[best]))


def aim(options: Options, state: State, gun: Zone) -> float | None:
    """The most harmful aim, in degrees from the heading; None when the shot is not worth its HP."""
    shots = shot_spread(Poses.of(state.plane.nose), gun, state.enemy.nose)
    expected = shots.expected(harm.of_hits(options, state, state.seat).now)[0]
    least = 0 if has_plenty(options, state.plane, gun) else _LEAST_HARM
    return float(shots.aims[0, expected.argmax()]) if expected.max() > least else None


def volley(noses: Poses, guns: list[Zone], enemy: Plane, hits: Harm) -> Starts:
    """What the guns achieve from each pose, each at its best aim."""
    gain, tight = np.zeros(len(noses.place)), np.ones(len(noses.place))
    for gun in guns if enemy.airborne else ():
        seeing = np.flatnonzero(aiming.gun_chance(noses, gun, enemy.nose, aiming.ERROR["ace"]))
        shots = shot_spread(noses[seeing], gun, enemy.nose)
        now = shots.expected(hits.now)
        best = np.arange(len(seeing)), now.argmax(axis=1)
        shot = Harm(now[best], shots.expected(hits.once_leaking).max(axis=1), shots.expected(hits.opens_leak)[best])
        gain[seeing] += shot.given(tight[seeing])
        tight[seeing] *= 1 - shot.opens_leak
    return Starts(noses, gain, tight)


def _cornered(options: Options, plane: Plane, noses: Poses) -> Array:
    """From 0 to 1, by how far the way out would miss with 1 HP less of steering to each side."""
    future = tuple(
        replace(limits, left=max(0, limits.left - 1), right=max(0, limits.right - 1))
        for limits in edge.future_of(options, plane)
    )
    return np.asarray((-edge.way_out(options.paper, future, noses)).clip(0, 1))
