"""A match told in words, up to its cursor."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Final, NamedTuple

from samoloty.core import series
from samoloty.core.record import AnyRecord, Assist
from samoloty.words.language import date, tr
from samoloty.words.match import name_of, players, scoreline


class Line(NamedTuple):
    text: str
    seat: int | None = None  # Whose ink it is written in.
    heading: bool = False


class Log[GameRecord: AnyRecord](ABC):
    """Each game has a subclass."""

    def __init__(self, record: GameRecord) -> None:
        self.record: Final = record

    @abstractmethod
    def game_title(self) -> str: ...

    @abstractmethod
    def heading(self, cursor: int) -> Line:
        """Of the turn that is on after so many steps."""

    @abstractmethod
    def lines(self, index: int) -> list[Line]:
        """What happened in one step. It depends on nothing after that step."""

    @abstractmethod
    def standing(self) -> str:
        """The result and its reason, or else whose turn it is."""

    @abstractmethod
    def points(self) -> tuple[int, ...]:
        """What each seat has won here."""

    def variant(self) -> list[str]:
        """The options that someone finishing the game by pen must know."""
        return []

    def evening(self) -> str:
        """The game's place in its series, with the score; nothing for a game on its own."""
        record = self.record
        if not record.series:
            return ""
        score = scoreline(record.seats, series.score(record, self.points()))
        if series.champions(record, self.points()):
            text = tr("Best of {count}, final score: {score}")
        else:
            text = (
                tr("Game {number}, best of {count}: {score}") if record.series.best_of else tr("Game {number}: {score}")
            )
        return text.format(number=record.series.number, count=record.series.best_of, score=score)

    def subtitle(self) -> str:
        named = [players(self.record.seats)] if self.record.title else []
        return " · ".join([self.game_title(), date(self.record.date), *named, *self.variant()])

    def whole(self, by_step: Sequence[list[Line]] | None = None) -> list[Line]:
        """Every line, with take-backs and hints under their turns. `by_step` saves wording the steps again."""
        if by_step is None:
            by_step = [self.lines(index) for index in range(self.record.cursor)]
        counts: Counter[tuple[str, int]] = Counter()
        lines: list[Line] = []
        done = 0
        for assist in self.record.assists:
            lines += chain.from_iterable(by_step[done : assist.after])
            done = min(max(done, assist.after), len(by_step))
            counts[assist.kind, assist.seat] += 1
            lines += [] if self.record.state_after(done).ending else [self.heading(done)]
            lines.append(self._assist_line(assist, counts[assist.kind, assist.seat]))
        lines += chain.from_iterable(by_step[done:])
        return _without_repeated_headings(lines) if counts else lines

    def _assist_line(self, assist: Assist, count: int) -> Line:
        if assist.kind == "hint":
            text = tr("{name} takes a hint (number {count}).")
        elif assist.kind == "glide":
            text = tr("By agreement, pilots glide it out from here, without firing.")
        elif self.heading(0).seat is None:  # All move at once, so the turn is nobody's own.
            text = tr("The turn is taken back (take-back number {count}).")
        else:
            text = tr("{name} takes a move back (take-back number {count}).")
        return Line(text.format(name=name_of(self.record.seats, assist.seat), count=count), assist.seat)


class TurnLog[GameRecord: AnyRecord](Log[GameRecord]):
    """Of a turn-based game, which also tells its story in the PDF."""

    @abstractmethod
    def episode(self, steps: range) -> list[Line]:
        """A few turns in brief, for someone who was not there: a line for each player, and any result."""

    @abstractmethod
    def marksmanship(self, seat: int) -> str:
        """A player's hits and shots."""


AnyLog = Log[AnyRecord]
AnyTurnLog = TurnLog[AnyRecord]


def _without_repeated_headings(lines: list[Line]) -> list[Line]:
    kept, heading = [], None
    for line in lines:
        if line != heading:
            kept.append(line)
        heading = line if line.heading else heading
    return kept
