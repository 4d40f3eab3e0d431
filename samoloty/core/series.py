"""An evening of games between the same players: the rematch, and the score that it carries."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from samoloty.core.dice import Dice
from samoloty.core.record import AnyOptions, AnyRecord, AnyState, Record, Series
from samoloty.core.rules import Rules


def begun[Options: AnyOptions, Order, Event, State: AnyState](
    record: Record[Options, Order, Event, State], best_of: Literal[3, 5] | None
) -> Record[Options, Order, Event, State]:
    """As the first game of a series."""
    return replace(record, series=replace(_first(record), best_of=best_of)) if best_of else record


def series_of(record: AnyRecord) -> Series:
    """Any game is the first of a series, should a rematch follow."""
    return record.series or _first(record)


def score(record: AnyRecord, points: Sequence[int]) -> tuple[int, ...]:
    """With the `points` of this game counted."""
    return tuple(before + now for before, now in zip(series_of(record).wins, points, strict=True))


def champions(record: AnyRecord, points: Sequence[int]) -> list[int]:
    """Who has won the series. A drawn game counts for nobody, so it is played again."""
    best_of = series_of(record).best_of
    return [seat for seat, wins in enumerate(score(record, points)) if best_of and wins > best_of // 2]


def rematch[Options: AnyOptions, Order, Event, State: AnyState](
    rules: Rules[Options, Order, Event, State], record: Record[Options, Order, Event, State], points: Sequence[int]
) -> Record[Options, Order, Event, State]:
    """The next game, or else the first of a new series as long. Players keep their inks, and change ends.

    Its seed follows from the game and its result, so that asking twice gives the one game.
    """
    seed = Dice(record.seed).roll(2**48, "rematch", *points) - 1
    series, fresh = series_of(record), rules.new_record(record.seats, record.options, seed)
    fresh = replace(fresh, start=rules.ends_changed(fresh.start, record.start))
    if champions(record, points):
        return begun(fresh, series.best_of)
    return replace(fresh, series=replace(series, number=series.number + 1, wins=score(record, points)))


def _first(record: AnyRecord) -> Series:
    return Series(record.seed, 1, (0,) * len(record.seats))
