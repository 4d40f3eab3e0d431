"""New game: one page for each game."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from samoloty import games
from samoloty.core.record import AnyRecord
from samoloty.ui.screen import Form, Host
from samoloty.ui.widgets.buttons import Choice
from samoloty.window.dialogs.dialog import Dialog, Tabs, scrolling
from samoloty.words.language import tr


class NewGame(Dialog):
    def __init__(self, parent: QWidget, host: Host, last_of: Callable[[str], AnyRecord], game: str) -> None:
        """It opens on the page of `game`. Each page is filled in from the last match of its kind."""
        self.tabs = Tabs()
        super().__init__(parent, tr("New game"), self.tabs, 56, 43)
        self._host, self._last_of = host, last_of
        self.forms: dict[int, Form] = {}
        self._pages = [QWidget() for _ in games.GAMES]
        for page, title in zip(self._pages, games.titles().values(), strict=True):
            self.tabs.addTab(page, title)
        self.tabs.setCurrentIndex(games.GAMES.index(game))
        self.tabs.currentChanged.connect(self._fill)
        self._fill(self.tabs.currentIndex())
        self.offer(Choice(tr("Start"), self._start, primary=True))

    def _fill(self, index: int) -> None:
        """A game is loaded only when its page is looked at."""
        if index not in self.forms:
            game = games.GAMES[index]
            form = self.forms[index] = games.named(game).form(self._last_of(game))
            QVBoxLayout(self._pages[index]).addWidget(scrolling(form))

    def _start(self) -> None:
        self.accept()
        self.forms[self.tabs.currentIndex()].start(self._host)
