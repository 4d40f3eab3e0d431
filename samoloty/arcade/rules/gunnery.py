"""Choosing, aiming and firing a weapon."""

import math
import random

from samoloty.arcade.rules import field
from samoloty.arcade.rules.aircraft import BALLISTICS, Turret, Weapon
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.rules.plane import Plane
from samoloty.arcade.rules.shots import Shot
from samoloty.core.geometry import Point, Pose, bearing, turn_between

WORST_JAM_CHANCE = 0.75
JAM_SECONDS = 0.25


def select_next(plane: Plane) -> None:
    """Empty weapons are passed over."""
    count = len(plane.rounds)
    following = ((plane.selected + offset) % count for offset in range(1, count + 1))
    plane.selected = next((index for index in following if plane.rounds[index]), plane.selected)


def lead(plane: Plane, enemy: Plane, weapon: Weapon, wrap: bool) -> Point:
    """Where a shot fired now meets an enemy who flies straight on."""
    here = plane.pose.point
    x, y = meeting = field.seen_from(here, enemy.pose.point, wrap)
    vx, vy = enemy.velocity
    ballistics = BALLISTICS[weapon.kind]
    for _ in range(3):
        seconds = min(math.dist(here, meeting) / max(plane.speed + ballistics.speed, 1), ballistics.life)
        meeting = x + vx * seconds, y + vy * seconds
    return meeting


def off_arc(plane: Plane, turret: Turret, heading: float) -> float:
    """How many degrees further than it can a turret would have to swing; right is positive."""
    swing = turn_between(plane.pose.heading + turret.facing, heading)
    return swing - min(max(swing, -turret.arc), turret.arc)


def aim(plane: Plane, enemy: Plane, wrap: bool) -> float:
    """The heading of the selected weapon."""
    if not (turret := plane.weapon.turret):
        return plane.pose.heading
    wanted = bearing(plane.pose.point, lead(plane, enemy, plane.weapon, wrap))
    return wanted - off_arc(plane, turret, wanted)


def fire(plane: Plane, heading: float, now: float, rng: random.Random) -> list[Shot]:
    """Pull the trigger: nothing comes of it while the weapon is empty, reloading or jammed."""
    index, weapon = plane.selected, plane.weapon
    if now < max(plane.ready_at[index], plane.jammed_until) or not plane.rounds[index]:
        return []
    # Counted from when the shot was due, so that the rate of fire is not rounded to whole steps.
    plane.ready_at[index] = (plane.ready_at[index] if now - plane.ready_at[index] < STEP else now) + weapon.reload
    if rng.random() < WORST_JAM_CHANCE * (1 - plane.health(Zone.WEAPONS)):
        plane.jammed_until = now + JAM_SECONDS
        return []
    muzzles = [
        Pose(*plane.pose.to_page((across, 0)), heading + rng.uniform(-weapon.scatter, weapon.scatter))
        for across in weapon.barrels[: plane.rounds[index]]
    ]
    plane.rounds[index] -= len(muzzles)
    plane.shots += len(muzzles)
    return [Shot(weapon.kind, plane.seat, muzzle, plane.speed, weapon.damage) for muzzle in muzzles]
