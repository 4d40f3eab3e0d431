"""Text that is always plain: a player's name is never markup."""

import math

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from samoloty.drawing import lettering
from samoloty.ui.speech import announce
from samoloty.ui.theme import Role, em, least_text

_CLOSE_LINES = 1.08


def plain_label(text: str = "", quiet: bool = False) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setText(text)
    if quiet:
        label.setForegroundRole(Role.PlaceholderText)
    return label


def warning_label() -> QLabel:
    """Hidden until there is something to say."""
    label = plain_label()
    label.setBackgroundRole(Role.AlternateBase)
    label.setAutoFillBackground(True)
    label.setMargin(em() // 2)
    label.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    label.hide()
    return label


class Caption(QLabel):
    """As large as `size` ems where the text fits, and smaller where not, so that it never moves the sheet."""

    def __init__(self, size: float) -> None:
        super().__init__()
        self._size = size
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def say(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            announce(self, text)

    def least_height(self, width: int) -> int:
        """For type that a class can read. It is 0 outside classroom mode."""
        size = least_text()
        return math.ceil(size * _CLOSE_LINES * len(self._lines(size, width))) if size else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        font, flags = self.font(), self.alignment() | Qt.TextFlag.TextWordWrap
        for pixels in range(round(self._size * em()), 8, -1):
            font.setPixelSize(pixels)
            needed = QFontMetrics(font).boundingRect(QRect(0, 0, self.width(), 0), flags, self.text())
            if needed.height() <= self.height() and needed.width() <= self.width():
                break
            if pixels <= least_text() and self._write_close(pixels):
                return
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), flags, self.text())

    def _lines(self, size: int, width: int) -> list[str]:
        return lettering.wrapped(self.text(), size, width - 2)

    def _write_close(self, size: int) -> bool:
        """For a class, the lines close up before the type shrinks. Returns whether that was enough."""
        lines, pitch = self._lines(size, self.width()), size * _CLOSE_LINES
        if (spare := self.height() - pitch * len(lines)) < 0:
            return False
        font = QFont(lettering.font())
        font.setPixelSize(size)
        with QPainter(self) as painter:
            painter.setFont(font)
            for row, line in enumerate(lines):
                painter.drawText(QPointF(0, spare / 2 + pitch * row + 0.83 * size), line)
        return True
