"""The board's file, which is written at every change, and its undo."""

import os
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from samoloty.airfight.rules.class_board.board import Board, Boards
from samoloty.saves.files import numbered, read_start, write_whole
from samoloty.words.files import cannot_write
from samoloty.words.language import tr

_LARGEST_FILE = 10_000_000


class Keeper:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.boards = self._on_disk = Boards()
        self.earlier: list[Boards] = []
        self.undone: list[Boards] = []
        self._failure: OSError | None = None
        self._set_aside: Path | None = None

    @property
    def board(self) -> Board:
        return self.boards.shown

    def trouble(self) -> str:
        if self._failure:
            return tr("Not saved.") + " " + cannot_write(Path(self._path.name), self._failure)
        if self._set_aside:
            return tr("The board's file was damaged. It is kept as {file}.").format(file=self._set_aside.name)
        return ""

    def catch_up(self) -> None:
        """Take in what another window has written, or else try again to write what would not be written."""
        if self.boards != self._on_disk:
            self._write()
            return
        try:
            found = self._read()
        except OSError as error:
            self._failure = error
            return
        self._failure = None
        if found != self.boards:
            self.boards = self._on_disk = found
            self.earlier, self.undone = [], []

    def show(self, board: Board) -> None:
        self.change(replace(self.boards, shown=board))

    def change(self, boards: Boards) -> None:
        if boards != self.boards:
            self.earlier.append(self.boards)
            self.undone, self._set_aside = [], None
            self._take(boards)

    def undo(self) -> None:
        self.undone.append(self.boards)
        self._take(self.earlier.pop())

    def redo(self) -> None:
        self.earlier.append(self.boards)
        self._take(self.undone.pop())

    def _take(self, boards: Boards) -> None:
        self.boards = boards
        self._write()

    def _read(self) -> Boards:
        try:
            return msgspec.json.decode(read_start(self._path, _LARGEST_FILE), type=Boards)
        except FileNotFoundError:
            return Boards()
        except msgspec.DecodeError, RecursionError, UnicodeError:
            self._set_aside = self._move_aside()
            return Boards()

    def _write(self) -> None:
        try:
            if self._read() not in (self._on_disk, Boards()):
                self._move_aside()  # It holds counts that this window has never seen.
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._path, msgspec.json.encode(self.boards))
        except OSError as error:
            self._failure = error
        else:
            self._on_disk, self._failure = self.boards, None

    def _move_aside(self) -> Path:
        return self._path.rename(next(name for name in numbered(self._path) if not os.path.lexists(name)))


@cache
def keeper_of(path: Path) -> Keeper:
    """It outlives the board's screen, and with it the undo and whatever the disk has refused."""
    return Keeper(path)
