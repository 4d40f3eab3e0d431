"""What our own server, on 127.0.0.1, does with requests that no pilot's page would make."""

import json
import random
import socket
from contextlib import ExitStack, closing
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest

from samoloty.core.record import Seat
from samoloty.drawing.exports import pdf, svg
from samoloty.irim.web import limits
from tests.irim.flying import JAN, OLA
from tests.support import pdf as pdfs
from tests.support.phones import connect, fly, meanwhile, news, order, request

NAMES = ("", "news", "pad", "order", "papers", "game.pdf", "page.js", "page.css", "hand.ttf", "icon.png")


def opened(link):
    place = urlsplit(link)
    return socket.create_connection((place.hostname, place.port), timeout=20)


def answer_to(link, data):
    def work():
        with opened(link) as connection:
            connection.sendall(data)
            return connection.recv(4096)

    return meanwhile(work)


def test_without_a_link_every_path_gets_the_same_refusal(seat_on_phones):
    ola, _ = seat_on_phones(OLA, JAN)
    origin, key = ola[:-27], ola[-27:-1]
    strangers = [origin, f"{origin}{key[:-1]}/", f"{origin}{key}a/", f"{origin}{key.upper()}/", f"{origin}%C5%BC/"]
    answers = {request(link, name)[:2] for link in strangers for name in NAMES}
    assert answers == {(404, b"This link does not work here. Ask at the desk for a new one.")}


@pytest.mark.parametrize("name", ["../page.js", "phone/page.js", "%2e%2e/samples/duel.samoloty", "news/"])
def test_a_link_opens_no_other_file(seat_on_phones, name):
    assert request(seat_on_phones()[0], name).status == 404


def test_a_link_typed_without_its_last_stroke_leads_to_the_page(seat_on_phones):
    link = seat_on_phones()[0]
    assert request(link[:-1]).headers["Location"] == urlsplit(link).path
    assert request(link).headers["Content-Security-Policy"].startswith("default-src 'self'")


def test_what_a_seat_is_sent_is_the_same_whatever_another_orders_and_whatever_the_seed(seat_on_phones):
    sent = []
    for seed, given in ((111_222_333, fly(30, "up", "climb")), (444_555_666, fly(-60, "down"))):
        ola, jan = seat_on_phones(OLA, JAN, seed=seed)
        order(ola, given)
        sent.append([request(jan, "news").body, request(jan, "pad", {"turn": news(jan)["turn"], "reach": True}).json])
    assert sent[0] == sent[1]


def test_no_link_or_sealed_order_is_in_a_saved_game_the_log_or_an_export(player, seat_on_phones):
    ola, jan = seat_on_phones(OLA, JAN)

    def published():
        player.window.autosave.flush()
        pages = player.desk.pages(None)
        return [
            player.window.games.path.read_text("utf-8"),
            player.log,
            svg(pages[0], "", outline_text=False).decode(),
            *pdfs.texts(pdf(pages, "")),
        ]

    before = published()
    order(ola, fly(30, "up", "climb"))
    assert published() == before
    order(jan)
    assert not any(link[-27:-1] in text for text in published() for link in (ola, jan))


def test_a_seat_gives_no_order_but_its_own_flight_or_resignation(player, seat_on_phones):
    ola, _ = seat_on_phones(OLA, JAN)
    turn, hits = news(ola)["turn"], {"frame": 2}
    overrule = {"order": "overrule", "seat": 1, "hits": hits, "speed": 1, "altitude": 1, "bank": 0, "strain": 9}
    for body in ({"order": overrule}, {"order": {"order": "agreedraw"}}, {"order": fly(), "seat": 1}):
        assert request(ola, "order", {"turn": turn, **body}).status == 400
    assert player.desk.awaited == (0, 1) and not player.record.steps


def test_a_malformed_order_is_told_its_fault(seat_on_phones):
    ola, _ = seat_on_phones(OLA, JAN)
    assert b"`$.order.angle`" in order(ola, fly(45)).body
    assert request(ola, "order").status == 405
    assert request(ola, "order", b"[" * 500).status == 400
    assert request(ola, "order", b"x" * 600)[:2] == (413, b"An order has at most 512 bytes.")
    assert request(ola, "order", iter([b"{}"])).status == 411


def test_garbled_orders_never_reach_the_match(player, seat_on_phones, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 1000)
    ola, _ = seat_on_phones(OLA, JAN)
    rng, sound = random.Random(7), json.dumps({"turn": news(ola)["turn"], "order": fly(30)}).encode()
    for _ in range(150):
        at = rng.randrange(len(sound))
        garbled = sound[:at] + rng.choice([b"\xff", b'"', b"\\ud800", b"}", b"\0"]) + sound[at + 1 :]
        if garbled != sound:
            assert request(ola, rng.choice(["order", "pad"]), garbled).status in (200, 400, 409)
    assert player.desk.awaited in ((0, 1), (1,)) and not player.record.steps


@pytest.mark.parametrize(
    "data",
    [
        b"\x16\x03\x01\x02\x00\x01\x00",  # A browser that tries https first.
        b"GET /" + b"a" * 5000 + b" HTTP/1.1\r\n\r\n",
        b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 100 + b"\r\n",
        b"POST / HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
    ],
    ids=["https", "long line", "many headers", "bad length"],
)
def test_what_is_no_request_gets_an_error_and_no_traceback(seat_on_phones, caplog, data):
    ola, _ = seat_on_phones(OLA, JAN)
    assert b" 400 " in answer_to(ola, data).split(b"\r\n")[0]
    assert order(ola).status == 200 and not caplog.records


def test_whoever_dawdles_is_turned_out(seat_on_phones, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_ASK", 0.3)
    ola, _ = seat_on_phones(OLA, JAN)
    head = f"POST {urlsplit(ola).path}order HTTP/1.1\r\nHost: a\r\nContent-Length: 50\r\n\r\n{{"
    assert b" 408 " in answer_to(ola, head.encode())
    with closing(opened(ola)) as silent, pytest.raises((ConnectionError, EOFError)):
        if not meanwhile(silent.recv, 1):
            raise EOFError


def test_too_many_requests_cost_only_their_own_seat(seat_on_phones, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    ola, jan = seat_on_phones(OLA, JAN)
    for link, usual in ((ola, 200), (ola[:-2] + "/", 404)):
        statuses = [request(link).status for _ in range(limits.REQUESTS_AT_ONCE + 2)]
        assert statuses == [usual] * limits.REQUESTS_AT_ONCE + [429] * 2
    assert order(jan).status == 200


def test_strangers_make_way_for_a_pilot_and_pilots_have_a_limit(seat_on_phones):
    ola, jan = seat_on_phones(OLA, JAN)
    with ExitStack() as stack:
        strangers = [stack.enter_context(opened(ola)) for _ in range(limits.MOST_FROM_ONE_ADDRESS + 1)]
        assert b"503" in meanwhile(strangers[0].recv, 99)
        assert order(jan).status == 200
        for _ in range(limits.MOST_FROM_ONE_ADDRESS):
            kept = stack.enter_context(closing(connect(ola)))
            kept.request("GET", urlsplit(ola).path)
            assert meanwhile(lambda kept=kept: kept.getresponse().read())
        assert meanwhile(stack.enter_context(opened(ola)).recv, 200).endswith(b"Too many connections.")


def test_a_name_is_text_in_every_picture(seat_on_phones):
    name = "</text><script>alert(1)</script>&"
    ola, _ = seat_on_phones(Seat(name), JAN)
    card = ElementTree.fromstring(request(ola, "papers").json["cards"][0]["svg"])
    assert name in card.itertext() and not any(each.tag.endswith("script") for each in card.iter())
