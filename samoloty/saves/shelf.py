"""The shelf: a folder with one file for every match ever played here."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from samoloty.core.record import AnyRecord
from samoloty.saves.files import write_whole
from samoloty.saves.format import SUFFIX, encode


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._bin = folder / "deleted"
        self._bookmark = folder / "last.txt"
        self._encoded: dict[int, tuple[object, bytes]] = {}  # Each keeps its step alive, so that its id stays its own.

    def paths(self, deleted: bool = False) -> list[Path]:
        """The latest first. No file is opened, so a damaged one hides nothing and a thousand are quick."""
        dated = []
        with suppress(OSError), os.scandir(self._bin if deleted else self.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    dated += [(entry.stat().st_mtime_ns, entry.path)] if entry.name.endswith(SUFFIX) else []
        return [Path(path) for _, path in sorted(dated, reverse=True)]

    def place_for(self, record: AnyRecord, taken: set[Path]) -> Path:
        """Where this very record already stands, or else a free place: never that of a match played further."""
        stem, data = f"{record.date}-{record.seed % 16**12:012x}", encode(record)
        for number in count(1):
            path = self.folder / f"{stem}{f'-{number}' if number > 1 else ''}{SUFFIX}"
            if path in taken:
                continue
            try:
                if path.read_bytes() == data:
                    break
            except OSError:
                if not os.path.lexists(path):
                    break
        return path

    def put(self, path: Path, record: AnyRecord) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Only new steps are encoded: doing a long match's all over again would hold up the window's thread too.
        known = self._encoded
        steps = [known.get(id(step)) or (step, msgspec.json.encode(step)) for step in record.steps]
        self._encoded = {id(pair[0]): pair for pair in steps}
        write_whole(path, encode(record, [line for _, line in steps]))

    def last(self) -> Path | None:
        """The match that the players had open."""
        with suppress(OSError):
            path = self.folder / Path(self._bookmark.read_text("utf-8", "replace").strip()).name
            return path if path.is_file() else None
        return None

    def bookmark(self, path: Path) -> None:
        if self.last() != path:
            write_whole(self._bookmark, path.name.encode("utf-8", "replace"))

    def delete(self, path: Path) -> None:
        _move(path, self._bin)

    def restore(self, path: Path) -> None:
        _move(path, self.folder)


def _move(path: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    target = folder / path.name
    while target.exists():
        target = target.with_stem(f"{target.stem}+")
    path.rename(target)
