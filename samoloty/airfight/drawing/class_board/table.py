"""Every pair's counts, in the columns of the printed tallies."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from samoloty.airfight.drawing.class_board.panel import HEIGHT, SMALL, TEXT
from samoloty.airfight.rules.class_board.tallies import COLUMNS, Tally, doubt_of, totals
from samoloty.airfight.words.tallies import pair_name, tables
from samoloty.core.geometry import Point
from samoloty.drawing.pen import Pen
from samoloty.drawing.space import middle_of
from samoloty.words.language import tr

Cell = tuple[int, int]  # A pair and a column.
_LEFT, _TOP, _STUB, _COLUMN, _HEAD = 0.4, 0.2, 4.1, 3.9, 2.1
_RIGHT, _BOTTOM = _LEFT + _STUB + COLUMNS * _COLUMN, HEIGHT - 0.2


class Table(NamedTuple):
    tallies: Sequence[Tally]
    rows: int
    cursor: Cell | None = None
    typing: str = ""  # Shown in the cursor's cell, in place of its count.

    def box(self, pair: int, column: int) -> QRectF:
        """Column -1 holds the names, and the row after the last pair the totals."""
        height = min(2, (_BOTTOM - _TOP - _HEAD) / (self.rows + 1))
        left, width = (_LEFT, _STUB) if column < 0 else (_LEFT + _STUB + column * _COLUMN, _COLUMN)
        return QRectF(left, _TOP + _HEAD + pair * height, width, height)

    def cell_at(self, point: Point) -> Cell | None:
        cells = ((pair, column) for pair in range(self.rows) for column in range(COLUMNS))
        return next((cell for cell in cells if self.box(*cell).contains(QPointF(*point))), None)

    def draw(self, pen: Pen) -> None:
        inks = pen.inks
        if self.cursor:
            pen.box(self.box(*self.cursor), None, fill=inks.marker)
        self._draw_rules(pen)
        for pair in range(self.rows):
            tally = self.tallies[pair] if pair < len(self.tallies) else Tally()
            doubtful = bool(doubt_of(tally))
            self._write(pen, (pair, -1), pair_name(pair) + " !" * doubtful, inks.warning if doubtful else inks.text)
            for column, count in enumerate(tally.counts):
                typed = self.typing[-4:] if self.cursor == (pair, column) else ""
                self._write(pen, (pair, column), typed or ("" if count is None else str(count)), inks.seats[0])
        for column, text in enumerate([tr("Total"), *map(str, totals(self.tallies))], -1):
            self._write(pen, (self.rows, column), text, inks.seats[1])

    def _draw_rules(self, pen: Pen) -> None:
        ink, bottom, column = pen.inks.text, self.box(self.rows, 0).bottom(), 0
        for row in range(self.rows + 1):
            y = self.box(row, 0).top()
            pen.line([(_LEFT, y), (_RIGHT, y)], ink, 0.09 if row in (0, self.rows) else 0.035)
        for title, headings in tables():
            left = self.box(0, column).left()
            pen.text((left + len(headings) * _COLUMN / 2, _TOP + 0.6), title, 0.85, pen.inks.seats[0], "centre")
            for place, heading in enumerate(headings):
                x = left + place * _COLUMN
                pen.line([(x, _TOP + 1.2 * bool(place)), (x, bottom)], ink, 0.035 if place else 0.09)
                pen.text((x + _COLUMN / 2, _TOP + 1.55), heading, SMALL, align="centre")
            column += len(headings)
        pen.box(QRectF(_LEFT, _TOP, _RIGHT - _LEFT, bottom - _TOP), ink, 0.09)

    def _write(self, pen: Pen, cell: Cell, text: str, colour: str) -> None:
        box = self.box(*cell)
        size = max(SMALL, min(TEXT if cell[1] < 0 else 1.15, 0.8 * box.height()))
        if text:
            pen.text(middle_of(box), text, size, colour, "centre")
