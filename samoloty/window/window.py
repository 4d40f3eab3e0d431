"""The window: it holds one game at a time, and sees that none is ever lost."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMenuBar, QVBoxLayout, QWidget

from samoloty.airfight.rules.setup import PRESETS, new_record
from samoloty.core.assets import RESOURCES
from samoloty.core.dice import new_seed
from samoloty.core.record import AnyRecord, Seat
from samoloty.saves.format import BadFile, load
from samoloty.saves.shelf import Shelf
from samoloty.ui.desk import Desk
from samoloty.ui.game import Screen
from samoloty.ui.preferences import Preferences, home, settings
from samoloty.ui.theme import Role, apply_theme, em
from samoloty.ui.widgets.bar import Bar
from samoloty.ui.widgets.buttons import Choice
from samoloty.window.autosave import Autosave
from samoloty.window.commands import Commands
from samoloty.words.files import cannot_open, cannot_write
from samoloty.words.language import LANGUAGES, system_language, tr, use_language

if TYPE_CHECKING:
    from samoloty.drawing.pages import Page
    from samoloty.window.filing import Filing

SAMPLE = RESOURCES / "samples" / "duel.samoloty"


class Window(QWidget):
    latest: AnyRecord  # The latest match, to go back to after lessons.

    def __init__(self, file: Path | None = None) -> None:
        self.preferences = Preferences.load()
        _apply(self.preferences)
        super().__init__()
        self.autosave = Autosave(Shelf(home() / "shelf"), self)
        self.autosave.failed.connect(self._tell_unsaved)
        self.autosave.recovered.connect(self._tell_saved)
        self.game_screen = Screen()
        self.notice = Bar(2.7, 1, Role.AlternateBase)
        self.notice.hide()
        self._menu_bar, self.commands = QMenuBar(), Commands(self)
        self._rows = QVBoxLayout(self)
        self._rows.setSpacing(0)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setMenuBar(self._menu_bar)
        self._rows.addWidget(self.notice)
        self._rows.addWidget(self.game_screen, 1)
        self._rows.addWidget(self.commands)
        self._lay_out()
        self._quitting_unsaved = False
        self.setAcceptDrops(True)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        self._place()
        self._offer_lessons()
        if not (file and self.open_file(file)) and not self._resume():
            self.blank_sheet()

    @property
    def desk(self) -> Desk | None:
        return self.game_screen if isinstance(self.game_screen, Desk) else None

    @cached_property
    def filing(self) -> "Filing":
        from samoloty.window.filing import Filing  # Not needed for the first sight of the sheet.

        return Filing(self)

    def blank_sheet(self) -> None:
        """It goes on the shelf with its first step."""
        self.autosave.release()
        self._show_match(new_record([Seat(), Seat()], PRESETS["original"], new_seed()))

    def play(self, record: AnyRecord) -> None:
        self.autosave.release()
        self.autosave.keep(record)
        self._show_match(record)

    def open_file(self, path: Path) -> bool:
        """A copy goes on the shelf and is played on; the file itself is never written to."""
        if record := self._read(path):
            self.play(record)
        return record is not None

    def open_sample(self) -> None:
        self.open_file(SAMPLE)

    def open_from_shelf(self, path: Path) -> bool:
        self.autosave.flush()
        record = self.autosave.unsaved(path) or self._read(path)
        if record and not self.autosave.take(path):
            self.tell(tr("That game is open in another window."))
        elif record:
            self.autosave.keep(record)
            self._show_match(record)
            return True
        return False

    def teach(self, game: str, index: int) -> None:
        from samoloty.ui.lessons import LessonDesk

        self.notice.hide()
        self.show_screen(LessonDesk(game, index, self, self.teach, self._back_to_match))

    def show_screen(self, screen: Screen) -> None:
        old, self.game_screen = self.game_screen, screen
        old.leave()
        self._rows.replaceWidget(old, screen)
        old.hide()
        old.deleteLater()
        screen.show()
        self.setFocusProxy(screen)
        screen.setFocus()
        if isinstance(screen, Desk):
            screen.refreshed.connect(self._follow)
        else:
            self.notice.hide()
        self._follow()

    def tell(self, text: str, *choices: Choice) -> None:
        """Above the sheet, and without stopping play."""
        self.notice.say(text, [*choices, Choice(tr("Close"), self.notice.hide)])
        self.notice.show()

    def export_pdf(self) -> None:
        self.export_pages(self.game_screen.pages(None), self.game_screen.title())

    def export_pages(self, pages: list["Page"], title: str) -> None:
        self.filing.export(pages, title)

    def save_record(self, record: AnyRecord) -> None:
        self.filing.save_as(record)

    def prefer(self, name: str, value: str | bool) -> None:
        self.preferences.remember(name, value)
        if name in ("language", "theme", "classroom"):
            self.notice.hide()
            _apply(self.preferences)
        old, self.commands = self.commands, Commands(self)
        self._rows.replaceWidget(old, self.commands)
        old.hide()
        old.deleteLater()
        self.commands.show()
        self._lay_out()
        if name == "classroom":
            self._fill_the_screen()
        self.game_screen.restyle()
        self.game_screen.setFocus()
        self._follow()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_file(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.autosave.flush() and not self._quitting_unsaved:
            self._quitting_unsaved = True
            self.tell(tr("The game could not be saved. Save it elsewhere, or quit again to lose it."), *self._rescue())
            event.ignore()
            return
        self.game_screen.leave()
        self.autosave.release()
        if not self.preferences.classroom:
            settings().setValue("geometry", self.saveGeometry())

    def _show_match(self, record: AnyRecord) -> None:
        desk = Desk(record, self)
        desk.changed.connect(self._keep)
        self.latest = record
        self.show_screen(desk)

    def _keep(self, record: AnyRecord) -> None:
        self.latest = record
        self.autosave.keep(record)

    def _back_to_match(self) -> None:
        self._show_match(self.latest)

    def _resume(self) -> bool:
        path = self.autosave.shelf.last()
        record = self._read(path) if path and self.autosave.take(path) else None
        if record:
            self._show_match(record)
        return record is not None

    def _read(self, path: Path) -> AnyRecord | None:
        try:
            return load(path)
        except BadFile as error:
            self.tell(cannot_open(path, error))
            return None

    def _offer_lessons(self) -> None:
        if not self.preferences.lessons_offered:
            self.preferences.remember("lessons_offered", True)
            offer = Choice(tr("Start the lessons"), partial(self.teach, "airfight", 0))
            self.tell(tr("New to Airfight? Six one-minute lessons teach it."), offer)

    def _tell_unsaved(self, path: Path, error: OSError) -> None:
        self.tell(tr("Play on, but this game is not being saved.") + " " + cannot_write(path, error), *self._rescue())

    def _tell_saved(self) -> None:
        self._quitting_unsaved = False
        self.tell(tr("Saving works again: every game is on the shelf."))

    def _rescue(self) -> list[Choice]:
        return [Choice(tr("Save as…"), lambda: self.save_record(self.latest))]

    def _follow_system_theme(self) -> None:
        self.prefer("theme", self.preferences.theme)

    def _follow(self) -> None:
        self.commands.follow()
        # Qt takes "[*]" in a title for its own marker, unless it is doubled.
        self.setWindowTitle(f"{self.game_screen.title()} – Samoloty".replace("[*]", "[*][*]"))

    def _lay_out(self) -> None:
        self._menu_bar.clear()
        for menu in self.commands.menus:
            self._menu_bar.addMenu(menu)
        self._menu_bar.setVisible(not self.preferences.classroom)
        self._rows.removeWidget(self.notice)
        self._rows.insertWidget(self.preferences.classroom, self.notice)  # On a wall board, below the sheet.

    def _place(self) -> None:
        stored = settings().value("geometry")
        if not (isinstance(stored, QByteArray) and self.restoreGeometry(stored)):
            room = QApplication.primaryScreen().availableSize() - QSize(16, 48)  # Leaves room for the frame.
            self.resize(QSize(80 * em(), 52 * em()).boundedTo(room))
        if self.preferences.classroom:
            self._fill_the_screen()

    def _fill_the_screen(self) -> None:
        state = self.windowState() & ~Qt.WindowState.WindowFullScreen
        self.setWindowState(state | Qt.WindowState.WindowFullScreen if self.preferences.classroom else state)


def _apply(preferences: Preferences) -> None:
    use_language(preferences.language if preferences.language in LANGUAGES else system_language())
    apply_theme(preferences)
