"""A contest told in words, a round at a time."""

from samoloty.arcade.rules.contest import Rounds, rounds
from samoloty.arcade.words import game_title
from samoloty.arcade.words.results import contest_won, goal, reasons, round_name, verdict
from samoloty.words.language import tr
from samoloty.words.log import Line, Log
from samoloty.words.match import scoreline


class ContestLog(Log[Rounds]):
    def game_title(self) -> str:
        return game_title()

    def heading(self, cursor: int) -> Line:
        return Line(round_name(self.record.state_after(cursor).turn), heading=True)

    def lines(self, index: int) -> list[Line]:
        played = rounds(self.record)[index]
        return [self.heading(index), Line(f"{verdict(played)} {reasons(played)}", played.winner)]

    def standing(self) -> str:
        seats, state = self.record.seats, self.record.state
        if state.ending:
            return contest_won(seats, state.ending.winner, state.score)
        return tr("After %n round(s): {score}.", "", state.turn - 1).format(score=scoreline(seats, state.score))

    def points(self) -> tuple[int, ...]:
        return tuple(now - before for now, before in zip(self.record.state.score, self.record.start.score, strict=True))

    def variant(self) -> list[str]:
        return goal(self.record.options)
