"""Waiting for a computer pilot, which thinks on another thread and moves at a pace that can be watched."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from samoloty.core.record import AnyRecord
from samoloty.ui.tools.tool import AnyDesk, Tool, ToolDesk
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import number, tr

PACE_MS = 1100
_LOOK_AGAIN_MS = 100
_SPEEDS = (0.5, 1, 2, 4)
_STEP_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Right, Qt.Key.Key_PageDown)  # The last is a presenter's clicker.
_SPEED_KEYS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class ComputerDue(NamedTuple):
    seat: int
    pace: float = 1  # A share of the usual wait, which lets the step before be seen.


class Pace:
    """Whether the pilots play, and how fast. Only where no person has a seat is that the onlookers' to choose."""

    def __init__(self, desk: AnyDesk, paused: bool) -> None:
        self._desk, self.paused = desk, paused
        self.speed: float = 1
        self._stepping = False

    def tool[Order](
        self, desk: ToolDesk[AnyRecord, Order], due: ComputerDue, decide: Callable[[], tuple[int, Order] | None]
    ) -> Tool:
        if self.paused and not self._stepping:
            return _Paused(desk, self)
        return _Playing(desk, due._replace(pace=0 if self._stepping else due.pace / self.speed), decide, self)

    def shortened(self, milliseconds: int, tool: Tool) -> int:
        """An animation keeps up with the pilots. A replay's has its own time."""
        return round(milliseconds / self.speed) if isinstance(tool, _Paced) else milliseconds

    def order_given(self, made_a_step: bool) -> None:
        """A single step of a game with secret orders takes one from every pilot."""
        self.paused = self._stepping
        self._stepping &= not made_a_step

    def hold(self, paused: bool) -> None:
        self.paused, self._stepping = paused, False

    def choices(self) -> list[Choice]:
        """The label that changes comes first, so that the other buttons stay under the finger."""
        toggle = Choice(tr("Play on") if self.paused else tr("Pause"), self.toggle, primary=True)
        if self._desk.record.people:
            return [toggle] if self.paused else []
        speed = tr("Speed ×{speed}").format(speed=number(self.speed, self.speed < 1))
        following = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
        return [
            toggle,
            Choice(tr("One step"), self._step, repeats="twice"),
            Choice(speed, partial(self._set_speed, following), repeats="twice"),
        ]

    def key(self, key: Qt.Key) -> bool:
        if self._desk.record.people or key not in (*_STEP_KEYS, *_SPEED_KEYS):
            return False
        if key in _STEP_KEYS:
            self._step()
        else:
            self._set_speed(_SPEEDS[min(max(_SPEEDS.index(self.speed) + _SPEED_KEYS[key], 0), len(_SPEEDS) - 1)])
        return True

    def toggle(self) -> None:
        self.hold(not self.paused)
        self._desk.refresh()

    def _step(self) -> None:
        if not self._stepping:
            self.paused = self._stepping = True
            self._desk.refresh()

    def _set_speed(self, speed: float) -> None:
        self.speed = speed
        self._desk.prompt()


class _Paced(Tool):
    _pace: Pace

    def choices(self) -> list[Choice]:
        return self._pace.choices()

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        return self._pace.key(key)


class _Paused(_Paced):
    def __init__(self, desk: AnyDesk, pace: Pace) -> None:
        super().__init__(desk)
        self._pace = pace

    def prompt(self) -> str:
        undone = self.desk.record.undone
        return tr("Paused. Redo shows what was played; Play on plays anew.") if undone else tr("Paused.")


class ComputerTurn[Order](Tool):
    desk: ToolDesk[AnyRecord, Order]
    seat: int

    def __init__(
        self, desk: ToolDesk[AnyRecord, Order], due: ComputerDue, decide: Callable[[], tuple[int, Order] | None]
    ) -> None:
        super().__init__(desk)
        self.seat, self._decide = due.seat, decide
        self._time_to_move = time.monotonic() + due.pace * PACE_MS / 1000

    def enter(self) -> None:
        self.desk.think(self._decide, self._decided)

    def prompt(self) -> str:
        return tr("{name} is playing…").format(name=self.name(self.seat))

    def _decided(self, given: tuple[int, Order] | None) -> None:
        assert given, "this tool is used only when a computer pilot has an order to give"
        move = partial(when_watched, self.desk, partial(self.desk.give, *given))
        self.desk.later(max(0, round(1000 * (self._time_to_move - time.monotonic()))), move)


class _Playing[Order](_Paced, ComputerTurn[Order]):
    def __init__(
        self,
        desk: ToolDesk[AnyRecord, Order],
        due: ComputerDue,
        decide: Callable[[], tuple[int, Order] | None],
        pace: Pace,
    ) -> None:
        super().__init__(desk, due, decide)
        self._pace = pace


def when_watched(desk: AnyDesk, act: Callable[[], object]) -> None:
    """Not behind a dialog: nobody would see it, and the dialog may be about this very match."""
    if QApplication.activeModalWidget() or QApplication.activePopupWidget():
        desk.later(_LOOK_AGAIN_MS, partial(when_watched, desk, act))
    else:
        act()
