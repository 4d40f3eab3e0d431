"""The options and the state of a duel."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from samoloty.airfight.rules.doll import GUNS, LEAST_FUEL, MOST_FUEL, Airframe, Hp, Zone
from samoloty.airfight.rules.flight import LEAST_LENGTH, Limits
from samoloty.core.geometry import Point, Pose
from samoloty.core.paper import Paper

SeatNumber = Annotated[int, Meta(ge=0, le=1)]
Zones = Annotated[tuple[Zone, ...], Meta(max_length=len(Zone))]
_Fuel = Annotated[int, Meta(ge=LEAST_FUEL, le=MOST_FUEL)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    paper: Paper = Paper()
    fuel: tuple[_Fuel, _Fuel] = (18, 18)
    multiplier: Literal[1, 2, 3] = 1
    dry_engine: bool = False
    either_order: bool = False
    full_speed: bool = False
    training_ruler: bool = False
    disputes: Literal[1, 3] | None = None  # For each player; None is unlimited.
    free_arguing: bool = False
    take_backs: bool = True  # And hints.
    toss_for_start: bool = False
    sturdy_propeller: bool = False  # No single hit destroys it, whatever the multiplier.
    by_eye: bool = False  # No fan and no counter while a flight is drawn.
    airframes: tuple[Airframe, Airframe] = (Airframe(), Airframe())

    def full_hp(self, seat: int) -> Hp:
        return self.airframes[seat].fuelled(self.fuel[seat])


class Plane(Struct, frozen=True, forbid_unknown_fields=True):
    cross: Pose  # Where the doll is drawn, and where the first flight starts.
    nose: Pose
    hp: Hp = Hp()
    airborne: bool = False  # Until then it has no triangle.
    oil_leak: bool = False
    fuel_leak: bool = False
    lost_speed: Annotated[int, Meta(ge=0, le=6)] = 0
    disputes: Annotated[int, Meta(ge=0)] = 0  # Spent so far.

    @property
    def speed(self) -> int:
        return max(0, self.hp.engine - self.lost_speed)

    @property
    def left(self) -> int:
        return self.hp.left_wing + self.hp.left_tail

    @property
    def right(self) -> int:
        return self.hp.right_wing + self.hp.right_tail

    @property
    def gliding(self) -> bool:
        return not self.hp.fuel or not self.hp.propeller

    @property
    def smoke(self) -> Literal["oil", "fuel"] | None:
        if self.oil_leak and self.hp.oil:
            return "oil"
        return "fuel" if self.fuel_leak and self.hp.fuel else None

    def limits(self, options: Options) -> Limits:
        return Limits(self.speed, self.left, self.right, self.speed if options.full_speed else LEAST_LENGTH)


class Crossing(Struct, frozen=True):
    """A hit's line, carried over to the doll."""

    line: Pose  # In the doll's frame: a point of the line, and its bearing.
    zones: Zones  # Those that it crosses, in order.
    near: Zones  # Those that it only passes close to.

    def suggestion(self, hp: Hp) -> Zone | None:
        """Shots pass through destroyed and empty parts."""
        return next((zone for zone in self.zones if hp[zone]), None)


class Hit(Struct, frozen=True, forbid_unknown_fields=True):
    """A hit whose zone is not settled yet."""

    crossing: Crossing
    disputed: bool = False
    disputer: SeatNumber | None = None  # Nobody need be named while disputes are unlimited.
    claims: Annotated[tuple[Zone, ...], Meta(max_length=2)] = ()  # The shooter's, then the target's.


class Cause(StrEnum):
    EDGE = auto()
    CREW = auto()
    ENGINE = auto()
    STALL = auto()  # A damaged engine could no longer make up for the speed lost by gliding.
    FUEL = auto()
    PROPELLER = auto()
    DRY_ENGINE = auto()
    RESIGNED = auto()
    AGREED = auto()


class Wreck(Struct, frozen=True):
    seat: SeatNumber
    at: Point
    cause: Cause


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    winner: SeatNumber | None
    cause: Cause
    wrecks: Annotated[tuple[Wreck, ...], Meta(max_length=2)] = ()


class State(Struct, frozen=True, forbid_unknown_fields=True):
    planes: tuple[Plane, Plane]
    starter: SeatNumber = 0
    seat: SeatNumber = 0  # Whose turn it is.
    turn: Annotated[int, Meta(ge=1)] = 1  # Each player has one turn of each number.
    flown: bool = False
    unfired: Annotated[tuple[Zone, ...], Meta(max_length=2)] = GUNS
    tosses: Annotated[int, Meta(ge=0, le=2)] = 0  # In this turn.
    hit: Hit | None = None
    ending: Ending | None = None

    @property
    def plane(self) -> Plane:
        return self.planes[self.seat]

    @property
    def enemy(self) -> Plane:
        return self.planes[1 - self.seat]

    def with_plane(self, seat: int, plane: Plane) -> State:
        return replace(self, planes=(self.planes[0], plane) if seat else (plane, self.planes[1]))
