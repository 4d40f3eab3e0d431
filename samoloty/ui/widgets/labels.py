"""Text that is always plain: a player's name is never markup."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from samoloty.ui.speech import announce
from samoloty.ui.theme import Role, em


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

    def paintEvent(self, event: QPaintEvent) -> None:
        font, flags = self.font(), self.alignment() | Qt.TextFlag.TextWordWrap
        for pixels in range(round(self._size * em()), 8, -1):
            font.setPixelSize(pixels)
            needed = QFontMetrics(font).boundingRect(QRect(0, 0, self.width(), 0), flags, self.text())
            if needed.height() <= self.height() and needed.width() <= self.width():
                break
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), flags, self.text())
