"""All that is known of a match, as immutable data. Drawing, the log, replay and files read only this."""

import datetime
from typing import Annotated, Literal, Protocol, Self, get_args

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


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name = ""  # Empty for the default name, which reads differently in each language.
    pilot: Level | None = None  # None for a person.


class Step[Order, Event, State: AnyState](Struct, frozen=True):
    """The orders given (each with its seat), what came of them, and the state after."""

    orders: Annotated[tuple[tuple[Count, Order], ...], Meta(min_length=1, max_length=4)]
    events: Annotated[tuple[Event, ...], Meta(max_length=200)]
    state: State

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


class Drafts[State: AnyState](Struct, frozen=True, forbid_unknown_fields=True):
    """The starts that a position had before its present one, and those that were undone, each oldest first."""

    earlier: Annotated[tuple[State, ...], Meta(max_length=MOST_DRAFTS)] = ()
    undone: Annotated[tuple[State, ...], Meta(max_length=MOST_DRAFTS)] = ()


class Record[Options: AnyOptions, Order, Event, State: AnyState](Struct, frozen=True, kw_only=True):
    game: str
    title: Title = ""
    date: datetime.date
    seed: Annotated[int, Meta(ge=0)]
    seats: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=4)]
    options: Options
    start: State
    drafts: Drafts[State] | None = None  # Only of a position that is being set up, which has no steps.
    series: Series | None = None
    cursor: Count = 0  # The steps from here on were undone, and can be redone.
    assists: Annotated[tuple[Assist, ...], Meta(max_length=MOST_STEPS)] = ()
    doodles: Doodles = ()
    undone_doodles: Doodles = ()  # The next to be redone comes last.
    steps: Annotated[tuple[Step[Order, Event, State], ...], Meta(max_length=MOST_STEPS)] = ()

    @property
    def played(self) -> tuple[Step[Order, Event, State], ...]:
        return self.steps[: self.cursor]

    @property
    def undone(self) -> tuple[Step[Order, Event, State], ...]:
        return self.steps[self.cursor :]

    @property
    def latest_events(self) -> tuple[Event, ...]:
        return self.steps[self.cursor - 1].events if self.cursor else ()

    @property
    def state(self) -> State:
        return self.state_after(self.cursor)

    @property
    def people(self) -> list[int]:
        """The seats that no computer pilot flies."""
        return [seat for seat, player in enumerate(self.seats) if not player.pilot]

    @property
    def is_position(self) -> bool:
        return self.drafts is not None

    def state_after(self, steps: int) -> State:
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


# A record is only ever read, so this stands for any game's.
AnyRecord = Record[AnyOptions, object, object, AnyState]
