"""`samoloty host`: Skies Over Irim from phones alone, with no window."""

import signal
import sys
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QTimer

from samoloty import games
from samoloty.cli.desktopless import read, start_qt
from samoloty.cli.output import print_lines
from samoloty.cli.starting import Failure
from samoloty.core.history import Progress, progress
from samoloty.core.position import game_from
from samoloty.core.record import AnyRecord
from samoloty.saves.shelf import Shelf
from samoloty.ui.preferences import home
from samoloty.window.autosave import Autosave
from samoloty.words.files import cannot_write
from samoloty.words.language import tr
from samoloty.words.match import title
from samoloty.words.text import isolated


def run(options: Namespace) -> int:
    start_qt(options.language, drawing=True)
    app = QCoreApplication.instance()
    assert app
    record = _read(options.file) if options.file else games.blank_for_phones(options.players or 2)
    with closing(Autosave(Shelf(home() / "shelf"), app)) as autosave:
        path, record = _entry(autosave, record)
        try:
            hosting = games.hosting(record, options.listen)
        except OSError as error:
            raise Failure(str(error)) from error

        def keep() -> None:
            autosave.keep(path, hosting.record, resume=False)
            autosave.flush()  # Before an order for the next turn can be taken.

        def say_if_unsaved() -> None:
            if autosave.failure:
                print(cannot_write(*autosave.failure), file=sys.stderr)

        try:
            keep()
            _finish_saving(autosave)
            hosting.recorded.connect(keep)
            hosting.recorded.connect(lambda: print_lines([games.log_of(hosting.record).standing()]))
            hosting.finished.connect(app.quit)
            autosave.reported.connect(say_if_unsaved)
            _stop_at_a_signal(app)
            again = tr("Ctrl+C stops. To go on with the same links: {command}")
            print_lines([title(record), *hosting.invitation(), again.format(command=f'samoloty host "{path}"')])
            code = app.exec()
        finally:
            hosting.stop()
        _finish_saving(autosave)
    return code


def _read(file: Path) -> AnyRecord:
    record = read(file)
    if record.game != games.ON_PHONES or not record.people:
        raise Failure(tr("{file} is not a game of Skies Over Irim with a person in it.").format(file=isolated(file)))
    return game_from(record) if record.is_position else record


def _entry(autosave: Autosave, record: AnyRecord) -> tuple[Path, AnyRecord]:
    """As in the window, play goes on from the shelf's copy if that has got as far, and no line of play is lost."""
    lines = autosave.lines_of(record)
    path = min(lines, key=lambda path: progress(lines[path], record), default=None)
    if not path or (kinship := progress(lines[path], record)) is Progress.DIVERGED:
        path, whole = autosave.claim_new_place(record), record
    elif autosave.claim(path):
        record, whole = record if kinship is Progress.BEHIND else lines[path], lines[path]
    else:
        raise Failure(tr("That game is open in another window."))
    if whole.undone:  # Phones cannot redo, so those steps stay behind in an entry of their own.
        autosave.keep(path, whole.at(len(whole.steps)), resume=False)
        path = autosave.claim_new_place(record)
    return path, replace(record, steps=record.played)


def _finish_saving(autosave: Autosave) -> None:
    if failure := autosave.flush():
        raise Failure(cannot_write(*failure))


def _stop_at_a_signal(app: QCoreApplication) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: QTimer.singleShot(0, partial(app.exit, 128 + number)))
    waking = QTimer(app, interval=200)  # Python handles a signal only when it next runs.
    waking.timeout.connect(lambda: None)
    waking.start()
