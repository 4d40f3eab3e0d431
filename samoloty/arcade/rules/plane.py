"""A plane in flight: what the keys, drag, fuel and damage do to it in one step."""

from msgspec import Struct

from samoloty.arcade.rules.aircraft import Aircraft, Weapon
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.rules.records import Cause
from samoloty.core.geometry import Point, Pose, towards

BOOST = 1.5
IDLE_BURN = 0.6  # Of the fuel that the throttle burns.
WORST_LEAK = 4.0  # Likewise, from a tank that is all but destroyed.
# A key is all or nothing, so the rudder swings out slowly and back quickly: a tap aims, a held key turns hard.
RUDDER_BACK = 0.06
STALL_WARNING = 1.6  # Times the stall speed: over two seconds of gliding.
PILOTLESS_SECONDS = 3.0
ACTIONS = ("left", "right", "throttle", "boost", "next_weapon", "fire")  # A key for each.


class Controls(Struct, frozen=True):
    """A player's keys during one step."""

    turn: int = 0  # -1 is left and 1 is right.
    throttle: bool = False
    fire: bool = False
    boost: bool = False  # This and the next are true only in the step of the key press.
    next_weapon: bool = False


class Plane:
    def __init__(self, seat: int, aircraft: Aircraft, pose: Pose) -> None:
        self.seat = seat
        self.aircraft = aircraft
        self.pose = pose
        self.before = pose  # A step ago; beyond the edge, if the plane has just wrapped.
        self.speed = 0.0
        self.rudder = 0.0
        self.throttle = False
        self.airborne = False
        self.down = False
        self.fuel = aircraft.fuel
        self.boost = aircraft.boost
        self.boosting = False
        self.pilotless = 0.0  # Seconds since the crew died.
        self.hp = dict(aircraft.hp)
        self.selected = 0
        self.rounds = [weapon.rounds for weapon in aircraft.weapons]
        self.ready_at = [0.0] * len(aircraft.weapons)
        self.jammed_until = 0.0
        self.shots = self.hits = 0

    @property
    def weapon(self) -> Weapon:
        return self.aircraft.weapons[self.selected]

    @property
    def velocity(self) -> Point:
        return towards((0, 0), self.pose.heading, self.speed)

    @property
    def turn_rate(self) -> float:
        return self.turn_rate_at(self.rudder)

    @property
    def smoke(self) -> float:
        return 1 - self.health(Zone.TANK) if self.fuel else 0

    @property
    def near_stall(self) -> bool:
        return self.airborne and self.speed < STALL_WARNING * self.aircraft.stall and self._push() <= 0

    def health(self, zone: Zone) -> float:
        return self.hp[zone] / self.aircraft.hp[zone]

    def turn_rate_at(self, rudder: float) -> float:
        """In degrees a second; right is positive."""
        steering = self.health(Zone.RIGHT if rudder > 0 else Zone.LEFT)
        return rudder * steering * self.aircraft.turn * min(self.speed / self.aircraft.top, 1)

    def fly(self, controls: Controls) -> None:
        self.boosting = self.boosting != controls.boost and self.boost > 0 and self.fuel > 0
        self.throttle = (controls.throttle or self.boosting) and self.fuel > 0
        self._steer(controls.turn)
        self.speed += self._push() * STEP
        self._burn()
        self.before = self.pose
        self.pose = self.pose.along_arc(self.speed * STEP, self.turn_rate * STEP)
        self.airborne = self.airborne or self.speed > self.aircraft.stall
        if not self.hp[Zone.CREW]:
            self.pilotless += STEP

    def doom(self) -> Cause | None:
        """Why the plane goes down now, if it does."""
        if not self.hp[Zone.HULL]:
            return Cause.HULL
        if not self.hp[Zone.TANK]:
            return Cause.TANK
        if self.pilotless >= PILOTLESS_SECONDS:
            return Cause.CREW
        return self._too_slow() if self.speed < self.aircraft.stall else None

    def _too_slow(self) -> Cause | None:
        """On the ground that is the end only for a plane that can never take off."""
        if not self.fuel:
            return Cause.FUEL
        reachable = self.aircraft.top * self.health(Zone.ENGINE)
        if reachable <= self.aircraft.stall:
            return Cause.ENGINE
        if not self.airborne:
            return None
        if not self.hp[Zone.CREW]:
            return Cause.CREW
        return Cause.ENGINE if self.throttle else Cause.STALL

    def _steer(self, turn: int) -> None:
        if self.rudder * turn < 0 or not turn:
            self.rudder -= min(max(self.rudder, -STEP / RUDDER_BACK), STEP / RUDDER_BACK)
        else:
            self.rudder = min(max(self.rudder + turn * STEP / self.aircraft.rudder, -1), 1)

    def _push(self) -> float:
        """Thrust less drag. Drag is in proportion to speed, so the top speed is in proportion to power."""
        power = self.throttle * self.health(Zone.ENGINE) * (BOOST if self.boosting else 1)
        drag = self.speed / self.aircraft.top * (1 + self.aircraft.turn_drag * abs(self.rudder))
        return self.aircraft.acceleration * (power - drag)

    def _burn(self) -> None:
        burn = BOOST if self.boosting else 1 if self.throttle else IDLE_BURN
        self.fuel = max(self.fuel - (burn + WORST_LEAK * self.smoke) * STEP, 0)
        self.boost = max(self.boost - self.boosting * STEP, 0)
