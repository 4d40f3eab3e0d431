"""The shelf: a folder with one file for every match ever played here."""

import errno
import os
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from samoloty.core.record import AnyRecord
from samoloty.saves.files import numbered, patiently, write_whole
from samoloty.saves.format import LARGEST_BYTES, SUFFIX, encode

_LONGEST_TICK_NS = 20_000_000


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.bin = folder / "deleted"
        self._bookmark = folder / "last.txt"
        self._made = False
        self._latest_ns = 0
        self._encoded: dict[int, tuple[object, bytes]] = {}  # Each keeps its step alive, so that its id stays its own.

    def make(self) -> None:
        """Make the folder, but only once: if it vanishes later, as with a pulled stick, saving must fail and say so."""
        if not self._made:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._made = True

    def paths(self, deleted: bool = False) -> list[Path]:
        """The latest first. No file is opened, so a damaged one hides nothing and a thousand are quick."""
        dated = []
        with suppress(OSError), os.scandir(self.bin if deleted else self.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    dated += [(entry.stat().st_mtime_ns, entry.path)] if entry.name.endswith(SUFFIX) else []
        return [Path(path) for _, path in sorted(dated, reverse=True)]

    def free_places(self, record: AnyRecord) -> Iterator[Path]:
        """Where a record could go. Every line of one game has a name that begins with its `stem`."""
        return _free(self.folder / f"{stem(record)}{SUFFIX}")

    def put(self, path: Path, record: AnyRecord) -> None:
        self.make()
        if path.parent == self.bin:
            self.bin.mkdir(exist_ok=True)
        # Only new steps are encoded: doing a long match's all over again would hold up the window's thread too.
        known = self._encoded
        steps = [known.get(id(step)) or (step, msgspec.json.encode(step)) for step in record.steps]
        self._encoded = {id(pair[0]): pair for pair in steps}
        data = encode(record, [line for _, line in steps])
        if len(data) > LARGEST_BYTES:  # It would replace a file that opens with one that does not.
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        write_whole(path, data)
        self._date_last(path)

    def last(self) -> Path | None:
        """The match that the players had open."""
        with suppress(OSError):
            path = self.folder / Path(self._bookmark.read_text("utf-8", "replace").strip()).name
            return path if path.is_file() else None
        return None

    def bookmark(self, path: Path) -> None:
        if self.last() != path:
            write_whole(self._bookmark, path.name.encode("utf-8", "replace"))

    def move(self, path: Path, taken: Container[Path] = ()) -> Path:
        """Into the bin, or out of it. Returns the new place, also for a game that never got a file."""
        folder = self.folder if path.parent == self.bin else self.bin
        target = next(place for place in _free(folder / path.name) if place not in taken)
        if os.path.lexists(path):
            folder.mkdir(exist_ok=True)
            patiently(lambda: path.rename(target))
        return target

    def _date_last(self, path: Path) -> None:
        """Files are dated by a clock that ticks only every few ms, and a fast disk takes two games in one tick."""
        with suppress(OSError):
            dated = path.stat().st_mtime_ns
            if 0 <= self._latest_ns - dated < _LONGEST_TICK_NS:  # Any further back, the clock has been set.
                dated = self._latest_ns + 1000
                os.utime(path, ns=(dated, dated))
            self._latest_ns = dated


def stem(record: AnyRecord) -> str:
    return f"{record.date}-{seed_mark(record.seed)}"


def seed_mark(seed: int) -> str:
    return f"{seed % 16**12:012x}"


def _free(path: Path) -> Iterator[Path]:
    return (place for place in numbered(path) if not os.path.lexists(place))
