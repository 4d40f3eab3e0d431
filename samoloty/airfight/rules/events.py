"""What happened in a step. Events hold results, so that drawing and the log never run the rules."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.flight import Flight
from samoloty.airfight.rules.model import Crossing, Options, SeatNumber, State
from samoloty.airfight.rules.orders import Order
from samoloty.core.geometry import Point, Pose
from samoloty.core.record import Count, Record, Step


class _Event(Struct, frozen=True, tag_field="event"):
    seat: SeatNumber


class Slid(_Event, frozen=True, tag="slid"):
    pass


class Flew(_Event, frozen=True, tag="flew"):
    flight: Flight  # Cut short at the page's edge.
    smoke: Literal["oil", "fuel"] | None
    crashed: bool


class Shot(_Event, frozen=True, tag="shot"):
    gun: Zone
    line: Pose  # The gun's place and the bearing.
    end: Point
    crossing: Crossing | None
    missed_by: Annotated[float, Meta(ge=0, le=200)] | None  # None for a hit, or with no triangle to hit.


class Disputed(_Event, frozen=True, tag="disputed"):
    named: bool


class Claimed(_Event, frozen=True, tag="claimed"):
    zone: Zone


class Tossed(_Event, frozen=True, tag="tossed"):
    """`seat` won the toss."""

    claims: tuple[Zone, Zone]  # By seat.


class Damaged(_Event, frozen=True, tag="damaged"):
    """`seat` was hit. `zone` is not the one `chosen` when the oil shields the engine; None is no harm."""

    chosen: Zone | None
    zone: Zone | None
    by: Literal["suggestion", "agreement", "coin"]
    lost: Count
    new_leak: bool


class Wore(_Event, frozen=True, tag="wore"):
    """What wear took from a plane at the end of its turn."""

    fuel: Count
    oil: Count
    engine: Count
    glided: bool


class Overruled(_Event, frozen=True, tag="overruled"):
    pass


Event = Slid | Flew | Shot | Disputed | Claimed | Tossed | Damaged | Wore | Overruled
DuelStep = Step[Order, Event, State]
Duel = Record[Options, Order, Event, State]
