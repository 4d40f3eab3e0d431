"""The hint: the ace's flight, and a reason that is true of it."""

import math
import random
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from samoloty.airfight.pilots import ace, aiming, edge, harm
from samoloty.airfight.pilots.open_flights import open_flights
from samoloty.airfight.pilots.poses import Poses
from samoloty.airfight.rules.flight import Course, Flight, crash_site, fly
from samoloty.airfight.rules.gunnery import ready_guns
from samoloty.airfight.rules.model import Options, State

_ERROR = aiming.ERROR["ace"]
_GOOD_CHANCE = 0.3
_STRIKING_DISTANCE = 16.0  # Squares. From further off, being out of the enemy's fire is no feat.


class Why(StrEnum):
    """The first that holds is given."""

    DOOMED = auto()  # Every flight touches the edge.
    FUEL_SHOT = auto()  # A shot with a good chance of opening a leak in the fuel.
    SHOT = auto()
    OUT_OF_FIRE = auto()  # No flight of the enemy's then gives it a fair shot.
    OFF_THE_EDGE = auto()  # Flying straight on would leave no way to stay on the page, and this flight does.
    CLOSING_IN = auto()
    POSITION = auto()  # None of those: it pays in the turns to come.


class Advice(Struct, frozen=True):
    course: Course
    why: Why
    chance: float  # Of at least one hit after this flight, with the ace's aiming error.


def advise(options: Options, state: State, seat: int) -> Advice:
    """For the seat whose turn it is, before its flight. Asking again gives the same advice."""
    flyable = open_flights(options, state)
    course = flyable.course(ace.plan(options, state, flyable, [], random.Random(0)).flight)
    flight = fly(state.plane.nose, course)
    if crash_site(flight, options.paper):
        return Advice(course, Why.DOOMED, 0.0)
    nose = Poses.of(flight.nose)
    chance = float(aiming.hit_chance(nose, flyable.guns, state.enemy, _ERROR)[0])
    if chance < aiming.FAIR_CHANCE:
        return Advice(course, _why_without_a_shot(options, state, flight), chance)
    leak = 1 - ace.volley(nose, flyable.guns, state.enemy, harm.of_hits(options, state, seat)).tight[0]
    return Advice(course, Why.FUEL_SHOT if leak >= _GOOD_CHANCE else Why.SHOT, chance)


def _why_without_a_shot(options: Options, state: State, flight: Flight) -> Why:
    before, after = (math.dist(nose.point, state.enemy.nose.point) for nose in (state.plane.nose, flight.nose))
    if after < _STRIKING_DISTANCE and _reply_chance(options, state, flight) < aiming.FAIR_CHANCE:
        return Why.OUT_OF_FIRE
    straight_on = fly(state.plane.nose, Course(state.plane.speed, (0,)))
    if _leaves_a_way_out(options, state, flight) and not _leaves_a_way_out(options, state, straight_on):
        return Why.OFF_THE_EDGE
    return Why.CLOSING_IN if after < before else Why.POSITION


def _reply_chance(options: Options, state: State, flight: Flight) -> float:
    flown = state.with_plane(state.seat, replace(state.plane, nose=flight.nose, airborne=True))
    reply = State(flown.planes, seat=1 - state.seat)
    flyable = open_flights(options, reply)
    shots = ((flyable.noses, flyable.guns), (Poses.of(reply.plane.nose), ready_guns(options, reply)))
    return max(float(aiming.hit_chance(noses, guns, reply.enemy, _ERROR).max()) for noses, guns in shots)


def _leaves_a_way_out(options: Options, state: State, flight: Flight) -> bool:
    return bool(edge.way_out(options.paper, edge.future_of(options, state.plane), Poses.of(flight.nose))[0] > 0)
