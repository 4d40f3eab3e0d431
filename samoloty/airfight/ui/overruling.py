"""Changing a plane's HP or leaks in mid-game, by agreement."""

from samoloty.airfight.rules.orders import Order, Overrule
from samoloty.airfight.ui.doll_editor import DollEditor
from samoloty.airfight.ui.tool import DuelDesk
from samoloty.ui.tools.overruling import Overruler
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class Overruling(Overruler[Order]):
    def __init__(self, desk: DuelDesk) -> None:
        self._state = desk.record.state
        options, seats = desk.record.options, (self._state.seat, 1 - self._state.seat)
        self._editors = [DollEditor(options, seat, self._state.planes[seat], self.update_display) for seat in seats]
        super().__init__(desk, self._editors)

    def prompt(self) -> str:
        return tr("Settle the hit first.") if self._state.hit else tr("Change any HP or leak. The log will say so.")

    def choices(self) -> list[Choice]:
        return [Choice(tr("Back to the game"), self.put_down, primary=True)] if self._state.hit else super().choices()

    def update_display(self) -> None:
        if not self._state.hit:
            super().update_display()

    def orders(self) -> list[Order]:
        return [
            Overrule(editor.seat, plane.hp, plane.oil_leak, plane.fuel_leak)
            for editor in self._editors
            if (plane := editor.plane) != self._state.planes[editor.seat]
        ]
