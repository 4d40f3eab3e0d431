"""Tasks about flying: how long a flight is, which flight is legal, and when a plane falls."""

import math
from itertools import permutations
from typing import NamedTuple

from samoloty.airfight.rules import damage
from samoloty.airfight.rules.doll import Hp
from samoloty.airfight.rules.endurance import later_turns, turns_aloft
from samoloty.airfight.rules.flight import Course, Flight, Limits, fault_of, fly, triangle, turning_radius
from samoloty.airfight.rules.model import Options, Plane
from samoloty.airfight.rules.reasons import Fault
from samoloty.airfight.rules.tasks.lots import Lots, centring
from samoloty.core.geometry import ORIGIN, Point, Pose

LENGTH_FIGURE = 8, 4
ARC_FIGURE = 6, 7
MOST_TURNS = 11
_SHORTCUT = 0.4  # A ruler laid from end to end falls this much short, and so rounds to a wrong answer.
_CLEAR_RADIUS, _CLEAR_LENGTH = 0.6, 0.8  # Squares between a flight and the limit.


class Length(NamedTuple):
    start: Pose
    flight: Flight


class Arc(NamedTuple):
    """A flight along one circle, so that a ruler can find its radius."""

    start: Pose
    flight: Flight
    centre: Point
    radius: float
    fault: Fault | None


class Legal(NamedTuple):
    limits: Limits
    arcs: tuple[Arc, ...]


class Fall(NamedTuple):
    planes: tuple[Plane, ...]  # At the start, and after each turn.
    turn: int


def length(lots: Lots) -> Length:
    """A long bend and a short one the other way, together a whole number of half squares."""
    squares = lots.dealt((4.5, 5, 5.5, 6))
    while True:
        side = lots.one_of((-1, 1))
        rates = (side * lots.between(22, 30),) * 4 + (-side * lots.between(22, 30),)
        course = Course(squares, lots.one_of((rates, rates[::-1])))
        start = Pose(0, 0, lots.between(10, 170))
        flight = fly(start, course)
        shift = centring(_outline(start, flight), LENGTH_FIGURE, 0.35)
        if shift and squares - math.dist(start.point, flight.end.point) >= _SHORTCUT:
            start = Pose(*shift, start.heading)
            return Length(start, fly(start, course))


def legal(lots: Lots) -> Legal:
    """One legal flight, one too long and one too tight. The last would be legal to the other side."""
    weak = lots.one_of((-1, 1))
    limits = Limits(5, *((4, 6) if weak < 0 else (6, 4)))
    tightest, widest = turning_radius(6), turning_radius(4)

    def short() -> float:
        return limits.speed - _CLEAR_LENGTH - lots.between(0, 0.3)

    arcs = (
        _arc(lots, limits, short(), -weak, tightest + _CLEAR_RADIUS + lots.between(0, 0.3)),
        _arc(lots, limits, short(), weak, widest - _CLEAR_RADIUS - lots.between(0, 0.25)),
        _arc(lots, limits, limits.speed + lots.between(_CLEAR_LENGTH, 1), -weak, lots.between(2.7, 3.3)),
    )
    return Legal(limits, lots.dealt(list(permutations(arcs))))


def fall(lots: Lots) -> Fall:
    """The fuel always leaks and is odd, so every group meets the turn that costs more fuel than is left."""
    options = Options()
    planes = [
        Plane(ORIGIN, ORIGIN, Hp(engine=engine, fuel=fuel), airborne=True, fuel_leak=True)
        for engine in (3, 4, 5, 6)
        for fuel in (5, 7, 9, 11)
    ]
    turn = lots.dealt(range(MOST_TURNS - 4, MOST_TURNS))
    plane = lots.one_of([plane for plane in planes if turns_aloft(options, plane) == turn])
    aloft = [plane, *later_turns(options, plane)]
    return Fall((*aloft, damage.after_wear(options, aloft[-1])), turn)


def _arc(lots: Lots, limits: Limits, squares: float, side: int, radius: float) -> Arc:
    course = Course(round(squares, 1), (side * math.degrees(1 / radius),))
    while True:
        # It flies up the page, so that its left is the pupil's left.
        start = Pose(0, 0, lots.between(-25, 25) - course.turn / 2)
        outline = [*_outline(start, fly(start, course)), start.to_page((side * radius, 0))]
        if shift := centring(outline, ARC_FIGURE, 0.3):
            start = Pose(*shift, start.heading)
            return Arc(start, fly(start, course), start.to_page((side * radius, 0)), radius, fault_of(course, limits))


def _outline(start: Pose, flight: Flight) -> list[Point]:
    return [*triangle(start), *flight.points, *triangle(flight.nose)]
