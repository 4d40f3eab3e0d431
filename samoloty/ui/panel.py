"""Beside the sheet: each player's card, and the log."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from samoloty.core.record import AnyRecord
from samoloty.drawing.inks import COLOUR
from samoloty.drawing.pen import Pen
from samoloty.drawing.sheet import artist_of
from samoloty.ui.theme import Role, em, seat_colour
from samoloty.ui.widgets.labels import announce
from samoloty.words.language import tr
from samoloty.words.match import Line, log_of, name_of, whole_log

_GAP = 6


class Card(QWidget):
    def __init__(self, record: AnyRecord, seat: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._record, self._seat, self._acting = record, seat, False

    def show_record(self, record: AnyRecord, acting: bool) -> None:
        name, description = name_of(record.seats, self._seat), artist_of(record.game).describe_card(record, self._seat)
        if (name, description, acting) != (self.accessibleName(), self.accessibleDescription(), self._acting):
            self.setAccessibleName(name)
            self.setAccessibleDescription(description)
            self.update()
        self._record, self._acting = record, acting

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen, box = Pen(painter), QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
            edge = seat_colour(self, self._seat) if self._acting else self.palette().color(Role.Mid)
            painter.setPen(Qt.PenStyle.NoPen)
            pen.box(box, edge.name(), 3 if self._acting else 1, COLOUR.paper, 8)
            artist_of(self._record.game).draw_card(pen, self._record, self._seat, box)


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
        self._steps: list[object] = []
        self._by_step: list[list[Line]] = []
        self._lines: list[Line] = []
        self.clear()
        self.setAccessibleName(tr("Log"))
        self.setPlaceholderText(tr("The log will tell what happens."))

    def show_record(self, record: AnyRecord) -> None:
        known = min(len(self._steps), record.cursor)
        while known and self._steps[known - 1] is not record.steps[known - 1]:
            known -= 1
        if known < record.cursor:
            self._steps[known:] = record.steps[known : record.cursor]
            self._by_step[known:] = [log_of(record.game).lines(record, i) for i in range(known, record.cursor)]
        lines = whole_log(record, self._by_step[: record.cursor])
        same = min(len(lines), len(self._lines))
        while lines[:same] != self._lines[:same]:
            same = max(0, same - 8)
        if lines != self._lines:
            self._rewrite_from(same, lines)
            announce(self, " ".join(line.text for line in lines[same:][-4:]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.ensureCursorVisible()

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
            cursor.insertText(line.text.replace("\u2029", " "), style)  # One line must stay one block.
        cursor.endEditBlock()
        self._lines = lines
        self.setTextCursor(cursor)
        self.ensureCursorVisible()


class Panel(QWidget):
    def __init__(self, record: AnyRecord) -> None:
        super().__init__()
        self.cards = [Card(record, seat, self) for seat in range(len(record.seats))]
        self.log = LogView(self)

    def show_record(self, record: AnyRecord, acting: int | None) -> None:
        for seat, card in enumerate(self.cards):
            card.show_record(record, seat == acting)
        self.log.show_record(record)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 200)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width() - 2 * _GAP
        for_cards = self.height() - min(7 * em(), 0.2 * self.height() + 10)
        height = round(min(0.82 * width, for_cards / len(self.cards) - _GAP))
        for seat, card in enumerate(self.cards):
            card.setGeometry(_GAP, _GAP + seat * (height + _GAP), width, height)
        top = _GAP + len(self.cards) * (height + _GAP)
        self.log.setGeometry(_GAP, top, width, self.height() - top - _GAP)
