"""What the shelf shows of each game. A file is read only when its row comes into view."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage

from samoloty.drawing.pages import picture
from samoloty.drawing.report import sheet_page
from samoloty.saves.format import BadFile, load
from samoloty.ui.theme import em
from samoloty.words.files import cannot_open
from samoloty.words.match import log_of, subtitle, title

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class ShelfModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.paths: list[Path] = []
        self._spine = lru_cache(maxsize=200)(_spine)

    def stock(self, paths: list[Path]) -> None:
        self.beginResetModel()
        self.paths = paths
        self._spine.cache_clear()
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.paths)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.SizeHintRole:
            return QSize(0, 7 * em() + 6)
        if role == Qt.ItemDataRole.DisplayRole:
            return self._spine(self.paths[index.row()])[0]
        return self._spine(self.paths[index.row()])[1] if role == Qt.ItemDataRole.DecorationRole else None


def _spine(path: Path) -> tuple[str, QImage | None]:
    try:
        record = load(path)
    except BadFile as error:
        return cannot_open(Path(path.name), error), None
    page, ratio = sheet_page(record), QGuiApplication.primaryScreen().devicePixelRatio()
    thumbnail = picture(page, ratio * em() * min(10 / page.width, 7 / page.height), weight=3)
    thumbnail.setDevicePixelRatio(ratio)
    return "\n".join((title(record), subtitle(record), log_of(record.game).standing(record))), thumbnail
