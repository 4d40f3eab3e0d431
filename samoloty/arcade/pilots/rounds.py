"""Round after round between the same two seats, with the score."""

import datetime
import random
from collections.abc import Sequence

from samoloty.arcade.pilots import Pilot
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.plane import Controls
from samoloty.arcade.rules.records import PlaneReport, Round
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.rules.world import World
from samoloty.core.record import Level, Seat
from samoloty.core.rules import Outcome
from samoloty.core.simulation import Tally

HANDS_OFF = (Controls(), Controls())


class Contest:
    def __init__(self, seats: Sequence[Seat], options: Options, seed: int) -> None:
        self.seats = tuple(seats)
        self.options = options
        self._seeds = random.Random(seed)
        self._earlier = (0, 0)
        self._begin()

    @property
    def score(self) -> tuple[int, int]:
        """A point for each enemy down, whatever brought it down."""
        first, second = self.world.planes
        return self._earlier[0] + second.down, self._earlier[1] + first.down

    def step(self, keys: Sequence[Controls] = HANDS_OFF) -> None:
        """`keys` are by seat; those of a computer pilot's seat are ignored."""
        self.world.step([pilot.controls() if pilot else own for pilot, own in zip(self._pilots, keys, strict=True)])

    def next_round(self) -> None:
        self._earlier = self.score
        self._begin()

    def record(self) -> Round:
        world = self.world
        logs = tuple(
            PlaneReport(tuple(trail), {zone: plane.health(zone) for zone in Zone}, plane.shots, plane.hits)
            for plane, trail in zip(world.planes, world.trails, strict=True)
        )
        return Round(
            date=datetime.date.today(),
            seats=self.seats,
            options=self.options,
            logs=logs,
            hits=tuple(world.hits),
            wrecks=tuple(world.wrecks),
            seconds=world.wrecks[-1].time if world.over else world.time,
            score=self.score,
            over=world.over,
        )

    def _begin(self) -> None:
        self.world = World(self.options, self._seeds.getrandbits(48))
        self._pilots = [
            Pilot(seat.pilot, self.world, plane, random.Random(self._seeds.getrandbits(48))) if seat.pilot else None
            for seat, plane in zip(self.seats, self.world.planes, strict=True)
        ]


def play_out(levels: Sequence[Level], options: Options, seed: int) -> Tally:
    """A round between computer pilots. It always ends, because fuel does."""
    contest = Contest([Seat(pilot=level) for level in levels], options, seed)
    while not contest.world.over:
        contest.step()
    played = contest.record()
    outcome = Outcome(() if played.winner is None else (played.winner,), played.wrecks[0].cause.value, played.seconds)
    return Tally(outcome, tuple((log.shots, log.hits) for log in played.logs))
