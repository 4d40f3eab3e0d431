"""A sortie with its sealed orders, and who sits where: at the desk, or on a phone behind a key."""

import zlib
from concurrent.futures import Future
from contextlib import suppress
lazy import secrets  # It brings OpenSSL, 4 MiB that a game without phones has no use for.

import msgspec
from msgspec.structs import replace

from samoloty.core.match import Match
from samoloty.core.rules import Refused
from samoloty.core.series import series_of
from samoloty.irim import rules
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.orders import Fly, Resign
from samoloty.irim.web.drawer import KEY_LENGTH, KEY_LETTERS, Drawer, Secrets


def turn_mark(record: Sortie) -> str:
    """Names the decision that is due, apart from the same turn before a take-back. Phones see it, so it has no seed."""
    take_backs = sum(assist.kind == "take_back" for assist in record.assists)
    state = zlib.crc32(msgspec.json.encode(record.state))
    return f"{series_of(record).number}-{record.cursor}-{take_backs}-{state:08x}"


class Table:
    def __init__(self, record: Sortie) -> None:
        """It takes up the keys and the orders that the game had when it was last open."""
        self.match = Match(rules, record)
        self._drawer = Drawer(record)
        self._kept = kept = self._drawer.read()
        self.keys = {seat: key for seat, key in kept.keys.items() if seat in record.people}
        self.address, self.port = kept.address, kept.port
        self.written: Future[None] | None = None  # Done once the latest secrets are on the disk.
        self._by_key = set(kept.by_key)
        # A full set is of a turn that was revealed, and is played again only if it never reached the shelf.
        was_undone = record.undone and set(kept.orders) >= set(record.state.flying)
        if kept.turn == turn_mark(record) and not was_undone:
            for seat, order in kept.orders.items():
                with suppress(Refused):
                    self.match.give(seat, order)

    @property
    def record(self) -> Sortie:
        return self.match.record

    @property
    def awaited_people(self) -> list[int]:
        return [seat for seat in self.match.awaited if seat in self.record.people]

    def own_order(self, seat: int) -> Fly | None:
        """What a seat's phone may know of its sealed order: a new link must be no way to read somebody's."""
        return self._orders().get(seat) if seat in self._by_key else None

    def give_by_key(self, seat: int, order: Fly | Resign) -> None:
        """Raises `Refused`."""
        self.match.give(seat, order)
        self._by_key.add(seat)

    def new_key(self, seat: int) -> None:
        self.take_over(seat)
        self.keys[seat] = "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))

    def take_over(self, seat: int) -> None:
        """Its link stops working, and any order stays sealed."""
        self.keys.pop(seat, None)
        self._by_key.discard(seat)

    def hand_on(self, rematch: Sortie) -> None:
        """The phones stay as they are for the next game of the evening."""
        drawer = Drawer(rematch)
        if self.keys and not drawer.read().keys:
            drawer.write(Secrets(keys=dict(self.keys), address=self.address, port=self.port))

    def keep(self) -> bool:
        """Whether there was anything new to write."""
        record, orders = self.record, self._orders()
        self._by_key &= orders.keys()
        if self.keys and not orders and record.cursor:
            # A phone is told that its order is in once this is written, which may be before the shelf is.
            record = record.at(record.cursor - 1)
            orders = {seat: order for seat, order in record.undone[0].orders if isinstance(order, Fly)}
        now = Secrets(turn_mark(record) if orders else "", orders, by_key=frozenset(self._by_key))
        now = replace(now, keys=dict(self.keys), address=self.address, port=self.port)
        if is_new := now != self._kept:
            self._kept, self.written = now, self._drawer.write(now)
        return is_new

    def _orders(self) -> dict[int, Fly]:
        return {seat: order for seat, order in self.match.held.items() if isinstance(order, Fly)}
