"""Processor time for one order of each Skies Over Irim pilot. Run: python tests/benchmarks/irim_pilots.py"""

import random
import statistics
import time

from samoloty.core.record import LEVELS, Seat
from samoloty.games import computer_order, match_of
from samoloty.irim.rules import setup
from samoloty.irim.rules.model import Options

SORTIES = 20


def milliseconds(level, pilots):
    for seed in range(SORTIES):
        rng = random.Random(seed)
        match = match_of(setup.new_record([Seat(pilot=level)] * pilots, Options(setup.usual_paper(pilots)), seed))
        while match.awaited:
            start = time.thread_time()
            order = computer_order(match.record, match.awaited, rng)
            yield 1000 * (time.thread_time() - start)
            match.give(*order)


if __name__ == "__main__":
    for pilots in (2, 4):
        for level in LEVELS:
            times = list(milliseconds(level, pilots))[1:]  # The first may import numpy.
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{pilots} pilots, {level:8} median {median:5.1f} ms, p95 {p95:5.1f} ms, worst {max(times):5.1f} ms")
