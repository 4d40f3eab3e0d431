"""Keeping every step on the shelf at once, without making the pen wait."""

import threading
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from samoloty.core.record import AnyRecord
from samoloty.saves.shelf import Shelf
from samoloty.ui.background import Background


class Autosave(QObject):
    failed = Signal(object, object)  # The path and the OSError.
    recovered = Signal()

    def __init__(self, shelf: Shelf, parent: QObject) -> None:
        super().__init__(parent)
        self.shelf = shelf
        self.path: Path | None = None
        self._lock: QLockFile | None = None
        self._unsaved: dict[Path, AnyRecord] = {}  # What failed stays here, and is tried again with the next step.
        self._listing, self._writing = threading.Lock(), threading.Lock()
        self._failing = False
        self._background = Background(self)

    def take(self, path: Path) -> bool:
        """Keep the match at `path` from now on, unless another window has it."""
        if path != self.path:
            lock = self._lock_for(path)
            if lock is None:
                return False
            self.release()
            self.path, self._lock = path, lock
        return True

    def is_in_another_window(self, path: Path) -> bool:
        return path != self.path and self._lock_for(path) is None

    def release(self) -> None:
        """Let go of the present match: the next record kept gets a place of its own."""
        self._background.wait()
        if self._lock:
            self._lock.unlock()
        self.path = self._lock = None

    def keep(self, record: AnyRecord) -> None:
        taken = set(self._unsaved) if self.path is None else set()
        while self.path is None:
            place = self.shelf.place_for(record, taken)
            self.take(place)
            taken.add(place)
        with self._listing:
            self._unsaved[self.path] = record
        self._background.run(self._write, self._report)

    def flush(self) -> bool:
        """Finish saving, and say whether everything is on the shelf."""
        self._background.wait()
        return self._write() is None

    def unsaved(self, path: Path) -> AnyRecord | None:
        return self._unsaved.get(path)

    def _write(self) -> tuple[Path, OSError] | None:
        failure = None
        with self._writing:
            with self._listing:
                due = list(self._unsaved.items())
            for path, record in due:
                try:
                    self.shelf.put(path, record)
                    if path == self.path:
                        self.shelf.bookmark(path)
                except OSError as error:
                    failure = path, error
                    continue
                with self._listing:
                    if self._unsaved[path] is record:
                        del self._unsaved[path]
        return failure

    def _report(self, failure: tuple[Path, OSError] | None) -> None:
        if failure:
            self.failed.emit(*failure)
        elif self._failing:
            self.recovered.emit()
        self._failing = failure is not None

    def _lock_for(self, path: Path) -> QLockFile | None:
        with suppress(OSError):  # Saving will say what is wrong with the folder.
            path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{path}.lock")
        return lock if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError else None
