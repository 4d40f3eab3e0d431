"""The `.samoloty` file: versioned JSON around a record."""

import re
from collections.abc import Callable, Iterable
from enum import Enum, auto
from pathlib import Path

import msgspec
from msgspec.structs import replace

from samoloty.core.record import MOST_STEPS, AnyRecord
from samoloty.saves.files import read_start
from samoloty.saves.upgrades import VERSION, Fields, upgraded

SUFFIX = ".samoloty"
LARGEST_MB = 32
LARGEST_BYTES = LARGEST_MB * 1_000_000
_FORMAT = "samoloty"

Reader = Callable[[bytes], AnyRecord]  # One game's, of a file in the present version.
Readers = Callable[[str], Reader | None]  # By a game's name; None for one that is unknown.


class Trouble(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    TOO_MANY_STEPS = auto()
    EMPTY = auto()
    NOT_UTF8 = auto()
    FOREIGN = auto()
    DAMAGED = auto()
    NEWER = auto()
    UNKNOWN_GAME = auto()
    IMPOSSIBLE = auto()


class BadFile(Exception):
    def __init__(self, trouble: Trouble, detail: str = "") -> None:
        super().__init__(trouble, detail)
        self.trouble = trouble
        self.detail = detail


class _Label(msgspec.Struct):
    """Read first, because only the version and the game say how to read the rest. Raw, since any of it may be huge."""

    format: msgspec.Raw = msgspec.Raw()
    version: msgspec.Raw = msgspec.Raw()
    game: msgspec.Raw = msgspec.Raw()
    # A new record may leave these out. In a file, that would silently be a game that never began.
    cursor: msgspec.Raw = msgspec.Raw()
    steps: msgspec.Raw = msgspec.Raw()


def encode(record: AnyRecord, steps: Iterable[bytes] | None = None) -> bytes:
    """`steps` are the record's steps as JSON, from a caller who has them already."""
    fields = {"format": _FORMAT, "version": VERSION} | msgspec.structs.asdict(record)
    del fields["steps"]
    lines = b",\n".join(steps or map(msgspec.json.encode, record.steps))
    return msgspec.json.encode(fields)[:-1] + b',"steps":[\n' + lines + b"\n]}\n"  # A step a line, for people.


def decode(data: bytes, readers: Readers) -> AnyRecord:
    try:
        text = data.decode("utf-8-sig")
        version, read = _version_and_reader(text, readers)
        return read(msgspec.json.encode(upgraded(msgspec.json.decode(text, type=Fields), version)))
    except msgspec.ValidationError as error:
        if f"length <= {MOST_STEPS}" in str(error):
            raise BadFile(Trouble.TOO_MANY_STEPS) from error
        raise BadFile(Trouble.IMPOSSIBLE, _field_in(error)) from error
    except UnicodeDecodeError as error:
        raise BadFile(Trouble.NOT_UTF8) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadFile(Trouble.DAMAGED) from error


def parse[GameRecord: AnyRecord](
    data: bytes, kind: type[GameRecord], verify: Callable[[GameRecord], None]
) -> GameRecord:
    """The body of a game's `Reader`. `verify` raises `ValueError`, with the place, for what cannot have happened."""
    record = msgspec.json.decode(data, type=kind)
    if record.cursor > len(record.steps):
        raise BadFile(Trouble.IMPOSSIBLE, "cursor")
    seats = [assist.seat for assist in record.assists] + [seat for step in record.steps for seat in step.seats]
    if max(seats, default=0) >= len(record.seats):
        raise BadFile(Trouble.IMPOSSIBLE, "seat")
    if record.series and len(record.series.wins) != len(record.seats):
        raise BadFile(Trouble.IMPOSSIBLE, "series")
    drafts = (*record.drafts.earlier, record.start, *record.drafts.undone) if record.drafts else ()
    if drafts and (record.steps or any(draft.ending for draft in drafts)):
        raise BadFile(Trouble.IMPOSSIBLE, "drafts")
    try:
        for each in (record, *(replace(record, start=draft) for draft in drafts)):
            verify(each)
    except ValueError as error:
        raise BadFile(Trouble.IMPOSSIBLE, str(error)) from error
    return record


def contents(path: Path) -> bytes:
    try:
        data = read_start(path, LARGEST_BYTES + 1)
    except OSError as error:
        raise BadFile(Trouble.UNREADABLE) from error
    if len(data) > LARGEST_BYTES:
        raise BadFile(Trouble.TOO_LARGE)
    return data


def _version_and_reader(text: str, readers: Readers) -> tuple[int, Reader]:
    start = text.lstrip()[:1]
    if not start:
        raise BadFile(Trouble.EMPTY)
    label = msgspec.json.decode(text, type=_Label) if start == "{" else _Label()
    name, version, game = (
        msgspec.json.decode(raw) if 0 < len(raw) < 100 else None for raw in (label.format, label.version, label.game)
    )
    if name != _FORMAT:
        raise BadFile(Trouble.FOREIGN)
    if type(version) is not int or version < 1:
        raise BadFile(Trouble.IMPOSSIBLE, "version")
    if version > VERSION:
        raise BadFile(Trouble.NEWER)
    if not (read := readers(str(game))):
        raise BadFile(Trouble.UNKNOWN_GAME)
    if not label.cursor or not label.steps:
        raise BadFile(Trouble.IMPOSSIBLE, "cursor" if label.steps else "steps")
    return version, read


def _field_in(error: msgspec.ValidationError) -> str:
    """The place alone: the rest of the message is in English only, and may quote anything."""
    place = re.search(r" - at `\$\.([\w.\[\]]+)`$", str(error)) or re.search(r"field `(\w+)`$", str(error))
    return place[1] if place else "?"
