"""How much the server takes from the network, so that nobody on it can crowd out the pilots or the window."""

import asyncio
import time
from collections.abc import Callable

LARGEST_ORDER_BYTES = 512
LONGEST_HEADER_BYTES, MOST_HEADERS = 4096, 64
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 96, 32  # A browser opens up to six.
REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 15, 60  # For each seat, and for all who have no link together.
SECONDS_TO_ASK = 5  # For a new connection to show a link, and for an order's bytes to arrive.
SECONDS_IDLE = 30

_TOO_MANY = b"Too many connections."
_REFUSAL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"


class Allowance:
    def __init__(self) -> None:
        self._left, self._asked = float(REQUESTS_AT_ONCE), time.monotonic()

    def take_one(self) -> bool:
        now = time.monotonic()
        self._left, self._asked = min(REQUESTS_AT_ONCE, self._left + (now - self._asked) * REQUESTS_A_SECOND), now
        enough = self._left >= 1
        self._left -= enough
        return enough


class Door:
    """Counts the connections, which aiohttp does not. A stranger's, which has shown no link, makes way for another."""

    def __init__(self, serve: Callable[[], asyncio.Protocol]) -> None:
        self._serve = serve
        self._inside: dict[asyncio.Transport, str] = {}  # With the address of each, the oldest first.
        self._known: set[asyncio.Transport] = set()

    def knock(self) -> asyncio.Protocol:
        return _Knock(self._let_in)

    def recognise(self, transport: asyncio.Transport) -> None:
        self._known.add(transport)

    def turn_all_out(self) -> None:
        for transport in self._inside:
            transport.abort()

    def _let_in(self, transport: asyncio.Transport) -> None:
        self._inside = {each: address for each, address in self._inside.items() if not each.is_closing()}
        self._known &= self._inside.keys()
        address = (transport.get_extra_info("peername") or ("",))[0]
        neighbours = [each for each, theirs in self._inside.items() if theirs == address]
        crowd = neighbours if len(neighbours) >= MOST_FROM_ONE_ADDRESS else []
        if crowd := crowd or (list(self._inside) if len(self._inside) >= MOST_CONNECTIONS else []):
            leaving = next((each for each in crowd if each not in self._known), transport)
            leaving.write(_REFUSAL % (len(_TOO_MANY), _TOO_MANY))
            leaving.close()
        if not transport.is_closing():
            self._inside[transport] = address
            transport.set_protocol(handler := self._serve())
            handler.connection_made(transport)
            asyncio.get_running_loop().call_later(SECONDS_TO_ASK, self._turn_out_if_strange, transport)

    def _turn_out_if_strange(self, transport: asyncio.Transport) -> None:
        if transport not in self._known and not transport.is_closing():
            transport.abort()


class _Knock(asyncio.Protocol):
    def __init__(self, answer: Callable[[asyncio.Transport], None]) -> None:
        self._answer = answer

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._answer(transport)
