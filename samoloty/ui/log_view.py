"""The log beside the sheet."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from samoloty.core.history import steps_in_common
from samoloty.core.record import AnyRecord
from samoloty.ui.speech import announce
from samoloty.ui.theme import least_text, seat_colour
from samoloty.words.language import tr
from samoloty.words.log import AnyLog, Line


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
