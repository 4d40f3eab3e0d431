"""Everything that is fired or dropped, and how it flies, strikes and bursts."""

import math
import random

from samoloty.arcade.rules import field
from samoloty.arcade.rules.aircraft import BALLISTICS, Kind
from samoloty.arcade.rules.field import STEP, WIDTH
from samoloty.arcade.rules.plane import Plane
from samoloty.core.geometry import Point, Pose, bearing, towards, turn_between

# No shot that is further than this along either axis has touched a plane, or passed within its fuse, in this step.
NEAR = 9.0


class Shot:
    def __init__(self, kind: Kind, owner: int, muzzle: Pose, carried: float, damage: float) -> None:
        """`carried` is the speed of whatever fires it."""
        self.kind = kind
        self.ballistics = BALLISTICS[kind]
        self.owner = owner
        self.x, self.y = self.origin = muzzle.point
        self.damage = damage
        self.steps = round(self.ballistics.life / STEP)  # Left to fly.
        self.parent: Shot | None = None  # What a fragment was part of.
        self.landed = False
        self._head(muzzle.heading, carried + self.ballistics.speed)

    def fly(self, enemy: Plane, wrap: bool) -> None:
        ballistics = self.ballistics
        if ballistics.homing and not enemy.down:
            here = self.x, self.y
            wanted = turn_between(self.heading, bearing(here, field.seen_from(here, enemy.pose.point, wrap)))
            most = ballistics.homing * STEP
            self._head(self.heading + min(max(wanted, -most), most), self.speed)
        elif ballistics.drag:
            self._head(self.heading, self.speed * (1 - ballistics.drag * STEP))
        self.x += self.vx * STEP
        self.y += self.vy * STEP
        self.steps -= 1
        if wrap and not field.holds((self.x, self.y)):
            x, y = field.wrapped((self.x, self.y))
            self.origin = self.origin[0] + x - self.x, self.origin[1] + y - self.y
            self.x, self.y = x, y

    def path_past(self, plane: Plane, wrap: bool) -> tuple[Point, Point] | None:
        """The last step as the plane saw it, moving and turning; None if it was nowhere near."""
        dx = self.x - plane.pose.x
        if NEAR < abs(dx) < WIDTH - NEAR:
            return None
        x, y = field.seen_from(plane.pose.point, (self.x, self.y), wrap)
        if abs(y - plane.pose.y) > NEAR:
            return None
        return plane.before.from_page((x - self.vx * STEP, y - self.vy * STEP)), plane.pose.from_page((x, y))

    def fragments(self, rng: random.Random) -> list[Shot]:
        """An even ring, turned by chance."""
        kind, count = Kind.SHRAPNEL if self.kind is Kind.BOMB else Kind.FRAGMENT, self.ballistics.fragments
        twist, damage = rng.random(), self.damage * BALLISTICS[kind].share
        ring = [
            Shot(kind, self.owner, Pose(self.x, self.y, (index + twist) * 360 / count), 0, damage)
            for index in range(count)
        ]
        for fragment in ring:
            fragment.parent, fragment.origin = self, self.origin
        return ring

    def _head(self, heading: float, speed: float) -> None:
        self.heading, self.speed = heading, speed
        self.vx, self.vy = towards((0, 0), heading, speed)


def nearest_pass(start: Point, end: Point) -> tuple[float, bool]:
    """How near a path comes to the origin, and whether it is past that point at its end."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = -(start[0] * dx + start[1] * dy) / (dx * dx + dy * dy or 1)
    within = min(max(share, 0), 1)
    return math.hypot(start[0] + dx * within, start[1] + dy * within), share < 1
