"""The menus, and the strip of everyday buttons at the foot of the window."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from samoloty.games import TURN_BASED
from samoloty.ui.desk import Desk
from samoloty.ui.tools import undoing
from samoloty.ui.tools.ending import GivingUp
from samoloty.ui.tools.tool import Aside, Tool
from samoloty.ui.widgets.buttons import Button
from samoloty.words.language import LANGUAGES, tr
from samoloty.words.match import game_name

if TYPE_CHECKING:
    from samoloty.window.window import Window

_USUAL_STRIP = "new shelf | undo redo hint replay pdf | out fit in | classroom"
_CLASSROOM_STRIP = "menu undo | laser explain guess arrange overrule | classroom"


class Commands(QWidget):
    """Made anew when the language or the mode changes."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.named: dict[str, QAction] = {}
        self._conditions: dict[QAction, Callable[[Desk], object]] = {}
        self._asides: list[QAction] = []
        self._in_hand: tuple[QAction, Tool] | None = None
        self.menus = [self._game_menu(), self._edit_menu(), self._view_menu(), self._teach_menu(), self._help_menu()]
        self.named["menu"] = QAction(tr("Menu"), self)
        self.named["menu"].triggered.connect(self._pop_up_menus)
        row = QHBoxLayout(self)
        row.setSpacing(2)
        row.setContentsMargins(6, 2, 6, 2)
        for name in (_CLASSROOM_STRIP if window.preferences.classroom else _USUAL_STRIP).split():
            row.addStretch() if name == "|" else row.addWidget(Button.for_action(self.named[name]))

    def follow(self) -> None:
        """Enable what can be done now."""
        desk = self._window.desk
        for action, condition in self._conditions.items():
            action.setEnabled(bool(desk and condition(desk)))
        for action in self._asides:
            action.setChecked(bool(desk and self._in_hand == (action, desk.tool)))
        self.named["laser"].setChecked(bool(desk and desk.laser))

    def _game_menu(self) -> QMenu:
        window, menu = self._window, QMenu(tr("&Game"), self)
        self._add(menu, "new", tr("New game…"), partial(self._open, "new_game"), "Ctrl+N", tr("New game"))
        self._add(menu, "shelf", tr("Shelf of past games…"), partial(self._open, "shelf"), "Ctrl+L", tr("Shelf"))
        self._add(menu, "open", tr("Open…"), lambda: window.filing.open(), "Ctrl+O")
        self._on_desk(menu, "save", tr("Save as…"), lambda desk: window.save_record(desk.match.record), "Ctrl+S")
        menu.addSeparator()
        self._add(menu, "pdf", tr("Export PDF…"), window.export_pdf, "Ctrl+E", tr("Export PDF"))
        self._add(menu, "export", tr("Export or print…"), partial(self._open, "export"), "Ctrl+P")
        menu.addSeparator()
        self._aside(menu, "resign", tr("Resign or agree a draw…"), GivingUp, lambda d: d.match.awaited and d.people)
        self._add(menu, "quit", tr("Quit"), window.close, "Ctrl+Q")
        return menu

    def _edit_menu(self) -> QMenu:
        menu = QMenu(tr("&Move"), self)

        def playing(desk: Desk) -> bool:
            return not isinstance(desk.tool, Aside)

        def can_redo(desk: Desk) -> bool:
            return playing(desk) and desk.match.record.cursor < len(desk.match.record.steps)

        self._on_desk(menu, "undo", tr("Undo"), undoing.undo, "Ctrl+Z", lambda d: playing(d) and undoing.can_undo(d))
        self._on_desk(menu, "redo", tr("Redo"), undoing.redo, "Ctrl+Y; Ctrl+Shift+Z", can_redo)
        self._on_desk(menu, "hint", tr("Hint"), lambda d: d.tool.hint and d.tool.hint(), "F2", lambda d: d.tool.hint)
        self._aside(menu, "replay", tr("Replay"), _replay, lambda d: d.match.record.cursor, "Ctrl+R")
        return menu

    def _view_menu(self) -> QMenu:
        menu = QMenu(tr("&View"), self)
        self._on_desk(menu, "in", tr("Zoom in"), partial(_zoom, 1.4), "Ctrl++; Ctrl+=").setIconText("+")
        self._on_desk(menu, "out", tr("Zoom out"), partial(_zoom, 1 / 1.4), "Ctrl+-").setIconText("−")
        self._on_desk(menu, "fit", tr("Fit"), lambda desk: desk.canvas.look_at(desk.canvas.view.fitted()), "Ctrl+0")
        menu.addSeparator()
        self._switch(menu, "animations", tr("Animations"))
        themes = {"": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        self._one_of(menu.addMenu(tr("Theme")), "theme", themes)
        self._one_of(menu.addMenu("Language / Język"), "language", {"": tr("As the system")} | LANGUAGES)
        return menu

    def _teach_menu(self) -> QMenu:
        menu = QMenu(tr("&Teach"), self)
        lessons = menu.addMenu(tr("Lessons"))
        lessons.aboutToShow.connect(partial(self._list_lessons, lessons))
        self._switch(menu, "classroom", tr("Classroom mode"), "F11").setIconText(tr("Classroom"))
        menu.addSeparator()
        laser = self._on_desk(menu, "laser", tr("Laser pointer"), Desk.toggle_laser)
        laser.setIconText(tr("Laser"))
        laser.setCheckable(True)
        self._switch(menu, "explain", tr("Explain each verdict")).setIconText(tr("Explain"))
        self._switch(menu, "guess", tr("Guess, then measure")).setIconText(tr("Guess"))
        self._aside(
            menu,
            "arrange",
            tr("Set up a position"),
            lambda desk: desk.game.TEACHING["arrange"](desk),
            lambda desk: "arrange" in desk.game.TEACHING,
        ).setIconText(tr("Set up"))
        self._aside(
            menu,
            "overrule",
            tr("Overrule"),
            lambda desk: desk.game.TEACHING["overrule"](desk),
            lambda desk: "overrule" in desk.game.TEACHING and desk.match.awaited,
        )
        menu.addSeparator()
        self._add(menu, "kit", tr("Paper kit…"), partial(self._open, "kit"))
        return menu

    def _help_menu(self) -> QMenu:
        menu = QMenu(tr("&Help"), self)
        self._add(menu, "rules", tr("Rules"), partial(self._open, "rules"), "F1")
        self._add(menu, "sample", tr("Sample duel"), self._window.open_sample)
        self._add(menu, "about", tr("Keys and credits"), partial(self._open, "about"))
        return menu

    def _list_lessons(self, menu: QMenu) -> None:
        from samoloty.ui.lessons import lessons_of

        for game in TURN_BASED if menu.isEmpty() else ():
            menu.addSection(game_name(game))
            for index, lesson in enumerate(lessons_of(game)):
                menu.addAction(f"{index + 1}. {lesson.title}", partial(self._window.teach, game, index))

    def _add(
        self, menu: QMenu, name: str, text: str, act: Callable[[], object], keys: str = "", short: str = ""
    ) -> QAction:
        action = self.named[name] = menu.addAction(text)
        action.setIconText(short or text)
        action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
        action.triggered.connect(lambda: act())
        self.addAction(action)  # So that its keys work while the menu bar is hidden.
        return action

    def _on_desk(
        self,
        menu: QMenu,
        name: str,
        text: str,
        act: Callable[[Desk], object],
        keys: str = "",
        when: Callable[[Desk], object] = bool,
    ) -> QAction:
        action = self._add(menu, name, text, lambda: self._window.desk and act(self._window.desk), keys)
        self._conditions[action] = when
        return action

    def _aside(
        self,
        menu: QMenu,
        name: str,
        text: str,
        make: Callable[[Desk], Tool],
        when: Callable[[Desk], object],
        keys: str = "",
    ) -> QAction:
        def toggle(desk: Desk) -> None:
            if self._in_hand == (action, desk.tool):
                desk.refresh()
            else:
                self._in_hand = action, make(desk)
                desk.switch_to(self._in_hand[1])

        action = self._on_desk(menu, name, text, toggle, keys, when)
        action.setCheckable(True)
        self._asides.append(action)
        return action

    def _switch(self, menu: QMenu, name: str, text: str, keys: str = "") -> QAction:
        is_on = getattr(self._window.preferences, name)
        action = self._add(menu, name, text, partial(self._window.prefer, name, not is_on), keys)
        action.setCheckable(True)
        action.setChecked(is_on)
        return action

    def _one_of(self, menu: QMenu, name: str, labels: dict[str, str]) -> None:
        for value, label in labels.items():
            action = self._add(menu, f"{name}:{value}", label, partial(self._window.prefer, name, value))
            action.setCheckable(True)
            action.setChecked(getattr(self._window.preferences, name) == value)

    def _open(self, dialog: str) -> None:
        """Dialogs are imported when first asked for, which keeps them out of the start."""
        import_module(f"samoloty.window.dialogs.{dialog}").show(self._window)

    def _pop_up_menus(self) -> None:
        menus = QMenu(self)
        menus.setStyleSheet("QMenu::item { min-height: 48px; padding: 0 48px 0 24px }")
        for menu in self.menus:
            menu.setStyleSheet(menus.styleSheet())
            menus.addMenu(menu)
        menus.popup(self.mapToGlobal(QPoint(0, -menus.sizeHint().height())))


def _replay(desk: Desk) -> Tool:
    from samoloty.ui.tools.replay import Replay

    return Replay(desk)


def _zoom(factor: float, desk: Desk) -> None:
    """About where the tool needs to be seen, so that the plane stays in view."""
    view, boxes = desk.canvas.view, desk.tool.keep_clear()
    about = view.transform.map(boxes[0].center()) if boxes else QPointF(view.width / 2, view.height / 2)
    desk.canvas.look_at(view.zoomed(factor, about))
