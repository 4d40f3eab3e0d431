"""Changing a craft's damage or gauges in mid-game, by agreement."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from samoloty.irim.model import State
from samoloty.irim.orders import Overrule
from samoloty.ui.irim.craft_editor import CraftEditor
from samoloty.ui.tools.tool import Aside
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk


class Overruling(Aside):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self._state: State = desk.match.state
        self._editors = [CraftEditor(seat, self._state.craft[seat], self.restate) for seat in self._state.flying]

    def prompt(self) -> str:
        return tr("Change any damage or gauge. The log will say so, and secret orders are given again.")

    def choices(self) -> list[Choice]:
        return [
            Choice(tr("Next craft"), self._next_craft),
            Choice(tr("Cancel"), self.put_down),
            Choice(tr("We agree"), self._agree, primary=True),
        ]

    def restate(self) -> None:
        editor, middle = self._editors[0], self.desk.canvas.view.visible.center()
        self.desk.say(editor.text(self.name(editor.seat)), (middle.x(), middle.y()), editor.choices(), editor.picture())

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        return self._editors[0].key(key) or super().key(key, event)

    def _next_craft(self) -> None:
        self._editors.append(self._editors.pop(0))
        self.restate()

    def _agree(self) -> None:
        self.put_down()
        for editor in self._editors:
            if (craft := editor.craft) != self._state.craft[editor.seat]:
                order = Overrule(editor.seat, craft.hits, craft.speed, craft.altitude, craft.bank, craft.strain)
                self.desk.give(next(iter(self.desk.people), editor.seat), order)
