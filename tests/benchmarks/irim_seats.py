"""Wins by seat among three and four equal Skies Over Irim pilots. Run: python tests/benchmarks/irim_seats.py LEVEL"""

import sys
from collections import Counter

from samoloty.core.simulation import simulated
from samoloty.irim import pilots, rules
from samoloty.irim.rules import setup
from samoloty.irim.rules.model import Cause, Options

SEEDS = range(1000, 1400)

if __name__ == "__main__":
    for count in (3, 4):
        options = Options(setup.usual_paper(count))
        outcomes = [simulated(rules, pilots, [sys.argv[1]] * count, options, seed)[0].outcome for seed in SEEDS]
        wins = Counter(seat for outcome in outcomes for seat in outcome.winners)
        shares = ", ".join(f"{wins[seat] / wins.total():.1%}" for seat in range(count))
        limited = sum(outcome.cause == Cause.TURN_LIMIT for outcome in outcomes) / len(outcomes)
        print(f"{count} {sys.argv[1]}s: {shares} of {wins.total()} decided; turn limit {limited:.1%}", flush=True)
