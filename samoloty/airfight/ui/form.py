"""Airfight's page of the New game dialog."""

from msgspec.structs import replace
from PySide6.QtWidgets import QHBoxLayout, QSpinBox, QWidget

from samoloty.airfight.rules.doll import LEAST_FUEL, MOST_FUEL
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.setup import PRESETS, new_record
from samoloty.core.dice import new_seed
from samoloty.core.record import AnyRecord, Seat
from samoloty.ui.game import Host
from samoloty.ui.widgets.forms import OptionRows, Pick, SeatRow, Tick, paper_pick
from samoloty.words.language import tr


class Form(QWidget):
    def __init__(self, last: AnyRecord | None) -> None:
        super().__init__()
        rows = OptionRows(self)
        self.seats = [SeatRow(number, last.seats[number] if last else Seat()) for number in (0, 1)]
        for seat in self.seats:
            rows.add(seat.default_name, seat)
        presets = {"original": tr("Original"), "quick": tr("Quick"), "tournament": tr("Tournament")}
        self.preset = Pick(presets | {None: tr("Your own")})
        rows.add(tr("Preset"), self.preset, tr("Quick is shorter; Tournament is stricter. They set the options below."))
        self.fuel = [QSpinBox(minimum=LEAST_FUEL, maximum=MOST_FUEL) for _ in self.seats]
        self.options: dict[str, Pick | Tick] = {}
        for name, label, control, explanation in _options():
            self.options[name] = control
            rows.add(label, control, explanation)
            if name == "paper":
                rows.add(tr("Fuel"), self._fuel_row(), tr("For each player; less is a handicap. A turn burns 1."))
        self._show(last.options if last and last.game == "airfight" else PRESETS["original"])
        self.preset.activated.connect(self._take_preset)
        for control in self.options.values():
            control.changed.connect(self._name_preset)

    def chosen(self) -> Options:
        fuel = self.fuel[0].value(), self.fuel[1].value()
        return replace(Options(), fuel=fuel, **{name: control.value for name, control in self.options.items()})

    def start(self, host: Host) -> None:
        host.play(new_record([row.seat for row in self.seats], self.chosen(), new_seed()))

    def _fuel_row(self) -> QWidget:
        both = QWidget()
        row = QHBoxLayout(both)
        row.setContentsMargins(0, 0, 0, 0)
        for box, seat in zip(self.fuel, self.seats, strict=True):
            box.setAccessibleName(f"{tr('Fuel')}: {seat.default_name}")
            row.addWidget(box)
        return both

    def _show(self, options: Options) -> None:
        for box, fuel in zip(self.fuel, options.fuel, strict=True):
            box.setValue(fuel)
        for name, control in self.options.items():
            control.value = getattr(options, name)
        self._name_preset()

    def _with_table(self, preset: Options) -> Options:
        """A preset says nothing of the paper, the handicap or who starts."""
        chosen = self.chosen()
        return replace(preset, paper=chosen.paper, fuel=chosen.fuel, toss_for_start=chosen.toss_for_start)

    def _take_preset(self) -> None:
        if self.preset.value:
            self._show(self._with_table(PRESETS[self.preset.value]))

    def _name_preset(self) -> None:
        matching = (name for name, preset in PRESETS.items() if self._with_table(preset) == self.chosen())
        self.preset.value = next(matching, None)


def _options() -> list[tuple[str, str, Pick | Tick, str]]:
    limits = {None: tr("Unlimited"), 3: tr("3 each"), 1: tr("1 each")}
    return [
        ("paper", tr("Paper"), paper_pick(), tr("The whole page is sky.")),
        ("multiplier", tr("Damage"), Pick({1: "×1", 2: "×2", 3: "×3"}), tr("How many HP each hit takes.")),
        ("disputes", tr("Disputes"), Pick(limits), tr("How often a player may send a hit to the coin.")),
        ("toss_for_start", tr("Toss for the start"), Tick(), tr("A coin picks who flies first.")),
        ("dry_engine", tr("Dry engine"), Tick(), tr("With no oil left, the engine loses 1 HP a turn.")),
        ("either_order", tr("Either order"), Tick(), tr("You may shoot before you fly instead.")),
        ("full_speed", tr("Full speed"), Tick(), tr("Every flight is exactly as long as the speed.")),
        ("training_ruler", tr("Training ruler"), Tick(), tr("Shows the line before you fire.")),
        ("free_arguing", tr("Free arguing"), Tick(), tr("A claim may name any zone, even far from the line.")),
        ("take_backs", tr("Take-backs"), Tick(), tr("A shot or a toss can be undone if the opponent allows it.")),
    ]
