"""The menus, and the strip of everyday buttons at the foot of the window. What a command does is not decided here."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from samoloty import games
from samoloty.core.languages import LANGUAGES
from samoloty.ui.preferences import Preferences
from samoloty.ui.screen import Offer, ScreenCommand
from samoloty.ui.widgets.buttons import Button, Choice
from samoloty.ui.widgets.tray import Tray
from samoloty.window.shortcuts import CLASSROOM_KEYS
from samoloty.words.language import tr

WindowCommand = Literal[
    "new", "shelf", "open", "pdf", "export", "quit", "kit", "worksheets", "rules", "sample", "about", "copy", "board"
]
Command = ScreenCommand | WindowCommand

_USUAL_STRIP = "new shelf pdf | undo redo | replay hint pen fit"
_CLASSROOM_STRIP = "menu lessons undo | out fit in | pen laser explain guess arrange overrule | classroom"
_WHEN_OF_USE = ("redo", "replay")  # Each ends a group of the strip, so its empty place is no gap.
_REPEATING = ("undo", "redo", "in", "out")  # Any other acts once, however long its key is held.
_TOGGLES = ("replay", "pen", "fit", "laser", "arrange", "overrule")


class Menus(QWidget):
    """Made anew when the preferences change."""

    commanded = Signal()  # Just before a command is carried out.

    def __init__(
        self,
        offers: Callable[[], Mapping[Command, Offer]],
        preferences: Preferences,
        prefer: Callable[[Preferences], None],
        teach: Callable[[str, int], None],
        game_on_show: Callable[[], str],
    ) -> None:
        super().__init__()
        self._offers, self._preferences, self._prefer, self._teach = offers, preferences, prefer, teach
        self._game_on_show = game_on_show
        self.named: dict[str, QAction] = {}
        self._commands: dict[Command, QAction] = {}
        self._buttons: dict[str, Button] = {}
        self.menus = [self._game_menu(), self._move_menu(), self._view_menu(), self._teach_menu(), self._help_menu()]
        self.named["menu"] = QAction(tr("Menu"), self, autoRepeat=False)
        self.named["menu"].triggered.connect(self._pop_up_menus)
        self.named["lessons"] = QAction(tr("Lessons"), self, autoRepeat=False)
        self.named["lessons"].triggered.connect(self._pop_up_lessons)
        if preferences.classroom:  # A full screen cannot grow: on a narrow one the buttons squeeze, and none is lost.
            self.setMinimumWidth(1)
        row = QHBoxLayout(self)
        row.setSpacing(2)
        row.setContentsMargins(6, 2 - preferences.classroom, 6, 2 - preferences.classroom)
        for name in (_CLASSROOM_STRIP if preferences.classroom else _USUAL_STRIP).split():
            row.addStretch() if name == "|" else row.addWidget(self._button(name))

    def follow(self) -> None:
        """Enable what can be done now. The strip leaves out what this screen never does."""
        offers = self._offers()
        for command, action in self._commands.items():
            offer = offers.get(command)
            action.setEnabled(bool(offer and offer.enabled))
            action.setChecked(bool(offer and offer.checked))
            if button := self._buttons.get(command):
                button.setVisible(action.isEnabled() if command in _WHEN_OF_USE else offer is not None)
        self._commands["phones"].setVisible("phones" in offers)  # The paper duel's players need not meet it.

    def _button(self, name: str) -> Button:
        button = self._buttons[name] = Button.for_action(self.named[name])
        policy = button.sizePolicy()
        policy.setRetainSizeWhenHidden(name in _WHEN_OF_USE)  # Undo must stay under the pointer.
        button.setSizePolicy(policy)
        return button

    def _game_menu(self) -> QMenu:
        menu = QMenu(tr("&Game"), self)
        self._command(menu, "new", tr("New game…"), "Ctrl+N", tr("New game"))
        self._command(menu, "shelf", tr("Shelf of past games…"), "Ctrl+L", tr("Shelf"))
        self._command(menu, "open", tr("Open…"), "Ctrl+O")
        self._command(menu, "save", tr("Save as…"), "Ctrl+S")
        menu.addSeparator()
        self._command(menu, "pdf", tr("Export PDF…"), "Ctrl+E", tr("Export PDF"))
        self._command(menu, "export", tr("Export or print…"), "Ctrl+P")
        self._command(menu, "copy", tr("Copy picture"), "Ctrl+Shift+C")
        menu.removeAction(self.named["copy"])  # Its key stays, and its button is in Export or print.
        menu.addSeparator()
        self._command(menu, "phones", tr("Play from phones…"))
        self._command(menu, "glide", tr("Glide it out…"))
        self._command(menu, "resign", tr("Resign or agree a draw…"))
        self._command(menu, "quit", tr("Quit"), "Ctrl+Q")
        return menu

    def _move_menu(self) -> QMenu:
        menu = QMenu(tr("&Move"), self)
        self._command(menu, "undo", tr("Undo"), "Ctrl+Z")
        self._command(menu, "redo", tr("Redo"), "Ctrl+Y; Ctrl+Shift+Z")
        self._command(menu, "hint", tr("Hint"), "F2")
        self._command(menu, "replay", tr("Replay"), "Ctrl+R")
        self._command(menu, "pen", tr("Doodle"), "Ctrl+D")
        return menu

    def _view_menu(self) -> QMenu:
        menu, now = QMenu(tr("&View"), self), self._preferences
        self._command(menu, "in", tr("Zoom in"), "Ctrl++; Ctrl+=", "+")
        self._command(menu, "out", tr("Zoom out"), "Ctrl+-", "−")
        self._command(menu, "fit", tr("Whole page"), "Ctrl+0", tr("Fit"))
        menu.addSeparator()
        self._switch(menu, "follow", tr("Follow the fight"), now.follow, now._replace(follow=not now.follow))
        self._switch(menu, "animations", tr("Animations"), now.animations, now._replace(animations=not now.animations))
        themes, languages = menu.addMenu(tr("Theme")), menu.addMenu("Language / Język")
        for theme, label in {"": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}.items():
            self._switch(themes, f"theme:{theme}", label, now.theme == theme, now._replace(theme=theme))
        for code, label in ({"": tr("As the system")} | {code: each.name for code, each in LANGUAGES.items()}).items():
            self._switch(languages, f"language:{code}", label, now.language == code, now._replace(language=code))
        return menu

    def _teach_menu(self) -> QMenu:
        menu, now = QMenu(tr("&Teach"), self), self._preferences
        lessons = menu.addMenu(tr("Lessons"))
        lessons.aboutToShow.connect(partial(self._list_lessons, lessons))
        classroom = now._replace(classroom=not now.classroom)
        self._switch(menu, "classroom", tr("Classroom mode"), now.classroom, classroom, CLASSROOM_KEYS, tr("Classroom"))
        menu.addSeparator()
        self._command(menu, "laser", tr("Laser pointer"), short=tr("Laser"))
        explain, guess = now._replace(explain=not now.explain), now._replace(guess=not now.guess)
        self._switch(menu, "explain", tr("Explain each verdict"), now.explain, explain, short=tr("Explain"))
        self._switch(menu, "guess", tr("Guess, then measure"), now.guess, guess, short=tr("Guess"))
        self._command(menu, "arrange", tr("Set up a position"), short=tr("Set up"))
        self._command(menu, "overrule", tr("Overrule"))
        menu.addSeparator()
        self._command(menu, "board", tr("Class board"), "Ctrl+B")
        self._command(menu, "kit", tr("Paper kit…"))
        self._command(menu, "worksheets", tr("Worksheets…"))
        return menu

    def _help_menu(self) -> QMenu:
        menu = QMenu(tr("&Help"), self)
        self._command(menu, "rules", tr("Rules"), "F1")
        self._command(menu, "sample", tr("Sample duel"))
        self._command(menu, "about", tr("Keys and credits"))
        return menu

    def _list_lessons(self, menu: QMenu) -> None:
        menu.clear()
        for game, lessons in self._lessons().items():
            menu.addSection(game)
            for lesson in lessons:
                menu.addAction(lesson.label, lesson.act)

    def _lessons(self) -> dict[str, list[Choice]]:
        """By their game's title, with the game on show first."""
        return {
            games.titles()[game]: [
                Choice(f"{index + 1}. {title}", partial(self._teach, game, index))
                for index, title in enumerate(games.turn_based(game).lessons().titles())
            ]
            for game in sorted(games.TURN_BASED, key=lambda game: game != self._game_on_show())
        }

    def _pop_up_lessons(self) -> None:
        Tray(self, self._lessons())

    def _command(self, menu: QMenu, command: Command, text: str, keys: str = "", short: str = "") -> None:
        action = self._commands[command] = self._add(
            menu, command, text, partial(self._carry_out, command), keys, short
        )
        action.setCheckable(command in _TOGGLES)

    def _carry_out(self, command: Command) -> None:
        self.commanded.emit()
        if (offer := self._offers().get(command)) and offer.enabled:
            offer.act()

    def _switch(
        self, menu: QMenu, name: str, text: str, is_on: bool, then: Preferences, keys: str = "", short: str = ""
    ) -> None:
        action = self._add(menu, name, text, partial(self._prefer, then), keys, short)
        action.setCheckable(True)
        action.setChecked(is_on)

    def _add(self, menu: QMenu, name: str, text: str, act: Callable[[], object], keys: str, short: str) -> QAction:
        action = self.named[name] = menu.addAction(text)
        action.setIconText(short or text)
        action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
        action.setAutoRepeat(name in _REPEATING)
        action.triggered.connect(lambda: act())
        self.addAction(action)  # So that its keys work while the menu bar is hidden.
        return action

    def _pop_up_menus(self) -> None:
        menus = QMenu(self)
        menus.setStyleSheet("QMenu::item { min-height: 48px; padding: 0 48px 0 24px }")
        for menu in self.menus:
            menu.setStyleSheet(menus.styleSheet())
            menus.addMenu(menu)
        menus.popup(self.mapToGlobal(QPoint(0, -menus.sizeHint().height())))
