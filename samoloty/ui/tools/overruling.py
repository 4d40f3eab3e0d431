"""Changing the planes' damage in mid-game, by agreement."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from samoloty.core.record import AnyRecord
from samoloty.ui.tools.arranging import Editor
from samoloty.ui.tools.tool import Aside, ToolDesk
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class Overruler[Order](Aside, ABC):
    desk: ToolDesk[AnyRecord, Order]

    def __init__(self, desk: ToolDesk[AnyRecord, Order], editors: Sequence[Editor]) -> None:
        super().__init__(desk)
        self._queue = list(editors)  # The first is on show.

    @abstractmethod
    def orders(self) -> list[Order]:
        """One for each plane that was changed."""

    def choices(self) -> list[Choice]:
        return [
            Choice(tr("Next plane"), self._next_plane),
            Choice(tr("Cancel"), self.put_down),
            Choice(tr("We agree"), self._agree, primary=True),
        ]

    def update_display(self) -> None:
        editor = self._queue[0]
        self.ask(editor.text(self.name(editor.seat)), editor.choices(), editor.picture())

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        return self._queue[0].key(key) or super().key(key, event)

    def _next_plane(self) -> None:
        self._queue.append(self._queue.pop(0))
        self.update_display()

    def _agree(self) -> None:
        self.put_down()
        for order in self.orders():
            if self.desk.awaited:
                self.desk.give(next(iter(self.desk.record.people), 0), order)
