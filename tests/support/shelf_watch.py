"""Watches the shelf's files for a finished game or a prepared position that goes missing."""

from samoloty.games import REAL_TIME, load


def treasures(record):
    """What a record holds that must never be lost: a position, each round that was flown, or a game's end."""
    if record.is_position:
        return {(record.seed, "position")}
    kept = [step for step in record.steps if record.game == REAL_TIME or step.state.ending]
    return {(record.seed, step) for step in kept}


class ShelfWatch:
    def __init__(self, shelf):
        self.shelf, self.seen, self.binned = shelf, set(), set()
        self._read = {}

    def check(self, open_record, may_delete):
        """`open_record` is the one that the window says it has saved, if any."""
        shelved, binned = self._treasures_in(self.shelf.folder), self._treasures_in(self.shelf.bin)
        self.seen |= shelved | (treasures(open_record) if open_record else set())
        self.binned |= binned if may_delete else set()
        gone = self.seen - shelved - (binned & self.binned)
        assert not gone, f"{[seed for seed, _ in gone]} left the shelf"

    def _treasures_in(self, folder):
        found = set()
        for path in folder.glob("*.samoloty"):
            stat = path.stat()
            if self._read.get(path, [None])[0] != (version := (stat.st_ino, stat.st_mtime_ns, stat.st_size)):
                self._read[path] = version, treasures(load(path))
            found |= self._read[path][1]
        return found
