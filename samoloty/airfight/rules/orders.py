"""What a player can do in a duel, whether by mouse, pen, finger, keyboard or computer pilot."""

from typing import Annotated

from msgspec import Meta, Struct

from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.model import SeatNumber
from samoloty.core.geometry import Coordinate, Degrees

LONGEST_STROKE = 1000.0


class _Order(Struct, frozen=True, tag_field="order"):
    pass


class Slide(_Order, frozen=True, tag="slide"):
    """Move one's doll along its side of the page."""

    to: Coordinate


class Fly(_Order, frozen=True, tag="fly"):
    course: Course
    drawn: Annotated[float, Meta(ge=0, le=LONGEST_STROKE)] | None = None  # The length of the stroke, if there was one.


class Fire(_Order, frozen=True, tag="fire"):
    gun: Zone
    bearing: Degrees


class Settle(_Order, frozen=True, tag="settle"):
    """Take the suggested zone, or another that both players agree on."""

    zone: Zone | None


class Dispute(_Order, frozen=True, tag="dispute"):
    named: bool = True  # False for "the players dispute", which unlimited disputes allow.


class Claim(_Order, frozen=True, tag="claim"):
    zone: Zone


class Toss(_Order, frozen=True, tag="toss"):
    pass


class EndTurn(_Order, frozen=True, tag="endturn"):
    pass


class Overrule(_Order, frozen=True, tag="overrule"):
    """Change a plane's HP and leaks by agreement."""

    seat: SeatNumber
    hp: Hp
    oil_leak: bool
    fuel_leak: bool


class Resign(_Order, frozen=True, tag="resign"):
    pass


class AgreeDraw(_Order, frozen=True, tag="agreedraw"):
    pass


Order = Slide | Fly | Fire | Settle | Dispute | Claim | Toss | EndTurn | Overrule | Resign | AgreeDraw
