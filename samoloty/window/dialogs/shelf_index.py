"""What the shelf knows across its games: the words to search, each series, and who beats whom."""

import time
from collections import Counter, deque
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from samoloty.core.record import AnyRecord
from samoloty.core.series import score, series_of
from samoloty.games import log_of
from samoloty.saves.format import BadFile
from samoloty.window.autosave import Autosave
from samoloty.words.language import tr
from samoloty.words.match import full_name, score_between, title
from samoloty.words.text import bare

_SLICE_SECONDS = 0.012


class _Entry(NamedTuple):
    words: str
    game: str  # Its title.
    seed: int
    series: int
    before: tuple[int, ...]  # The number of games played in the series, then the score.
    after: tuple[int, ...]
    names: tuple[str, ...]
    points: dict[str, int]  # By each name as it is compared.
    finished: bool


class ShelfIndex(QObject):
    """It reads the games a few at a time, the latest first, so the shelf opens at once however full it is.

    Not on another thread: the thumbnails would then wait for Python's lock at every line that they draw.
    """

    grown = Signal()

    def __init__(self, autosave: Autosave, parent: QObject) -> None:
        super().__init__(parent)
        self._autosave, self._reading = autosave, QTimer(self, interval=1)
        self._reading.timeout.connect(self._read_on)
        self._paths: list[Path] = []
        self._due: deque[Path] = deque()
        self._entries: dict[Path, _Entry | None] = {}  # None for a file that does not open.

    @property
    def is_complete(self) -> bool:
        return not self._due

    def cover(self, paths: list[Path]) -> None:
        self._paths, self._due = paths, deque(path for path in paths if path not in self._entries)
        self._reading.start()
        self.grown.emit()

    def forget(self, path: Path) -> None:
        self._entries.pop(path, None)

    def matches(self, path: Path, search: str) -> bool:
        entry = self._entries.get(path)
        return all(entry and word in entry.words for word in _compared(search).split())

    def series(self, path: Path) -> list[Path]:
        """The games that lead to that one's score and on from it, in order. An undone result starts another line."""
        own, line = self._entries.get(path), [path]
        entries = {place: entry for place in self._paths if own and (entry := self._entries.get(place))}
        kin = {place: entry for place, entry in entries.items() if own and entry.series == own.series}
        while earlier := [place for place in kin if kin[place].after == kin[line[0]].before]:
            line.insert(0, earlier[0])
        while later := [place for place in kin if kin[place].before == kin[line[-1]].after]:
            line.append(later[0])
        return line

    def head_to_head(self, path: Path) -> str:
        """Of everything that its two players have finished in that game; nothing until all has been read."""
        own = self._entries.get(path)
        if not own or not len(own.names) == len(own.points) == 2 or not self.is_complete:
            return ""
        theirs = [e for e in self._games() if (e.game, e.points.keys()) == (own.game, own.points.keys())]
        total = sum((Counter(entry.points) for entry in theirs), Counter[str]())
        score = score_between(own.names, [total[_compared(name)] for name in own.names])
        text = tr("Head to head in {game}: {score}.").format(game=own.game, score=score)
        draws = sum(entry.finished and not any(entry.points.values()) for entry in theirs)
        return " ".join((text, tr("%n draw(s).", "", draws))) if draws else text

    def _games(self) -> list[_Entry]:
        """Of several lines of one game, only the latest counts."""
        latest = {entry.seed: entry for path in reversed(self._paths) if (entry := self._entries.get(path))}
        return list(latest.values())

    def _read_on(self) -> None:
        until = time.monotonic() + _SLICE_SECONDS
        while self._due and time.monotonic() < until:
            path = self._due.popleft()
            self._entries[path] = self._read(path)
        if not self._due:
            self._reading.stop()
        self.grown.emit()

    def _read(self, path: Path) -> _Entry | None:
        with suppress(BadFile):
            return _entry(self._autosave.load(path))
        return None


def _entry(record: AnyRecord) -> _Entry:
    log, series = log_of(record), series_of(record)
    names = tuple(full_name(record.seats, seat) for seat in range(len(record.seats)))
    return _Entry(
        _compared(" ".join((title(record), log.subtitle(), str(record.date), log.evening(), log.standing()))),
        log.game_title(),
        record.seed,
        series.key,
        (series.number - 1, *series.wins),
        (series.number, *score(record, log.points())),
        names,
        dict(zip(map(_compared, names), log.points(), strict=True)),
        bool(record.state.ending),
    )


def _compared(text: str) -> str:
    return bare(text).casefold()
