"""Tasks about shooting: whether a dot hits, at what angle the enemy is, and which zone is hit."""

import math
from itertools import product
from typing import NamedTuple

from samoloty.airfight.rules.doll import GUNS, OUTLINES, Hp, Zone
from samoloty.airfight.rules.flight import TRIANGLE_LENGTH, triangle
from samoloty.airfight.rules.gunnery import DOT_DISTANCE, SECTOR, aim, gun_at
from samoloty.airfight.rules.model import Crossing
from samoloty.airfight.rules.tasks.lots import Lots, centring
from samoloty.airfight.rules.zones import crossing_of, miss_distance
from samoloty.core.geometry import ORIGIN, Point, Pose, bearing, towards, turn_between

HIT_FIGURE = 6, 3
ANGLE_FIGURE = 12, 7
ARM = 6  # Of the angle: it reaches past the rim of a school protractor.
CLEAR_DEGREES = 4.0  # A shot turned this far either way has the same result.
CLEAR_SHARE = 0.06  # Of the triangle's length: a shot moved this far either way hits the same zone.
_DOLL_YS = [y for outlines in OUTLINES.values() for outline in outlines for _, y in outline]
DOLL_NOSE, DOLL_LENGTH = min(_DOLL_YS), max(_DOLL_YS) - min(_DOLL_YS)
# Whole millimetres on the printed triangle. The rest would pass by the doll's barrels or the spike of its tail.
_FORTIETHS = (6, *range(10, 36))


class Dot(NamedTuple):
    line: Pose  # From the gun.
    hits: bool

    @property
    def point(self) -> Point:
        return self.line.ahead(DOT_DISTANCE).point


class Hit(NamedTuple):
    nose: Pose
    enemy: Pose
    dots: tuple[Dot, ...]  # By gun.


class Angle(NamedTuple):
    nose: Pose
    gun: Point
    enemy: Pose
    degrees: int  # From the heading to the enemy's nose; right is positive.
    in_sector: bool


class Struck(NamedTuple):
    shot: Pose  # In the triangle's frame.
    crossing: Crossing
    zone: Zone


def hit(lots: Lots) -> Hit:
    """A miss is always a near one, so that the eye alone cannot tell."""
    wanted = lots.dealt(list(product((True, False), repeat=2)))
    while True:
        nose = Pose(0, 0, lots.between(65, 115))
        way = nose.heading + lots.between(-12, 12)
        middle = towards(nose.point, way, lots.between(2.6, 3.2))
        enemy = Pose(*middle, way + lots.one_of((-1, 1)) * lots.between(65, 115)).ahead(TRIANGLE_LENGTH / 2)
        if not (shift := centring([*triangle(nose), *triangle(enemy)], HIT_FIGURE, 0.45)):
            continue
        nose, enemy = _moved(nose, shift), _moved(enemy, shift)
        dots = [_dot(lots, nose, gun, enemy, hits) for gun, hits in zip(GUNS, wanted, strict=True)]
        if all(dots):
            return Hit(nose, enemy, tuple(filter(None, dots)))


def angle(lots: Lots) -> Angle:
    """A multiple of 5°, and at least 10° from the sector's edge."""
    degrees = lots.dealt((20, 25, 30, 35, 55, 60, 65, 70)) * lots.one_of((-1, 1))
    while True:
        nose = Pose(0, 0, lots.between(30, 150))
        gun = GUNS[degrees > 0]  # The nearer one, whose line does not cross its own plane.
        muzzle = gun_at(nose, gun)
        way = nose.heading + degrees
        # The enemy's nose is its nearest corner, and does not point straight back along the line.
        enemy = Pose(*towards(muzzle, way, lots.between(ARM, 8)), way + lots.one_of((-1, 1)) * lots.between(115, 150))
        points = [*triangle(nose), *triangle(enemy), towards(muzzle, nose.heading, ARM)]
        if shift := centring(points, ANGLE_FIGURE, 0.4):
            nose, enemy = _moved(nose, shift), _moved(enemy, shift)
            muzzle = gun_at(nose, gun)
            off = turn_between(nose.heading, bearing(muzzle, enemy.point))
            return Angle(nose, muzzle, enemy, round(off), abs(off) <= SECTOR)


def zone(lots: Lots) -> Struck:
    """Always square on from one side, so that the task is one proportion."""
    wanted = lots.dealt((Zone.OIL, Zone.LEFT_WING, Zone.RIGHT_WING, Zone.FUEL, Zone.LEFT_TAIL, Zone.RIGHT_TAIL))
    while True:
        side, depth = lots.one_of((-1, 1)), lots.one_of(_FORTIETHS) / 40 * TRIANGLE_LENGTH
        way = -90 * side % 360
        slipped = (crossing_of(ORIGIN, (side, depth + step * CLEAR_SHARE / 2), way) for step in range(-2, 3))
        clear = all(each and each.suggestion(Hp()) is wanted for each in slipped)
        if clear and (crossing := crossing_of(ORIGIN, (side, depth), way)):
            return Struck(Pose(side, depth, way), crossing, wanted)


def _dot(lots: Lots, nose: Pose, gun: Zone, enemy: Pose, hits: bool) -> Dot | None:
    muzzle = gun_at(nose, gun)

    def strikes(way: float) -> bool:
        return crossing_of(enemy, muzzle, way) is not None

    corners = [turn_between(nose.heading, bearing(muzzle, corner)) for corner in triangle(enemy)]
    edge, outwards = lots.one_of(((min(corners), -1), (max(corners), 1)))
    off = edge + (-outwards if hits else outwards) * (CLEAR_DEGREES + lots.between(0.1, 1.5))
    dot = towards(muzzle, nose.heading + off, DOT_DISTANCE)
    # Clear of its own plane's nose, where the dot would be lost in the outline.
    if abs(off) > SECTOR - CLEAR_DEGREES or miss_distance(nose, dot, nose.heading + off) < 0.14:
        return None
    if math.dist(dot, muzzle) > math.dist(dot, gun_at(nose, GUNS[gun is GUNS[0]])):
        return None
    way = aim(nose, gun, dot)
    if any(strikes(way + slip) != hits for slip in (0, -CLEAR_DEGREES, CLEAR_DEGREES)):
        return None
    return Dot(Pose(*muzzle, way), strikes(way))


def _moved(pose: Pose, shift: Point) -> Pose:
    return Pose(pose.x + shift[0], pose.y + shift[1], pose.heading % 360)
