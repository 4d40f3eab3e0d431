"""Where a player's half of the screen looks."""

import math

from samoloty.arcade.rules import field
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.rules.plane import Plane
from samoloty.arcade.rules.world import World
from samoloty.core.geometry import Point, Pose, between, turn_between

_LEAN = 17.0  # The furthest that it leans toward the enemy. Leaning ahead instead would swing with every turn.
_LAG = 0.7  # In seconds.


class Camera:
    """`behind` is how far the picture is behind the world's last step, in steps: frames fall between steps."""

    def __init__(self, world: World, seat: int) -> None:
        self.world, self.plane = world, world.planes[seat]
        self.behind = 0.0
        self.centre = self.plane.pose.point
        self._lean: Point = (0, 0)
        self._time = 0.0

    def follow(self, behind: float) -> None:
        world, plane = self.world, self.plane
        now = world.time - behind * STEP
        self.behind, elapsed, self._time = behind, now - self._time, now
        x, y = field.seen_from(plane.pose.point, world.enemy_of(plane).pose.point, world.options.wrap)
        dx, dy = x - plane.pose.x, y - plane.pose.y
        share = 0 if plane.down or not plane.airborne else min(0.5, _LEAN / (math.hypot(dx, dy) or 1))
        self._lean = between(self._lean, (dx * share, dy * share), 1 - math.exp(-max(elapsed, 0) / _LAG))
        x, y = between(plane.pose.point, plane.before.point, behind)
        self.centre = x + self._lean[0], y + self._lean[1]

    def age(self, time: float) -> float:
        return max(self._time - time, 0)

    def place(self, point: Point) -> Point:
        return field.seen_from(self.centre, point, self.world.options.wrap)

    def pose_of(self, plane: Plane) -> Pose:
        now, before = plane.pose, plane.before
        heading = now.heading + self.behind * turn_between(now.heading, before.heading)
        return Pose(*self.place(between(now.point, before.point, self.behind)), heading)
