"""Changing a craft's damage or gauges in mid-game, by agreement."""

from samoloty.irim.rules.orders import Order, Overrule
from samoloty.irim.ui.craft_editor import CraftEditor
from samoloty.irim.ui.tool import SortieDesk
from samoloty.ui.tools.overruling import Overruler
from samoloty.words.language import tr


class Overruling(Overruler[Order]):
    def __init__(self, desk: SortieDesk) -> None:
        self._state = desk.record.state
        self._editors = [CraftEditor(seat, self._state.craft[seat], self.update_display) for seat in self._state.flying]
        super().__init__(desk, self._editors)

    def prompt(self) -> str:
        return tr("Change any damage or gauge. The log will say so, and secret orders are given again.")

    def orders(self) -> list[Order]:
        return [
            Overrule(editor.seat, craft.hits, craft.speed, craft.altitude, craft.bank, craft.strain)
            for editor in self._editors
            if (craft := editor.craft) != self._state.craft[editor.seat]
        ]
