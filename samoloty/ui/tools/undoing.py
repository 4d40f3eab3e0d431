"""Undo and redo as the players see them: to a person's decision, and with consent where it is a take-back."""

from typing import TYPE_CHECKING

from samoloty.core.match import Undo
from samoloty.ui.tools.tool import Aside
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk


def can_undo(desk: "Desk") -> bool:
    return _has_held_orders(desk) or _last_decision(desk) is not None


def undo(desk: "Desk") -> None:
    match, cursor = desk.match, _last_decision(desk)
    if _has_held_orders(desk):
        match.withdraw_held_orders()
        desk.refresh()
    elif cursor is not None:
        desk.switch_to(TakingBack(desk, cursor)) if _needs_a_word(desk, cursor) else _go_back(desk, cursor)


def redo(desk: "Desk") -> None:
    match = desk.match
    match.redo()
    while match.record.cursor < len(match.record.steps) and not _is_decision(desk, match.record.cursor):
        match.redo()
    desk.refresh()


class TakingBack(Aside):
    """Asks each of those who must consent, one after another."""

    def __init__(self, desk: "Desk", cursor: int) -> None:
        super().__init__(desk)
        self._cursor = cursor
        self._forbidden = desk.match.undo_terms(cursor) is Undo.FORBIDDEN
        self._to_ask = _consenting(desk, cursor)
        self.seat = None if self._forbidden else self._to_ask[0]

    def prompt(self) -> str:
        if self.seat is None:
            return tr("This game has no take-backs: what has been revealed stands.")
        return tr("{name}, do you allow this take-back? The log will count it.").format(name=self.name(self.seat))

    def update_display(self) -> None:
        if self._forbidden:
            self.ask(self.prompt(), [Choice(tr("Play on"), self.put_down, primary=True)])
        else:
            self.ask(self.prompt(), [Choice(tr("Allow"), self._allow, True), Choice(tr("Refuse"), self.put_down)])

    def _allow(self) -> None:
        self._to_ask.pop(0)
        if self._to_ask:
            self.seat = self._to_ask[0]
            self.update_display()
            self.desk.prompt()
        else:
            _go_back(self.desk, self._cursor)


def _go_back(desk: "Desk", cursor: int) -> None:
    desk.match.undo(cursor)
    desk.paused = not desk.people  # Else two computer pilots would at once play the step again.
    desk.refresh()


def _needs_a_word(desk: "Desk", cursor: int) -> bool:
    terms = desk.match.undo_terms(cursor)
    return terms is Undo.FORBIDDEN or (terms is Undo.BY_CONSENT and bool(_consenting(desk, cursor)))


def _consenting(desk: "Desk", cursor: int) -> list[int]:
    """The opponent of whoever acted; or everyone, where all acted together. The computer always consents."""
    acted = [seat for seat, _ in desk.match.record.steps[cursor].orders]
    return [seat for seat in desk.people if [seat] != acted] if len(desk.people) > 1 else []


def _has_held_orders(desk: "Desk") -> bool:
    match = desk.match
    return any(seat in desk.people and seat not in match.awaited for seat in match.rules.to_act(match.state))


def _last_decision(desk: "Desk") -> int | None:
    return next((index for index in reversed(range(desk.match.record.cursor)) if _is_decision(desk, index)), None)


def _is_decision(desk: "Desk", index: int) -> bool:
    return not desk.people or any(seat in desk.people for seat, _ in desk.match.record.steps[index].orders)
