"""Each plane's HP at the start, zone by zone, in the New game dialog."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from samoloty.airfight.rules.doll import Airframe, Zone, full_hp_range
from samoloty.airfight.words.plane import zone_name
from samoloty.ui.widgets.forms import Amount
from samoloty.ui.widgets.labels import plain_label

_ZONES = [zone for zone in Zone if zone is not Zone.FUEL]  # Fuel has a row of its own.
_ABREAST = 2


class Handicap(QWidget):
    changed = Signal()

    def __init__(self, players: Sequence[str]) -> None:
        super().__init__()
        self.amounts = [
            {zone: Amount(full_hp_range(zone)[0], full_hp_range(zone)[-1]) for zone in _ZONES} for _ in players
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, zone in enumerate(_ZONES):
            row, column = 1 + index // _ABREAST, 3 * (index % _ABREAST)
            grid.addWidget(plain_label(zone_name(zone)), row, column)
            for seat, player in enumerate(players):
                amount = self.amounts[seat][zone]
                amount.setAccessibleName(f"{zone_name(zone)}: {player}")
                amount.valueChanged.connect(self.changed)
                grid.addWidget(amount, row, column + 1 + seat)
                if row == 1:
                    grid.addWidget(plain_label(player, quiet=True), 0, column + 1 + seat)

    @property
    def value(self) -> tuple[Airframe, Airframe]:
        first, second = (Airframe(**{zone.value: box.value() for zone, box in own.items()}) for own in self.amounts)
        return first, second

    @value.setter
    def value(self, airframes: tuple[Airframe, Airframe]) -> None:
        for own, airframe in zip(self.amounts, airframes, strict=True):
            for zone, box in own.items():
                box.setValue(getattr(airframe, zone.value))
