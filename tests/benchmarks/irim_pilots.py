"""Processor time for one order of each Skies Over Irim pilot. Run: python tests/benchmarks/irim_pilots.py"""

import statistics
import time

from samoloty.core.match import Match
from samoloty.core.pilots import computer_order
from samoloty.core.record import LEVELS, Seat
from samoloty.irim import pilots, rules
from samoloty.irim.rules import setup
from samoloty.irim.rules.model import Options

SORTIES = 20


def milliseconds(level, count):
    for seed in range(SORTIES):
        match = Match(rules, setup.new_record([Seat(pilot=level)] * count, Options(setup.usual_paper(count)), seed))
        while match.awaited:
            start = time.thread_time()
            order = computer_order(rules, pilots, match.record, match.awaited)
            yield 1000 * (time.thread_time() - start)
            match.give(*order)


if __name__ == "__main__":
    for count in (2, 4):
        for level in LEVELS:
            times = list(milliseconds(level, count))[1:]  # The first may import numpy.
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{count} pilots, {level:8} median {median:5.1f} ms, p95 {p95:5.1f} ms, worst {max(times):5.1f} ms")
