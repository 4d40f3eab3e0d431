"""The table, open to phones: it posts what they show and takes their orders, on the thread that owns the match."""

import zlib
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

import msgspec
from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, QTimer, Signal

from samoloty.core.rules import Refused
from samoloty.drawing.exports import pdf
from samoloty.drawing.report import report
from samoloty.irim.drawing.sheet import SortieSheet
from samoloty.irim.rules.orders import Fly
from samoloty.irim.web.messages import Pad, Picks, Sent
from samoloty.irim.web.news import first_picks, news, pad
from samoloty.irim.web.places import EVERY_ADDRESS, Place, listening_at, networks, safest
from samoloty.irim.web.scene import papers, scene
from samoloty.irim.web.server import Post, Reply, Server, refusal
from samoloty.irim.web.table import Table, turn_mark
from samoloty.irim.words import coaching
from samoloty.words.language import tr
from samoloty.words.match import title

MINUTES_FOR_THE_PDF = 10.0


class Phones(QObject):
    """It listens from when it is made until `stop`."""

    ordered = Signal()  # The match has taken a phone's order.
    changed = Signal()  # A phone has come or gone.
    finished = Signal()  # The game has been over for long enough.
    _asked = Signal(object)

    def __init__(self, table: Table, place: Place, parent: QObject | None = None) -> None:
        """Raises `CannotListen`."""
        listening = listening_at(place, table.port)
        super().__init__(parent)
        self._table, self._present = table, frozenset[str]()
        self.place = Place(*listening.getsockname())
        address = safest(networks(), table.address) if place.address == EVERY_ADDRESS else place.address
        self.moved = bool(table.port) and (table.address, table.port) != (address, self.place.port)
        table.address, table.port = address, listening.getsockname()[1]
        table.keep()
        self._shown: object = None  # What the scene, the papers, the pads and the PDF were made from.
        self._scene, self._papers, self._pdf = ("", b""), b"", b""
        self._pads: dict[tuple[int, Picks], Pad] = {}
        self._closing = QTimer(self, singleShot=True, interval=round(60_000 * MINUTES_FOR_THE_PDF))
        self._closing.timeout.connect(self.finished)
        self._asked.connect(self._carry_out, Qt.ConnectionType.QueuedConnection)
        self._server: Server | None = Server(listening, self, self._post())
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)

    def link(self, seat: int) -> str:
        return f"http://{self._table.address}:{self._table.port}/{self._table.keys[seat]}/"

    def warning(self) -> str:
        if self._table.address.startswith("127."):
            return tr("This address works on this computer alone.")
        return tr("The address has changed, so the phones need their links again.") if self.moved else ""

    def has(self, seat: int) -> bool:
        """Whether that seat's page is open."""
        return self._table.keys.get(seat) in self._present

    def follow(self) -> None:
        """Tell the phones of any change at the table."""
        if self._server:
            self._server.publish(self._post())

    def stop(self) -> None:
        server, self._server = self._server, None
        self._closing.stop()
        if server:
            server.stop()

    def pad(self, key: str, picks: Picks) -> Future[Reply]:
        return self._ask(key, partial(self._answer_picks, picks))

    def order(self, key: str, sent: Sent) -> Future[Reply]:
        return self._ask(key, partial(self._take, sent))

    def papers(self, key: str) -> Future[Reply]:
        return self._ask(key, lambda _: self._present_papers())

    def pdf(self, key: str) -> Future[Reply]:
        return self._ask(key, lambda _: self._finished_sheet())

    def joined(self, keys: frozenset[str]) -> None:
        self._asked.emit(partial(self._see, keys))

    def _see(self, keys: frozenset[str]) -> None:
        self._present = keys
        self.changed.emit()

    def _ask(self, key: str, answer: Callable[[int], Reply]) -> Future[Reply]:
        reply: Future[Reply] = Future()

        def work() -> None:
            if reply.set_running_or_notify_cancel():
                seat = next((seat for seat, own in self._table.keys.items() if own == key), None)
                result = refusal(500, "Something went wrong at the desk.")
                try:
                    result = refusal(404, _no_such_link()) if seat is None else answer(seat)
                finally:
                    reply.set_result(result)

        self._asked.emit(work)
        return reply

    def _carry_out(self, work: Callable[[], None]) -> None:
        if self._server:
            work()

    def _post(self) -> Post:
        table, record = self._table, self._table.record
        if (shown := (turn_mark(record), record.title, record.doodles, QLocale().name())) != self._shown:
            self._shown, self._pads, self._papers, self._pdf = shown, {}, b"", b""
            self._scene = _marked(scene(record))
            self._closing.start() if record.state.ending else self._closing.stop()
        told = {
            seat: _marked(news(table, seat, self._scene[0], self._pad(seat, first_picks(table, seat))))
            for seat in table.keys
        }
        return Post(dict(table.keys), told, self._scene, _no_such_link())

    def _pad(self, seat: int, picks: Picks) -> Pad | None:
        record = self._table.record
        if record.state.ending or seat not in record.state.flying or picks.turn != turn_mark(record):
            return None
        if (seat, picks) not in self._pads:
            self._pads[seat, picks] = pad(record, seat, picks)
        return self._pads[seat, picks]

    def _answer_picks(self, picks: Picks, seat: int) -> Reply:
        return Reply(msgspec.json.encode(found)) if (found := self._pad(seat, picks)) else _too_late()

    def _take(self, sent: Sent, seat: int) -> Reply:
        """An order that is in already is answered as it was the first time, so a phone may send until it hears."""
        table, record = self._table, self._table.record
        if sent.turn != turn_mark(record):
            flown = record.cursor and sent.turn == turn_mark(record.at(record.cursor - 1))
            if not (flown and (seat, sent.order) in record.steps[record.cursor - 1].orders):
                return _too_late()
        elif sent.order != table.own_order(seat):
            if isinstance(sent.order, Fly) and table.own_order(seat) not in (None, sent.replaces):
                return refusal(409, tr("Another order of yours was sealed meanwhile. Send again to change it."))
            try:
                table.give_by_key(seat, sent.order)
            except Refused as refused:
                return refusal(422, coaching.refusal(refused))
            self.follow()  # Before the desk, which takes a while to show it.
            self.ordered.emit()
            table.keep()
        return Reply(b"{}", after=table.written)

    def _present_papers(self) -> Reply:
        self._papers = self._papers or msgspec.json.encode(papers(self._table.record))
        return Reply(self._papers)

    def _finished_sheet(self) -> Reply:
        record = self._table.record
        if not record.state.ending:
            return refusal(409, tr("The PDF is ready when the game is over."))
        self._pdf = self._pdf or pdf(report(SortieSheet(record), None), title(record))
        return Reply(self._pdf, kind="application/pdf")


def _marked(message: object) -> tuple[str, bytes]:
    """By its content, so that a mark still holds after the game has been hosted again."""
    data = msgspec.json.encode(message)
    return f"{zlib.crc32(data):08x}{len(data):x}", data


def _too_late() -> Reply:
    return refusal(409, tr("Too late: that turn is over."))


def _no_such_link() -> str:
    return tr("This link does not work here. Ask at the desk for a new one.")
