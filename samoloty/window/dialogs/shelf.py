"""The shelf of past games: open, rename, export, delete and restore."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListView, QScroller, QVBoxLayout, QWidget

from samoloty.core.record import LONGEST_TITLE, AnyRecord
from samoloty.drawing.report import report
from samoloty.saves.format import BadFile, load
from samoloty.ui.theme import em
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.forms import NameEdit
from samoloty.ui.widgets.labels import plain_label
from samoloty.window.dialogs.dialog import Dialog
from samoloty.window.dialogs.shelf_model import ShelfModel
from samoloty.window.window import Window
from samoloty.words.files import cannot_open, cannot_write
from samoloty.words.language import tr
from samoloty.words.match import title


class ShelfDialog(Dialog):
    def __init__(self, window: Window) -> None:
        body = QWidget()
        super().__init__(window, tr("Shelf"), body, 54, 42)
        self._window, self._autosave = window, window.autosave
        self._in_bin = False
        self.message = plain_label()
        self.model = ShelfModel(self)
        self.list = QListView(uniformItemSizes=True, spacing=3)
        self.list.setIconSize(QSize(10 * em(), 7 * em()))
        self.list.setAccessibleName(tr("Shelf"))
        self.list.setModel(self.model)
        self.list.selectionModel().currentChanged.connect(self._offer)
        self.list.doubleClicked.connect(self.choices.take_primary)
        QScroller.grabGesture(self.list.viewport())
        rows = QVBoxLayout(body)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self.message)
        rows.addWidget(self.list)
        self._stock()

    @property
    def _path(self) -> Path:
        return self.model.paths[self.list.currentIndex().row()]

    def _stock(self, message: str = "") -> None:
        row = max(0, self.list.currentIndex().row())
        self._autosave.flush()
        self.model.stock(self._autosave.shelf.paths(self._in_bin))
        count = len(self.model.paths)
        self.list.setCurrentIndex(self.model.index(min(row, count - 1)))
        usual = tr("%n deleted game(s).", "", count) if self._in_bin else tr("%n game(s) on the shelf.", "", count)
        self.message.setText(message or usual)
        self._offer()

    def _offer(self) -> None:
        chosen = self.list.currentIndex().isValid()
        other_side = Choice(tr("Deleted games"), self._turn_over, checked=self._in_bin)
        if self._in_bin:
            self.offer(other_side, Choice(tr("Restore"), self._restore, True, enabled=chosen))
            return
        self.offer(
            other_side,
            Choice(tr("Delete"), self._delete, enabled=chosen),
            Choice(tr("Rename…"), lambda: self._with_record(self._ask_title), enabled=chosen),
            Choice(tr("Export PDF…"), lambda: self._with_record(self._export), enabled=chosen),
            Choice(tr("Open"), lambda: self._with_record(self._open), True, enabled=chosen),
        )

    def _turn_over(self) -> None:
        self._in_bin = not self._in_bin
        self._stock()

    def _with_record(self, act: Callable[[Path, AnyRecord], None]) -> None:
        try:
            record = load(self._path)
        except BadFile as error:
            self.message.setText(cannot_open(self._path, error))
        else:
            act(self._path, record)

    def _open(self, path: Path, record: AnyRecord) -> None:
        self.accept()
        self._window.open_from_shelf(path)

    def _export(self, path: Path, record: AnyRecord) -> None:
        self.accept()
        self._window.export_pages(report(record), title(record))

    def _ask_title(self, path: Path, record: AnyRecord) -> None:
        name = NameEdit(title(record), LONGEST_TITLE)
        name.setAccessibleName(tr("Title"))
        name.selectAll()
        asking = Dialog(self, tr("Title"), name, 28, 6)

        def rename() -> None:
            asking.accept()
            self._autosave.flush()
            self._with_record(retitle)

        def retitle(path: Path, latest: AnyRecord) -> None:
            """Read again: another window may have played on while the title was being typed."""
            self._change(path, lambda: self._autosave.shelf.put(path, replace(latest, title=name.name)))
            if path == self._autosave.path:
                self._window.open_from_shelf(path)

        asking.offer(Choice(tr("Rename"), rename, primary=True))
        asking.open()

    def _delete(self) -> None:
        path = self._path
        if path == self._autosave.path:
            self._window.blank_sheet()
        self._change(path, lambda: self._autosave.shelf.delete(path), tr("Deleted games can still be restored."))

    def _restore(self) -> None:
        path = self._path
        self._change(path, lambda: self._autosave.shelf.restore(path))

    def _change(self, path: Path, change: Callable[[], None], message: str = "") -> None:
        if self._autosave.is_in_another_window(path):
            self.message.setText(tr("That game is open in another window."))
            return
        try:
            change()
        except OSError as error:
            message = cannot_write(path, error)
        self._stock(message)


def show(window: Window) -> None:
    ShelfDialog(window).open()
