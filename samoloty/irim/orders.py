"""What a pilot can order."""

from enum import StrEnum, auto

from msgspec import Struct

from samoloty.irim.manoeuvres import Angle


class Throttle(StrEnum):
    DOWN = auto()
    STEADY = auto()
    UP = auto()
    OVER = auto()


class Pitch(StrEnum):
    DIVE = auto()
    STEADY = auto()
    CLIMB = auto()


class _Order(Struct, frozen=True, tag_field="order", tag=str.lower):
    pass


class Fly(_Order, frozen=True):
    """The secret order of a turn. The defaults are always legal."""

    throttle: Throttle = Throttle.STEADY
    pitch: Pitch = Pitch.STEADY
    angle: Angle = 0


class Resign(_Order, frozen=True):
    pass


class AgreeDraw(_Order, frozen=True):
    pass


Order = Fly | Resign | AgreeDraw
