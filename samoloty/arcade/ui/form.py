"""The real-time game's page of the New game dialog."""

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from samoloty.arcade.rules.contest import new_record
from samoloty.arcade.rules.setup import LONGEST_WARM_UP, Options
from samoloty.arcade.ui.cards import Cards
from samoloty.core.dice import new_seed
from samoloty.core.record import AnyRecord, Seat
from samoloty.ui.preferences import recall_data, remember_data
from samoloty.ui.screen import Form, Host
from samoloty.ui.widgets.forms import Pick, SeatRow, Tick
from samoloty.ui.widgets.labels import plain_label
from samoloty.words.language import number, tr

_MULTIPLIERS = (0.5, 0.75, 1.0, 1.5, 2.0)


class _SetUp(Struct):
    seats: tuple[Seat, Seat] = (Seat(), Seat(pilot="rookie"))
    options: Options = Options()


class RoundForm(Form):
    def __init__(self, last: AnyRecord) -> None:
        super().__init__()
        person = next((seat for seat in last.seats if not seat.pilot), Seat())
        before = recall_data("arcade/set_up", _SetUp) or _SetUp((person, _SetUp().seats[1]))
        options = before.options
        self.seats = [SeatRow(number, seat) for number, seat in enumerate(before.seats)]
        self.aircraft = [Cards(seat, name) for seat, name in enumerate(options.aircraft)]
        self.warm_up = Pick({seconds: f"{seconds} s" for seconds in range(LONGEST_WARM_UP + 1)}, options.warm_up)
        multipliers = {each: f"×{number(each, 2)}" for each in _MULTIPLIERS}
        self.multiplier = Pick(multipliers, options.multiplier)
        self.wrap = Pick({True: tr("wrap around"), False: tr("are fatal")}, options.wrap)
        self.ramming = Pick({True: tr("downs both"), False: tr("is off")}, options.ramming)
        goals = {goal: tr("first to {count}").format(count=goal) for goal in (3, 5, 10)}
        self.first_to = Pick({None: tr("as long as you like")} | goals, options.first_to)
        rows = QVBoxLayout(self)
        rows.setSpacing(4)
        rows.setContentsMargins(0, 0, 0, 0)
        for side, seat, cards in zip((tr("right half"), tr("left half")), self.seats, self.aircraft, strict=True):
            rows.addLayout(_labelled({f"{seat.default_name} ({side})": seat}))
            rows.addWidget(cards, 1)
        usual = Options()
        # Nothing unusual is in force unseen.
        self.more = Tick(
            replace(options, warm_up=usual.warm_up, multiplier=usual.multiplier, wrap=usual.wrap) != options
        )
        rows.addLayout(
            _labelled({tr("Contest"): self.first_to, tr("Ramming"): self.ramming, tr("More options"): self.more})
        )
        rows.addWidget(folded := QWidget())
        folded.setLayout(
            _labelled({tr("Warm-up"): self.warm_up, tr("Damage"): self.multiplier, tr("Edges"): self.wrap})
        )
        folded.setVisible(self.more.value)
        self.more.toggled.connect(folded.setVisible)

    def start(self, host: Host) -> None:
        aircraft = self.aircraft[0].chosen, self.aircraft[1].chosen
        options = Options(
            aircraft,
            self.warm_up.value,
            self.multiplier.value,
            self.wrap.value,
            self.ramming.value,
            self.first_to.value,
        )
        seats = self.seats[0].seat, self.seats[1].seat
        remember_data("arcade/set_up", _SetUp(seats, options))
        host.play(new_record(seats, options, new_seed()))


def _labelled(controls: dict[str, QWidget]) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(10)
    row.setContentsMargins(0, 0, 0, 0)
    for text, control in controls.items():
        label = plain_label(text)
        label.setWordWrap(False)
        control.setAccessibleName(text)
        row.addWidget(label)
        row.addWidget(control, not isinstance(control, Tick))
    return row
