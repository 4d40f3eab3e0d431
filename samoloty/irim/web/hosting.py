"""A sortie with no window: every person is on a phone, and the computer pilots answer by themselves."""

from PySide6.QtCore import QObject, QTimer, Signal

from samoloty.core.pilots import computer_order
from samoloty.irim import rules
from samoloty.irim.rules.events import Sortie
from samoloty.irim.web.phones import Phones
from samoloty.irim.web.places import parsed, usual_place
from samoloty.irim.web.table import Table
from samoloty.irim.words.phones import advice
from samoloty.words.match import name_of
lazy from samoloty.irim import pilots  # They bring numpy.

PACE_MS = 2500  # For computer pilots that play on alone, while the people watch.


class Hosting(QObject):
    recorded = Signal()
    finished = Signal()  # The game has been over for long enough.

    def __init__(self, record: Sortie, listen: str | None) -> None:
        """Raises `CannotListen`."""
        super().__init__()
        self.table = table = Table(record)
        for seat in set(record.people) - table.keys.keys():
            table.new_key(seat)
        self.phones = Phones(table, parsed(listen) if listen is not None else usual_place(table.address), self)
        self.phones.ordered.connect(self._go_on)
        self.phones.finished.connect(self.finished)
        self._kept = record
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(self._let_pilots_order)
        QTimer.singleShot(0, self, self._go_on)

    @property
    def record(self) -> Sortie:
        return self.table.record

    def invitation(self) -> list[str]:
        """Each seat's link, once it would outlive the program, and what its holder should know."""
        table = self.table
        if table.written:
            table.written.result()
        links = [f"{name_of(self.record.seats, seat)}: {self.phones.link(seat)}" for seat in sorted(table.keys)]
        return [*links, *filter(None, [self.phones.warning()]), *advice()]

    def stop(self) -> None:
        self.phones.stop()

    def _go_on(self) -> None:
        table = self.table
        table.keep()
        if table.record is not self._kept:
            self._kept = table.record
            self.recorded.emit()
        if table.match.awaited and not table.awaited_people:
            self._pace.start(0 if table.match.sealed else PACE_MS)

    def _let_pilots_order(self) -> None:
        match, record = self.table.match, self.table.record
        while match.record is record and not self.table.awaited_people:
            if not (given := computer_order(rules, pilots, record, match.awaited)):
                break
            match.give(*given)
        self.phones.follow()
        self._go_on()
