"""The doll: a plane's zones, their outlines and their hit points."""

from enum import StrEnum, auto
from operator import le
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, astuple, replace

from samoloty.core.geometry import Point

HP_A_CIRCLE = 3
LEAST_FUEL, MOST_FUEL = 3, 60


class Zone(StrEnum):
    """Left comes before right, because ties along a line are broken in this order."""

    PROPELLER = auto()
    ENGINE = auto()
    OIL = auto()
    CREW = auto()
    LEFT_GUN = auto()
    RIGHT_GUN = auto()
    LEFT_WING = auto()
    RIGHT_WING = auto()
    FUEL = auto()
    LEFT_TAIL = auto()
    RIGHT_TAIL = auto()


GUNS = (Zone.LEFT_GUN, Zone.RIGHT_GUN)

_OneCircle = Annotated[int, Meta(ge=0, le=3)]
_TwoCircles = Annotated[int, Meta(ge=0, le=6)]
_FourCircles = Annotated[int, Meta(ge=0, le=12)]
_Vital = Annotated[int, Meta(ge=1, le=6)]


class Hp(Struct, frozen=True, forbid_unknown_fields=True):
    """Hit points by zone; the defaults are a new plane's."""

    propeller: _OneCircle = 3
    engine: _TwoCircles = 6
    oil: _FourCircles = 12
    crew: _TwoCircles = 6
    left_gun: _FourCircles = 12
    right_gun: _FourCircles = 12
    left_wing: _OneCircle = 3
    right_wing: _OneCircle = 3
    fuel: Annotated[int, Meta(ge=0, le=MOST_FUEL)] = 18
    left_tail: _OneCircle = 3
    right_tail: _OneCircle = 3

    def __getitem__(self, zone: Zone) -> int:
        hp: int = getattr(self, zone)
        return hp

    def having(self, zone: Zone, hp: int) -> Hp:
        return replace(self, **{zone.value: hp})

    def less(self, zone: Zone, amount: int) -> Hp:
        return self.having(zone, max(0, self[zone] - amount))

    def within(self, full: Hp) -> bool:
        own = astuple(self)  # Asked of every step of every file that is opened.
        return min(own) >= 0 and all(map(le, own, astuple(full), strict=True))


class Airframe(Struct, frozen=True, forbid_unknown_fields=True):
    """The HP that a plane starts with, but for its fuel. Less than the usual is a handicap."""

    propeller: _OneCircle = 3
    engine: _Vital = 6
    oil: _FourCircles = 12
    crew: _Vital = 6
    left_gun: _FourCircles = 12
    right_gun: _FourCircles = 12
    left_wing: _OneCircle = 3
    right_wing: _OneCircle = 3
    left_tail: _OneCircle = 3
    right_tail: _OneCircle = 3

    def fuelled(self, fuel: int) -> Hp:
        return Hp(fuel=fuel, **asdict(self))


def full_hp_range(zone: Zone) -> range:
    """What a zone of an `Airframe` may start with."""
    return range(1 if zone in (Zone.ENGINE, Zone.CREW) else 0, Hp()[zone] + 1)


Outline = tuple[Point, ...]


def mirrored(outline: Outline) -> Outline:
    return tuple((-x, y) for x, y in outline)


def _both_sides(right: Outline) -> Outline:
    return right + mirrored(right)[::-1]


_OIL = ((0.2, 1), (0.3, 1), (0.5, 2), (0.2, 2))
_GUN = ((0.5, 2), (1.5, 2), (1.5, 3), (0.5, 3))
_WING = ((1.5, 2), (2.2, 2.05), (2.5, 2.5), (2.2, 2.95), (1.5, 3))
_TAIL = ((0, 5), (0.7, 5), (0.9, 5.3), (0.7, 5.55), (0.15, 5.55), (0, 6))

# In squares from the starting cross, nose up.
OUTLINES: dict[Zone, tuple[Outline, ...]] = {
    Zone.PROPELLER: (_both_sides(((0.2, 0.65), (0.2, 1))),),
    Zone.ENGINE: (_both_sides(((0.2, 1), (0.2, 2))),),
    Zone.OIL: (mirrored(_OIL), _OIL),
    Zone.CREW: (_both_sides(((0.2, 2.25), (0.2, 3))),),
    Zone.LEFT_GUN: (mirrored(_GUN),),
    Zone.RIGHT_GUN: (_GUN,),
    Zone.LEFT_WING: (mirrored(_WING),),
    Zone.RIGHT_WING: (_WING,),
    Zone.FUEL: (_both_sides(((0.5, 3), (0.2, 5))),),
    Zone.LEFT_TAIL: (mirrored(_TAIL),),
    Zone.RIGHT_TAIL: (_TAIL,),
}
