"""Glide it out: by agreement, pilots fly the rest of a game without firing."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from samoloty.core.record import AnyRecord
from samoloty.ui.tools.computer import ComputerDue, ComputerTurn
from samoloty.ui.tools.tool import AnyDesk, Aside, ToolDesk
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class Glide[Order](NamedTuple):
    next_order: Callable[[], tuple[int, Order]]  # Called on another thread.
    timely: bool  # Whether the game drags enough for this to be suggested.


class AgreeingToGlide(Aside):
    def __init__(self, desk: AnyDesk, agreed: Callable[[], None]) -> None:
        super().__init__(desk)
        self._agreed = agreed

    def prompt(self) -> str:
        return tr("Glide it out? Pilots fly the rest without firing, and the plane that stays up longer wins.")

    def update_display(self) -> None:
        agree = tr("We both agree") if len(self.desk.record.people) > 1 else tr("Glide it out")
        self.ask(self.prompt(), [Choice(agree, self._agreed), Choice(tr("Play on"), self.put_down, primary=True)])


class GlidingOut[Order](ComputerTurn[Order]):
    def __init__(
        self, desk: ToolDesk[AnyRecord, Order], due: ComputerDue, glide: Glide[Order], stop: Callable[[], None]
    ) -> None:
        super().__init__(desk, due, glide.next_order)
        self._stop = stop

    def prompt(self) -> str:
        return tr("Gliding it out…")

    def choices(self) -> list[Choice]:
        return [Choice(tr("Stop, and play on"), self._stop)]

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key == Qt.Key.Key_Escape:
            self._stop()
        return key == Qt.Key.Key_Escape
