"""The computer pilot. It sees what a player sees, and presses the same six keys."""

import math
import random
from typing import Literal

from msgspec import Struct

from samoloty.arcade.pilots import dangers
from samoloty.arcade.rules import field, gunnery
from samoloty.arcade.rules.aircraft import BALLISTICS, Kind, Weapon
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.rules.plane import RUDDER_BACK, Controls, Plane
from samoloty.arcade.rules.world import World
from samoloty.core.geometry import bearing, turn_between
from samoloty.core.record import Level

KNIFE_RANGE = 28.0  # Nearer than this, two planes only circle each other.
SAFE_SPEED = 1.8  # Times the stall speed.
CLOSE = 19.0  # Nearer than this, a plane that dawdles is run into.
CHASE_RANGE = 60.0
STEPS_A_PRESS = 6  # Between two presses of the weapon key.


class Skill(Struct, frozen=True):
    reaction: int  # Steps between two looks at the enemy.
    error: float  # Of the aim, in degrees.
    reach: float  # The range at which it opens fire.
    trigger: float  # How many units wide of the mark it still fires.
    pace: float  # The share of top speed that it keeps.
    wary: float  # The chance that it notices a danger.
    cunning: float  # The chance that it thinks of its rockets and bombs.
    daydreams: float  # The chance that it flies straight on for a second or two.
    chased: Literal["runs", "jinks", "turns"]  # What it does about an enemy behind it.
    berth: float = 1  # In wingspans, how wide it passes. Whoever breaks off later fires longer.


SKILLS: dict[Level, Skill] = {
    "rookie": Skill(18, 10, reach=45, trigger=8, pace=0.85, wary=0.15, cunning=0.25, daydreams=0.45, chased="runs"),
    "veteran": Skill(
        9, 4, reach=55, trigger=5.5, pace=0.95, wary=0.5, cunning=0.7, daydreams=0.15, chased="jinks", berth=0.6
    ),
    "ace": Skill(2, 1, reach=90, trigger=6, pace=1, wary=1, cunning=1, daydreams=0, chased="turns", berth=0.45),
}


class Pilot:
    def __init__(self, level: Level, world: World, plane: Plane, rng: random.Random) -> None:
        self._skill = SKILLS[level]
        self._world, self._plane, self._enemy = world, plane, world.enemy_of(plane)
        self._rng = rng
        self._course = plane.pose.heading
        self._weapon = 0
        self._fire = self._boost = self._close = False
        self._committed_until = 0.0  # It holds its course till then, or till out of range.
        self._circling = 0.0  # Seconds spent at knife range with no shot.
        # Its mood, which changes every second or two.
        self._mood_until = self._error = self._patience = 0.0
        self._wary = self._dreaming = self._inspired = False

    def controls(self) -> Controls:
        plane, steps = self._plane, self._world.steps
        if plane.down or not plane.airborne:
            return Controls(throttle=True)
        if not steps % self._skill.reaction:
            self._think()
        chosen = plane.selected == self._weapon or not plane.rounds[self._weapon]
        return Controls(
            turn=dangers.clear_of_collision(self._world, plane, self._rudder_key(), self._skill.berth),
            throttle=self._close
            or plane.speed < max(self._skill.pace * plane.aircraft.top, SAFE_SPEED * plane.aircraft.stall),
            fire=self._fire and chosen,
            boost=self._boost != plane.boosting and plane.boost > 0,
            next_weapon=not chosen and not steps % STEPS_A_PRESS,
        )

    def _rudder_key(self) -> int:
        plane = self._plane
        wanted = turn_between(plane.pose.heading, self._course)
        side = 1 if wanted > 0 else -1
        own, other = (plane.health(zone) for zone in (Zone.RIGHT, Zone.LEFT)[::side])
        if abs(wanted) * other > (360 - abs(wanted)) * own:
            return -side  # With this side shot up, the long way round is quicker.
        # Let go early: the plane turns on while the rudder swings back.
        return side if abs(wanted) > 0.4 + side * plane.turn_rate * (RUDDER_BACK / 2 + STEP) else 0

    def _think(self) -> None:
        world, plane, enemy = self._world, self._plane, self._enemy
        if world.time >= self._mood_until:
            self._change_mood()
        here, wrap = plane.pose.point, world.options.wrap
        there = field.seen_from(here, enemy.pose.point, wrap)
        distance, direction = math.dist(here, there), bearing(here, there)
        off_nose = abs(turn_between(plane.pose.heading, direction))
        if world.armed(plane) and not enemy.down:
            self._weapon = max(range(len(plane.rounds)), key=lambda index: self._worth(index, distance, off_nose))
        weapon = plane.aircraft.weapons[self._weapon]
        target = bearing(here, gunnery.lead(plane, enemy, _pointed(plane, weapon), wrap)) + self._error
        circling = distance < KNIFE_RANGE and off_nose > 20
        self._circling = self._circling + self._skill.reaction * STEP if circling else 0
        self._course = self._choose_course(target, direction, distance)
        idle = enemy.down or (self._dreaming and off_nose > 30)
        self._fire = not idle and self._on_target(weapon, target, distance, off_nose)
        failing = plane.speed < SAFE_SPEED * plane.aircraft.stall and plane.health(Zone.ENGINE) < 0.5
        self._close = distance < CLOSE
        # A hard turn costs speed, and with it the rate of turn, which boost makes good.
        out_turning = self._skill.chased == "turns" and self._close and off_nose > 60 and world.armed(plane)
        self._boost = failing or out_turning or (self._wary and world.time < self._committed_until and off_nose > 90)

    def _change_mood(self) -> None:
        rng, skill = self._rng, self._skill
        self._mood_until = self._world.time + rng.uniform(0.8, 2)
        self._error = rng.uniform(-skill.error, skill.error)
        # Whoever breaks off first shows his tail, which a plane with a gunner there can better afford.
        gunner = any(weapon.turret for weapon in self._plane.aircraft.weapons)
        self._patience = rng.uniform(0.8, 2.2) if gunner else rng.uniform(1.2, 4)
        self._patience *= 5 if skill.chased == "turns" and not gunner else 1
        self._wary = rng.random() < skill.wary
        self._inspired = rng.random() < skill.cunning
        self._dreaming = rng.random() < skill.daydreams

    def _choose_course(self, target: float, direction: float, distance: float) -> float:
        world, plane, enemy = self._world, self._plane, self._enemy
        if (way_out := dangers.off_the_edge(world, plane)) is not None:
            self._committed_until = 0
            return way_out
        if enemy.down:
            return self._course
        if distance < CHASE_RANGE and abs(turn_between(plane.pose.heading, direction)) > 65:
            if self._skill.chased == "runs" and not self._inspired:
                return self._course
            if self._skill.chased == "turns" and abs(turn_between(enemy.pose.heading, direction + 180)) < 50:
                self._committed_until = 0
                return target
        if self._wary and (way_out := dangers.out_of_fire(world, plane)) is not None:
            return self._commit(way_out, self._rng.uniform(0.25, 0.5))
        if world.time < self._committed_until and distance < self._skill.reach:
            return self._course
        if self._circling > self._patience:
            self._circling = 0
            return self._commit(direction + 180 + self._rng.uniform(-50, 50), self._rng.uniform(0.6, 1.3))
        return self._course if self._dreaming or world.time < world.options.warm_up - 1 else target

    def _commit(self, course: float, seconds: float) -> float:
        self._committed_until = self._world.time + seconds
        return course

    def _worth(self, index: int, distance: float, off_nose: float) -> float:
        """Roughly the damage a second that a weapon promises from here."""
        plane = self._plane
        weapon = plane.aircraft.weapons[index]
        ballistics = BALLISTICS[weapon.kind]
        if not plane.rounds[index]:
            return -1
        if weapon.reload > 1:
            ready = self._inspired and plane.ready_at[index] <= self._world.time
            return 100 + weapon.damage if ready and _suits(weapon, distance, off_nose) else 0
        if turret := weapon.turret:
            bears = abs(off_nose - turret.facing) < turret.arc and distance < self._skill.reach
        else:
            bears = off_nose < 60
        # Fragments make up for a miss, and misses grow with the range.
        forgiveness = distance / 16 if ballistics.fragments else 1
        worth = weapon.damage * len(weapon.barrels) / weapon.reload * forgiveness
        return worth * (1 if bears else 0.001 if turret else 0.1) * (1.3 if index == plane.selected else 1)

    def _on_target(self, weapon: Weapon, target: float, distance: float, off_nose: float) -> bool:
        if weapon.reload > 1:
            return _suits(weapon, distance, off_nose)
        if distance > self._skill.reach:
            return False
        if weapon.turret:
            return not gunnery.off_arc(self._plane, weapon.turret, target)
        wide = math.radians(abs(turn_between(self._plane.pose.heading, target))) * distance
        return wide < self._skill.trigger


def _suits(weapon: Weapon, distance: float, off_nose: float) -> bool:
    """Whether this is the moment for a bomb or a rocket, of which there are few."""
    if weapon.kind is Kind.BOMB:
        return off_nose > 130 and distance < 45
    return off_nose < 30 and 15 < distance < 60


def _pointed(plane: Plane, weapon: Weapon) -> Weapon:
    """What to lead the enemy for: a bomb is not aimed."""
    return plane.aircraft.weapons[0] if weapon.kind is Kind.BOMB else weapon
