"""A flight whose length the class guesses."""

import random
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct

from samoloty.airfight.rules.events import Duel, Flew
from samoloty.airfight.rules.flight import Course, Flight, fly
from samoloty.core.geometry import Pose
from samoloty.core.kit import MOST_PAIRS

LEAST_GUESS, LARGEST_GUESS = 0.1, 20
MOST_GUESSES = 2 * MOST_PAIRS
KEPT_ROUNDS = 50
Guess = Annotated[float, Meta(ge=LEAST_GUESS, le=LARGEST_GUESS)]


class Round(Struct, frozen=True):
    flight: Flight
    guesses: Annotated[tuple[Guess, ...], Meta(max_length=MOST_GUESSES)] = ()
    revealed: bool = False

    @property
    def truth(self) -> float:
        """As it is shown, so that the nearest guess is the one that looks nearest."""
        return round(self.flight.length, 1)

    @property
    def mean(self) -> float:
        """Of one guess or more."""
        return fmean(self.guesses)

    @property
    def nearest(self) -> list[float]:
        """Two if they are equally far to either side."""
        errors = {guess: round(abs(guess - self.truth), 2) for guess in sorted(self.guesses)}
        return [guess for guess, error in errors.items() if error == min(errors.values())]


def fresh_flight(rng: random.Random) -> Flight:
    """Legal for an unharmed plane, and too bent for its squares to be counted off the grid."""
    side = rng.choice((-1, 1))
    sides = rng.choice(((1, 1, 1, 1), (1, 1, -1, -1), (1, -1, -1, -1), (1, 1, 1, -1)))
    rates = tuple(side * each * rng.uniform(18, 30) for each in sides)
    return fly(Pose(10, 10, rng.uniform(0, 180)), Course(rng.randint(30, 60) / 10, rates))


def latest_flight(duel: Duel) -> Flight | None:
    """Of those that were flown to their end."""
    events = (event for step in reversed(duel.played) for event in step.events)
    return next((event.flight for event in events if isinstance(event, Flew) and not event.crashed), None)
