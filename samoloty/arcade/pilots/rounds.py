"""Round after round between the same two seats, with the score."""

import random
from collections.abc import Sequence
from typing import Self

from samoloty.arcade.pilots import Pilot
from samoloty.arcade.rules import contest
from samoloty.arcade.rules.contest import Rounds
from samoloty.arcade.rules.plane import Controls
from samoloty.arcade.rules.records import Round
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.rules.world import World
from samoloty.core.record import Level, Seat
from samoloty.core.rules import Outcome
from samoloty.core.simulation import Tally

HANDS_OFF = (Controls(), Controls())


class Contest:
    world: World
    between_rounds: bool
    _pilots: list[Pilot | None]

    def __init__(self, seats: Sequence[Seat], options: Options, seed: int) -> None:
        self.seats, self.options = tuple(seats), options
        self.record = contest.new_record(seats, options, seed)  # It holds the finished rounds.
        self._seeds = random.Random(seed)
        self.next_round()

    @classmethod
    def going_on(cls, record: Rounds) -> Self:
        going_on = cls(record.seats, record.options, record.seed + record.cursor)
        going_on.record, going_on.between_rounds = record, bool(record.cursor)
        return going_on

    @property
    def score(self) -> tuple[int, int]:
        downed = [] if self.between_rounds else [wreck.seat for wreck in self.world.wrecks]
        return contest.score_after(self.record.state, downed)

    def step(self, keys: Sequence[Controls] = HANDS_OFF) -> None:
        """`keys` are by seat; those of a computer pilot's seat are ignored."""
        self.world.step([pilot.controls() if pilot else own for pilot, own in zip(self._pilots, keys, strict=True)])
        if self.world.over and not self.between_rounds:
            self.record, self.between_rounds = contest.with_round(self.record, self.world.fight()), True

    def next_round(self) -> None:
        """An unfinished one is dropped, and counts for nobody."""
        self.between_rounds = False
        self.world = World(self.options, self._seeds.getrandbits(48))
        self._pilots = [
            Pilot(seat.pilot, self.world, plane, random.Random(self._seeds.getrandbits(48))) if seat.pilot else None
            for seat, plane in zip(self.seats, self.world.planes, strict=True)
        ]

    def round(self) -> Round:
        """The one that is on, or else the last."""
        if self.between_rounds:
            return contest.rounds(self.record)[-1]
        return contest.as_round(self.record, self.record.state, self.world.fight(), over=False)


def play_out(levels: Sequence[Level], options: Options, seed: int) -> Tally:
    """A round between computer pilots. It always ends, because fuel does."""
    between_pilots = Contest([Seat(pilot=level) for level in levels], options, seed)
    while not between_pilots.between_rounds:
        between_pilots.step()
    played = between_pilots.round()
    outcome = Outcome(() if played.winner is None else (played.winner,), played.wrecks[0].cause.value, played.seconds)
    return Tally(outcome, tuple((log.shots, log.hits) for log in played.logs))
