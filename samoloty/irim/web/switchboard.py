"""Whether the window listens for phones, and which seats have one. Nothing listens until the players ask."""

from collections.abc import Collection

from PySide6.QtCore import QObject, Signal

from samoloty.irim.web.table import Table
lazy from samoloty.irim.web.phones import Phones
lazy from samoloty.irim.web.places import CannotListen, Place, usual_place


class Switchboard(QObject):
    ordered = Signal()  # The match has taken a phone's order.
    reseated = Signal()  # A seat has gone to a phone, or come back to the desk.
    changed = Signal()  # Anything else that the desk shows.

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.phones: Phones | None = None
        self.trouble = ""  # Why it does not listen, though it was asked to.
        self._on_hold: Place | None = None

    def has(self, seat: int) -> bool:
        return bool(self.phones and self.phones.has(seat))

    def invite(self, seats: Collection[int]) -> None:
        """Those that have a link keep it."""
        for seat in set(seats) - self.table.keys.keys():
            self.table.new_key(seat)
        if not self.phones:
            self.listen()
        self._reseat()

    def new_link(self, seat: int) -> None:
        self.table.take_over(seat)
        self.invite([seat])

    def take_over(self, seat: int) -> None:
        self.table.take_over(seat)
        self._reseat()
        if not self.table.keys:
            self.stop()

    def listen(self, place: Place | None = None) -> None:
        self._hang_up()
        try:
            self.phones = Phones(self.table, place or usual_place(self.table.address), self)
        except CannotListen as error:
            self.trouble = str(error)
        else:
            self.phones.ordered.connect(self.ordered)
            self.phones.changed.connect(self.changed)
            self.phones.finished.connect(self.stop)
        self.changed.emit()

    def stop(self) -> None:
        self._hang_up()
        self.changed.emit()

    def hold(self) -> None:
        """Stop while the game is out of sight, where the window could not show that it listens."""
        place = self.phones.place if self.phones else self._on_hold
        self._hang_up()
        self._on_hold = place

    def resume(self) -> None:
        if self._on_hold:
            self.listen(self._on_hold._replace(port=0))

    def follow(self) -> None:
        if self.phones:
            self.phones.follow()

    def _reseat(self) -> None:
        self.table.keep()
        self.follow()
        self.reseated.emit()

    def _hang_up(self) -> None:
        phones, self.phones, self._on_hold, self.trouble = self.phones, None, None, ""
        if phones:
            phones.stop()
            phones.deleteLater()
