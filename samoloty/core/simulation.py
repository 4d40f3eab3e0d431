"""Games between computer pilots, and what is counted of a series of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from samoloty.core.pilots import Pilots, play_out
from samoloty.core.record import AnyRecord, Event, Level, Options, Order, Seat, State
from samoloty.core.rules import Outcome, Rules


class Tally(Struct, frozen=True):
    """What is counted of one finished game."""

    outcome: Outcome
    shots_and_hits: tuple[tuple[int, int], ...]  # By seat.
    starter: int | None = None  # None where all move at once.


Simulated = tuple[Tally, AnyRecord | None]  # The real-time game has no record.


class Totals(Struct, frozen=True):
    """Pairs are by pilot, in the order named."""

    wins: tuple[int, ...]
    draws: int
    starter_share: float | None  # Of the decided games.
    mean_length: float
    hit_rate: tuple[float | None, ...]
    causes: dict[str, int]


def simulated(
    rules: Rules[Options, Order, Event, State],
    pilots: Pilots[Options, Order, State],
    levels: Sequence[Level],
    options: Options,
    seed: int,
) -> Simulated:
    record = play_out(rules, pilots, rules.new_record([Seat(pilot=level) for level in levels], options, seed))
    outcome, opening = rules.outcome(record.state), rules.to_act(record.start)
    assert outcome, "computer pilots stop only at the end"
    fire = tuple(rules.shots_and_hits(record, seat) for seat in range(len(levels)))
    return Tally(outcome, fire, opening[0] if len(opening) == 1 else None), record


def pilot_in(seat: int, number: int) -> int:
    """Which of the two pilots has a seat in the game of that number. They change seats every game."""
    return (seat + number) % 2


def totals(played: Iterable[Tally]) -> Totals:
    games = list(played)
    wins, shots, hits = [0, 0], [0, 0], [0, 0]
    for number, tally in enumerate(games):
        for seat, (fired, hit) in enumerate(tally.shots_and_hits):
            pilot = pilot_in(seat, number)
            wins[pilot] += seat in tally.outcome.winners
            shots[pilot] += fired
            hits[pilot] += hit
    starts = [
        game.starter in game.outcome.winners for game in games if game.outcome.winners and game.starter is not None
    ]
    return Totals(
        wins=tuple(wins),
        draws=len(games) - sum(wins),
        starter_share=fmean(starts) if starts else None,
        mean_length=fmean(game.outcome.length for game in games),
        hit_rate=tuple(hit / fired if fired else None for hit, fired in zip(hits, shots, strict=True)),
        causes=dict(Counter(game.outcome.cause for game in games).most_common()),
    )
