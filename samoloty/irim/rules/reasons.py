"""Why an order can be refused in Skies Over Irim, and why one is advised."""

from enum import StrEnum, auto


class Reason(StrEnum):
    OUT_OF_THE_FIGHT = auto()
    TOO_SLOW = auto()
    TOO_FAST = auto()
    TOO_LOW = auto()
    TOO_HIGH = auto()
    THRUSTERS_IMPAIRED = auto()
    THRUSTERS_DESTROYED = auto()
    NO_SUCH_TURN = auto()
    BANKED_LEFT = auto()
    BANKED_RIGHT = auto()
    CONTROLS_IMPAIRED = auto()
    CONTROLS_DESTROYED = auto()


class Aim(StrEnum):
    """What a hint's order is good for."""

    STAY_ON_SHEET = auto()
    KEEP_TRACK = auto()
    TAKE_A_SHOT = auto()
    EVADE = auto()
    SHED_STRAIN = auto()
    GAIN_POSITION = auto()
