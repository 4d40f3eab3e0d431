"""Asking for files, and reading and writing them with a word on how it went."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QFileInfo, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from samoloty.core.record import AnyRecord
from samoloty.drawing.inks import COLOUR, Inks
from samoloty.drawing.pages import Page, exported
from samoloty.saves.files import write_whole
from samoloty.saves.format import SUFFIX, encode
from samoloty.ui.preferences import settings
from samoloty.words.files import cannot_write
from samoloty.words.language import tr
from samoloty.words.match import title

if TYPE_CHECKING:
    from samoloty.window.window import Window


class Filing:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def open(self) -> None:
        dialog = _file_dialog(self._window, tr("Open…"), f"Samoloty (*{SUFFIX});;{tr('All files')} (*)")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._window.open_file(_remembered(Path(name))))
        dialog.open()

    def save_as(self, record: AnyRecord) -> None:
        self._ask_where(title(record), SUFFIX, lambda: encode(record))

    def export(self, pages: list[Page], name: str, suffix: str = ".pdf", inks: Inks = COLOUR) -> None:
        self._ask_where(name, suffix, lambda: exported(pages, suffix, name, inks))

    def _ask_where(self, name: str, suffix: str, make: Callable[[], bytes]) -> None:
        dialog = _file_dialog(self._window, tr("Save as…"), f"{suffix[1:].upper()} (*{suffix})")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        # The question is ours to ask, because the dialog would ask it before the extension is added.
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.selectFile(re.sub(r'[\\/:*?"<>|]+', " ", name).strip(" .")[:60] + suffix)
        dialog.fileSelected.connect(lambda chosen: self._confirm(_with_suffix(chosen, suffix), make))
        dialog.open()

    def _confirm(self, path: Path, make: Callable[[], bytes]) -> None:
        if not QFileInfo.exists(str(path)):
            self._write(path, make)
            return
        question = QMessageBox(self._window, textFormat=Qt.TextFormat.PlainText)
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.setText(tr("{file} already exists. Replace it?").format(file=path.name))
        question.addButton(tr("Replace"), QMessageBox.ButtonRole.DestructiveRole).clicked.connect(
            lambda: self._write(path, make)
        )
        keep = question.addButton(tr("Keep it"), QMessageBox.ButtonRole.RejectRole)
        question.setDefaultButton(keep)
        question.setEscapeButton(keep)
        question.open()

    def _write(self, path: Path, make: Callable[[], bytes]) -> None:
        try:
            write_whole(path, make())
        except OSError as error:
            self._window.tell(cannot_write(path, error))
        else:
            self._window.tell(tr("Saved {file}.").format(file=_remembered(path)))


def _file_dialog(parent: QWidget, caption: str, kinds: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (str(settings().value("folder", documents, str)), str(Path.home()))
    dialog = QFileDialog(parent, caption.rstrip("…"), next(filter(QFileInfo.exists, folders), ""), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own Polish lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    return dialog


def _remembered(path: Path) -> Path:
    settings().setValue("folder", str(path.parent))
    return path


def _with_suffix(name: str, suffix: str) -> Path:
    return Path(name if name.lower().endswith(suffix) else name + suffix)
