"""Where a sortie's secrets outlive the program: in a file of their own, which is no part of the saved game."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.model import SeatNumber
from samoloty.irim.rules.orders import Fly
from samoloty.saves.files import read_start, write_whole
from samoloty.saves.shelf import stem
from samoloty.ui.preferences import home

KEY_LETTERS, KEY_LENGTH = "abcdefghijkmnpqrstuvwxyz23456789", 26  # 130 bits, and no l, o, 0 or 1 to mistype.
_LARGEST_BYTES = 4096
_clerk = ThreadPoolExecutor(1)  # One for all games, so that a read sees every write that was asked for before it.


class Secrets(Struct, frozen=True):
    turn: str = ""  # The mark of the turn that the orders are for.
    orders: dict[SeatNumber, Fly] = {}
    keys: dict[SeatNumber, Annotated[str, Meta(pattern=rf"^[{KEY_LETTERS}]{{{KEY_LENGTH}}}\Z")]] = {}
    by_key: frozenset[SeatNumber] = frozenset()  # The seats whose order came through their present link.
    address: str = ""  # With the port, where the links last led.
    port: Annotated[int, Meta(ge=0, le=65535)] = 0


class Drawer:
    def __init__(self, record: Sortie) -> None:
        self._path = home() / "sealed" / f"{stem(record)}.json"

    def read(self) -> Secrets:
        """None, if the file is damaged: the players then order again, and get new links."""
        try:
            return msgspec.json.decode(_clerk.submit(read_start, self._path, _LARGEST_BYTES).result(), type=Secrets)
        except OSError, ValueError, RecursionError:
            return Secrets()

    def write(self, secrets: Secrets) -> Future[None]:
        return _clerk.submit(self._write, secrets)

    def _write(self, secrets: Secrets) -> None:
        with suppress(OSError):  # Play goes on from memory. The shelf, beside it, says what is wrong with the disk.
            if secrets.orders or secrets.keys:
                self._path.parent.mkdir(0o700, exist_ok=True)
                write_whole(self._path, msgspec.json.encode(secrets))
            else:
                self._path.unlink(missing_ok=True)
