"""What the players are told and offered while games cannot be saved."""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from samoloty.core.record import AnyRecord
from samoloty.ui.widgets.buttons import Choice
from samoloty.window.autosave import Autosave
from samoloty.window.filing import Filing, write_games
from samoloty.window.notice import Notice
from samoloty.words.files import cannot_write
from samoloty.words.language import tr
lazy from samoloty.window.question import ask


class Rescue:
    def __init__(self, window: QWidget, autosave: Autosave, filing: Filing, notice: Notice) -> None:
        self._window, self._autosave, self._filing, self._notice = window, autosave, filing, notice
        self._seen_to: list[AnyRecord] = []  # Saved elsewhere as they stand, or given up.
        autosave.reported.connect(self._tell)

    def at_risk(self) -> list[AnyRecord]:
        return [record for record in self._autosave.unsaved().values() if record not in self._seen_to]

    def may_quit(self) -> bool:
        """If not, the players are asked, and the window closes on their answer."""
        if (records := self.at_risk()) and not QApplication.activeModalWidget():
            answers: dict[str, Callable[[], object]] = {
                tr("Save elsewhere…"): partial(self._save_elsewhere, self._window.close),
                tr("Quit without saving"): partial(self._see_to, records, self._window.close),
            }
            text = tr("%n game(s) could not be saved, and would be lost.", "", len(records))
            ask(self._window, text, answers, tr("Play on"))
        return not records

    def without_asking(self) -> None:
        """When the system ends the program, there is nobody to ask."""
        if records := self.at_risk():
            folder = Path(tempfile.mkdtemp(prefix="samoloty-unsaved-"))
            write_games(folder, records)
            self._seen_to += records
            print(tr("Saved %n game(s) in {folder}.", "", len(records)).format(folder=folder), file=sys.stderr)

    def _tell(self) -> None:
        if failure := self._autosave.failure:
            text = tr("Play on, but this game is not being saved.") + " " + cannot_write(*failure)
            self._notice.tell(text, Choice(tr("Save elsewhere…"), self._save_elsewhere), lasting=True)
        else:
            self._notice.tell(tr("Saving works again: every game is on the shelf."))

    def _save_elsewhere(self, then: Callable[[], object] = bool) -> None:
        if records := list(self._autosave.unsaved().values()):
            self._filing.save_as(records, partial(self._see_to, records, then))
        else:
            then()

    def _see_to(self, records: list[AnyRecord], then: Callable[[], object]) -> None:
        self._seen_to += records
        then()
