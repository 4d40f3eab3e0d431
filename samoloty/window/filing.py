"""Asking for files, and writing them with a word on how it went."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileInfo, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from samoloty.core.record import AnyRecord
from samoloty.drawing.inks import COLOUR, Inks
from samoloty.drawing.pages import Page, exported, picture
from samoloty.saves.files import sweep_drafts, write_beside, write_whole
from samoloty.saves.format import SUFFIX, encode
from samoloty.ui.preferences import recall, remember
from samoloty.window.notice import Notice
from samoloty.window.question import ask
from samoloty.words.files import cannot_write
from samoloty.words.language import tr
from samoloty.words.match import title
from samoloty.words.text import bare, isolated

_COPIED_PIXELS = 1680  # Along the longer side.


class Filing:
    def __init__(self, window: QWidget, notice: Notice) -> None:
        self._window, self._notice = window, notice

    def ask_to_open(self, then: Callable[[Path], object]) -> None:
        dialog = _file_dialog(self._window, tr("Open…"), f"Samoloty (*{SUFFIX});;{tr('All files')} (*)")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: then(_remembered(Path(name))))
        dialog.open()

    def save_as(self, records: list[AnyRecord], saved: Callable[[], object] = bool) -> None:
        """One game under a name of the players' choosing; several into a folder, where they replace nothing."""
        if len(records) == 1:
            self._ask_where(title(records[0]), SUFFIX, partial(encode, records[0]), saved)
            return
        dialog = _file_dialog(self._window, tr("Choose a folder for the games"), "")
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda folder: self._write_all(Path(folder), records, saved))
        dialog.open()

    def export(self, pages: list[Page], name: str, suffix: str = ".pdf", inks: Inks = COLOUR) -> None:
        self._ask_where(name, suffix, lambda: exported(pages, suffix, name, inks), bool)

    def copy(self, page: Page, inks: Inks = COLOUR) -> None:
        QGuiApplication.clipboard().setImage(picture(page, _COPIED_PIXELS / max(page.width, page.height), inks))
        self._notice.tell(tr("The picture is on the clipboard."))

    def _ask_where(self, name: str, suffix: str, make: Callable[[], bytes], saved: Callable[[], object]) -> None:
        dialog = _file_dialog(self._window, tr("Save as…"), f"{suffix[1:].upper()} (*{suffix})")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setLabelText(QFileDialog.DialogLabel.Accept, tr("Save"))  # Qt's own Polish says "Keep".
        # The question is ours to ask, because the dialog would ask it before the extension is added.
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.selectFile(_file_name(name, suffix))
        dialog.fileSelected.connect(lambda chosen: self._confirm(_with_suffix(chosen, suffix), make, saved))
        dialog.open()

    def _confirm(self, path: Path, make: Callable[[], bytes], saved: Callable[[], object]) -> None:
        write = partial(self._write, path, make, saved)
        if QFileInfo.exists(str(path)):
            text = tr("{file} already exists. Replace it?").format(file=isolated(path.name))
            ask(self._window, text, {tr("Replace"): write}, tr("Keep it"))
        else:
            write()

    def _write(self, path: Path, make: Callable[[], bytes], saved: Callable[[], object]) -> None:
        sweep_drafts(path.parent)
        try:
            write_whole(path, make())
        except OSError as error:
            self._notice.tell(cannot_write(path, error), lasting=True)
        else:
            self._notice.tell(tr("Saved {file}.").format(file=isolated(_remembered(path))))
            saved()

    def _write_all(self, folder: Path, records: list[AnyRecord], saved: Callable[[], object]) -> None:
        try:
            write_games(folder, records)
        except OSError as error:
            self._notice.tell(cannot_write(folder, error), lasting=True)
        else:
            self._notice.tell(tr("Saved %n game(s) in {folder}.", "", len(records)).format(folder=isolated(folder)))
            saved()


def write_games(folder: Path, records: list[AnyRecord]) -> None:
    for record in records:
        write_beside(folder / _file_name(title(record), SUFFIX), encode(record))


def _file_name(name: str, suffix: str) -> str:
    return (re.sub(r'[\\/:*?"<>|]+', " ", bare(name))[:60].strip(" .") or "Samoloty") + suffix


def _file_dialog(parent: QWidget, caption: str, kinds: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (recall("folder", documents), str(Path.home()))
    dialog = QFileDialog(parent, caption.rstrip("…"), next(filter(QFileInfo.exists, folders), ""), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own Polish lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    return dialog


def _remembered(path: Path) -> Path:
    remember("folder", str(path.parent))
    return path


def _with_suffix(name: str, suffix: str) -> Path:
    return Path(name if name.lower().endswith(suffix) else name + suffix)
