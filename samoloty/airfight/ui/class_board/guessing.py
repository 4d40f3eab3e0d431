"""The tab where the class guesses a flight's length."""

import random
from functools import partial

from msgspec.structs import replace

from samoloty.airfight.drawing.class_board.guesses import draw_guesses
from samoloty.airfight.drawing.class_board.panel import Panel
from samoloty.airfight.rules.class_board.guesses import MOST_GUESSES, Round, fresh_flight
from samoloty.airfight.rules.flight import Flight
from samoloty.airfight.ui.class_board.keeper import Keeper
from samoloty.airfight.ui.class_board.view import View
from samoloty.airfight.words.class_board import BadNumber, listed, read_guess, verdict
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class Guessing(View):
    PART, TAKES_NUMBERS, IS_SQUARED = "rounds", True, False

    def __init__(self, keeper: Keeper, on_the_desk: Flight | None) -> None:
        super().__init__(keeper)
        self._on_the_desk = on_the_desk
        self.start_over()

    @property
    def place(self) -> int:
        return max(0, min(self._wanted, len(self.board.rounds) - 1))

    @property
    def round(self) -> Round:
        return self.board.rounds[self.place] if self.board.rounds else self._first

    def name(self) -> str:
        return tr("Length", "class board")

    def prompt(self) -> str:
        if self.round.revealed:
            return tr("A ring marks the nearest guess.")
        return tr("Type each guess, then Enter.")

    def panels(self) -> list[Panel]:
        others = [(place, each) for place, each in enumerate(self.board.rounds) if each.guesses and place != self.place]
        rounds = [(self.place, self.round), *others]
        return [partial(draw_guesses, played=played, number=place + 1) for place, played in rounds]

    def description(self) -> str:
        return ". ".join([listed(self.round.guesses), *(verdict(self.round) if self.round.revealed else ())])

    def choices(self) -> list[Choice]:
        played, flown = self.round, self._on_the_desk
        return [
            *(
                [Choice(tr("From the game"), partial(self._begin, flown), enabled=flown != played.flight)]
                if flown
                else []
            ),
            Choice(tr("New flight"), lambda: self._begin(fresh_flight(random.Random()))),
            Choice(tr("Hide") if played.revealed else tr("Reveal"), self._turn_over, primary=not played.revealed),
        ]

    def take(self, words: list[str]) -> None:
        guesses = (*self.round.guesses, *map(read_guess, words))
        if len(guesses) > MOST_GUESSES:
            raise BadNumber(tr("A flight has room for {most} guesses.").format(most=MOST_GUESSES))
        self._change(replace(self.round, guesses=guesses))

    def erase(self) -> None:
        self._change(replace(self.round, guesses=self.round.guesses[:-1]))

    def move(self, across: int, down: int) -> None:
        self._wanted = self.place + across

    def start_over(self) -> None:
        self._wanted = len(self.board.rounds) - 1
        self._first = Round(fresh_flight(random.Random()))  # Kept only once something is done with it.

    def _begin(self, flight: Flight) -> None:
        self._keeper.show(self.board.with_flight(flight))
        self._wanted = len(self.board.rounds) - 1

    def _turn_over(self) -> None:
        self._change(replace(self.round, revealed=not self.round.revealed))

    def _change(self, played: Round) -> None:
        self._keeper.show(self.board.with_round(self.place, played))
