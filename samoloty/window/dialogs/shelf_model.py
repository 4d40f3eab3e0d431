"""What the shelf shows of each game. A file is read only when its row comes into view."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage

from samoloty.drawing.exports import picture
from samoloty.games import first_page_of, log_of
from samoloty.saves.format import BadFile
from samoloty.ui.theme import em
from samoloty.window.autosave import Autosave
from samoloty.words.files import cannot_open
from samoloty.words.language import tr
from samoloty.words.match import title

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class ShelfModel(QAbstractListModel):
    def __init__(self, autosave: Autosave, parent: QObject) -> None:
        super().__init__(parent)
        self.paths: list[Path] = []
        self._autosave, self._unsaved = autosave, set[Path]()
        self._row = lru_cache(maxsize=200)(self._read_row)

    def forget(self) -> None:
        """What was read of the games, because they may have changed."""
        self._unsaved = set(self._autosave.unsaved())
        self._row.cache_clear()

    def list_games(self, paths: list[Path]) -> None:
        self.beginResetModel()
        self.paths = paths
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.paths)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.SizeHintRole:
            return QSize(0, 7 * em() + 6)
        if role == Qt.ItemDataRole.DisplayRole:
            return self._row(self.paths[index.row()])[0]
        return self._row(self.paths[index.row()])[1] if role == Qt.ItemDataRole.DecorationRole else None

    def _read_row(self, path: Path) -> tuple[str, QImage | None]:
        try:
            record = self._autosave.load(path)
        except BadFile as error:
            return cannot_open(Path(path.name), error), None
        page, log, ratio = first_page_of(record), log_of(record), QGuiApplication.primaryScreen().devicePixelRatio()
        thumbnail = picture(page, ratio * em() * min(10 / page.width, 7 / page.height), weight=3)
        thumbnail.setDevicePixelRatio(ratio)
        standing = tr("A prepared position.") if record.is_position else log.standing()
        warning = [tr("NOT SAVED: it is only in this window's memory.")] if path in self._unsaved else []
        return "\n".join(filter(None, (title(record), log.subtitle(), log.evening(), standing, *warning))), thumbnail
