"""The shelf of past games: search, open, rename, export, delete and restore."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListView, QScroller, QVBoxLayout, QWidget

from samoloty.core.record import LONGEST_TITLE, AnyRecord
from samoloty.games import pages_of
from samoloty.saves.format import BadFile
from samoloty.ui.theme import em
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.forms import NameEdit
from samoloty.ui.widgets.labels import plain_label
from samoloty.window.autosave import Autosave
from samoloty.window.dialogs.dialog import Dialog
from samoloty.window.dialogs.shelf_index import ShelfIndex
from samoloty.window.dialogs.shelf_model import ShelfModel
from samoloty.window.filing import Filing
from samoloty.window.open_games import OpenGames
from samoloty.words.files import cannot_open, cannot_write
from samoloty.words.language import tr
from samoloty.words.match import players, title
from samoloty.words.text import bare


class _Games(QListView):
    def __init__(self, search: QLineEdit) -> None:
        super().__init__(uniformItemSizes=True, spacing=3)
        self._search = search

    def keyboardSearch(self, search: str) -> None:
        self._search.setFocus()
        self._search.insert(search)


class ShelfDialog(Dialog):
    def __init__(self, parent: QWidget, autosave: Autosave, games: OpenGames, filing: Filing) -> None:
        body = QWidget()
        super().__init__(parent, tr("Shelf"), body, 60, 42)
        self._autosave, self._games, self._filing = autosave, games, filing
        self._in_bin = False
        self.message = plain_label()
        self.model = ShelfModel(autosave, self)
        self._paths: list[Path] = []  # Before the search.
        self.index, self.rivalry = ShelfIndex(autosave, self), plain_label()
        self.index.grown.connect(self._narrow)
        self.search = QLineEdit(placeholderText=tr("Search: a name, a date, a game…"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(self._narrow)
        self.list = _Games(self.search)
        self.list.setIconSize(QSize(10 * em(), 7 * em()))
        self.list.setAccessibleName(tr("Shelf"))
        self.list.setModel(self.model)
        self.list.selectionModel().currentChanged.connect(self._offer)
        self.list.doubleClicked.connect(self.choices.take_primary)
        QScroller.grabGesture(self.list.viewport())
        rows = QVBoxLayout(body)
        rows.setContentsMargins(0, 0, 0, 0)
        top = QHBoxLayout()
        top.addWidget(self.message, 1)
        top.addWidget(self.search, 1)
        rows.addLayout(top)
        rows.addWidget(self.list)
        rows.addWidget(self.rivalry)
        self._list_games()

    @property
    def _path(self) -> Path:
        return self.model.paths[self.list.currentIndex().row()]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.list.setFocus()

    def _list_games(self, message: str = "") -> None:
        self._paths = self._autosave.paths(self._in_bin)
        self.model.forget()
        self._show_rows()
        count = len(self._paths)
        usual = tr("%n deleted game(s).", "", count) if self._in_bin else tr("%n game(s) on the shelf.", "", count)
        self.message.setText(message or usual)
        self.index.cover(self._paths)

    def _found(self) -> list[Path]:
        words = self.search.text()
        return [path for path in self._paths if self.index.matches(path, words)] if words else self._paths

    def _narrow(self) -> None:
        if self._found() != self.model.paths:
            self._show_rows()
        self._offer()

    def _show_rows(self) -> None:
        row = self.list.currentIndex().row()
        chosen, found = self._path if row >= 0 else None, self._found()
        self.model.list_games(found)
        row = found.index(chosen) if chosen in found and self.search.text() else min(max(row, 0), len(found) - 1)
        self.list.setCurrentIndex(self.model.index(row))

    def _offer(self) -> None:
        chosen = self.list.currentIndex().isValid()
        if not self.index.is_complete:
            self.rivalry.setText(tr("Reading the games…"))
        elif chosen:
            self.rivalry.setText("" if self._in_bin else self.index.head_to_head(self._path))
        else:
            self.rivalry.setText(tr("No game has all those words.") if self._paths else "")
        in_a_series = chosen and self.index.is_complete and len(self.index.series(self._path)) > 1
        other_side = Choice(tr("Deleted games"), self._turn_over, checked=self._in_bin)
        if self._in_bin:
            self.offer(other_side, Choice(tr("Restore"), self._move, True, enabled=chosen))
            return
        self.offer(
            other_side,
            Choice(tr("Delete"), partial(self._move, tr("Deleted games can still be restored.")), enabled=chosen),
            Choice(tr("Rename…"), lambda: self._with_record(self._ask_title), enabled=chosen),
            Choice(tr("Export PDF…"), lambda: self._with_record(self._export), enabled=chosen),
            Choice(tr("Export series…"), self._export_series, enabled=in_a_series),
            Choice(tr("Open"), lambda: self._with_record(self._open), True, enabled=chosen),
        )

    def _turn_over(self) -> None:
        self._in_bin = not self._in_bin
        self._list_games()

    def _with_record(self, act: Callable[[Path, AnyRecord], None]) -> None:
        try:
            record = self._autosave.load(self._path)
        except BadFile as error:
            self.message.setText(cannot_open(self._path, error))
        else:
            act(self._path, record)

    def _open(self, path: Path, record: AnyRecord) -> None:
        self.accept()
        self._games.open_entry(path)

    def _export(self, path: Path, record: AnyRecord) -> None:
        self.accept()
        self._filing.export(pages_of(record), title(record))

    def _export_series(self) -> None:
        records = []
        for path in self.index.series(self._path):
            try:
                records.append(self._autosave.load(path))
            except BadFile as error:
                self.message.setText(cannot_open(path, error))
                return
        self.accept()
        name = tr("{title}, the series").format(title=players(records[0].seats))
        self._filing.export([page for record in records for page in pages_of(record)], name)

    def _ask_title(self, path: Path, record: AnyRecord) -> None:
        name = NameEdit(bare(title(record)), LONGEST_TITLE)
        name.setAccessibleName(tr("Title"))
        name.selectAll()
        asking = Dialog(self, tr("Title"), name, 28, 6)

        def rename() -> None:
            asking.accept()
            self._change(path, partial(self._games.rename, path, name.name))

        asking.offer(Choice(tr("Rename"), rename, primary=True))
        asking.open()

    def _move(self, message: str = "") -> None:
        self._change(self._path, partial(self._games.move, self._path), message)

    def _change(self, path: Path, change: Callable[[], None], message: str = "") -> None:
        if not self._autosave.claim(path):
            self.message.setText(tr("That game is open in another window."))
            return
        self.index.forget(path)
        try:
            change()
        except OSError as error:
            message = cannot_write(path, error)
        except BadFile as error:
            message = cannot_open(path, error)
        self._games.release(path)
        self._list_games(message)
