"""The window: one screen at a time, between its menus and its messages."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenuBar, QVBoxLayout, QWidget

from samoloty import games
from samoloty.core.assets import RESOURCES
from samoloty.core.languages import LANGUAGES
from samoloty.core.record import AnyRecord
from samoloty.drawing.pages import Page
from samoloty.saves.shelf import Shelf
from samoloty.ui.preferences import Preferences, home, recall, remember
from samoloty.ui.screen import Offer, Screen
from samoloty.ui.theme import apply_theme, em
from samoloty.ui.widgets.buttons import Choice
from samoloty.window.autosave import Autosave
from samoloty.window.desktop import may_hang_off_the_screen
from samoloty.window.filing import Filing
from samoloty.window.menus import Command, Menus
from samoloty.window.notice import Notice
from samoloty.window.open_games import OpenGames
from samoloty.window.rescue import Rescue
from samoloty.window.shortcuts import trigger_by_place
from samoloty.words.language import system_language, tr, use_language
lazy from samoloty.window.dialogs import every

SAMPLE = RESOURCES / "samples" / "duel.samoloty"
_DIALOGS: tuple[Command, ...] = ("new", "shelf", "export", "kit", "worksheets", "rules", "about")


class Window(QWidget):
    def __init__(self, file: Path | None = None) -> None:
        self.preferences = Preferences.load()
        _apply(self.preferences)
        super().__init__()
        self.game_screen = Screen()
        self.notice = Notice(self, self._place_for_notice)
        self.autosave, self.filing = Autosave(Shelf(home() / "shelf"), self), Filing(self, self.notice)
        self.games = OpenGames(self.autosave, self, self.notice)
        self.rescue = Rescue(self, self.autosave, self.filing, self.notice)
        self.autosave.reported.connect(self._follow)
        self._menu_bar, self.menus = QMenuBar(), self._new_menus()
        self._rows = QVBoxLayout(self)
        self._rows.setSpacing(0)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setMenuBar(self._menu_bar)
        self._rows.addWidget(self.game_screen, 1)
        self._rows.addWidget(self.menus)
        self._fill_menu_bar()
        self.setAcceptDrops(True)
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self._place()
        if not (file and self.games.open_file(file)):
            self.games.resume()
        if self.notice.isHidden():
            self._offer_lessons(self.games.record)

    def play(self, record: AnyRecord, on_phones: Collection[int] = ()) -> None:
        self.notice.move_on()
        self.games.play(record)
        if on_phones:
            self.game_screen.invite(on_phones)
        else:
            self._offer_lessons(record)

    def go_back(self) -> None:
        self.games.go_back(from_position=self.game_screen in self.games.desks and self.games.record.is_position)

    def teach(self, game: str, index: int) -> None:
        self.notice.hide()
        self.show_screen(games.turn_based(game).lessons().desk(index, self))

    def show_screen(self, screen: Screen) -> None:
        old, self.game_screen = self.game_screen, screen
        old.leave()
        self._rows.replaceWidget(old, screen)
        old.hide()
        if old not in self.games.desks:
            old.deleteLater()
        screen.show()
        self.setFocusProxy(screen)
        screen.setFocus()
        screen.changed.connect(self._follow, Qt.ConnectionType.UniqueConnection)
        screen.asked.connect(self.notice.arrange, Qt.ConnectionType.UniqueConnection)
        self.notice.arrange()
        self._follow()

    def export_pdf(self) -> None:
        self.export_pages(self.game_screen.pages(None), self.game_screen.title())

    def export_pages(self, pages: list[Page], title: str) -> None:
        self.filing.export(pages, title)

    def save_record(self, record: AnyRecord) -> None:
        self.filing.save_as([record])

    def prefer(self, preferences: Preferences) -> None:
        before, self.preferences = self.preferences, preferences
        preferences.store(before)
        if preferences.classroom != before.classroom:
            self.notice.move_on()
            self._fill_the_screen()
        if preferences.language != before.language:
            self.notice.hide()
        self._restyle()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.games.open_file(Path(url.toLocalFile()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(trigger_by_place(self.menus.actions(), event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.notice.arrange()  # Until now the sheet had no size.

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.rescue.may_quit():
            event.ignore()
            return
        self.game_screen.leave()
        self.autosave.close()
        if not self.preferences.classroom:
            remember("geometry", self.saveGeometry())

    def _offers(self) -> dict[Command, Offer]:
        screen, filing = self.game_screen, self.filing
        offers: dict[Command, Offer] = {
            "open": Offer(partial(filing.ask_to_open, self.games.open_file)),
            "pdf": Offer(self.export_pdf),
            "copy": Offer(lambda: filing.copy(screen.pages(None)[0])),
            "board": Offer(self._open_class_board),
            "quit": Offer(self.close),
            "sample": Offer(partial(self.games.open_file, SAMPLE)),
        }
        offers.update((command, Offer(partial(self._open_dialog, command))) for command in _DIALOGS)
        offers.update(screen.offers().items())
        return offers

    def _open_class_board(self) -> None:
        self.notice.hide()
        self.game_screen.leave()  # If it is the board already, what it holds is then saved for the new one.
        self.show_screen(games.class_board(self, self.games.last_match, partial(self._open_dialog, "export")))

    def _open_dialog(self, command: Command) -> None:
        screen, filing, notice = self.game_screen, self.filing, self.notice
        dialogs: dict[Command, Callable[[], QDialog]] = {
            "new": partial(every.NewGame, self, self, self.games.last_of, screen.game_name()),
            "shelf": partial(every.ShelfDialog, self, self.autosave, self.games, filing),
            "export": partial(every.Export, self, screen, filing, notice),
            "kit": partial(every.KitExport, self, filing, notice),
            "worksheets": partial(every.Worksheets, self, screen, filing, notice),
            "rules": partial(every.RulesDialog, self, screen.game_name()),
            "about": partial(every.About, self),
        }
        dialogs[command]().open()

    def _new_menus(self) -> Menus:
        menus = Menus(self._offers, self.preferences, self.prefer, self.teach, lambda: self.game_screen.game_name())
        menus.commanded.connect(lambda: self.game_screen.settle())
        return menus

    def _restyle(self) -> None:
        _apply(self.preferences)
        old, self.menus = self.menus, self._new_menus()
        self._rows.replaceWidget(old, self.menus)
        old.hide()
        old.deleteLater()
        self.menus.show()
        self._fill_menu_bar()
        self.game_screen.restyle()
        self.game_screen.setFocus()
        self.notice.arrange()
        self._follow()

    def _offer_lessons(self, record: AnyRecord) -> None:
        """Each game's own, the first time that it is on the desk. A class has them in its strip instead."""
        game = record.game
        setting = "lessons_offered" if game == games.TURN_BASED[0] else f"{game}/lessons_offered"
        if game in games.TURN_BASED and not self.preferences.classroom and not recall(setting, False):
            remember(setting, True)
            offer = Choice(tr("Start the lessons"), partial(self.teach, game, 0))
            text = tr("New to {game}? A few one-minute lessons teach it.")
            self.notice.tell(text.format(game=games.log_of(record).game_title()), offer)

    def _place_for_notice(self, height: int) -> QRect:
        self._rows.activate()
        return self.game_screen.place_for_notice(height).translated(self.game_screen.pos())

    def _follow(self) -> None:
        self.menus.follow()
        unsaved = " " + tr("(not saved)") if self.autosave.failure else ""
        # Qt takes "[*]" in a title for its own marker, unless it is doubled.
        self.setWindowTitle(f"{self.game_screen.title()}{unsaved} – Samoloty".replace("[*]", "[*][*]"))

    def _fill_menu_bar(self) -> None:
        self._menu_bar.clear()
        for menu in self.menus.menus:
            self._menu_bar.addMenu(menu)
        self._menu_bar.setVisible(not self.preferences.classroom)

    def _place(self) -> None:
        if not self.restoreGeometry(recall("geometry", QByteArray())):
            room = QApplication.primaryScreen().availableSize() - QSize(16, 48)  # Leaves room for the frame.
            self.resize(QSize(80 * em(), 52 * em()).boundedTo(room))
        if may_hang_off_the_screen(self):
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if self.preferences.classroom:
            self._fill_the_screen()

    def _fill_the_screen(self) -> None:
        state = self.windowState() & ~Qt.WindowState.WindowFullScreen
        self.setWindowState(state | Qt.WindowState.WindowFullScreen if self.preferences.classroom else state)


def _apply(preferences: Preferences) -> None:
    use_language(preferences.language if preferences.language in LANGUAGES else system_language())
    apply_theme(preferences)
