"""The shelf as one window sees it: written without making the pen wait, and whole even while writing fails."""

import threading
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from samoloty import games
from samoloty.core.history import is_same_game
from samoloty.core.record import AnyRecord
from samoloty.saves.files import sweep_drafts
from samoloty.saves.format import BadFile
from samoloty.saves.shelf import Shelf, seed_mark, stem
from samoloty.ui.background import Background

_AFTER_THE_REPAINT_MS = 20  # Begun at once, writing would take turns with the step's painting for Python's lock.


class Autosave(QObject):
    reported = Signal()  # `failure` has changed.

    def __init__(self, shelf: Shelf, parent: QObject) -> None:
        super().__init__(parent)
        self.shelf = shelf
        self.failure: tuple[Path, OSError] | None = None  # Of the latest attempt.
        self._to_resume: Path | None = None
        self._locks: dict[Path, QLockFile] = {}
        self._unsaved: dict[Path, AnyRecord] = {}  # What failed stays here, and is tried again with the next step.
        self._kept_meanwhile: set[Path] = set()  # Since a write began. Changed or not, these must be dated after it.
        self._listing, self._writing = threading.Lock(), threading.Lock()
        self._background = Background(self)
        self._due = QTimer(self, singleShot=True, interval=_AFTER_THE_REPAINT_MS)
        self._due.timeout.connect(self._begin_writing)
        with suppress(OSError):  # Saving will say what is wrong with the folder.
            shelf.make()
        self._background.run(lambda: sweep_drafts(shelf.folder), bool)

    def claim(self, path: Path) -> bool:
        """Make a game this window's, unless another window has it."""
        if path not in self._locks:
            lock = QLockFile(f"{path}.lock")
            if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
                return False
            self._locks[path] = lock
        return True

    def claim_new_place(self, record: AnyRecord) -> Path:
        taken = {*self._unsaved, *self._locks}
        return next(path for path in self.shelf.free_places(record) if path not in taken and self.claim(path))

    def release(self, path: Path) -> None:
        """A game that could not be written stays this window's: another would play on from a stale file."""
        self._wait()
        if path not in self._unsaved and (lock := self._locks.pop(path, None)):
            lock.unlock()

    def keep(self, path: Path, record: AnyRecord, resume: bool = True) -> None:
        """With `resume`, the next start opens this game."""
        with self._listing:
            self._unsaved.pop(path, None)  # The latest comes last.
            self._unsaved[path] = record
            self._kept_meanwhile.add(path)
            self._to_resume = path if resume else self._to_resume
        if not self._due.isActive():
            self._due.start()

    def flush(self) -> tuple[Path, OSError] | None:
        """Finish saving, and return what failed, if anything."""
        self._wait()
        return self._write()

    def close(self) -> None:
        self.flush()
        while self._locks:
            self._locks.popitem()[1].unlock()

    def unsaved(self) -> dict[Path, AnyRecord]:
        """The games that the disk does not have as they stand, but for the deleted ones."""
        self.flush()
        return {path: record for path, record in self._unsaved.items() if path.parent != self.shelf.bin}

    def paths(self, deleted: bool = False) -> list[Path]:
        """Every game, saved or not, the latest first."""
        self.flush()
        unsaved = [path for path in reversed(self._unsaved) if (path.parent == self.shelf.bin) == deleted]
        return list(dict.fromkeys([*unsaved, *self.shelf.paths(deleted)]))

    def load(self, path: Path) -> AnyRecord:
        """As it stands, saved or not. Raises `BadFile`."""
        return self._unsaved.get(path) or games.load(path)

    def lines_of(self, record: AnyRecord) -> dict[Path, AnyRecord]:
        """Every entry that is a line of the same game, the latest first."""
        lines = {}
        for path in self.paths():
            with suppress(BadFile):
                if path.name.startswith(stem(record)) and is_same_game(line := self.load(path), record):
                    lines[path] = line
        return lines

    def entry_with(self, seed: int) -> Path | None:
        """The latest line of the game that has that seed, on whatever day it began."""
        return next((path for path in self.paths() if seed_mark(seed) in path.name), None)

    def move(self, path: Path) -> None:
        """Into the bin, or out of it, with whatever of it is unsaved. Raises `OSError`."""
        self.flush()
        target = self.shelf.move(path, taken=self._unsaved)
        if record := self._unsaved.pop(path, None):
            self._unsaved[target] = record

    def _begin_writing(self) -> None:
        self._due.stop()
        self._background.run(self._write, self._report)

    def _wait(self) -> None:
        if self._due.isActive():
            self._begin_writing()
        self._background.wait()

    def _write(self) -> tuple[Path, OSError] | None:
        failure = None
        with self._writing:
            with self._listing:
                due = list(self._unsaved.items())
                self._kept_meanwhile.clear()
            for path, record in due:
                try:
                    self.shelf.put(path, record)
                    if path == self._to_resume:
                        self.shelf.bookmark(path)
                except OSError as error:
                    failure = path, error
                    continue
                with self._listing:
                    if path not in self._kept_meanwhile:
                        del self._unsaved[path]
        return failure

    def _report(self, failure: tuple[Path, OSError] | None) -> None:
        before, self.failure = self.failure, failure
        if (before and before[0]) != (failure and failure[0]):
            self.reported.emit()
