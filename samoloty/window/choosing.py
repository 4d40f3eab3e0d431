"""Asking for a file or a folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileInfo, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from samoloty.saves.format import SUFFIX
from samoloty.ui.preferences import recall
from samoloty.window.question import ask
from samoloty.words.language import tr
from samoloty.words.text import isolated

Chosen = Callable[[Path], object]


def choose_game(window: QWidget, then: Chosen) -> None:
    dialog = _file_dialog(window, tr("Open…"), f"Samoloty (*{SUFFIX});;{tr('All files')} (*)", then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_folder(window: QWidget, then: Chosen) -> None:
    dialog = _file_dialog(window, tr("Choose a folder for the games"), "", then)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def choose_name(window: QWidget, suggested: str, suffix: str, then: Chosen) -> None:
    def confirm(chosen: Path) -> None:
        path = chosen if chosen.name.lower().endswith(suffix) else Path(f"{chosen}{suffix}")
        if QFileInfo.exists(str(path)):
            text = tr("{file} already exists. Replace it?").format(file=isolated(path.name))
            ask(window, text, {tr("Replace"): partial(then, path)}, tr("Keep it"))
        else:
            then(path)

    dialog = _file_dialog(window, tr("Save as…"), f"{suffix[1:].upper()} (*{suffix})", confirm)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setLabelText(QFileDialog.DialogLabel.Accept, tr("Save"))  # Qt's own Polish says "Keep".
    # The question is ours to ask, because the dialog would ask it before the extension is added.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.selectFile(suggested)
    dialog.open()


def _file_dialog(parent: QWidget, caption: str, kinds: str, then: Chosen) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (recall("folder", documents), str(Path.home()))
    dialog = QFileDialog(parent, caption.rstrip("…"), next(filter(QFileInfo.exists, folders), ""), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own Polish lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog
