"""What the rules of a turn-based game offer, and how they refuse an order or name a result."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import Protocol

from msgspec import Struct

from samoloty.core.dice import Dice
from samoloty.core.record import AnyOptions, AnyState, Record, Seat, Step


class Refused(Exception):
    """An order against the rules. It carries a reason and its number; the interface finds the words."""

    def __init__(self, reason: StrEnum, amount: float = 0) -> None:
        super().__init__(reason, amount)
        self.reason = reason
        self.amount = amount


class MatchReason(StrEnum):
    OVER = auto()
    TOO_MANY_STEPS = auto()
    TOO_MANY_DOODLES = auto()


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]  # Empty for a draw.
    cause: str
    length: float  # In turns; in seconds for the real-time game.


class Rules[Options: AnyOptions, Order, Event, State: AnyState](Protocol):
    """A game's `rules` package. All of it is pure."""

    @property
    def RESIGN(self) -> Order: ...

    @property
    def AGREE_DRAW(self) -> Order: ...

    def new_record(
        self, seats: Sequence[Seat], options: Options, seed: int
    ) -> Record[Options, Order, Event, State]: ...

    def ends_changed(self, fresh: State, last: State) -> State:
        """A fresh start, for the rematch of a game that started as `last`."""

    def to_act(self, state: State) -> tuple[int, ...]:
        """The seats whose order is due; none once the match is over."""

    def moment(self, state: State) -> tuple[str | int, ...]:
        """A name for the decision that is due, which no player can change by playing otherwise."""

    def check(self, options: Options, state: State, seat: int, order: Order) -> None:
        """Raise `Refused` unless the order is legal."""

    def is_secret(self, order: Order) -> bool:
        """Whether the order is held until every seat that must act has given one."""

    def play(
        self, options: Options, state: State, orders: Mapping[int, Order], dice: Dice
    ) -> tuple[tuple[Event, ...], State]:
        """What follows from legal orders, and the state after."""

    def reveals(self, step: Step[Order, Event, State]) -> bool:
        """Whether the step showed something that nobody knew, so that undoing it is a take-back."""

    def allows_assists(self, options: Options) -> bool:
        """Whether there are take-backs and hints."""

    def outcome(self, state: State) -> Outcome | None: ...

    def shots_and_hits(self, record: Record[Options, Order, Event, State], seat: int) -> tuple[int, int]: ...
