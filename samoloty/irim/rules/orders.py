"""What a pilot can order."""

from enum import StrEnum, auto

from msgspec import Struct

from samoloty.irim.rules.manoeuvres import Angle
from samoloty.irim.rules.model import Altitude, Bank, Hits, SeatNumber, Speed, Strain


class Throttle(StrEnum):
    DOWN = auto()
    STEADY = auto()
    UP = auto()
    OVER = auto()


class Pitch(StrEnum):
    DIVE = auto()
    STEADY = auto()
    CLIMB = auto()


class _Order(Struct, frozen=True, tag_field="order"):
    pass


class Fly(_Order, frozen=True, tag="fly"):
    """The secret order of a turn. The defaults are always legal."""

    throttle: Throttle = Throttle.STEADY
    pitch: Pitch = Pitch.STEADY
    angle: Angle = 0


class Overrule(_Order, frozen=True, tag="overrule"):
    """Change a flying craft's damage and gauges by agreement."""

    seat: SeatNumber
    hits: Hits
    speed: Speed
    altitude: Altitude
    bank: Bank
    strain: Strain


class Resign(_Order, frozen=True, tag="resign"):
    pass


class AgreeDraw(_Order, frozen=True, tag="agreedraw"):
    pass


Order = Fly | Overrule | Resign | AgreeDraw
