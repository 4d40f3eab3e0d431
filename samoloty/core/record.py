"""All that is known of a match, as immutable data. Drawing, the log, replay and files read only this."""

import datetime
from typing import Annotated, Generic, Literal, Protocol, Self, TypeVar, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from samoloty.core.doodles import Doodles
from samoloty.core.paper import Paper

MOST_STEPS = 20_000
MOST_DRAFTS = 200
LONGEST_NAME = 40
LONGEST_TITLE = 80

_NO_CONTROL_CHARACTERS = r"^[^\x00-\x1f\x7f-\x9f]*\Z"
Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=_NO_CONTROL_CHARACTERS)]
Title = Annotated[str, Meta(max_length=LONGEST_TITLE, pattern=_NO_CONTROL_CHARACTERS)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]

Level = Literal["rookie", "veteran", "ace"]
LEVELS: tuple[Level, ...] = get_args(Level)


class AnyOptions(Protocol):
    """What shared code may know of a game's options."""

    @property
    def paper(self) -> Paper: ...


class AnyState(Protocol):
    """What shared code may know of a game's state."""

    @property
    def turn(self) -> int: ...

    @property
    def ending(self) -> object | None: ...


# For code that works with one game's types, whichever game that is.
Options = TypeVar("Options", bound=AnyOptions)
Order = TypeVar("Order")
Event = TypeVar("Event")
State = TypeVar("State", bound=AnyState)

# A record is only ever read, so any game's is also an `AnyRecord`.
_Options_co = TypeVar("_Options_co", bound=AnyOptions, covariant=True)
_Order_co = TypeVar("_Order_co", covariant=True)
_Event_co = TypeVar("_Event_co", covariant=True)
_State_co = TypeVar("_State_co", bound=AnyState, covariant=True)


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name = ""  # Empty for the default name, which reads differently in each language.
    pilot: Level | None = None  # None for a person.


class Step(Struct, Generic[_Order_co, _Event_co, _State_co], frozen=True):
    """The orders given (each with its seat), what came of them, and the state after."""

    orders: Annotated[tuple[tuple[Count, _Order_co], ...], Meta(min_length=1, max_length=4)]
    events: Annotated[tuple[_Event_co, ...], Meta(max_length=200)]
    state: _State_co

    @property
    def seats(self) -> list[int]:
        return [seat for seat, _ in self.orders]


class Assist(Struct, frozen=True):
    """A take-back, a hint, or pilots flying for people. Undo does not erase it: it is there to be counted."""

    kind: Literal["take_back", "hint", "glide"]
    seat: Count
    after: Count  # How many steps had been played.


class Series(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's place in an evening of games."""

    key: Annotated[int, Meta(ge=0)]  # The first game's seed.
    number: Annotated[int, Meta(ge=1, le=1_000_000)]
    wins: Annotated[tuple[Count, ...], Meta(max_length=4)]  # By seat, before this game.
    best_of: Literal[3, 5] | None = None


class Drafts(Struct, Generic[_State_co], frozen=True, forbid_unknown_fields=True):
    """The starts that a position had before its present one, and those that were undone, each oldest first."""

    earlier: Annotated[tuple[_State_co, ...], Meta(max_length=MOST_DRAFTS)] = ()
    undone: Annotated[tuple[_State_co, ...], Meta(max_length=MOST_DRAFTS)] = ()


class Record(Struct, Generic[_Options_co, _Order_co, _Event_co, _State_co], frozen=True, kw_only=True):
    game: str
    title: Title = ""
    date: datetime.date
    seed: Annotated[int, Meta(ge=0)]
    seats: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=4)]
    options: _Options_co
    start: _State_co
    drafts: Drafts[_State_co] | None = None  # Only of a position that is being set up, which has no steps.
    series: Series | None = None
    cursor: Count = 0  # The steps from here on were undone, and can be redone.
    assists: Annotated[tuple[Assist, ...], Meta(max_length=MOST_STEPS)] = ()
    doodles: Doodles = ()
    undone_doodles: Doodles = ()  # The next to be redone comes last.
    steps: Annotated[tuple[Step[_Order_co, _Event_co, _State_co], ...], Meta(max_length=MOST_STEPS)] = ()

    @property
    def played(self) -> tuple[Step[_Order_co, _Event_co, _State_co], ...]:
        return self.steps[: self.cursor]

    @property
    def undone(self) -> tuple[Step[_Order_co, _Event_co, _State_co], ...]:
        return self.steps[self.cursor :]

    @property
    def latest_events(self) -> tuple[_Event_co, ...]:
        return self.steps[self.cursor - 1].events if self.cursor else ()

    @property
    def state(self) -> _State_co:
        return self.state_after(self.cursor)

    @property
    def people(self) -> list[int]:
        """The seats that no computer pilot flies."""
        return [seat for seat, player in enumerate(self.seats) if not player.pilot]

    @property
    def is_position(self) -> bool:
        return self.drafts is not None

    def state_after(self, steps: int) -> _State_co:
        return self.steps[steps - 1].state if steps else self.start

    def at(self, cursor: int) -> Self:
        return replace(self, cursor=cursor)

    def as_it_was(self, cursor: int) -> Self:
        """At an earlier cursor, without the take-backs, hints and doodles that came later."""
        if cursor == self.cursor:
            return self
        assists = tuple(each for each in self.assists if each.after <= cursor)
        return replace(
            self, cursor=cursor, assists=assists, doodles=tuple(d for d in self.doodles if d.after <= cursor)
        )


AnyRecord = Record[AnyOptions, object, object, AnyState]
GameRecord_co = TypeVar("GameRecord_co", bound=AnyRecord, covariant=True)
