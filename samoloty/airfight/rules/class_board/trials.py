"""A few computer duels beside many."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from samoloty.airfight.rules.class_board.tallies import Share
from samoloty.core.dice import Dice

FEW, MANY = 10, 200
KEPT_TRIALS = 12
Winner = Literal[0, 1] | None  # A seat, of which the first starts; None for a draw.


class Trial(Struct, frozen=True):
    seed: int
    winners: Annotated[tuple[Winner, ...], Meta(max_length=FEW + MANY)] = ()

    @property
    def samples(self) -> dict[int, tuple[Winner, ...]]:
        """By their full size. They share no duel."""
        return {FEW: self.winners[:FEW], MANY: self.winners[FEW:]}

    @property
    def is_finished(self) -> bool:
        return len(self.winners) == FEW + MANY

    @property
    def next_seed(self) -> int:
        return Dice(self.seed).stream("duel", len(self.winners)).getrandbits(48)


def starters_share(winners: tuple[Winner, ...]) -> Share:
    return Share(winners.count(0), len(winners))
