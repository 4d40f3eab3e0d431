"""Beside the sheet: each player's card, and under them the log or the stage."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from samoloty.core.history import steps_in_common
from samoloty.core.record import AnyRecord
from samoloty.drawing.inks import COLOUR
from samoloty.drawing.pen import Pen
from samoloty.drawing.sheet import AnySheet
from samoloty.ui.speech import announce
from samoloty.ui.stage import Stage
from samoloty.ui.theme import Role, em, least_text, seat_colour
from samoloty.ui.widgets.labels import Caption
from samoloty.words.language import tr
from samoloty.words.log import AnyLog, Line
from samoloty.words.match import full_name

_GAP = 6
_FOR_THE_CARDS = 0.53  # Of the height.
_CARD_IN_CLASS = {2: 9.5, 3: 7.0, 4: 5.9}  # Its height in the least type, by the number of cards.


class Card(QWidget):
    def __init__(self, sheet: AnySheet, seat: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._sheet, self._seat, self._acting = sheet, seat, False

    def show_sheet(self, sheet: AnySheet, acting: bool) -> None:
        name, description = full_name(sheet.record.seats, self._seat), sheet.describe_card(self._seat)
        if (name, description, acting) != (self.accessibleName(), self.accessibleDescription(), self._acting):
            self.setAccessibleName(name)
            self.setAccessibleDescription(description)
            self.update()
        self._sheet, self._acting = sheet, acting

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen, box = Pen(painter, least_text=least_text()), QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
            edge = seat_colour(self, self._seat) if self._acting else self.palette().color(Role.Mid)
            painter.setPen(Qt.PenStyle.NoPen)
            pen.box(box, edge.name(), 3 if self._acting else 1, COLOUR.paper, 8)
            self._sheet.draw_card(pen, self._seat, box)


class LogView(QPlainTextEdit):
    """A text box, which screen readers know how to read. Only its changed end is ever rewritten."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # Else the text reflows when it comes.
        self.forget()

    def forget(self) -> None:
        """For a new language or theme."""
        self._worded: AnyRecord | None = None  # The record that `_by_step` tells.
        self._by_step: list[list[Line]] = []
        self._lines: list[Line] = []
        self.clear()
        font = QFont()
        if least_text():  # In a narrow column, larger type would leave two words to a line.
            font.setPixelSize(round(1.1 * least_text()))
        self.setFont(font)
        self.setAccessibleName(tr("Log"))
        self.setPlaceholderText(tr("The log will tell what happens."))

    def show_log(self, log: AnyLog) -> None:
        record, worded = log.record, self._worded
        known = steps_in_common(record, worded, min(len(self._by_step), record.cursor)) if worded else 0
        if known < record.cursor:
            self._by_step[known:] = [log.lines(index) for index in range(known, record.cursor)]
            self._worded = record
        lines = log.whole(self._by_step[: record.cursor])
        same = min(len(lines), len(self._lines))
        while lines[:same] != self._lines[:same]:
            same = max(0, same - 8)
        if lines != self._lines:
            with self._staying_in_place():
                self._rewrite_from(same, lines)
            announce(self, " ".join(line.text for line in lines[same:][-4:]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        with self._staying_in_place():
            super().resizeEvent(event)

    @contextmanager
    def _staying_in_place(self) -> Iterator[None]:
        """At its end the log follows the game. Scrolled back, it is being read, and stays."""
        bar = self.verticalScrollBar()
        place, at_the_end = bar.value(), bar.value() >= bar.maximum()
        yield
        if at_the_end:
            self.moveCursor(QTextCursor.MoveOperation.End)
        bar.setValue(bar.maximum() if at_the_end else place)

    def _rewrite_from(self, first: int, lines: list[Line]) -> None:
        cursor = QTextCursor(self.document().findBlockByNumber(max(0, first - 1)))
        cursor.beginEditBlock()
        if first:
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for number, line in enumerate(lines[first:], first):
            style = QTextCharFormat()
            if line.heading:
                style.setFontUnderline(True)
                if line.seat is not None:
                    style.setForeground(seat_colour(self, line.seat))
            if number:
                cursor.insertBlock(QTextBlockFormat())
            cursor.insertText(line.text, style)
        cursor.endEditBlock()
        self._lines = lines


class Panel(QWidget):
    def __init__(self, sheet: AnySheet) -> None:
        super().__init__()
        self.cards = [Card(sheet, seat, self) for seat in range(len(sheet.record.seats))]
        self.log, self.stage = LogView(self), Stage(self)
        self.score = Caption(1.05)
        self.score.setParent(self)
        self.score.setVisible(bool(sheet.record.series))
        self._aspect = sheet.CARD_ASPECT

    def show_sheet(self, sheet: AnySheet, acting: int | None) -> None:
        for seat, card in enumerate(self.cards):
            card.show_sheet(sheet, seat == acting)
        self.score.say(sheet.log.evening())
        self.log.show_log(sheet.log)

    def width_in(self, window: int) -> int:
        """Three or four cards stand two abreast, so that the stage keeps its room. A class has less, and more sheet."""
        if least_text():
            return round(max(13.75 * least_text(), 0.2 * window))
        if self._columns > 1:
            return round(max(min(30 * em(), 0.37 * window), 0.3 * window))
        return round(max(min(17 * em(), 0.29 * window), 0.21 * window))

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 200)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    @property
    def _columns(self) -> int:
        return 2 if len(self.cards) > 2 and not least_text() else 1

    def arrange(self) -> None:
        width = (self.width() - _GAP) // self._columns - _GAP
        rows = math.ceil(len(self.cards) / self._columns)
        height = round(min(self._aspect * width, _FOR_THE_CARDS * self.height() / rows - _GAP))
        height = max(height, round(_CARD_IN_CLASS[len(self.cards)] * least_text()))
        above = _GAP if self.score.isHidden() else round(1.7 * em())
        self.score.setGeometry(2 * _GAP, 2, self.width() - 4 * _GAP, above - 2)
        if not least_text():
            height -= (above - _GAP) // 4  # The cards and the stage share the cost of the score's line.
        for seat, card in enumerate(self.cards):
            row, column = divmod(seat, self._columns)
            card.setGeometry(_GAP + column * (width + _GAP), above + row * (height + _GAP), width, height)
        top = above + rows * (height + _GAP)
        for widget in (self.log, self.stage):
            widget.setGeometry(_GAP, top, self.width() - 2 * _GAP, self.height() - top - _GAP)
