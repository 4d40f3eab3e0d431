"""Beside the sheet: each player's card, and under them the log or the stage."""

import math

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from samoloty.drawing.inks import COLOUR
from samoloty.drawing.pen import Pen
from samoloty.drawing.sheet import AnySheet
from samoloty.ui.log_view import LogView
from samoloty.ui.stage import Stage
from samoloty.ui.theme import Role, em, least_text, seat_colour
from samoloty.ui.widgets.labels import Caption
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
