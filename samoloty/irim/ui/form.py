"""The page of Skies Over Irim in the New game dialog."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from samoloty.core import series
from samoloty.core.dice import new_seed
from samoloty.core.record import AnyRecord, Seat
from samoloty.irim.rules.model import POWERS, Options
from samoloty.irim.rules.records import is_sortie
from samoloty.irim.rules.setup import has_enemies, new_record, usual_paper
from samoloty.ui.screen import Form, Host
from samoloty.ui.widgets.forms import NameEdit, OptionRows, Pick, SeatRow, SeriesPick, paper_pick
from samoloty.ui.widgets.labels import plain_label
from samoloty.words.language import tr
from samoloty.words.text import isolated

_MINOR_PARTIES = ("Sarn", "Velde", *Options().sides[2:])  # By seat, for one left unnamed.


class PilotRow(QWidget):
    """A seat and its side."""

    def __init__(self, number: int, seat: Seat, side: str) -> None:
        super().__init__()
        self.who = SeatRow(number, seat, phones=True)
        self.power = Pick({None: tr("Minor party:")} | {power: power for power in POWERS}, side)
        self.power.setAccessibleName(tr("The side of {name}").format(name=self.who.default_name))
        self.party = NameEdit("" if side in POWERS else side)
        self.party.setPlaceholderText(_MINOR_PARTIES[number])
        self.party.setAccessibleName(tr("The minor party of {name}").format(name=self.who.default_name))
        policy = self.party.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.party.setSizePolicy(policy)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.who, 3)
        row.addWidget(self.power)
        row.addWidget(self.party, 1)

    @property
    def side(self) -> str:
        return self.power.value or self.party.name or self.party.placeholderText()


class SortieForm(Form):
    def __init__(self, last: AnyRecord) -> None:
        super().__init__()
        seats = last.seats
        options = last.options if is_sortie(last) else Options()
        sides = options.sides + Options().sides[len(options.sides) :]
        rows = self._rows = OptionRows(self)
        about = tr("Everyone gives an order in secret, then all craft move at once. Dice settle the shooting.")
        rows.addWidget(plain_label(about), 0, 0, 1, 3)
        self.count = Pick({count: str(count) for count in (2, 3, 4)}, len(seats))
        rows.add(tr("Pilots"), self.count, tr("Pilots of one side are allies."))
        self.pilots = [PilotRow(n, seats[n] if n < len(seats) else Seat(), side) for n, side in enumerate(sides)]
        for pilot in self.pilots:
            rows.add(pilot.who.default_name, pilot)
            pilot.power.changed.connect(self._follow)
            pilot.party.textEdited.connect(self._follow)
        self.paper = paper_pick(options.paper)
        rows.add(tr("Paper"), self.paper, tr("A craft that leaves the sheet is out."))
        limits = sorted({20, 40, 80, options.turn_limit or 40})
        self.limit = Pick({limit: str(limit) for limit in limits} | {None: tr("No limit")}, options.turn_limit)
        rows.add(tr("Turn limit"), self.limit, tr("After it, the side with the most HP in the air wins."))
        self.series = SeriesPick(last)
        self.series.add_to(rows)
        self.warning = plain_label()
        rows.addWidget(self.warning, rows.rowCount(), 0, 1, 3)
        rows.setRowStretch(rows.rowCount(), 1)
        self.count.changed.connect(self._recount)
        self._follow()

    def chosen(self) -> Options:
        sides = [pilot.side for pilot in self.pilots[: self.count.value]]
        if self._all_allied():
            sides[-1] = next(power for power in POWERS if power.casefold() != sides[0].casefold())
        return Options(self.paper.value, tuple(sides), self.limit.value)

    def start(self, host: Host) -> None:
        rows = [pilot.who for pilot in self.pilots[: self.count.value]]
        record = new_record([row.seat for row in rows], self.chosen(), new_seed())
        host.play(series.begun(record, self.series.value), [seat for seat, row in enumerate(rows) if row.on_phone])

    def _all_allied(self) -> bool:
        return not has_enemies(Options(sides=tuple(pilot.side for pilot in self.pilots[: self.count.value])))

    def _recount(self) -> None:
        self.paper.value = usual_paper(self.count.value)
        self._follow()

    def _follow(self) -> None:
        for number, pilot in enumerate(self.pilots):
            self._rows.show_row_of(pilot, number < self.count.value)
            pilot.party.setVisible(pilot.power.value is None)
        text = tr("A fight needs two sides, so the last pilot will fly for {side}.")
        self.warning.setText(text.format(side=isolated(self.chosen().sides[-1])) if self._all_allied() else "")
