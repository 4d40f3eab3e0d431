"""A contest as it is kept: a record whose every step is one finished round."""

import datetime
from collections.abc import Sequence
from typing import Annotated, TypeGuard

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from samoloty.arcade.rules import field
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.records import Fight, Round, SeatNumber
from samoloty.arcade.rules.setup import Options
from samoloty.core.record import AnyRecord, Count, Record, Seat, Step

MOST_ROUNDS = 50  # In one file, so that even the longest rounds stay under the limit of its size.


class Flown(Struct, frozen=True, forbid_unknown_fields=True):
    """Stands for a player's keys, which are not kept: the trail shows what came of them."""


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    winner: SeatNumber


class Standing(Struct, frozen=True, forbid_unknown_fields=True):
    turn: Annotated[int, Meta(ge=1, le=1_000_000)] = 1  # The number of the round to come.
    score: tuple[Count, Count] = (0, 0)
    ending: Ending | None = None


NO_SCORE = Standing()
Rounds = Record[Options, Flown, Fight, Standing]


def is_contest(record: AnyRecord) -> TypeGuard[Rounds]:
    return isinstance(record.options, Options)


def new_record(seats: Sequence[Seat], options: Options, seed: int, start: Standing = NO_SCORE) -> Rounds:
    return Record(
        game="arcade", date=datetime.date.today(), seed=seed, seats=tuple(seats), options=options, start=start
    )


def score_after(before: Standing, downed: Sequence[int]) -> tuple[int, int]:
    """A point for each enemy down, whatever brought it down."""
    return before.score[0] + (1 in downed), before.score[1] + (0 in downed)


def with_round(record: Rounds, fight: Fight) -> Rounds:
    step = Step(((0, Flown()), (1, Flown())), (fight,), _after(record.options, record.state, fight))
    return replace(record, steps=(*record.steps, step), cursor=record.cursor + 1)


def as_round(record: Rounds, before: Standing, fight: Fight, over: bool = True) -> Round:
    after = _after(record.options, before, fight)
    return Round(
        **asdict(fight),
        title=record.title,
        date=record.date,
        seats=record.seats,
        options=record.options,
        number=before.turn,
        score=after.score,
        over=over,
        champion=after.ending.winner if over and after.ending else None,
    )


def rounds(record: Rounds) -> list[Round]:
    return [as_round(record, record.state_after(index), step.events[0]) for index, step in enumerate(record.played)]


def summary(record: Rounds) -> dict[str, object]:
    ending = record.state.ending
    return {
        "winner": ending and ending.winner,
        "score": record.state.score,
        "rounds": [
            {"winner": played.winner, "cause": played.wrecks[0].cause, "seconds": played.seconds}
            for played in rounds(record)
        ],
    }


def verify(record: Rounds) -> None:
    """Raise `ValueError`, with the place, if values that are each in range cannot hold together."""
    wrong = {
        "seats": len(record.seats) != 2,
        "drafts": record.drafts is not None,
        "start": record.start.ending is not None,
        "steps": not 0 < len(record.steps) <= MOST_ROUNDS,
        "cursor": record.cursor != len(record.steps),
    }
    for place in filter(wrong.get, wrong):
        raise ValueError(place)
    for index, step in enumerate(record.steps):
        before = record.state_after(index)
        if before.ending or len(step.events) != 1 or not _is_possible(step.events[0]):
            raise ValueError(f"steps[{index}].events")
        if step.state != _after(record.options, before, step.events[0]):
            raise ValueError(f"steps[{index}].state")


def _after(options: Options, before: Standing, fight: Fight) -> Standing:
    """Where both reach the goal together, the next to lead wins."""
    score = score_after(before, [wreck.seat for wreck in fight.wrecks])
    won = options.first_to and max(score) >= options.first_to and score[0] != score[1]
    return Standing(before.turn + 1, score, Ending(score.index(max(score))) if won else None)


def _is_possible(fight: Fight) -> bool:
    places = [mark.pose.point for log in fight.logs for mark in log.trail] + [wreck.at.point for wreck in fight.wrecks]
    return (
        0 < len(fight.wrecks) == len({wreck.seat for wreck in fight.wrecks})
        and all(log.health.keys() == set(Zone) for log in fight.logs)
        and all(map(field.holds, places))
    )
