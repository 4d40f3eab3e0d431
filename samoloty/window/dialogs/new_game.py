"""New game: one page for each game."""

from importlib import import_module
from typing import Protocol

from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from samoloty.core.record import AnyRecord
from samoloty.games import GAMES
from samoloty.ui.game import Host
from samoloty.ui.widgets.buttons import Choice
from samoloty.window.dialogs.dialog import Dialog, scrolling
from samoloty.window.window import Window
from samoloty.words.language import tr
from samoloty.words.match import game_name


class Form(Protocol):
    """The widget `Form` of a game's `ui.<game>.form` module. `last` is the match on the desk, of any game."""

    def __init__(self, last: AnyRecord | None) -> None: ...

    def start(self, host: Host) -> None: ...


class NewGame(Dialog):
    def __init__(self, window: Window) -> None:
        self.tabs = QTabWidget(documentMode=True)
        super().__init__(window, tr("New game"), self.tabs, 56, 43)
        self._window = window
        self._last = window.latest
        self.forms: dict[int, Form] = {}
        self._pages = [QWidget() for _ in GAMES]
        for page, game in zip(self._pages, GAMES, strict=True):
            self.tabs.addTab(page, game_name(game))
        self.tabs.setAccessibleName(tr("Game"))
        self.tabs.setCurrentIndex(GAMES.index(self._last.game if window.desk else "arcade"))
        self.tabs.currentChanged.connect(self._fill)
        self._fill(self.tabs.currentIndex())
        self.offer(Choice(tr("Start"), self._start, primary=True))

    def _fill(self, index: int) -> None:
        """A game is imported only when its page is looked at."""
        if index not in self.forms:
            form = self.forms[index] = import_module(f"samoloty.{GAMES[index]}.ui.form").Form(self._last)
            QVBoxLayout(self._pages[index]).addWidget(scrolling(form))

    def _start(self) -> None:
        self.accept()
        self.forms[self.tabs.currentIndex()].start(self._window)


def show(window: Window) -> None:
    NewGame(window).open()
