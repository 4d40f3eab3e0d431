"""Processor time for an Airfight pilot to choose a flight. Run: python tests/benchmarks/pilots.py"""

import os
import statistics
import time

from samoloty.airfight import pilots, rules
from samoloty.airfight.rules import setup
from samoloty.airfight.rules.orders import Fly
from samoloty.core.match import Match
from samoloty.core.pilots import computer_order
from samoloty.core.record import Seat

DUELS = 20


def milliseconds(level):
    for seed in range(DUELS):
        seats = [Seat(pilot=level), Seat(pilot="veteran")]
        match = Match(rules, setup.new_record(seats, setup.PRESETS["original"], seed))
        while match.awaited:
            start = time.process_time()
            seat, order = computer_order(rules, pilots, match.record, match.awaited)
            if seat == 0 and isinstance(order, Fly):
                yield 1000 * (time.process_time() - start)
            match.give(seat, order)


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As the program sets it.
    for level in ("ace", "veteran", "rookie"):  # The ace first, so that its first flight pays for imports and tables.
        first, *times = milliseconds(level)
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{level}: first {first:.0f} ms, median {median:.0f}, p95 {p95:.0f}, most {max(times):.0f}")
