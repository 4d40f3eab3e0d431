"""The options and the state of a sortie."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from samoloty.core.geometry import Pose
from samoloty.core.paper import Paper
from samoloty.core.record import MOST_STEPS, Count, Name

SPEEDS = range(1, 6)
IMPAIRED, DESTROYED = 2, 3  # The hits at which a component's two effects begin.
MOST_STRAIN = 99  # Overstrain wrecks any craft long before this.
LONGEST_LIMIT = 500
POWERS = ("Arkand", "Qamar")

SeatNumber = Annotated[int, Meta(ge=0, le=3)]
Speed = Annotated[int, Meta(ge=SPEEDS[0], le=SPEEDS[-1])]
Bank = Literal[-1, 0, 1]  # Right is positive, as with turns.
Strain = Annotated[int, Meta(ge=0, le=MOST_STRAIN)]
_Hits = Annotated[int, Meta(ge=0, le=DESTROYED)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    paper: Paper = Paper()
    # By seat. Pilots who give the same name are allies; the last two are minor parties of our own naming.
    sides: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=4)] = (*POWERS, "Tessal", "Orun")
    turn_limit: Annotated[int, Meta(ge=1, le=LONGEST_LIMIT)] | None = 40

    def side_of(self, seat: int) -> tuple[int, ...]:
        """A pilot and their allies."""
        names = [name.strip().casefold() for name in self.sides]
        return tuple(other for other, name in enumerate(names) if name == names[seat])


class Altitude(IntEnum):
    MIN = 1
    LOW = 2
    MED = 3
    HIGH = 4
    MAX = 5


class Component(StrEnum):
    FRAME = auto()
    THRUSTERS = auto()
    CONTROLS = auto()
    GUNS = auto()
    COCKPIT = auto()


class Hits(Struct, frozen=True, forbid_unknown_fields=True):
    """How often each component has been hit."""

    frame: _Hits = 0
    thrusters: _Hits = 0
    controls: _Hits = 0
    guns: _Hits = 0
    cockpit: _Hits = 0

    def __getitem__(self, component: Component) -> int:
        hits: int = getattr(self, component)
        return hits

    def and_one_on(self, component: Component) -> Hits:
        return replace(self, **{component.value: self[component] + 1})

    @property
    def hp(self) -> int:
        return sum(DESTROYED - hits for hits in astuple(self))

    @property
    def strain_cap(self) -> int:
        return 1 if self.frame >= IMPAIRED else 2


class Fate(StrEnum):
    DESTROYED = auto()
    WITHDREW = auto()
    RESIGNED = auto()


class Craft(Struct, frozen=True, forbid_unknown_fields=True):
    pose: Pose
    speed: Speed = 3
    altitude: Altitude = Altitude.MED
    bank: Bank = 0
    strain: Strain = 0
    target: SeatNumber | None = None
    track: Count = 0
    hits: Hits = Hits()
    fate: Fate | None = None  # None while it flies.


class Cause(StrEnum):
    """Why a sortie ended. The first three say how the last of the losers went."""

    DESTROYED = auto()
    WITHDREW = auto()
    RESIGNED = auto()
    TURN_LIMIT = auto()
    AGREED = auto()


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    winners: Annotated[tuple[SeatNumber, ...], Meta(max_length=3)]  # A whole side, its fallen too; none for a draw.
    cause: Cause


class State(Struct, frozen=True, forbid_unknown_fields=True):
    craft: Annotated[tuple[Craft, ...], Meta(min_length=2, max_length=4)]
    turn: Annotated[int, Meta(ge=1, le=5 * MOST_STEPS)] = 1  # The one being ordered, or else the last.
    ending: Ending | None = None

    @property
    def flying(self) -> tuple[int, ...]:
        return tuple(seat for seat, craft in enumerate(self.craft) if not craft.fate)

    def enemies_of(self, options: Options, seat: int) -> tuple[int, ...]:
        """Those still flying."""
        side = options.side_of(seat)
        return tuple(other for other in self.flying if other not in side)

    def hp_by_side(self, options: Options) -> dict[tuple[int, ...], int]:
        """Of the craft still flying."""
        sides = dict.fromkeys(options.side_of(seat) for seat in self.flying)
        return {side: sum(self.craft[seat].hits.hp for seat in side if seat in self.flying) for side in sides}

    def with_craft(self, seat: int, craft: Craft) -> State:
        return replace(self, craft=(*self.craft[:seat], craft, *self.craft[seat + 1 :]))
