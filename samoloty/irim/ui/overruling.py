"""Changing a craft's damage or gauges in mid-game, by agreement."""

from typing import TYPE_CHECKING

from samoloty.irim.rules.model import State
from samoloty.irim.rules.orders import Overrule
from samoloty.irim.ui.craft_editor import CraftEditor
from samoloty.ui.tools.overruling import Overruler
from samoloty.words.language import tr

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk


class Overruling(Overruler):
    def __init__(self, desk: "Desk") -> None:
        self._state: State = desk.match.state
        self._editors = [CraftEditor(seat, self._state.craft[seat], self.update_display) for seat in self._state.flying]
        super().__init__(desk, self._editors)

    def prompt(self) -> str:
        return tr("Change any damage or gauge. The log will say so, and secret orders are given again.")

    def orders(self) -> list[object]:
        return [
            Overrule(editor.seat, craft.hits, craft.speed, craft.altitude, craft.bank, craft.strain)
            for editor in self._editors
            if (craft := editor.craft) != self._state.craft[editor.seat]
        ]
