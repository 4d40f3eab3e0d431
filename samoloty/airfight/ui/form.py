"""Airfight's page of the New game dialog."""

from typing import Literal

from msgspec.structs import replace
from PySide6.QtWidgets import QHBoxLayout, QWidget

from samoloty.airfight.rules.doll import LEAST_FUEL, MOST_FUEL
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.records import is_duel
from samoloty.airfight.rules.setup import PRESETS, new_record
from samoloty.core.dice import new_seed
from samoloty.core.record import AnyRecord
from samoloty.ui.screen import Form, Host
from samoloty.ui.widgets.forms import Amount, OptionRows, Pick, SeatRow, Tick, paper_pick
from samoloty.words.language import tr

_YOUR_OWN = ""


class DuelForm(Form):
    def __init__(self, last: AnyRecord) -> None:
        super().__init__()
        self.seats = [SeatRow(number, last.seats[number]) for number in (0, 1)]
        presets = {
            "original": tr("Original"),
            "dogfight": tr("Dogfight"),
            "quick": tr("Quick"),
            "tournament": tr("Tournament"),
        }
        self.preset: Pick[str] = Pick(presets | {_YOUR_OWN: tr("Your own")})
        self.paper = paper_pick()
        self.fuel = [Amount(LEAST_FUEL, MOST_FUEL) for _ in self.seats]
        self.multiplier: Pick[Literal[1, 2, 3]] = Pick({1: "×1", 2: "×2", 3: "×3"})
        self.disputes: Pick[Literal[1, 3] | None] = Pick({None: tr("Unlimited"), 3: tr("3 each"), 1: tr("1 each")})
        self.toss_for_start, self.dry_engine, self.either_order, self.full_speed = Tick(), Tick(), Tick(), Tick()
        self.training_ruler, self.free_arguing, self.take_backs = Tick(), Tick(), Tick()
        self.sturdy_propeller, self.by_eye = Tick(), Tick()
        self._lay_out()
        self._show(last.options if is_duel(last) else Options())
        self.preset.activated.connect(self._take_preset)

    def chosen(self) -> Options:
        return Options(
            paper=self.paper.value,
            fuel=(self.fuel[0].value(), self.fuel[1].value()),
            multiplier=self.multiplier.value,
            disputes=self.disputes.value,
            toss_for_start=self.toss_for_start.value,
            dry_engine=self.dry_engine.value,
            either_order=self.either_order.value,
            full_speed=self.full_speed.value,
            training_ruler=self.training_ruler.value,
            free_arguing=self.free_arguing.value,
            take_backs=self.take_backs.value,
            sturdy_propeller=self.sturdy_propeller.value,
            by_eye=self.by_eye.value,
        )

    def start(self, host: Host) -> None:
        host.play(new_record([row.seat for row in self.seats], self.chosen(), new_seed()))

    def _show(self, options: Options) -> None:
        for box, fuel in zip(self.fuel, options.fuel, strict=True):
            box.setValue(fuel)
        self.paper.value = options.paper
        self.multiplier.value = options.multiplier
        self.disputes.value = options.disputes
        self.toss_for_start.value = options.toss_for_start
        self.dry_engine.value = options.dry_engine
        self.either_order.value = options.either_order
        self.full_speed.value = options.full_speed
        self.training_ruler.value = options.training_ruler
        self.free_arguing.value = options.free_arguing
        self.take_backs.value = options.take_backs
        self.sturdy_propeller.value = options.sturdy_propeller
        self.by_eye.value = options.by_eye
        self._name_preset()

    def _lay_out(self) -> None:
        rows = OptionRows(self)
        for seat in self.seats:
            rows.add(seat.default_name, seat)
        rows.add(
            tr("Preset"), self.preset, tr("Dogfight is decided by gunfire, Quick is shorter, Tournament stricter.")
        )
        rows.add(tr("Paper"), self.paper, tr("The whole page is sky."))
        rows.add(tr("Fuel"), self._fuel_row(), tr("For each player; less is a handicap. A turn burns 1."))
        for label, control, explanation in (
            (tr("Damage"), self.multiplier, tr("How many HP each hit takes.")),
            (tr("Sturdy propeller"), self.sturdy_propeller, tr("A hit on the propeller takes at most 2 HP.")),
            (tr("Disputes"), self.disputes, tr("How often a player may send a hit to the coin.")),
            (tr("Toss for the start"), self.toss_for_start, tr("A coin picks who flies first.")),
            (tr("Dry engine"), self.dry_engine, tr("With no oil left, the engine loses 1 HP a turn.")),
            (tr("Either order"), self.either_order, tr("You may shoot before you fly instead.")),
            (tr("Full speed"), self.full_speed, tr("Every flight is exactly as long as the speed.")),
            (tr("Fly by eye"), self.by_eye, tr("No fan and no counter while you draw.")),
            (tr("Training ruler"), self.training_ruler, tr("Shows the line before you fire.")),
            (tr("Free arguing"), self.free_arguing, tr("A claim may name any zone, even far from the line.")),
            (tr("Take-backs"), self.take_backs, tr("Hints, and undoing a shot or a turn if the opponent allows it.")),
        ):
            rows.add(label, control, explanation)
            control.changed.connect(self._name_preset)

    def _fuel_row(self) -> QWidget:
        both = QWidget()
        row = QHBoxLayout(both)
        row.setContentsMargins(0, 0, 0, 0)
        for box, seat in zip(self.fuel, self.seats, strict=True):
            box.setAccessibleName(f"{tr('Fuel')}: {seat.default_name}")
            box.valueChanged.connect(self._name_preset)
            row.addWidget(box)
        return both

    def _with_table(self, preset: Options) -> Options:
        """A preset says nothing of the paper, who starts or flying by eye; nor of the fuel, unless it has its own."""
        chosen = self.chosen()
        fuel = chosen.fuel if preset.fuel == Options().fuel else preset.fuel
        return replace(
            preset, paper=chosen.paper, fuel=fuel, toss_for_start=chosen.toss_for_start, by_eye=chosen.by_eye
        )

    def _take_preset(self) -> None:
        if preset := PRESETS.get(self.preset.value):
            options = self._with_table(preset)
            # A handicap stays, but the fuel that another preset brought goes with it.
            brought = any(options.fuel == other.fuel for other in PRESETS.values())
            self._show(replace(options, fuel=preset.fuel) if brought else options)

    def _name_preset(self) -> None:
        matching = (name for name, preset in PRESETS.items() if self._with_table(preset) == self.chosen())
        self.preset.value = next(matching, _YOUR_OWN)
