"""Playing a match of any turn-based game: orders in, steps out, and the only undo in the program."""

from collections.abc import Container, Mapping
from enum import StrEnum, auto
from itertools import takewhile

from msgspec.structs import replace

from samoloty.core.dice import Dice
from samoloty.core.doodles import MOST_DOODLES, Doodle
from samoloty.core.record import MOST_STEPS, AnyOptions, AnyState, Assist, Record, Step
from samoloty.core.rules import MatchReason, Refused, Rules


class Undo(StrEnum):
    NOTHING = auto()
    FREE = auto()
    BY_CONSENT = auto()
    FORBIDDEN = auto()


class Match[Options: AnyOptions, Order, Event, State: AnyState]:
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

    @property
    def held(self) -> Mapping[int, Order]:
        """The secret orders that are in. Only their own seats may be shown them."""
        return self._held

    @property
    def sealed(self) -> list[int]:
        """The seats whose secret order is in."""
        return sorted(self._held)

    def check(self, seat: int, order: Order) -> None:
        """Raise `Refused` unless the order can be given now."""
        if not self.rules.to_act(self.state):
            raise Refused(MatchReason.OVER)
        if self.record.cursor >= MOST_STEPS:
            raise Refused(MatchReason.TOO_MANY_STEPS, MOST_STEPS)
        self.rules.check(self.record.options, self.state, seat, order)

    def give(self, seat: int, order: Order) -> Step[Order, Event, State] | None:
        """Carry out an order and return its step, or hold a secret one until the others are in."""
        self.check(seat, order)
        record, orders = self.record, {seat: order}
        if self.rules.is_secret(order):
            self._held[seat] = order
            if self.awaited:
                return None
            orders = dict(sorted(self._held.items()))
        step = Step(tuple(orders.items()), *self.rules.play(record.options, self.state, orders, Dice(record.seed)))
        assists = tuple(replace(assist, after=min(assist.after, record.cursor)) for assist in record.assists)
        self.record = replace(record, steps=(*record.played, step), assists=assists)
        if record.undone:  # The doodles stay, and a replay must show them by the end of the shorter line.
            doodles = tuple(replace(each, after=min(each.after, record.cursor)) for each in record.doodles)
            self.record = replace(self.record, doodles=doodles)
        self._move_to(record.cursor + 1)
        return step

    def undo_terms(self, cursor: int) -> Undo:
        """On what terms the match may go back to an earlier cursor."""
        if not 0 <= cursor < self.record.cursor:
            return Undo.NOTHING
        if not any(map(self._is_binding, range(cursor, self.record.cursor))):
            return Undo.FREE
        return Undo.BY_CONSENT if self.rules.allows_assists(self.record.options) else Undo.FORBIDDEN

    def undo(self, cursor: int | None = None, consented: bool = False) -> None:
        """Go back, by default one step. A take-back happens only if `consented`, and is counted."""
        cursor = self.record.cursor - 1 if cursor is None else cursor
        terms = self.undo_terms(cursor)
        if terms is Undo.FREE:
            self._move_to(cursor)
        elif terms is Undo.BY_CONSENT and consented:
            self._move_to(cursor)
            self._count(Assist("take_back", self.record.steps[cursor].seats[0], cursor))

    def redo(self, cursor: int) -> None:
        self._move_to(min(cursor, len(self.record.steps)))

    def withdraw_held_orders(self, but_for: Container[int] = ()) -> None:
        self._held = {seat: order for seat, order in self._held.items() if seat in but_for}

    def count_hint(self, seat: int) -> None:
        """Asking again in one position gives the same advice, so it counts once."""
        hint = Assist("hint", seat, self.record.cursor)
        if hint not in takewhile(lambda assist: assist.kind == "hint", reversed(self.record.assists)):
            self._count(hint)

    def count_glide(self) -> None:
        self._count(Assist("glide", self.awaited[0], self.record.cursor))

    def doodle(self, doodle: Doodle) -> None:
        """Raises `Refused` on a full sheet."""
        if len(self.record.doodles) >= MOST_DOODLES:
            raise Refused(MatchReason.TOO_MANY_DOODLES, MOST_DOODLES)
        self.record = replace(self.record, doodles=(*self.record.doodles, doodle), undone_doodles=())

    def undo_doodle(self) -> None:
        done, undone = self.record.doodles, self.record.undone_doodles
        self.record = replace(self.record, doodles=done[:-1], undone_doodles=(*undone, *done[-1:])[-MOST_DOODLES:])

    def redo_doodle(self) -> None:
        done, undone = self.record.doodles, self.record.undone_doodles
        self.record = replace(self.record, doodles=(*done, *undone[-1:])[:MOST_DOODLES], undone_doodles=undone[:-1])

    def retitle(self, title: str) -> None:
        self.record = replace(self.record, title=title)

    def _is_binding(self, index: int) -> bool:
        """Whether a step revealed something, or left the next move to somebody else."""
        step = self.record.steps[index]
        before, after = self.rules.to_act(self.record.state_after(index)), self.rules.to_act(step.state)
        return self.rules.reveals(step) or after not in (before, ())

    def _count(self, assist: Assist) -> None:
        # A file could not hold more.
        self.record = replace(self.record, assists=(*self.record.assists, assist)[:MOST_STEPS])

    def _move_to(self, cursor: int) -> None:
        self.record = self.record.at(cursor)
        self.withdraw_held_orders()
