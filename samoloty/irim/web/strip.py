"""The strip under the sheet that says whether the window listens for phones, and which of them are there."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout

from samoloty.irim.web.switchboard import Switchboard
from samoloty.irim.words.phones import names
from samoloty.ui.theme import Role
from samoloty.ui.tools.tool import AnyDesk, Docked
from samoloty.ui.widgets.bar import Bar
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class Strip(Docked):
    def __init__(self, desk: AnyDesk, switchboard: Switchboard, show_seats: Callable[[], None]) -> None:
        super().__init__(desk)
        self._switchboard, self._show_seats = switchboard, show_seats
        self.bar = Bar(2.5, 1, Role.AlternateBase)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self.bar)

    def follow(self) -> None:
        board, table = self._switchboard, self._switchboard.table
        self.setVisible(bool(table.keys and (board.phones or board.trouble or table.match.awaited)))
        if self.isHidden():
            return
        seats = Choice(tr("Phones…"), self._show_seats)
        if not board.phones:
            text = board.trouble or tr("On phones: {names}. The program is not listening for them.").format(
                names=names(table.record, sorted(table.keys))
            )
            self.bar.say(text, [seats, Choice(tr("Listen for phones"), board.listen)])
            return
        text = tr("Listening for phones at {place}.").format(place=board.phones.place)
        if missing := [seat for seat in sorted(table.keys) if not board.has(seat)]:
            text += " " + tr("Not connected: {names}.").format(names=names(table.record, missing))
        self.bar.say(text, [seats, Choice(tr("Stop listening"), board.stop)])
