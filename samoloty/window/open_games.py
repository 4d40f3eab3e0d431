"""The window's open match, and any position or real-time game over it. It sees that no line of play is ever lost."""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from samoloty import games
from samoloty.core.doodles import Doodle, pooled
from samoloty.core.history import Progress, is_worth_keeping, progress
from samoloty.core.record import LONGEST_TITLE, AnyRecord
from samoloty.drawing import stamps
from samoloty.saves.format import BadFile
from samoloty.ui.preferences import recall, remember
from samoloty.ui.screen import Host, MatchScreen
from samoloty.ui.widgets.buttons import Choice
from samoloty.window import spare_memory
from samoloty.window.autosave import Autosave
from samoloty.window.notice import Notice
from samoloty.words.files import cannot_open
from samoloty.words.language import tr, untied
from samoloty.words.match import title
from samoloty.words.text import bare


class _Open(Struct, eq=False):
    desk: MatchScreen
    path: Path | None  # None until there is something to keep.
    whole: AnyRecord  # As it last was with nothing undone.
    keeps_any_step: bool = False  # Else playing on may drop one undone turn.


class OpenGames:
    def __init__(self, autosave: Autosave, host: Host, notice: Notice) -> None:
        self._autosave, self._host, self._notice = autosave, host, notice
        self._open: list[_Open] = []  # A match, something over it, or both in that order.

    @property
    def desks(self) -> list[MatchScreen]:
        return [game.desk for game in self._open]

    @property
    def path(self) -> Path | None:
        return self._open[-1].path

    @property
    def record(self) -> AnyRecord:
        return self._open[-1].desk.record

    @property
    def last_match(self) -> AnyRecord:
        """The open record, or the match that waits under real time."""
        return self._open[0].desk.record if self.record.game == games.REAL_TIME else self.record

    def last_of(self, game: str) -> AnyRecord:
        """That game's record that is open or was last put away; for want of one, `last_match`."""
        if records := [desk.record for desk in self.desks if desk.record.game == game]:
            return records[-1]
        if name := recall(_put_away(game), ""):
            with suppress(BadFile):
                return self._autosave.load(self._autosave.shelf.folder / Path(name).name)
        return self.last_match

    def resume(self) -> None:
        """Where the players left off, or else a blank sheet."""
        path = self._autosave.shelf.last()
        if path and self._autosave.claim(path):
            if record := self._read(path):
                self._start(record, path)
                return
            self._autosave.release(path)
        self._blank_sheet()

    def play(self, record: AnyRecord) -> None:
        """A match goes on the shelf at once, a position with its first change, and real time with its first round."""
        if record.series and not record.steps and (path := self._autosave.entry_with(record.seed)):
            if self.open_entry(path):
                self._notice.tell(tr("That rematch was begun before, so it goes on from the shelf."))
            return
        game = self._start(record, None)
        if not _lies_over(record):
            self._keep(game)

    def go_back(self, from_position: bool) -> None:
        """Show the open game again; `from_position`, put that away first."""
        position = self._open.pop() if from_position else None
        if self._open:
            self._show(self._open[-1])
        else:
            self._blank_sheet()
        if position:
            self._close(position)
            if position.path and position.desk.record.is_position:
                self._notice.tell(tr("The position is on the shelf."))

    def open_entry(self, path: Path) -> bool:
        """One of the shelf's."""
        if game := self._at(path):
            if game is self._open[-1]:
                self._show(game)
            else:
                self.go_back(from_position=True)
            return True
        if not self._autosave.claim(path):
            self._notice.tell(tr("That game is open in another window."), lasting=True)
            return False
        if not (record := self._read(path)):
            self._autosave.release(path)
            return False
        self._keep(self._start(record, path))
        return True

    def open_file(self, file: Path) -> bool:
        """A game has one entry on the shelf, where play goes on. The file itself is never written to."""
        if not (record := self._read(file)):
            return False
        lines = self._autosave.lines_of(record)
        path = min(lines, key=lambda path: progress(lines[path], record), default=None)
        shelf_is = progress(lines[path], record) if path else Progress.DIVERGED
        if not path or shelf_is is Progress.DIVERGED:
            self._open_apart(record, bool(lines))
        elif not self.open_entry(path):
            return False
        elif shelf_is is Progress.BEHIND:
            self._catch_up_with(record)
        elif self._doodles_with(record) != self.record.doodles:
            self._take_instead(replace(self.record, doodles=self._doodles_with(record)))
        if path and shelf_is is Progress.AHEAD:
            back = Choice(tr("Open as in the file"), partial(self._go_back_to, record, path))
            ways = [] if record.game == games.REAL_TIME else [back]  # A round cannot be undone.
            self._notice.tell(tr("This game has gone further than the file, so it goes on from the shelf."), *ways)
        return True

    def rename(self, path: Path, name: str) -> None:
        """Raises `BadFile`."""
        if game := self._at(path):
            game.desk.retitle(name)
        else:
            self._autosave.keep(path, replace(self._autosave.load(path), title=name), resume=False)

    def move(self, path: Path) -> None:
        """Delete an entry or restore it. Raises `OSError`, and then changes nothing."""
        self._autosave.move(path)
        if game := self._at(path):
            self._open.remove(game)
            if not game.desk.isHidden():
                self.go_back(from_position=False)
            elif not self._open:  # A lesson is on show, and needs something to go back to.
                self._add(games.turn_based(games.TURN_BASED[0]).blank_record(), None)
            self._close(game)

    def release(self, path: Path) -> None:
        """Let other windows have an entry, unless it is open in this one."""
        if not self._at(path):
            self._autosave.release(path)

    def _open_apart(self, record: AnyRecord, beside_others: bool) -> None:
        if beside_others:
            record = self._named_apart(record, tr("{title} (from a file)"))
            text = tr("The file and the shelf's copy have gone different ways. Both are kept; this is “{title}”.")
            self._notice.tell(text.format(title=title(record)))
        self._keep(self._start(record, None))

    def _catch_up_with(self, record: AnyRecord) -> None:
        mine = self.record
        has_them_undone = bool(record.steps) and mine.steps[: record.cursor] == record.played
        further = mine.at(record.cursor) if has_them_undone else record
        self._take_instead(replace(further, doodles=self._doodles_with(record), undone_doodles=mine.undone_doodles))
        if not record.is_position:
            self._open[-1].desk.play_back(mine.cursor)
        self._notice.tell(tr("The file has new moves, and the shelf now has them too."))

    def _doodles_with(self, other: AnyRecord) -> tuple[Doodle, ...]:
        return pooled(self.record.doodles, self.record.undone_doodles, other.doodles)

    def _go_back_to(self, record: AnyRecord, path: Path) -> None:
        """The later steps stay, as undone ones."""
        if self.path == path and progress(self.record, record) is Progress.AHEAD:
            if record.is_position:
                self._open_apart(record, beside_others=True)
            else:
                self._take_instead(self.record.at(record.cursor)).keeps_any_step = True

    def _take_instead(self, record: AnyRecord) -> _Open:
        """In the open game's own entry."""
        old = self._open[-1]
        path, old.path = old.path, None
        game = self._start(replace(record, title=old.desk.record.title or record.title), path)
        game.whole = old.whole
        self._keep(game)
        return game

    def _blank_sheet(self) -> None:
        self._start(games.turn_based(games.TURN_BASED[0]).blank_record(), None)

    def _start(self, record: AnyRecord, path: Path | None) -> _Open:
        closed = [game for game in self._open if _lies_over(game.desk.record) or not _lies_over(record)]
        self._open = [game for game in self._open if game not in closed]
        game = self._add(record, path)
        self._host.show_screen(game.desk)
        for old in closed:
            self._close(old)
        return game

    def _add(self, record: AnyRecord, path: Path | None) -> _Open:
        game = _Open(games.named(record.game).desk(record, self._host), path, record.at(len(record.steps)))
        game.desk.recorded.connect(partial(self._keep, game))
        self._open.append(game)
        return game

    def _show(self, game: _Open) -> None:
        if game.desk.isHidden():
            self._host.show_screen(game.desk)
            game.desk.restyle()
            game.desk.refresh()
        if game.path:
            self._keep(game)

    def _close(self, game: _Open) -> None:
        game.desk.recorded.disconnect()
        game.desk.deleteLater()
        stamps.forget()
        spare_memory.give_back()
        if game.path:
            self._autosave.release(game.path)
            if not _lies_over(record := game.desk.record):
                remember(_put_away(record.game), game.path.name)

    def _keep(self, game: _Open) -> None:
        record = game.desk.record
        if record.game == games.REAL_TIME and not record.steps:
            return
        if game.path and is_worth_keeping(game.whole, record, game.keeps_any_step):
            self._leave_line_behind(game.path, replace(game.whole, title=record.title))
            game.path = None
        if not record.undone:
            game.whole, game.keeps_any_step = record, False
        elif record.steps is not game.whole.steps:
            game.whole = record.at(len(record.steps))
        game.path = game.path or self._autosave.claim_new_place(record)
        self._autosave.keep(game.path, record, resume=record.game != games.REAL_TIME)

    def _leave_line_behind(self, path: Path, line: AnyRecord) -> None:
        """It keeps its file, and the new line gets another, so that a failure at any moment loses neither."""
        line = self._named_apart(line, tr("{title} (earlier line)"))
        self._autosave.keep(path, line, resume=False)
        self._autosave.release(path)
        self._notice.tell(tr("The moves that you undid stay on the shelf, as “{title}”.").format(title=title(line)))

    def _named_apart(self, record: AnyRecord, pattern: str) -> AnyRecord:
        taken = {line.title for line in self._autosave.lines_of(record).values()}
        name = untied(pattern).format(title=title(record)[: LONGEST_TITLE - len(pattern)])
        names = (bare(f"{name} {number}" if number > 1 else name) for number in count(1))
        return replace(record, title=next(name for name in names if name not in taken))

    def _at(self, path: Path) -> _Open | None:
        return next((game for game in self._open if game.path == path), None)

    def _read(self, path: Path) -> AnyRecord | None:
        try:
            return self._autosave.load(path)
        except BadFile as error:
            self._notice.tell(cannot_open(path, error), lasting=True)
            return None


def _put_away(game: str) -> str:
    """The setting that names its entry, so that nobody waits while a long shelf is searched."""
    return f"{game}/put_away"


def _lies_over(record: AnyRecord) -> bool:
    """Whether the open match waits under it, rather than going back on the shelf."""
    return record.is_position or record.game == games.REAL_TIME
