"""The hint: the ace's flight, and a reason that is true of it."""

from enum import StrEnum, auto

from msgspec import Struct

from samoloty.airfight.flight import Course
from samoloty.airfight.model import Options, State
from samoloty.airfight.pilots import aiming, simple
from samoloty.airfight.pilots.choice import choice_of


class Why(StrEnum):
    FUEL_SHOT = auto()  # A shot that may well hit the fuel.
    SHOT = auto()
    OUT_OF_FIRE = auto()  # No flight of the enemy's then gives it a fair shot.
    OFF_THE_EDGE = auto()  # Flying straight on would leave no way to stay on the page.
    CLOSING_IN = auto()
    POSITION = auto()  # None of those: it pays in the turns to come.
    DOOMED = auto()  # Every flight touches the edge.


class Advice(Struct, frozen=True):
    course: Course
    why: Why
    chance: float  # Of at least one hit after this flight, with the ace's aiming error.


def advise(options: Options, state: State, seat: int) -> Advice:
    """For the seat whose turn it is, before its flight."""
    choice = choice_of(options, state)
    index = simple.veteran_flight(state, choice)
    chance = float(aiming.hit_chance(choice.noses[[index]], choice.guns, state.enemy, aiming.ERROR["ace"])[0])
    return Advice(choice.course(index), Why.SHOT if chance > 0.15 else Why.POSITION, chance)
