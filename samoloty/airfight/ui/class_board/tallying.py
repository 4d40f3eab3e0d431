"""The tab where the pairs' counts are typed in, and the two that pool them."""

from functools import partial

from samoloty.airfight.drawing.class_board.panel import Panel
from samoloty.airfight.drawing.class_board.shares import draw_coin, draw_shots
from samoloty.airfight.drawing.class_board.table import Table
from samoloty.airfight.rules.class_board.tallies import COLUMNS, running, tosses
from samoloty.airfight.ui.class_board.keeper import Keeper
from samoloty.airfight.ui.class_board.view import View
from samoloty.airfight.words.class_board import BadNumber, cell_name, doubt, percent, read_count, shot_bars
from samoloty.core.geometry import Point
from samoloty.core.kit import MOST_PAIRS
from samoloty.drawing.pen import Pen
from samoloty.words.language import tr

_FEWEST_ROWS = 8
_CELLS = MOST_PAIRS * COLUMNS


class Tallying(View):
    PART, TAKES_NUMBERS, IS_SQUARED = "tallies", True, False

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper)
        self._place = 0  # Of the cursor, counted along the rows.
        self.start_over()

    def name(self) -> str:
        return tr("Tallies")

    def prompt(self) -> str:
        if not self.board.tallies:
            return tr("Type each count from the pair's sheet, then Enter. Enter alone skips a cell.")
        return cell_name(*divmod(self._place, COLUMNS))

    def warning(self) -> str:
        """Of the last pair whose counts disagree, which is usually the one just typed."""
        doubts = [doubt(pair, tally) for pair, tally in enumerate(self.board.tallies)]
        return next(filter(None, reversed(doubts)), "")

    def panels(self) -> list[Panel]:
        return [Table(self.board.tallies, max(_FEWEST_ROWS, len(self.board.tallies))).draw]

    def table(self, typing: str = "") -> Table:
        """With a row to spare for the next pair."""
        cursor = divmod(self._place, COLUMNS)
        rows = min(MOST_PAIRS, max(_FEWEST_ROWS, len(self.board.tallies) + 1, cursor[0] + 1))
        return Table(self.board.tallies, rows, cursor, typing)

    def draw(self, pen: Pen, typing: str) -> None:
        self.table(typing).draw(pen)

    def description(self) -> str:
        return " ".join(
            "–" if count is None else str(count) for count in self.board.tally(self._place // COLUMNS).counts
        )

    def take(self, words: list[str]) -> None:
        board = self.board
        if self._place + len(words) > _CELLS:
            raise BadNumber(tr("The table has room for {most} pairs.").format(most=MOST_PAIRS))
        for place, word in enumerate(words, self._place):
            board = board.with_count(place // COLUMNS, place % COLUMNS, read_count(word))
        self._keeper.show(board)
        self._place += len(words) - 1

    def enter(self) -> None:
        self.move(1, 0)

    def erase(self) -> None:
        """This cell's count, or from an empty cell the one before, as after a slip."""
        pair, column = divmod(self._place, COLUMNS)
        if self.board.tally(pair).counts[column] is None:
            self.move(-1, 0)
        self._keeper.show(self.board.with_count(self._place // COLUMNS, self._place % COLUMNS, None))

    def move(self, across: int, down: int) -> None:
        if 0 <= (place := self._place + across + down * COLUMNS) < _CELLS:
            self._place = place

    def tap(self, point: Point) -> None:
        if cell := self.table().cell_at(point):
            self._place = cell[0] * COLUMNS + cell[1]

    def start_over(self) -> None:
        """After the last count typed."""
        counts = [count for tally in self.board.tallies for count in tally.counts]
        last = max((place for place, count in enumerate(counts) if count is not None), default=-1)
        self._place = min(last + 1, _CELLS - 1)


class _OfTallies(View):
    PART = "tallies"

    def _once_typed(self, question: str) -> str:
        return question if self.board.tallies else tr("First type the pairs' counts under Tallies.")


class Shots(_OfTallies):
    def name(self) -> str:
        return tr("Shots", "class board")

    def prompt(self) -> str:
        return self._once_typed(tr("Which hit more often, near shots or far ones? Why?"))

    def panels(self) -> list[Panel]:
        return [partial(draw_shots, tallies=self.board.tallies)]

    def description(self) -> str:
        bars = (bar for bars in shot_bars(self.board.tallies).values() for bar in bars)
        return ". ".join(f"{name}: {percent(share)}" for name, share, _ in bars)


class Coin(_OfTallies):
    def name(self) -> str:
        return tr("The coin")

    def prompt(self) -> str:
        return self._once_typed(tr("Which keeps nearer a half, one pair or the whole class?"))

    def panels(self) -> list[Panel]:
        return [partial(draw_coin, tallies=self.board.tallies)]

    def description(self) -> str:
        return ", ".join(percent(share.value) for share in running(tosses(self.board.tallies)))
