"""Waiting for a computer pilot, which thinks on another thread and moves at a pace that can be watched."""

import random
import time
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QApplication

from samoloty.games import computer_order
from samoloty.ui.tools.tool import Tool
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk

PACE_MS = 1100
_LOOK_AGAIN_MS = 300


class ComputerTurn(Tool):
    def __init__(self, desk: "Desk", seat: int, pace: float = 1) -> None:
        """`pace` is a share of the usual wait, which lets the step before be seen."""
        super().__init__(desk)
        self.seat = self._pilot = seat
        self._due = time.monotonic() + pace * PACE_MS / 1000

    def enter(self) -> None:
        if not self.desk.paused:
            match = self.desk.match
            self.think(partial(computer_order, match.record, match.awaited, random.Random()), self._decided)

    def prompt(self) -> str:
        return tr("Paused.") if self.desk.paused else tr("{name} is playing…").format(name=self.name(self._pilot))

    def choices(self) -> list[Choice]:
        if self.desk.people and not self.desk.paused:
            return []
        return [Choice(tr("Play on") if self.desk.paused else tr("Pause"), self._toggle_pause, primary=True)]

    def _decided(self, given: tuple[int, Any] | None) -> None:
        assert given, "this tool is used only when a computer pilot has an order to give"
        self.later(max(0, round(1000 * (self._due - time.monotonic()))), partial(self._give, *given))

    def _give(self, seat: int, order: object) -> None:
        if QApplication.activeModalWidget():  # Nobody is watching, and the dialog may be about this very match.
            self.later(_LOOK_AGAIN_MS, partial(self._give, seat, order))
        else:
            self.desk.give(seat, order)

    def _toggle_pause(self) -> None:
        self.desk.paused = not self.desk.paused
        self.desk.refresh()
