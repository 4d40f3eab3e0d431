"""Playing a match of any turn-based game: orders in, steps out, and the only undo in the program."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, Generic, Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from samoloty.core.dice import Dice
from samoloty.core.record import MOST_STEPS, Event, Favour, Options, Order, Record, State, Step


class Refused(Exception):
    """An order against the rules. It carries a reason and its number; the interface finds the words."""

    def __init__(self, reason: StrEnum, amount: float = 0) -> None:
        super().__init__(reason, amount)
        self.reason = reason
        self.amount = amount


class MatchReason(StrEnum):
    OVER = auto()
    TOO_MANY_STEPS = auto()


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]  # Empty for a draw.
    cause: str
    length: float  # In turns; in seconds for the real-time game.


class Report(Struct, frozen=True):
    """One finished game, as simulations count it."""

    outcome: Outcome
    shots_and_hits: tuple[tuple[int, int], ...]  # By seat.
    starter: int | None = None  # None where all move at once.


class Rules(Protocol[Options, Order, Event, State]):
    """What each game's `rules` module offers. All of it is pure."""

    def to_act(self, state: State) -> tuple[int, ...]:
        """The seats whose order is due; none once the match is over."""

    def check(self, options: Options, state: State, seat: int, order: Order) -> None:
        """Raise `Refused` unless the order is legal."""

    def is_secret(self, order: Order) -> bool:
        """Whether the order is held until every seat that must act has given one."""

    def play(
        self, options: Options, state: State, orders: Mapping[int, Order], dice: Dice
    ) -> tuple[tuple[Event, ...], State]: ...

    def reveals(self, step: Step[Order, Event, State]) -> bool:
        """Whether the step showed something that nobody knew, so that undoing it is a take-back."""

    def allows_take_backs(self, record: Record[Options, Order, Event, State]) -> bool: ...

    def outcome(self, state: State) -> Outcome | None: ...


class Undo(StrEnum):
    NOTHING = auto()
    FREE = auto()
    BY_CONSENT = auto()
    FORBIDDEN = auto()


class Match(Generic[Options, Order, Event, State]):
    def __init__(
        self, rules: Rules[Options, Order, Event, State], record: Record[Options, Order, Event, State]
    ) -> None:
        self.rules = rules
        self.record = record
        self._held: dict[int, Order] = {}  # Kept out of the record, so that no file or export can show one.

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def awaited(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.rules.to_act(self.state) if seat not in self._held)

    def give(self, seat: int, order: Order) -> Step[Order, Event, State] | None:
        """Carry out an order and return its step, or hold a secret one until the others are in."""
        record = self.record
        if not self.rules.to_act(self.state):
            raise Refused(MatchReason.OVER)
        if record.cursor >= MOST_STEPS:
            raise Refused(MatchReason.TOO_MANY_STEPS, MOST_STEPS)
        self.rules.check(record.options, self.state, seat, order)
        orders = {seat: order}
        if self.rules.is_secret(order):
            self._held[seat] = order
            if self.awaited:
                return None
            orders = dict(sorted(self._held.items()))
        step = Step(tuple(orders.items()), *self.rules.play(record.options, self.state, orders, Dice(record.seed)))
        favours = tuple(replace(favour, after=min(favour.after, record.cursor)) for favour in record.favours)
        self.record = replace(record, steps=(*record.played, step), favours=favours)
        self._move_to(record.cursor + 1)
        return step

    def undo_terms(self, cursor: int) -> Undo:
        """On what terms the match may go back to an earlier cursor."""
        if not 0 <= cursor < self.record.cursor:
            return Undo.NOTHING
        if not any(map(self.rules.reveals, self.record.steps[cursor : self.record.cursor])):
            return Undo.FREE
        return Undo.BY_CONSENT if self.rules.allows_take_backs(self.record) else Undo.FORBIDDEN

    def undo(self, cursor: int | None = None) -> None:
        """Go back, by default one step. Whoever calls has got any consent that `undo_terms` asks for."""
        cursor = self.record.cursor - 1 if cursor is None else cursor
        terms = self.undo_terms(cursor)
        if terms in (Undo.FREE, Undo.BY_CONSENT):
            self._move_to(cursor)
        if terms is Undo.BY_CONSENT:
            self.count("take_back", self.record.steps[cursor].orders[0][0])

    def redo(self) -> None:
        self._move_to(min(self.record.cursor + 1, len(self.record.steps)))

    def withdraw_held_orders(self) -> None:
        self._held.clear()

    def count(self, kind: Literal["take_back", "hint"], seat: int) -> None:
        self.record = replace(self.record, favours=(*self.record.favours, Favour(kind, seat, self.record.cursor)))

    def _move_to(self, cursor: int) -> None:
        self.record = self.record.at(cursor)
        self.withdraw_held_orders()


AnyRules = Rules[Any, Any, Any, Any]
AnyMatch = Match[Any, Any, Any, Any]
