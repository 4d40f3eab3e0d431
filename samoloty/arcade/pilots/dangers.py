"""What a computer pilot steers away from. A heading of None means that there is no danger."""

import math
from itertools import pairwise

from samoloty.arcade.rules import field
from samoloty.arcade.rules.aircraft import BALLISTICS, Kind
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.rules.plane import Plane
from samoloty.arcade.rules.shots import Shot, nearest_pass
from samoloty.arcade.rules.world import World
from samoloty.core.geometry import Pose, bearing, turn_between

_BLAST = BALLISTICS[Kind.SHRAPNEL].speed * BALLISTICS[Kind.SHRAPNEL].life
_BOMB_WARNING = 1.2  # Seconds before the burst.
_STING = 0.2  # Seconds after a hit in which it makes the pilot jink.
_TOO_NEAR_TO_JINK = 12  # From here it is better to go on turning into the attacker.
_LEGS = 4  # A collision is foreseen as far ahead as the rudder takes to swing out, in this many straight legs.


def off_the_edge(world: World, plane: Plane) -> float | None:
    steering = max(plane.health(Zone.LEFT), plane.health(Zone.RIGHT), 0.3)
    if world.options.wrap or field.holds(plane.pose.ahead(6 / steering + 0.5 * plane.speed).point, margin=14):
        return None
    return bearing(plane.pose.point, (field.WIDTH / 2, field.HEIGHT / 2))


def clear_of_collision(world: World, plane: Plane, turn: int, berth: float) -> int:
    """The rudder key that was wanted, unless it leads into the enemy: then the one that leaves most room."""
    if not world.options.ramming:
        return turn
    enemy = world.enemy_of(plane)
    there = Pose(*field.seen_from(plane.pose.point, enemy.pose.point, world.options.wrap), enemy.pose.heading)
    room = berth * (plane.aircraft.airframe.span + enemy.aircraft.airframe.span) / 2
    seconds = plane.aircraft.rudder
    if enemy.down or math.dist(plane.pose.point, there.point) > room + (plane.speed + enemy.speed) * seconds:
        return turn
    times = [seconds * leg / _LEGS for leg in range(_LEGS + 1)]
    theirs = [there.along_arc(enemy.speed * time, enemy.turn_rate * time) for time in times]
    if _clearance(plane, turn, theirs) > room:
        return turn
    return max((1, -1, 0), key=lambda key: _clearance(plane, key, theirs))


def _clearance(plane: Plane, turn: int, theirs: list[Pose]) -> float:
    rudder = plane.rudder if plane.rudder * turn > 0 else 0
    pose, seconds, gaps = plane.pose, plane.aircraft.rudder / _LEGS, []
    for enemy in theirs:
        gaps.append((enemy.x - pose.x, enemy.y - pose.y))
        ahead = min(max(rudder + turn / _LEGS, -1), 1)
        pose = pose.along_arc(plane.speed * seconds, plane.turn_rate_at((rudder + ahead) / 2) * seconds)
        rudder = ahead
    return min(nearest_pass(*leg)[0] for leg in pairwise(gaps))


def out_of_fire(world: World, plane: Plane) -> float | None:
    here, heading = plane.pose.point, plane.pose.heading
    for shot in world.shots:
        if shot.kind is Kind.BOMB and shot.steps * STEP < _BOMB_WARNING:
            bomb = field.seen_from(here, (shot.x, shot.y), world.options.wrap)
            if math.dist(here, bomb) < _BLAST:
                return bearing(bomb, here)
        elif shot.ballistics.homing and shot.owner != plane.seat and _closing_in(world, plane, shot):
            return _across(heading, shot.heading)
    enemy = world.enemy_of(plane)
    there = field.seen_from(here, enemy.pose.point, world.options.wrap)
    chased = abs(turn_between(heading, bearing(here, there))) > 60
    stung = world.hits and world.hits[-1].seat == plane.seat and world.time - world.hits[-1].time < _STING
    if chased and stung and math.dist(here, there) > _TOO_NEAR_TO_JINK:
        return _across(heading, enemy.pose.heading)
    return None


def _across(heading: float, line: float) -> float:
    """Square to a line of fire, by the smaller turn."""
    return line + math.copysign(100, turn_between(line, heading))


def _closing_in(world: World, plane: Plane, shot: Shot, seconds: float = 0.6, within: float = 8) -> bool:
    x, y = field.seen_from(plane.pose.point, (shot.x, shot.y), world.options.wrap)
    vx, vy = plane.velocity
    now = x - plane.pose.x, y - plane.pose.y
    return nearest_pass(now, (now[0] + (shot.vx - vx) * seconds, now[1] + (shot.vy - vy) * seconds))[0] < within
