"""Games between computer pilots, and what is counted of a series of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import fsum

from msgspec import Struct

from samoloty.core.pilots import Pilots, play_out
from samoloty.core.record import AnyOptions, AnyRecord, AnyState, Level, Record, Seat
from samoloty.core.rules import Outcome, Rules


class Tally(Struct, frozen=True):
    """What is counted of one finished game."""

    outcome: Outcome
    shots_and_hits: tuple[tuple[int, int], ...]  # By seat.
    starter: int | None = None  # None where all move at once.
    first_to_hit_fuel: int | None = None  # A seat.
    gliding_turns: int | None = None  # None in a game without gliding.


Simulated = tuple[Tally, AnyRecord | None]  # The real-time game has no record.


class Totals(Struct, frozen=True):
    """Pairs are by pilot, in the order named."""

    wins: tuple[int, ...]
    draws: int
    starter_share: float | None  # Of the decided games.
    mean_length: float
    hit_rate: tuple[float | None, ...]
    causes: dict[str, int]
    commonest_cause_share: float
    draw_share: float
    loser_shot_share: float | None  # Of all the shots of the decided games.
    first_fuel_hit_share: float | None  # Wins of the first to hit the fuel, of the decided games with such a hit.
    mean_gliding_turns: float | None


def simulated[Options: AnyOptions, Order, Event, State: AnyState](
    rules: Rules[Options, Order, Event, State],
    pilots: Pilots[Options, Order, State],
    levels: Sequence[Level],
    options: Options,
    seed: int,
) -> tuple[Tally, Record[Options, Order, Event, State]]:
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
    decided = [game for game in games if game.outcome.winners]
    causes, draws = Counter(game.outcome.cause for game in games), len(games) - len(decided)
    return Totals(
        wins=tuple(wins),
        draws=draws,
        starter_share=_share_won((game, game.starter) for game in decided),
        mean_length=fsum(game.outcome.length for game in games) / len(games),
        hit_rate=tuple(hit / fired if fired else None for hit, fired in zip(hits, shots, strict=True)),
        causes=dict(causes.most_common()),
        commonest_cause_share=max(causes.values()) / len(games),
        draw_share=draws / len(games),
        loser_shot_share=_loser_shot_share(decided),
        first_fuel_hit_share=_share_won((game, game.first_to_hit_fuel) for game in decided),
        mean_gliding_turns=_mean([game.gliding_turns for game in games if game.gliding_turns is not None]),
    )


def _mean(values: Sequence[float]) -> float | None:
    return fsum(values) / len(values) if values else None


def _share_won(seats: Iterable[tuple[Tally, int | None]]) -> float | None:
    """How often the seat named with a game won it. Games that name none are left out."""
    return _mean([seat in game.outcome.winners for game, seat in seats if seat is not None])


def _loser_shot_share(decided: Iterable[Tally]) -> float | None:
    by_losers = by_all = 0
    for game in decided:
        for seat, (fired, _) in enumerate(game.shots_and_hits):
            by_losers += 0 if seat in game.outcome.winners else fired
            by_all += fired
    return by_losers / by_all if by_all else None
