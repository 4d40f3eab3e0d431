"""Opening and writing files, with a word on how it went. The dialogs and the writers load when first needed."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from samoloty.core.record import AnyRecord
from samoloty.drawing.inks import COLOUR, Inks
from samoloty.drawing.pages import Page
from samoloty.saves.files import sweep_drafts, write_beside, write_whole
from samoloty.saves.format import SUFFIX, encode
from samoloty.ui.preferences import remember
from samoloty.window.notice import Notice
from samoloty.words.files import cannot_write
from samoloty.words.language import tr
from samoloty.words.match import title
from samoloty.words.text import bare, isolated
lazy from samoloty.drawing.exports import exported, picture
lazy from samoloty.window.choosing import choose_folder, choose_game, choose_name

_COPIED_PIXELS = 1680  # Along the longer side.


class Filing:
    def __init__(self, window: QWidget, notice: Notice) -> None:
        self._window, self._notice = window, notice

    def ask_to_open(self, then: Callable[[Path], object]) -> None:
        choose_game(self._window, lambda path: then(_remembered(path)))

    def save_as(self, records: list[AnyRecord], saved: Callable[[], object] = bool) -> None:
        """One game under a name of the players' choosing; several into a folder, where they replace nothing."""
        if len(records) == 1:
            self._ask_where(title(records[0]), SUFFIX, partial(encode, records[0]), saved)
            return
        choose_folder(self._window, lambda folder: self._write_all(folder, records, saved))

    def export(self, pages: list[Page], name: str, suffix: str = ".pdf", inks: Inks = COLOUR) -> None:
        self._ask_where(name, suffix, lambda: exported(pages, suffix, name, inks), bool)

    def copy(self, page: Page, inks: Inks = COLOUR) -> None:
        QGuiApplication.clipboard().setImage(picture(page, _COPIED_PIXELS / max(page.width, page.height), inks))
        self._notice.tell(tr("The picture is on the clipboard."))

    def _ask_where(self, name: str, suffix: str, make: Callable[[], bytes], saved: Callable[[], object]) -> None:
        choose_name(self._window, _file_name(name, suffix), suffix, lambda path: self._write(path, make, saved))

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


def _remembered(path: Path) -> Path:
    remember("folder", str(path.parent))
    return path
