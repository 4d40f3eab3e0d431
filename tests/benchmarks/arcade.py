"""The real-time game's frames and its pilots.

python -m tests.benchmarks.arcade frames [MINUTES]   time and memory, minute by minute (Linux)
python -m tests.benchmarks.arcade aircraft [ROUNDS]  who beats whom, between veterans
python -m tests.benchmarks.arcade follower [ROUNDS]  a scripted player who aims at the ring, against each pilot
"""

import os
import random
import statistics
import sys
import time
from itertools import combinations
from pathlib import Path

from PySide6.QtWidgets import QApplication

from samoloty.arcade.pilots.rounds import Contest, play_out
from samoloty.arcade.rules import field
from samoloty.arcade.rules.aircraft import AIRCRAFT, Kind
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.rules.shots import Shot
from samoloty.arcade.ui.arena import Arena
from samoloty.arcade.ui.keys import Bindings
from samoloty.core.geometry import Pose
from samoloty.core.record import LEVELS, Seat
from tests.arcade.follower import HABITS, results

PROJECTILES = 300
MIX = {Kind.BULLET: 80, Kind.SHELL: 4, Kind.SHRAPNEL: 15, Kind.ROCKET: 0.5, Kind.MISSILE: 0.25, Kind.BOMB: 0.25}


def top_up(world, rng):
    """Harmless shots around the planes, where they must be tested against them and drawn."""
    for kind in rng.choices(list(MIX), list(MIX.values()), k=max(PROJECTILES - len(world.shots), 0)):
        plane = rng.choice(world.planes)
        at = field.wrapped((plane.pose.x + rng.uniform(-30, 30), plane.pose.y + rng.uniform(-30, 30)))
        world.shots.append(Shot(kind, plane.seat, Pose(*at, rng.uniform(0, 360)), 0, 0))


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def frames(minutes=10):
    """A frame is one step of the world with both pilots, and the widget painted and flushed."""
    app, rng = QApplication([]), random.Random(1)
    contest = Contest([Seat(pilot="rookie")] * 2, Options(("bf110", "fortress"), multiplier=0.5), 1)
    arena = Arena(contest, Bindings())
    arena.setFixedSize(1920, 1080)
    arena.show()
    while not arena.windowHandle().isExposed():
        app.processEvents()
    print(f"{app.platformName()}: minute, median ms, p95 ms, p95 ms of processor time, MiB, round")
    for minute in range(1, minutes + 1):
        wall, processor = [], []
        for _ in range(60 * field.STEPS_A_SECOND):
            if contest.world.over:
                contest.next_round()
            top_up(contest.world, rng)
            start = time.perf_counter(), time.process_time()
            arena.advance(field.STEP)
            app.processEvents()
            wall.append(1000 * (time.perf_counter() - start[0]))
            processor.append(1000 * (time.process_time() - start[1]))
        figures = statistics.median(wall), *(statistics.quantiles(each, n=20)[-1] for each in (wall, processor))
        print(f"{minute:3}", *(f"{each:6.1f}" for each in (*figures, megabytes())), sum(contest.score) + 1, flush=True)


def aircraft(rounds=100):
    for pair in combinations(AIRCRAFT, 2):
        wins = [0, 0]
        for number in range(rounds):
            swapped = number % 2
            options = Options(pair[::-1] if swapped else pair)
            for seat in play_out(("veteran", "veteran"), options, 50_000 + number).outcome.winners:
                wins[seat ^ swapped] += 1
        print(f"{pair[0]} {wins[0]} : {wins[1]} {pair[1]}, {rounds - sum(wins)} drawn", flush=True)


def follower(rounds=100):
    for habit in HABITS:
        for level in LEVELS:
            print(habit, level, dict(results(level, habit, range(90_000, 90_000 + rounds))), flush=True)


if __name__ == "__main__":
    {"frames": frames, "aircraft": aircraft, "follower": follower}[sys.argv[1]](*map(int, sys.argv[2:]))
