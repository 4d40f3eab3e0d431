"""What a hit on each zone costs a plane. Most duels go to whoever stays up longer, so the unit is a turn in the air."""

from functools import lru_cache

from msgspec.structs import replace

from samoloty.airfight.rules import damage
from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.endurance import turns_aloft
from samoloty.airfight.rules.model import Options, Plane
from samoloty.core.geometry import ORIGIN

_FOLLOW_UP = 0.45  # How far a pilot counts on each further hit on the same zone.
_MOST_HITS = 6
_A_SHOT = 0.1
_STEERING = (0.0, 1.0, 1.8, 2.5, 3.1, 3.5, 3.85)  # By the HP of one side.
_LONG_DUEL = 20  # Turns left, from which guns and steering have their full worth.
_turns_aloft = lru_cache(maxsize=8192)(turns_aloft)


def _condition(plane: Plane) -> Plane:
    """The plane without its place on the page, as a key for caches."""
    return replace(plane, cross=ORIGIN, nose=ORIGIN, airborne=True, disputes=0)


def lasting(turns: int) -> float:
    """From 0 to 1: how much of a duel is left in which guns and steering can matter."""
    return min(1, turns / _LONG_DUEL)


def endurance(options: Options, plane: Plane) -> int:
    """The rules' `turns_aloft`, remembered: a pilot asks it hundreds of times for one flight."""
    # Wear spares guns and steering, so planes that differ only in those share an answer.
    spared = replace(plane.hp, left_gun=0, right_gun=0, left_wing=0, right_wing=0, left_tail=0, right_tail=0)
    return _turns_aloft(options, replace(_condition(plane), hp=replace(spared, crew=min(1, spared.crew))))


def has_plenty(options: Options, plane: Plane, gun: Zone) -> bool:
    """Whether the gun can fire in every turn that is left, so that even a long shot costs nothing."""
    return plane.hp[gun] >= endurance(options, plane)


def costs(options: Options, plane: Plane) -> dict[Zone, float]:
    return _costs(options, _condition(plane))


@lru_cache(maxsize=256)
def _costs(options: Options, plane: Plane) -> dict[Zone, float]:
    return {zone: _cost(options, plane, zone) for zone in Zone}


def _cost(options: Options, plane: Plane, zone: Zone) -> float:
    """A hit that does nothing yet, such as the first on the propeller, takes a share of what more would do."""
    turns = endurance(options, plane)
    whole, cost = _worth(options, plane, turns), 0.0
    for hits in range(1, min(plane.hp[zone], _MOST_HITS) + 1):
        plane = damage.after_hit(options, plane, zone)
        cost = max(cost, (whole - _worth(options, plane, turns)) / hits * _FOLLOW_UP ** (hits - 1))
    return cost


def _worth(options: Options, plane: Plane, turns: int) -> float:
    """Guns and steering count for as long as there are `turns` to use them in."""
    # A leaking tank empties in twos, so half of the hits on it would otherwise seem to do nothing.
    fuller = replace(plane, hp=plane.hp.having(Zone.FUEL, plane.hp.fuel + plane.fuel_leak))
    flights = (endurance(options, plane) + endurance(options, fuller)) / 2
    shots = sum(min(plane.hp[gun], turns) for gun in GUNS)
    return flights + (_A_SHOT * shots + _STEERING[plane.left] + _STEERING[plane.right]) * lasting(turns)
