"""A coin that spins on its note and lands on the name that won the toss."""

import math

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation

from samoloty.drawing.doodles import draw_coin
from samoloty.drawing.pen import Pen
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr

SPIN_MS = 900
_HALF_TURNS = 7


class Coin(Picture):
    def __init__(self, names: list[str], winner: int, spinning: bool) -> None:
        super().__init__(QRectF(-1.6, -1.5, 3.2, 2.7), self._draw_coin, tr("The coin"), ems_high=7)
        self._names, self._winner = names, winner
        self._to_go = 0.0  # Half turns.
        if spinning:
            self._to_go = _HALF_TURNS - winner  # So that the face that it starts with tells nothing.
            spin = QVariantAnimation(self, duration=SPIN_MS, easingCurve=QEasingCurve(QEasingCurve.Type.OutQuad))
            spin.setStartValue(float(self._to_go))
            spin.setEndValue(0.0)
            spin.valueChanged.connect(self._turn_to)
            spin.start()

    def _turn_to(self, to_go: float) -> None:
        self._to_go = to_go
        self.update()

    def _draw_coin(self, pen: Pen) -> None:
        seat = (self._winner + round(self._to_go)) % 2
        height = 0.4 * math.sin(math.pi * self._to_go / _HALF_TURNS)
        flatness = 1 - abs(math.cos(math.pi * self._to_go))
        draw_coin(pen, (0, -height), 1, self._names[seat], pen.inks.seats[seat], flatness)
