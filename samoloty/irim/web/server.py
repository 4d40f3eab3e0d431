"""The web server, on a thread of its own. It hands out what the table has posted, and passes on what phones ask."""

import asyncio
import hmac
import logging
import socket
import threading
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import NamedTuple, Protocol

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from samoloty.core.assets import RESOURCES
from samoloty.irim.web import limits
from samoloty.irim.web.messages import Picks, Sent

SECONDS_TO_WAIT = 20  # For news. Then the phone asks again, and so both ends learn of a dead connection.
SECONDS_TO_MISS = 3  # A phone that does not ask again within them has gone.

_FILES = {
    "": ("phone/page.html", "text/html"),
    "page.css": ("phone/page.css", "text/css"),
    "page.js": ("phone/page.js", "text/javascript"),
    "hand.ttf": ("fonts/PangolinSamoloty.ttf", "font/ttf"),
    "icon.png": ("icons/samoloty.png", "image/png"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Server": "Samoloty",
}
# A malformed request has had its answer, and is no news for the players.
_log = logging.getLogger(__name__)
_log.addFilter(lambda entry: not (entry.exc_info and isinstance(entry.exc_info[1], HttpProcessingError)))


class Reply(NamedTuple):
    body: bytes
    status: int = 200
    kind: str = "application/json"
    after: Future[None] | None = None  # It is not sent before this is done.


def refusal(status: int, text: str) -> Reply:
    return Reply(text.encode(), status, "text/plain")


class Post(NamedTuple):
    """The table as it stands. Each part has a mark, by which a phone says that it has it already."""

    keys: dict[int, str]
    news: dict[int, tuple[str, bytes]]
    scene: tuple[str, bytes]
    no_such_link: str


class Answering(Protocol):
    """Called on the server's thread. The work is done on the table's, where the key is looked up again."""

    def pad(self, key: str, picks: Picks) -> Future[Reply]: ...
    def order(self, key: str, sent: Sent) -> Future[Reply]: ...
    def papers(self, key: str) -> Future[Reply]: ...
    def pdf(self, key: str) -> Future[Reply]: ...
    def joined(self, keys: frozenset[str]) -> None: ...


class Server:
    def __init__(self, listening: socket.socket, table: Answering, post: Post) -> None:
        self._table, self._post = table, post
        self._posted, self._stopped = asyncio.Event(), asyncio.Event()
        self._allowances: dict[int | None, limits.Allowance] = defaultdict(limits.Allowance)
        self._waiting: Counter[str] = Counter()
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)  # The same kind on Windows too.
        self._loop = self._runner.get_loop()
        self._thread = threading.Thread(target=self._run, args=(listening,), daemon=True)
        self._thread.start()

    def publish(self, post: Post) -> None:
        self._loop.call_soon_threadsafe(self._take, post)

    def stop(self) -> None:
        """The port is free on return."""
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    def _run(self, listening: socket.socket) -> None:
        with self._runner:
            self._runner.run(self._serve(listening))

    async def _serve(self, listening: socket.socket) -> None:
        handlers = web.Server(
            self._handle,
            handler_cancellation=True,
            logger=_log,
            access_log=None,  # It would hold the links.
            auto_decompress=False,
            keepalive_timeout=limits.SECONDS_IDLE,
            lingering_time=1,
            max_line_size=limits.LONGEST_HEADER_BYTES,
            max_field_size=limits.LONGEST_HEADER_BYTES,
            max_headers=limits.MOST_HEADERS,
        )
        self._door = limits.Door(handlers)
        server = await self._loop.create_server(self._door.knock, sock=listening)
        await self._stopped.wait()
        self._loop.remove_reader(listening)
        for _ in range(3):  # A connection that has just been accepted takes these turns to reach the door.
            await asyncio.sleep(0)
        server.close()
        self._door.turn_all_out()
        await asyncio.sleep(0)

    def _take(self, post: Post) -> None:
        self._post, posted, self._posted = post, self._posted, asyncio.Event()
        posted.set()

    def _seat_of(self, key: str) -> int | None:
        given = key.encode(errors="replace")
        return next((seat for seat, own in self._post.keys.items() if hmac.compare_digest(own.encode(), given)), None)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        key, slash, name = request.path[1:].partition("/")
        seat = self._seat_of(key)
        if seat is not None and request.transport:
            self._door.recognise(request.transport)
        if not self._allowances[seat].take_one():
            reply = refusal(429, "Too many requests. Wait a second.")
        elif seat is None:
            reply = refusal(404, self._post.no_such_link)
        elif not slash:
            return web.Response(status=308, headers={**_HEADERS, "Location": f"/{key}/"})
        else:
            reply = await self._answer(request, key, name)
        if reply.after:
            await asyncio.shield(asyncio.wrap_future(reply.after))
        keeps = "private, max-age=86400" if reply.kind in ("font/ttf", "image/png") else "no-store"
        response = web.Response(
            body=reply.body,
            status=reply.status,
            content_type=reply.kind,
            charset="utf-8" if reply.kind.startswith("text/") else None,
            headers={**_HEADERS, "Cache-Control": keeps},
        )
        if len(reply.body) > 4096:
            response.enable_compression()
        if seat is None or reply.status in (408, 413):
            response.force_close()
        return response

    async def _answer(self, request: web.BaseRequest, key: str, name: str) -> Reply:
        asks: dict[str, Callable[[web.BaseRequest, str], Awaitable[Reply]]] = {
            "news": self._news,
            "pad": self._pad,
            "order": self._order,
            "papers": lambda _, key: asyncio.wrap_future(self._table.papers(key)),
            "game.pdf": lambda _, key: asyncio.wrap_future(self._table.pdf(key)),
        }
        if name not in asks and name not in _FILES:
            return refusal(404, "There is no such page.")
        if request.method != (method := "POST" if name in ("pad", "order") else "GET"):
            return refusal(405, f"Only {method} is answered here.")
        if name in _FILES:
            return Reply((RESOURCES / _FILES[name][0]).read_bytes(), kind=_FILES[name][1])
        if method == "POST" and request.content_length is None:
            return refusal(411, "Give the Content-Length.")
        if (request.content_length or 0) > limits.LARGEST_ORDER_BYTES:
            return refusal(413, f"An order has at most {limits.LARGEST_ORDER_BYTES} bytes.")
        try:
            return await asks[name](request, key)
        except TimeoutError:
            return refusal(408, f"An order must arrive within {limits.SECONDS_TO_ASK} seconds.")
        except (msgspec.DecodeError, UnicodeError) as error:
            return refusal(400, f"That is not understood: {error}")

    async def _pad(self, request: web.BaseRequest, key: str) -> Reply:
        return await asyncio.wrap_future(self._table.pad(key, msgspec.json.decode(await _body(request), type=Picks)))

    async def _order(self, request: web.BaseRequest, key: str) -> Reply:
        return await asyncio.wrap_future(self._table.order(key, msgspec.json.decode(await _body(request), type=Sent)))

    async def _news(self, request: web.BaseRequest, key: str) -> Reply:
        self._count(key, 1)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_TO_WAIT):
                    while (news := self._news_for(key)) and news[0] == request.query.get("seen"):
                        await self._posted.wait()
        finally:
            self._loop.call_later(SECONDS_TO_MISS, self._count, key, -1)
        if not (news := self._news_for(key)):
            return refusal(404, self._post.no_such_link)
        scene = b"null" if request.query.get("scene") == self._post.scene[0] else self._post.scene[1]
        return Reply(msgspec.json.encode({"seen": news[0], "news": msgspec.Raw(news[1]), "scene": msgspec.Raw(scene)}))

    def _news_for(self, key: str) -> tuple[str, bytes] | None:
        return None if (seat := self._seat_of(key)) is None else self._post.news[seat]

    def _count(self, key: str, change: int) -> None:
        before = frozenset(self._waiting)
        self._waiting += Counter({key: change})
        if self._waiting.keys() != before:
            self._table.joined(frozenset(self._waiting))


async def _body(request: web.BaseRequest) -> bytes:
    async with asyncio.timeout(limits.SECONDS_TO_ASK):
        return await request.read()
