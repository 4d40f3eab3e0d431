"""A sentence with its buttons, across the window."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from samoloty.ui.theme import Role, em, least_text, seat_colour
from samoloty.ui.widgets.buttons import Choice, Choices, button_size
from samoloty.ui.widgets.labels import Caption

_FOR_THE_BUTTONS = 0.66
_HIGHEST_IN_CLASS = 2.8  # Ems: three close lines of the least type. The rest is the sheet's.


class Bar(QWidget):
    """Its height in ems is fixed, so that a longer sentence never moves the sheet under the pen."""

    def __init__(self, height: float, text_size: float, background: Role = Role.Window) -> None:
        super().__init__()
        self._height = height
        self._seat: int | None = None
        self._choices: Sequence[Choice] = ()
        self.caption, self.choices = Caption(text_size), Choices()
        self.setBackgroundRole(background)
        self.setAutoFillBackground(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout(self)
        row.setContentsMargins(20, 1, 10, 1)
        row.addWidget(self.caption, 1)
        row.addWidget(self.choices)

    def say(self, text: str, choices: Sequence[Choice] = (), seat: int | None = None) -> None:
        self.caption.say(text)
        self._choices = choices
        self._offer()
        self._seat = seat
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round((min(self._height, _HIGHEST_IN_CLASS) if least_text() else self._height) * em()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if any(choice.optional for choice in self._choices):
            self._offer()

    def _offer(self) -> None:
        """The last optional choices make way, until the sentence has its share of the bar."""
        choices = list(self._choices)
        for choice in [choice for choice in reversed(choices) if choice.optional]:
            if sum(button_size(self, each.label).width() + 4 for each in choices) > _FOR_THE_BUTTONS * self.width():
                choices.remove(choice)
        self.choices.offer(choices)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(self.palette().color(Role.Dark)))
            if self._seat is not None:
                painter.fillRect(0, 0, 9, self.height(), seat_colour(self, self._seat))
