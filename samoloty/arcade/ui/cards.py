"""A row of aircraft cards, of which one is chosen."""

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QRadioButton, QSizePolicy, QWidget

from samoloty.arcade.drawing import card
from samoloty.arcade.rules.aircraft import AIRCRAFT
from samoloty.drawing.pen import Pen
from samoloty.ui.theme import em


class Card(QRadioButton):
    def __init__(self, name: str, seat: int) -> None:
        super().__init__(AIRCRAFT[name].name)
        self._name, self._seat = name, seat
        figures = [f"{label} {value}" for label, value, _ in card.figures(AIRCRAFT[name])]
        self.setAccessibleDescription(". ".join([*figures, card.armament(AIRCRAFT[name])]))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(round(0.75 * card.WIDTH * em()), round(0.75 * card.HEIGHT * em()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / card.WIDTH, self.height() / card.HEIGHT)
        with QPainter(self) as painter:
            pen = Pen(painter)
            inks, box = pen.inks, QRectF(self.rect()).adjusted(2, 2, -2, -2)
            if self.isChecked():
                pen.box(box, inks.seats[self._seat], 4, inks.faded(inks.marker, 0.25), 8)
            else:
                pen.box(box, inks.faded(inks.pencil, 0.5), 1, inks.paper, 8)
            if self.hasFocus():
                pen.box(box.adjusted(4, 4, -4, -4), inks.text, 1, rounding=5)
            painter.translate((self.width() - card.WIDTH * scale) / 2, (self.height() - card.HEIGHT * scale) / 2)
            painter.scale(scale, scale)
            card.draw_card(pen, self._name, self._seat)


class Cards(QWidget):
    def __init__(self, seat: int, chosen: str) -> None:
        super().__init__()
        self.cards = {name: Card(name, seat) for name in AIRCRAFT}
        row = QHBoxLayout(self)
        row.setSpacing(4)
        row.setContentsMargins(0, 0, 0, 0)
        for each in self.cards.values():
            row.addWidget(each, 1)
        self.cards[chosen].setChecked(True)

    @property
    def chosen(self) -> str:
        return next(name for name, each in self.cards.items() if each.isChecked())
