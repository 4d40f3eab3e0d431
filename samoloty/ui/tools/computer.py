"""Waiting for a computer pilot, which thinks on another thread and moves at a pace that can be watched."""

import time
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple

from PySide6.QtWidgets import QApplication

from samoloty.core.record import AnyRecord, Order
from samoloty.ui.tools.tool import AnyDesk, Tool, ToolDesk
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

PACE_MS = 1100
_LOOK_AGAIN_MS = 100


class ComputerDue(NamedTuple):
    seat: int
    pace: float = 1  # A share of the usual wait, which lets the step before be seen.


class ComputerTurn(Tool, Generic[Order]):
    desk: ToolDesk[AnyRecord, Order]
    seat: int

    def __init__(
        self,
        desk: ToolDesk[AnyRecord, Order],
        due: ComputerDue,
        decide: Callable[[], tuple[int, Order] | None],
        pause: Callable[[], None],
    ) -> None:
        super().__init__(desk)
        self.seat, self._decide, self._pause = due.seat, decide, pause
        self._time_to_move = time.monotonic() + due.pace * PACE_MS / 1000

    def enter(self) -> None:
        self.desk.think(self._decide, self._decided)

    def prompt(self) -> str:
        return tr("{name} is playing…").format(name=self.name(self.seat))

    def choices(self) -> list[Choice]:
        return [] if self.desk.record.people else [Choice(tr("Pause"), self._pause, primary=True)]

    def _decided(self, given: tuple[int, Order] | None) -> None:
        assert given, "this tool is used only when a computer pilot has an order to give"
        move = partial(when_watched, self.desk, partial(self.desk.give, *given))
        self.desk.later(max(0, round(1000 * (self._time_to_move - time.monotonic()))), move)


def when_watched(desk: AnyDesk, act: Callable[[], object]) -> None:
    """Not behind a dialog: nobody would see it, and the dialog may be about this very match."""
    if QApplication.activeModalWidget() or QApplication.activePopupWidget():
        desk.later(_LOOK_AGAIN_MS, partial(when_watched, desk, act))
    else:
        act()
