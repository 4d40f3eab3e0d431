"""A trial of games between two computer pilots, played on all cores."""

import multiprocessing
import os
import random
from collections.abc import Iterator

from msgspec import Struct

from samoloty import games
from samoloty.core.record import Level
from samoloty.core.simulation import Tally, pilot_in
from samoloty.saves.format import encode


class Trial(Struct, frozen=True):
    game: str
    pilots: tuple[Level, Level]
    games: int
    seed: int
    preset: str


def played(trial: Trial, with_files: bool = False) -> Iterator[tuple[Tally, bytes]]:
    """Each game's tally and, if asked for, its file. In order, so that the number of cores changes nothing."""
    with multiprocessing.get_context("spawn").Pool(min(os.process_cpu_count() or 1, trial.games)) as pool:
        yield from pool.imap(_play, [(trial, number, with_files) for number in range(trial.games)])


def _play(task: tuple[Trial, int, bool]) -> tuple[Tally, bytes]:
    trial, number, with_file = task
    levels = [trial.pilots[pilot_in(seat, number)] for seat in (0, 1)]
    seed = random.Random(f"{trial.seed}:{number}").getrandbits(48)
    tally, record = games.named(trial.game).simulate(levels, trial.preset, seed)
    return tally, encode(record) if record and with_file else b""
