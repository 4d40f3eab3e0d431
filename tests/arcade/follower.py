"""A scripted player who does as the game advises, "aim at the ring", and nothing else: it heeds no warning."""

import math
from collections import Counter, deque

from samoloty.arcade.pilots.rounds import Contest
from samoloty.arcade.rules import gunnery
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.rules.plane import Controls
from samoloty.arcade.rules.records import Cause
from samoloty.arcade.rules.setup import Options
from samoloty.core.geometry import bearing, turn_between
from samoloty.core.record import Seat

DELAY = 0.2
# Each sees the ring 200 ms late. "allowing" allows for the turn that it has made since, as people learn to. "tapping"
# does not, but taps for small corrections, as the game advises. "holding" does neither, and swings about wildly.
HABITS = ("allowing", "tapping", "holding")


class Follower:
    def __init__(self, world, habit):
        self.world, self.habit = world, habit
        self.seen = deque(maxlen=round(DELAY / STEP) + 1)

    def controls(self):
        plane, enemy = self.world.planes
        ring = gunnery.lead(plane, enemy, plane.weapon, self.world.options.wrap)
        self.seen.append((bearing(plane.pose.point, ring), math.dist(plane.pose.point, ring), plane.pose.heading))
        direction, distance, heading = self.seen[0]
        off = turn_between(plane.pose.heading if self.habit == "allowing" else heading, direction)
        pressed = abs(off) > 4 and (self.habit != "tapping" or self.world.steps % 12 < abs(off) / 4)
        return Controls(int(math.copysign(pressed, off)), throttle=True, fire=abs(off) < 15 and distance < 63)


def results(level, habit, seeds):
    """How many rounds were won, lost, drawn and rammed."""
    counts = Counter()
    for seed in seeds:
        contest = Contest((Seat(), Seat(pilot=level)), Options(), seed)
        follower = Follower(contest.world, habit)
        while not contest.world.over:
            contest.step((follower.controls(), Controls()))
        wrecks = contest.world.wrecks
        rammed = wrecks[0].cause is Cause.RAMMED
        counts["rammed" if rammed else "drawn" if len(wrecks) > 1 else "won" if wrecks[0].seat else "lost"] += 1
    return counts
