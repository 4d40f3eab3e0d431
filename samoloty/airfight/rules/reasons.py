"""Why an Airfight order can be refused."""

from enum import StrEnum, auto


class Fault(StrEnum):
    """What can be wrong with a flight."""

    TOO_LONG = auto()
    TOO_SHORT = auto()
    TOO_TIGHT_LEFT = auto()
    TOO_TIGHT_RIGHT = auto()


class Reason(StrEnum):
    NOT_YOUR_TURN = auto()
    ALREADY_FLOWN = auto()
    FLY_FIRST = auto()
    NOT_AIRBORNE = auto()
    ALREADY_AIRBORNE = auto()
    GUN_SPENT = auto()
    GUN_EMPTY = auto()
    OUTSIDE_SECTOR = auto()  # With the degrees off the heading.
    DOT_TOO_NEAR = auto()  # With the squares from the gun.
    DOT_TOO_FAR = auto()  # Likewise.
    SETTLE_HIT_FIRST = auto()
    OUT_OF_ORDER = auto()
    NO_DISPUTES_LEFT = auto()
    NOTHING_TO_CLAIM = auto()
    ZONE_DESTROYED = auto()
    ZONE_OFF_LINE = auto()
    OFF_THE_PAGE = auto()
    IMPOSSIBLE_HP = auto()
