"""Computer pilots of any turn-based game: what they offer, and whose order comes next."""

import random
from collections.abc import Sequence
from typing import Protocol

from samoloty.core.dice import Dice
from samoloty.core.match import Match
from samoloty.core.record import AnyOptions, AnyState, Level, Record
from samoloty.core.rules import Rules


class Pilots[Options, Order, State](Protocol):
    """A game's `pilots` package. Pilots get the state alone: never the seed, nor anyone's held order."""

    def decide(self, level: Level, options: Options, state: State, seat: int, rng: random.Random) -> Order:
        """The order of a seat that must act."""

    def objection(self, level: Level, options: Options, state: State, seat: int) -> Order | None:
        """An order that the pilot wants to give before whoever must act does so."""


def computer_order[Options: AnyOptions, Order, Event, State: AnyState](
    rules: Rules[Options, Order, Event, State],
    pilots: Pilots[Options, Order, State],
    record: Record[Options, Order, Event, State],
    awaited: Sequence[int],
) -> tuple[int, Order] | None:
    """The next order of any computer pilot, with its seat; None when it is up to people.

    A pilot's luck follows from the seed, like a coin's, so undo buys no new shot.
    """
    levels = {
        seat: player.pilot for seat, player in enumerate(record.seats) if player.pilot and not record.state.ending
    }
    for seat, level in levels.items():
        if (order := pilots.objection(level, record.options, record.state, seat)) is not None:
            return seat, order
    for seat in awaited:
        if seat in levels:
            luck = Dice(record.seed).stream("pilot", seat, *rules.moment(record.state))
            return seat, pilots.decide(levels[seat], record.options, record.state, seat, luck)
    return None


def play_out[Options: AnyOptions, Order, Event, State: AnyState](
    rules: Rules[Options, Order, Event, State],
    pilots: Pilots[Options, Order, State],
    record: Record[Options, Order, Event, State],
) -> Record[Options, Order, Event, State]:
    """Let the record's computer pilots play for as long as it is up to them."""
    match = Match(rules, record)
    while given := computer_order(rules, pilots, match.record, match.awaited):
        match.give(*given)
    return match.record
