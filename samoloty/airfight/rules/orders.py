"""What a player can do in a duel, whether by mouse, pen, finger, keyboard or computer pilot."""

from msgspec import Struct

from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.model import SeatNumber
from samoloty.core.geometry import Coordinate, Degrees


class _Order(Struct, frozen=True, tag_field="order", tag=str.lower):
    pass


class Slide(_Order, frozen=True):
    """Move one's doll along its side of the page."""

    to: Coordinate


class Fly(_Order, frozen=True):
    course: Course


class Fire(_Order, frozen=True):
    gun: Zone
    bearing: Degrees


class Settle(_Order, frozen=True):
    """Take the suggested zone, or another that both players agree on."""

    zone: Zone | None


class Dispute(_Order, frozen=True):
    named: bool = True  # False for "the players dispute", which unlimited disputes allow.


class Claim(_Order, frozen=True):
    zone: Zone


class Toss(_Order, frozen=True):
    pass


class EndTurn(_Order, frozen=True):
    pass


class Overrule(_Order, frozen=True):
    """Change a plane's HP and leaks by agreement."""

    seat: SeatNumber
    hp: Hp
    oil_leak: bool
    fuel_leak: bool


class Resign(_Order, frozen=True):
    pass


class AgreeDraw(_Order, frozen=True):
    pass


Order = Slide | Fly | Fire | Settle | Dispute | Claim | Toss | EndTurn | Overrule | Resign | AgreeDraw
