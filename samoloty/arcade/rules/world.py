"""One round, a step at a time. The same seed and the same controls give the same round."""

import math
import random
from collections import deque
from collections.abc import Sequence

from msgspec import Struct

from samoloty.arcade.rules import field, gunnery
from samoloty.arcade.rules.aircraft import AIRCRAFT, Kind
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.damage import strike
from samoloty.arcade.rules.field import STEPS_A_SECOND
from samoloty.arcade.rules.plane import Controls, Plane
from samoloty.arcade.rules.records import Cause, Fight, Hit, Mark, PlaneReport, Wreck
from samoloty.arcade.rules.setup import STARTS, Options
from samoloty.arcade.rules.shots import NEAR, Shot, nearest_pass
from samoloty.core.geometry import Point, Pose, bearing

AFTERMATH = 2.0  # Seconds that the survivor must stay up: shots in the air still count.
COLLISION_WARNING = 0.6  # Seconds: time to react, and for the rudder to swing.
STEPS_A_MARK = 2
_BURSTS_KEPT = 32
# Of each plane's span. Wings pass over each other: whoever aims well flies straight at the enemy, and must survive it.
_RAMMING = 0.14


class Burst(Struct, frozen=True):
    kind: Kind
    owner: int
    at: Point
    time: float


class World:
    def __init__(self, options: Options, seed: int) -> None:
        self.options = options
        self.planes = [Plane(seat, AIRCRAFT[name], STARTS[seat]) for seat, name in enumerate(options.aircraft)]
        self.shots: list[Shot] = []
        self.steps = 0
        self.trails = [[Mark(plane.pose, 0, 0, joined=False)] for plane in self.planes]
        self.hits: list[Hit] = []
        self.wrecks: list[Wreck] = []
        self.bursts: deque[Burst] = deque(maxlen=_BURSTS_KEPT)
        self._rng = random.Random(seed)

    @property
    def time(self) -> float:
        return self.steps / STEPS_A_SECOND

    @property
    def over(self) -> bool:
        if not self.wrecks or self.time < self.wrecks[-1].time + AFTERMATH:
            return False
        return all(plane.down or plane.hp[Zone.CREW] for plane in self.planes)

    def enemy_of(self, plane: Plane) -> Plane:
        return self.planes[1 - plane.seat]

    def armed(self, plane: Plane) -> bool:
        return plane.airborne and self.time >= self.options.warm_up

    def collision_ahead(self) -> bool:
        """Whether the wings would overlap very soon, should both planes fly straight on."""
        first, second = self.planes
        if not self.options.ramming or first.down or second.down:
            return False
        x, y = field.seen_from(first.pose.point, second.pose.point, self.options.wrap)
        (ax, ay), (bx, by), now = first.velocity, second.velocity, (x - first.pose.x, y - first.pose.y)
        then = now[0] + (bx - ax) * COLLISION_WARNING, now[1] + (by - ay) * COLLISION_WARNING
        return nearest_pass(now, then)[0] < (first.aircraft.airframe.span + second.aircraft.airframe.span) / 2

    def fight(self) -> Fight:
        """So far. The trails are rounded to a hundredth of a millimetre on the sheet, which keeps a file small."""
        first, second = (
            PlaneReport(
                tuple(map(_rounded, trail)), {zone: plane.health(zone) for zone in Zone}, plane.shots, plane.hits
            )
            for plane, trail in zip(self.planes, self.trails, strict=True)
        )
        seconds = self.wrecks[-1].time if self.over else self.time
        return Fight((first, second), tuple(self.hits), tuple(self.wrecks), seconds)

    def step(self, controls: Sequence[Controls]) -> None:
        self.steps += 1
        flying = [(plane, self._obeyed(plane, controls[plane.seat])) for plane in self.planes if not plane.down]
        for plane, keys in flying:
            plane.fly(keys)
            self._mark(plane)
        self._move_shots()
        for plane, keys in flying:
            self._use_weapons(plane, keys)
        rammed = self.options.ramming and len(flying) == 2 and self._touching()
        for plane, _ in flying:
            left_field = None if field.holds(plane.pose.point) else Cause.EDGE
            if cause := Cause.RAMMED if rammed else plane.doom() or left_field:
                self._crash(plane, cause)

    def _obeyed(self, plane: Plane, keys: Controls) -> Controls:
        if plane.hp[Zone.CREW]:
            return keys
        return Controls(turn=round(math.sin(5 * self.time + plane.seat)), throttle=plane.throttle)

    def _mark(self, plane: Plane) -> None:
        """Extend the trail, and bring a plane that crossed a wrapping edge back in at the other side."""
        trail, pose = self.trails[plane.seat], plane.pose
        if self.options.wrap and not field.holds(pose.point):
            edge = field.clamped(pose.point)
            plane.pose = Pose(*field.wrapped(pose.point), pose.heading)
            dx, dy = plane.pose.x - pose.x, plane.pose.y - pose.y
            plane.before = Pose(plane.before.x + dx, plane.before.y + dy, plane.before.heading)
            trail.append(Mark(Pose(*edge, pose.heading), self.time, plane.smoke, joined=True))
            trail.append(Mark(Pose(edge[0] + dx, edge[1] + dy, pose.heading), self.time, plane.smoke, joined=False))
        elif plane.speed and not self.steps % STEPS_A_MARK:
            trail.append(Mark(Pose(*field.clamped(pose.point), pose.heading), self.time, plane.smoke, joined=True))

    def _use_weapons(self, plane: Plane, keys: Controls) -> None:
        if keys.next_weapon or not plane.rounds[plane.selected]:
            gunnery.select_next(plane)
        if keys.fire and self.armed(plane):
            heading = gunnery.aim(plane, self.enemy_of(plane), self.options.wrap)
            self.shots += gunnery.fire(plane, heading, self.time, self._rng)

    def _move_shots(self) -> None:
        planes, wrap = self.planes, self.options.wrap
        flying: list[Shot] = []
        for shot in self.shots:
            enemy = planes[1 - shot.owner]
            shot.fly(enemy, wrap)
            spent = self._meets(shot, enemy) or (shot.kind is Kind.SHRAPNEL and self._meets(shot, planes[shot.owner]))
            if shot.steps and not spent:
                flying.append(shot)
            elif shot.ballistics.fragments or shot.ballistics.homing:
                self.bursts.append(Burst(shot.kind, shot.owner, (shot.x, shot.y), self.time))
                flying += shot.fragments(self._rng)
        self.shots = flying

    def _meets(self, shot: Shot, plane: Plane) -> bool:
        """Whether the plane ends the shot's flight, by being hit or by setting off its fuse."""
        if not (path := shot.path_past(plane, self.options.wrap)) or plane.down or shot.kind is Kind.BOMB:
            return False
        airframe = plane.aircraft.airframe
        gap, past = nearest_pass(*path)
        if gap <= airframe.radius and (entry := airframe.entry(*path)):
            depth = self._rng.random() * shot.ballistics.depth
            self._hit(shot, plane, airframe.zone_reached(Pose(*entry, bearing(*path)), depth), entry)
            return True
        return past and gap < shot.ballistics.fuse

    def _hit(self, shot: Shot, plane: Plane, zone: Zone, entry: Point) -> None:
        strike(plane, zone, shot.damage * self.options.multiplier, self._rng)
        at = plane.pose.to_page(entry)
        x, y = field.seen_from(at, (shot.x, shot.y), self.options.wrap)
        fired_from = shot.origin[0] + x - shot.x, shot.origin[1] + y - shot.y
        self.hits.append(Hit(plane.seat, zone, shot.kind, self.time, at, fired_from))
        fired = shot.parent or shot
        if plane.seat != shot.owner and not fired.landed:
            fired.landed = True
            self.planes[shot.owner].hits += 1

    def _touching(self) -> bool:
        """Along the whole step, as for a shot."""
        first, second = self.planes
        gaps = []
        for own, other in ((first.before, second.before), (first.pose, second.pose)):
            x, y = field.seen_from(first.pose.point, other.point, self.options.wrap)
            gaps.append((x - own.x, y - own.y))
        reach = _RAMMING * (first.aircraft.airframe.span + second.aircraft.airframe.span)
        # The first test rules out a pair half the field apart, whose shortest way round has just changed sides.
        return math.hypot(*gaps[1]) < NEAR and nearest_pass(*gaps)[0] < reach

    def _crash(self, plane: Plane, cause: Cause) -> None:
        plane.pose = plane.before = Pose(*field.clamped(plane.pose.point), plane.pose.heading)
        plane.down, plane.speed, plane.boosting = True, 0, False
        self.trails[plane.seat].append(Mark(plane.pose, self.time, plane.smoke, joined=True))
        self.wrecks.append(Wreck(plane.seat, plane.pose, cause, self.time))


def _rounded(mark: Mark) -> Mark:
    pose = Pose(round(mark.pose.x, 2), round(mark.pose.y, 2), round(mark.pose.heading))
    return Mark(pose, round(mark.time, 2), round(mark.smoke, 2), mark.joined)
