"""All that is on the board, and what was last cleared from it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from samoloty.airfight.rules.class_board.guesses import KEPT_ROUNDS, Round
from samoloty.airfight.rules.class_board.tallies import Tally
from samoloty.airfight.rules.class_board.trials import KEPT_TRIALS, Trial
from samoloty.airfight.rules.flight import Flight
from samoloty.core.kit import MOST_PAIRS

Part = Literal["rounds", "tallies", "trials"]


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[tuple[Round, ...], Meta(max_length=KEPT_ROUNDS)] = ()
    tallies: Annotated[tuple[Tally, ...], Meta(max_length=MOST_PAIRS)] = ()  # By pair, up to the last with a count.
    trials: Annotated[tuple[Trial, ...], Meta(max_length=KEPT_TRIALS)] = ()

    def has(self, part: Part) -> bool:
        """A flight alone is nothing to keep."""
        return any(each.guesses for each in self.rounds) if part == "rounds" else bool(getattr(self, part))

    def tally(self, pair: int) -> Tally:
        return self.tallies[pair] if pair < len(self.tallies) else Tally()

    def with_count(self, pair: int, column: int, count: int | None) -> Board:
        tallies = [self.tally(each) for each in range(MOST_PAIRS)]
        tallies[pair] = tallies[pair].with_count(column, count)
        while tallies and tallies[-1] == Tally():
            tallies.pop()
        return replace(self, tallies=tuple(tallies))

    def with_round(self, place: int, new: Round) -> Board:
        return replace(self, rounds=(*self.rounds[:place], new, *self.rounds[place + 1 :]))

    def with_flight(self, flight: Flight) -> Board:
        """After the flights that have guesses, which stay."""
        return replace(self, rounds=(*(each for each in self.rounds if each.guesses), Round(flight))[-KEPT_ROUNDS:])

    def with_trial(self, trial: Trial) -> Board:
        return replace(self, trials=(*self.trials, trial)[-KEPT_TRIALS:])

    def taking(self, part: Part, other: Board) -> Board:
        return replace(self, **{part: getattr(other, part)})


class Boards(Struct, frozen=True, forbid_unknown_fields=True):
    shown: Board = field(default_factory=Board)
    cleared: Board = field(default_factory=Board)

    def clearing(self, part: Part) -> Boards:
        return Boards(self.shown.taking(part, Board()), self.cleared.taking(part, self.shown))

    def restoring(self, part: Part) -> Boards:
        """The two change places, so whatever was typed since is not lost either."""
        return Boards(self.shown.taking(part, self.cleared), self.cleared.taking(part, self.shown))
