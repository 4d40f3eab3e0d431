"""The flights open to the plane whose turn it is."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from samoloty.airfight.pilots import edge
from samoloty.airfight.pilots.poses import Array, Poses, places
from samoloty.airfight.pilots.repertoire import Flights, dense
from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.gunnery import ready_guns
from samoloty.airfight.rules.model import Options, State

_DEGREES_A_SQUARE = 10.0  # Pointing this much further off is as bad as being a square further away.


@dataclass(frozen=True, slots=True)
class OpenFlights:
    """Only flights that leave a way to stay on the page, for as long as there are any."""

    noses: Poses
    guns: list[Zone]  # Those that may fire after the flight.
    _flights: Flights
    _kept: Array

    def course(self, index: int) -> Course:
        return self._flights.course(self._kept[index])


def open_flights(options: Options, state: State) -> OpenFlights:
    flights = dense(state.plane.limits(options))
    kept = edge.safest(options, state.plane, flights)
    flown = replace(state.with_plane(state.seat, replace(state.plane, airborne=True)), flown=True)
    guns = ready_guns(options, flown) if state.unfired == GUNS else []
    return OpenFlights(Poses.of(state.plane.nose).then(flights.noses[kept]), guns, flights, kept)


def remoteness(noses: Poses, state: State) -> Array:
    """How far each pose is from pointing at the enemy from close by, in squares."""
    enemy = places([state.enemy.nose.point])
    return np.asarray(abs(enemy - noses.place) + abs(noses.bearing_of(enemy)) / _DEGREES_A_SQUARE)
