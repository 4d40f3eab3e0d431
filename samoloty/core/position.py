"""A position that is being set up: a record with no steps, whose start changes and can be undone."""

import datetime

from msgspec.structs import replace

from samoloty.core.dice import new_seed
from samoloty.core.record import MOST_DRAFTS, AnyOptions, AnyRecord, AnyState, Drafts, Record


def begun[Options: AnyOptions, Order, Event, State: AnyState](
    record: Record[Options, Order, Event, State], start: State
) -> Record[Options, Order, Event, State]:
    """A new position, with a game's seats and options."""
    return Record(
        game=record.game,
        date=datetime.date.today(),
        seed=new_seed(),
        seats=record.seats,
        options=record.options,
        start=start,
        drafts=Drafts(),
    )


def changed[Options: AnyOptions, Order, Event, State: AnyState](
    position: Record[Options, Order, Event, State], start: State
) -> Record[Options, Order, Event, State]:
    if start == position.start:
        return position
    earlier = (*_drafts(position).earlier, position.start)
    # The very first stays, for a reset.
    return replace(position, start=start, drafts=Drafts(earlier[:1] + earlier[1:][1 - MOST_DRAFTS :]))


def reset[Options: AnyOptions, Order, Event, State: AnyState](
    position: Record[Options, Order, Event, State],
) -> Record[Options, Order, Event, State]:
    """As it was begun. This too can be undone."""
    return changed(position, next(iter(_drafts(position).earlier), position.start))


def undone[Position: AnyRecord](position: Position) -> Position:
    drafts = _drafts(position)
    later = (position.start, *drafts.undone)[:MOST_DRAFTS]
    return replace(position, start=drafts.earlier[-1], drafts=Drafts(drafts.earlier[:-1], later))


def redone[Position: AnyRecord](position: Position) -> Position:
    drafts = _drafts(position)
    earlier = (*drafts.earlier, position.start)[:MOST_DRAFTS]
    return replace(position, start=drafts.undone[0], drafts=Drafts(earlier, drafts.undone[1:]))


def game_from[GameRecord: AnyRecord](record: GameRecord) -> GameRecord:
    """A new game that goes on from a position, or from a game at its cursor.

    Its seed is new: whoever has seen the old game knows how its coins fall.
    """
    return replace(record, seed=new_seed(), date=datetime.date.today(), drafts=None, series=None, steps=record.played)


def _drafts[State: AnyState](position: Record[AnyOptions, object, object, State]) -> Drafts[State]:
    return position.drafts or Drafts()
