"""Where the guns are and where their dots may go."""

import math

from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.flight import TRIANGLE
from samoloty.airfight.rules.model import Options, State
from samoloty.airfight.rules.reasons import Reason
from samoloty.core.geometry import EPSILON, Point, Pose, bearing, turn_between
from samoloty.core.rules import Refused

SECTOR = 45.0  # Degrees to each side of the heading.
DOT_DISTANCE = 1.0
NEAREST_DOT, FARTHEST_DOT = 0.5, 1.5


def gun_at(nose: Pose, gun: Zone) -> Point:
    return nose.to_page(TRIANGLE[1 + GUNS.index(gun)])


def check_sector(nose: Pose, shot_bearing: float) -> None:
    if not (off := abs(turn_between(nose.heading, shot_bearing))) <= SECTOR + EPSILON:
        raise Refused(Reason.OUTSIDE_SECTOR, off)


def aim(nose: Pose, gun: Zone, dot: Point) -> float:
    """The bearing that a dot gives. It must be near the gun, or pointing at the enemy would always hit."""
    muzzle = gun_at(nose, gun)
    distance = math.dist(muzzle, dot)
    if distance > FARTHEST_DOT + EPSILON:
        raise Refused(Reason.DOT_TOO_FAR, distance)
    if distance < NEAREST_DOT - EPSILON:
        raise Refused(Reason.DOT_TOO_NEAR, distance)
    check_sector(nose, bearing(muzzle, dot))
    return bearing(muzzle, dot)


def why_not_fire(options: Options, state: State, gun: Zone) -> Reason | None:
    if not state.flown and not options.either_order:
        return Reason.FLY_FIRST
    if not state.plane.airborne:
        return Reason.NOT_AIRBORNE
    if gun not in state.unfired:
        return Reason.GUN_SPENT
    return None if state.plane.hp[gun] else Reason.GUN_EMPTY


def ready_guns(options: Options, state: State) -> list[Zone]:
    return [gun for gun in GUNS if not why_not_fire(options, state, gun)]
