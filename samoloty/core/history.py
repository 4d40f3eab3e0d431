"""Questions about a record's line of steps: where undo and redo lead, and how two copies of a game differ."""

from enum import IntEnum, auto

from samoloty.core.record import AnyRecord


class Progress(IntEnum):
    """How far one copy of a game has got, compared with another; the closest kinship first."""

    SAME = auto()
    AHEAD = auto()
    BEHIND = auto()
    DIVERGED = auto()


def last_decision(record: AnyRecord) -> int | None:
    """The cursor that undo goes back to."""
    return next((index for index in reversed(range(record.cursor)) if _is_decision(record, index)), None)


def next_decision(record: AnyRecord) -> int:
    """The cursor that redo goes on to."""
    later = range(record.cursor + 1, len(record.steps))
    return next((index for index in later if _is_decision(record, index)), len(record.steps))


def consenting(record: AnyRecord, cursor: int) -> list[int]:
    """Who must allow a take-back to a cursor: the opponent of whoever acted, or everyone where all acted together.

    The computer always consents.
    """
    acted = record.steps[cursor].seats
    return [seat for seat in record.people if [seat] != acted] if len(record.people) > 1 else []


def is_same_game(record: AnyRecord, other: AnyRecord) -> bool:
    return (record.game, record.date, record.seed) == (other.game, other.date, other.seed)


def progress(record: AnyRecord, other: AnyRecord) -> Progress:
    """Of `record`, by the steps played; of a position, by its drafts."""
    mine, theirs = _line(record), _line(other)
    shared = min(len(mine), len(theirs))
    if (record.seats, record.options, mine[:shared]) != (other.seats, other.options, theirs[:shared]):
        return Progress.DIVERGED
    return Progress.SAME if len(mine) == len(theirs) else Progress.AHEAD if len(mine) > shared else Progress.BEHIND


def steps_in_common(record: AnyRecord, other: AnyRecord, most: int) -> int:
    """How many of their first steps are the very same objects, up to `most`. Quick, since play only changes the end."""
    common = min(most, len(record.steps), len(other.steps))
    while common and record.steps[common - 1] is not other.steps[common - 1]:
        common -= 1
    return common


def is_worth_keeping(old: AnyRecord, new: AnyRecord, anything: bool = False) -> bool:
    """Whether `old` has steps that `new` lacks, and they hold the game's end or more than one turn of a player's."""
    if new.steps is old.steps:
        return False
    lost = range(_equal_steps(old, new), len(old.steps))
    if not lost or anything or old.steps[-1].state.ending:
        return bool(lost)
    turns = {(seat, old.state_after(index).turn) for index in lost for seat in old.steps[index].seats}
    return len(turns) > len({seat for seat, _ in turns})


def _equal_steps(record: AnyRecord, other: AnyRecord) -> int:
    start = steps_in_common(record, other, len(record.steps))
    pairs = enumerate(zip(record.steps[start:], other.steps[start:], strict=False), start)
    return next((index for index, (a, b) in pairs if a != b), min(len(record.steps), len(other.steps)))


def _line(record: AnyRecord) -> tuple[object, ...]:
    return (*(record.drafts.earlier if record.drafts else ()), record.start, *record.played)


def _is_decision(record: AnyRecord, index: int) -> bool:
    """Whether a person gave the step's order. Between computer pilots, every step counts."""
    return not record.people or any(seat in record.people for seat in record.steps[index].seats)
