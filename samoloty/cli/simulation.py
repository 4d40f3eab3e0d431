"""Games between computer pilots, played without a display on all cores."""

import multiprocessing
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from statistics import fmean

from msgspec import Struct

from samoloty.core.match import Report
from samoloty.core.record import AnyRecord, Level, Seat
from samoloty.games import TURN_BASED, computer_order, match_of, records_of, setup_of
from samoloty.saves.files import write_whole
from samoloty.saves.format import SUFFIX, encode


class Series(Struct, frozen=True):
    game: str
    pilots: tuple[Level, Level]
    games: int
    seed: int
    preset: str
    save: Path | None = None


class Totals(Struct, frozen=True):
    """Pairs are by pilot, in the order named."""

    wins: tuple[int, ...]
    draws: int
    starter_share: float | None  # Of the decided games.
    mean_length: float
    hit_rate: tuple[float | None, ...]
    causes: dict[str, int]


def play_out(record: AnyRecord, rng: random.Random) -> AnyRecord:
    """Let the record's computer pilots play for as long as it is up to them."""
    match = match_of(record)
    while order := computer_order(match.record, match.awaited, rng):
        match.give(*order)
    return match.record


def reports(series: Series) -> Iterator[Report]:
    """In the order of the games, so that the number of cores cannot change the totals."""
    with multiprocessing.get_context("spawn").Pool(min(multiprocessing.cpu_count(), series.games)) as pool:
        yield from pool.imap(_play, [(series, number) for number in range(series.games)])


def totals(played: Iterable[Report]) -> Totals:
    games = list(played)
    wins, shots, hits = [0, 0], [0, 0], [0, 0]
    for number, report in enumerate(games):
        for seat, (fired, hit) in enumerate(report.shots_and_hits):
            pilot = _pilot_in(seat, number)
            wins[pilot] += seat in report.outcome.winners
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


def _pilot_in(seat: int, number: int) -> int:
    """The pilots change seats every game."""
    return (seat + number) % 2


def _play(task: tuple[Series, int]) -> Report:
    series, number = task
    rng = random.Random(f"{series.seed}:{number}")
    levels = [series.pilots[_pilot_in(seat, number)] for seat in (0, 1)]
    setup = setup_of(series.game)
    options, seed = setup.PRESETS[series.preset], rng.getrandbits(48)
    if series.game not in TURN_BASED:
        report: Report = import_module(f"samoloty.{series.game}.pilots.rounds").play_out(levels, options, seed)
        return report
    record = play_out(setup.new_record([Seat(pilot=level) for level in levels], options, seed), rng)
    if series.save:
        name = f"{series.game}-{series.seed}-{number + 1:0{len(str(series.games))}}{SUFFIX}"
        write_whole(series.save / name, encode(record))
    rules = match_of(record).rules
    outcome, opening = rules.outcome(record.state), rules.to_act(record.start)
    assert outcome, "computer pilots stop only at the end"
    fire = tuple(records_of(series.game).shots_and_hits(record, seat) for seat in (0, 1))
    return Report(outcome, fire, opening[0] if len(opening) == 1 else None)
