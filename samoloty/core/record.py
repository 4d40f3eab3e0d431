"""All that is known of a match, as immutable data. Drawing, the log, replay and files read only this."""

import datetime
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

MOST_STEPS = 20_000
LONGEST_NAME = 40
LONGEST_TITLE = 80
_NO_CONTROL_CHARACTERS = r"^[^\x00-\x1f\x7f-\x9f]*\Z"

Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=_NO_CONTROL_CHARACTERS)]
Title = Annotated[str, Meta(max_length=LONGEST_TITLE, pattern=_NO_CONTROL_CHARACTERS)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Level = Literal["rookie", "veteran", "ace"]
LEVELS: tuple[Level, ...] = ("rookie", "veteran", "ace")

Options = TypeVar("Options")
Order = TypeVar("Order")
Event = TypeVar("Event")
State = TypeVar("State")


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name = ""  # Empty for the default name, which reads differently in each language.
    pilot: Level | None = None  # None for a person.


class Step(Struct, Generic[Order, Event, State], frozen=True):
    """The orders given (each with its seat), what came of them, and the state after."""

    orders: Annotated[tuple[tuple[Count, Order], ...], Meta(min_length=1, max_length=4)]
    events: Annotated[tuple[Event, ...], Meta(max_length=200)]
    state: State


class Favour(Struct, frozen=True):
    """A take-back or a hint. Undo does not erase it: it is there to be counted."""

    kind: Literal["take_back", "hint"]
    seat: Count
    after: Count  # How many steps had been played.


class Record(Struct, Generic[Options, Order, Event, State], frozen=True, kw_only=True):
    game: str
    title: Title = ""
    date: datetime.date
    seed: Annotated[int, Meta(ge=0)]
    seats: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=4)]
    options: Options
    start: State
    cursor: Count = 0  # The steps from here on were undone, and can be redone.
    favours: tuple[Favour, ...] = ()
    steps: Annotated[tuple[Step[Order, Event, State], ...], Meta(max_length=MOST_STEPS)] = ()

    @property
    def played(self) -> tuple[Step[Order, Event, State], ...]:
        return self.steps[: self.cursor]

    @property
    def state(self) -> State:
        return self.state_after(self.cursor)

    def state_after(self, steps: int) -> State:
        return self.steps[steps - 1].state if steps else self.start

    def at(self, cursor: int) -> Self:
        return replace(self, cursor=cursor)


AnyRecord = Record[Any, Any, Any, Any]
