"""Airfight's page of the New game dialog."""

from typing import Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from samoloty.airfight.rules.doll import LEAST_FUEL, MOST_FUEL
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.records import is_duel
from samoloty.airfight.rules.setup import PRESETS, new_record
from samoloty.airfight.ui.handicap import Handicap
from samoloty.airfight.ui.house_rules import HouseRulesRow, house_rules
from samoloty.airfight.words.presets import preset_names
from samoloty.core import series
from samoloty.core.dice import new_seed
from samoloty.core.record import AnyRecord
from samoloty.ui.screen import Form, Host
from samoloty.ui.widgets.forms import Amount, OptionRows, Pick, SeatRow, SeriesPick, Tick, paper_pick
from samoloty.words.language import tr

_YOUR_OWN = ""


class _House(NamedTuple):
    """House rules among the presets, apart from ours even under the same name."""

    name: str


class DuelForm(Form):
    def __init__(self, last: AnyRecord) -> None:
        super().__init__()
        self.seats = [SeatRow(number, last.seats[number]) for number in (0, 1)]
        self.preset: Pick[str | _House] = Pick({})
        self.series, self.house_rules = SeriesPick(last), HouseRulesRow(self.chosen)
        self.handicapped, self.handicap = Tick(), Handicap([seat.default_name for seat in self.seats])
        self.paper = paper_pick()
        self.fuel = [Amount(LEAST_FUEL, MOST_FUEL) for _ in self.seats]
        self.multiplier: Pick[Literal[1, 2, 3]] = Pick({1: "×1", 2: "×2", 3: "×3"})
        self.disputes: Pick[Literal[1, 3] | None] = Pick({None: tr("Unlimited"), 3: tr("3 each"), 1: tr("1 each")})
        self.toss_for_start, self.dry_engine, self.either_order, self.full_speed = Tick(), Tick(), Tick(), Tick()
        self.training_ruler, self.free_arguing, self.take_backs = Tick(), Tick(), Tick()
        self.sturdy_propeller, self.by_eye = Tick(), Tick()
        self.more, self._folded = Tick(), QWidget()
        self._lay_out()
        self._list_presets()
        self._show(last.options if is_duel(last) else Options())
        self.preset.activated.connect(self._take_preset)
        self.house_rules.changed.connect(self._list_presets)
        self.handicapped.toggled.connect(self.handicap.setVisible)
        self.handicap.setVisible(self.handicapped.value)
        self.more.toggled.connect(self._folded.setVisible)
        # Nothing that the preset's name does not tell is in force unseen.
        self.more.value = replace(self.chosen(), paper=Options().paper) not in PRESETS.values()
        self._folded.setVisible(self.more.value)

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
            airframes=self.handicap.value if self.handicapped.value else Options().airframes,
        )

    def start(self, host: Host) -> None:
        record = new_record([row.seat for row in self.seats], self.chosen(), new_seed())
        host.play(series.begun(record, self.series.value))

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
        self.handicap.value, self.handicapped.value = options.airframes, options.airframes != Options().airframes
        self._name_preset()

    def _lay_out(self) -> None:
        usual, whole = QWidget(), QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(usual)
        whole.addWidget(self._folded)
        whole.addStretch()
        rows = OptionRows(usual)
        for seat in self.seats:
            rows.add(seat.default_name, seat)
        rows.add(
            tr("Preset"), self.preset, tr("Dogfight is decided by gunfire, Quick is shorter, Tournament stricter.")
        )
        self.series.add_to(rows)
        rows.add(tr("Paper"), self.paper, tr("The whole page is sky."))
        rows.add(tr("More options"), self.more, tr("Fuel, damage, disputes, handicaps and your own house rules."))
        rows = OptionRows(self._folded)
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
            (tr("Handicap"), self.handicapped, tr("Let a plane start with fewer HP.")),
        ):
            rows.add(label, control, explanation)
            control.changed.connect(self._name_preset)
        rows.addWidget(self.handicap, rows.rowCount(), 1, 1, 2)
        self.handicap.changed.connect(self._name_preset)
        rows.add(tr("House rules"), self.house_rules)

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
        """A preset says nothing of the paper, who starts, HP or flying by eye, and only Dogfight of the fuel."""
        chosen = self.chosen()
        fuel = chosen.fuel if preset.fuel == Options().fuel else preset.fuel
        return replace(
            preset,
            paper=chosen.paper,
            fuel=fuel,
            toss_for_start=chosen.toss_for_start,
            by_eye=chosen.by_eye,
            airframes=chosen.airframes,
        )

    def _list_presets(self) -> None:
        self._own = {_House(name): options for name, options in house_rules().items()}
        labels: dict[str | _House, str] = {}
        labels.update(preset_names().items())
        labels.update((house, tr("House rules: {name}").format(name=house.name)) for house in self._own)
        self.preset.offer(labels | {_YOUR_OWN: tr("Your own")})
        self._name_preset()

    def _take_preset(self) -> None:
        picked = self.preset.value
        if isinstance(picked, _House):
            self.house_rules.name.setText(picked.name)
            self._show(self._own[picked])
        elif preset := PRESETS.get(picked):
            self.house_rules.name.clear()
            options, usual = self._with_table(preset), {other.fuel[0] for other in PRESETS.values()}
            # A handicap stays, but the fuel that another preset brought goes with it.
            first, second = (preset.fuel[0] if fuel in usual else fuel for fuel in options.fuel)
            self._show(replace(options, fuel=(first, second)))
            self.preset.value = picked

    def _name_preset(self) -> None:
        chosen, typed = self.chosen(), _House(self.house_rules.name.name)
        houses = [house for house, options in self._own.items() if options == chosen]
        ours = [name for name, preset in PRESETS.items() if self._with_table(preset) == chosen]
        others: list[str | _House] = [*ours, *houses] if chosen in PRESETS.values() else [*houses, *ours]
        self.preset.value = typed if typed in houses else next(iter(others), _YOUR_OWN)
