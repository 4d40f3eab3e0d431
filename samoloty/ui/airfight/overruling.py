"""Changing a plane's HP or leaks in mid-game, by agreement."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from samoloty.airfight.events import Duel
from samoloty.airfight.orders import Overrule
from samoloty.ui.airfight.doll_editor import DollEditor
from samoloty.ui.tools.tool import Aside
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk


class Overruling(Aside):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self._record: Duel = desk.match.record
        options, planes = self._record.options, self._record.state.planes
        self._editors = [DollEditor(options, seat, plane, self.restate) for seat, plane in enumerate(planes)]
        self._editor = self._editors[self._record.state.seat]

    def prompt(self) -> str:
        if self._record.state.hit:
            return tr("Settle the hit first.")
        return tr("Change any HP or leak. The log will say so.")

    def choices(self) -> list[Choice]:
        if self._record.state.hit:
            return [Choice(tr("Back to the game"), self.put_down, primary=True)]
        return [
            Choice(tr("Other plane"), partial(self._edit, 1 - self._editor.seat)),
            Choice(tr("Cancel"), self.put_down),
            Choice(tr("We agree"), self._agree, primary=True),
        ]

    def restate(self) -> None:
        if not self._record.state.hit:
            editor, middle = self._editor, self.desk.canvas.view.visible.center()
            text = editor.text(self.name(editor.seat))
            self.desk.say(text, (middle.x(), middle.y()), editor.choices(), editor.picture())

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        return (not self._record.state.hit and self._editor.key(key)) or super().key(key, event)

    def _edit(self, seat: int) -> None:
        self._editor = self._editors[seat]
        self.restate()
        self.desk.prompt()

    def _agree(self) -> None:
        desk, state = self.desk, self._record.state
        self.put_down()
        for editor in self._editors:
            if (plane := editor.plane) != state.planes[editor.seat] and desk.match.awaited:
                by = next(iter(desk.people), state.seat)
                desk.give(by, Overrule(editor.seat, plane.hp, plane.oil_leak, plane.fuel_leak))
