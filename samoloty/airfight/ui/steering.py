"""Building a flight with the arrow keys, square by square."""

from PySide6.QtCore import Qt

from samoloty.airfight.rules.flight import DEGREES_PER_HP, Course, Limits


class Steering:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._rates: list[float] = []

    @property
    def course(self) -> Course | None:
        """Where a flight must be longer than the squares built so far, the last one's bend carries on."""
        if not self._rates:
            return None
        rates = self._rates + self._rates[-1:] * (round(self._limits.least) - len(self._rates))
        return Course(float(len(rates)), tuple(rates))

    def clear(self) -> None:
        self._rates = []

    def key(self, key: Qt.Key) -> bool:
        rates, limits = self._rates, self._limits
        if key == Qt.Key.Key_Up:
            self._rates = [*rates, rates[-1] if rates else 0.0][: limits.speed]
        elif key in (Qt.Key.Key_Down, Qt.Key.Key_Backspace):
            self._rates = rates[:-1]
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            bent = (rates[-1] if rates else 0) + DEGREES_PER_HP * (1 if key == Qt.Key.Key_Right else -1)
            self._rates = [*rates[:-1], min(max(bent, -DEGREES_PER_HP * limits.left), DEGREES_PER_HP * limits.right)]
        else:
            return False
        return True
