"""The page in real Chromium at a phone's size, against `samoloty host` and against the window."""

import json
import random
from pathlib import Path

import pytest

from samoloty.core.record import Seat
from samoloty.games import load
from samoloty.irim import pilots
from samoloty.irim.rules.events import Damaged, Fired
from samoloty.irim.rules.orders import Fly, Throttle
from samoloty.irim.rules.records import latest
from samoloty.saves.format import encode
from tests.irim.flying import EWA, JAN, OLA, sortie
from tests.irim.sorties import craft
from tests.support import pdf
from tests.support.phones import LAPTOP, Phone, fly, hosting, meanwhile, news, order, until

SEED = 187_654_321_987


def as_sent(given):
    return fly(given.angle, given.throttle.value, given.pitch.value)


def test_four_pilots_play_a_whole_game_and_each_is_sent_only_its_own(browser, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    (file := tmp_path / "four.samoloty").write_bytes(
        encode(sortie(OLA, JAN, EWA, Seat(markup), seed=SEED, turn_limit=8))
    )
    with hosting(file) as host:
        phones, rng, record = [Phone(browser, link) for link in host.links], random.Random(1), load(file)
        given, dice_seen = [{} for _ in phones], 0  # By seat, then by turn.
        while not record.state.ending:
            turn = phones[0].turn
            for seat in record.state.flying:
                flight = pilots.decide("veteran", record.options, record.state, seat, rng)
                given[seat][turn] = as_sent(flight)
                phones[seat].order(flight.angle, flight.throttle.value, flight.pitch.value)
            for phone in phones:
                phone.wait_for_turn_after(turn)
            until(lambda before=record: load(Path(host.file)).cursor > before.cursor)
            record = load(Path(host.file))
            assert [as_sent(flight) for _, flight in record.steps[-1].orders] == [
                each[turn] for each in given if turn in each
            ]
            assert phones[0].shows("#fresh-dice svg") == bool(latest(record, Fired) or latest(record, Damaged))
            dice_seen += phones[0].shows("#fresh-dice svg")
        for phone in phones:
            phone.wait("#cards div:nth-child(4) svg")
        assert dice_seen and markup in phones[0].text("#pilots")
        assert not phones[0].do(lambda page: page.query_selector("img"))
        for seat, phone in enumerate(phones):
            assert all(url.startswith(phone.link) for url in phone.asked)
            others = [link[-27:-1] for link in host.links if link != phone.link]
            for url, body in phone.received():
                assert not any(secret.encode() in body for secret in (str(SEED), f"{SEED:x}", *others))
                if "/news?" in url:
                    told = json.loads(body)["news"]
                    assert told["seat"] == seat and told["sealed"] in (None, given[seat].get(told["turn"]))
                    assert not told["pad"] or told["pad"]["order"] == told["sealed"]

        def download(page):
            with page.expect_download() as downloading:
                page.tap("#pdf")
            return Path(downloading.value.path()).read_bytes()

        assert phones[1].text("#sentence") in " ".join(" ".join(pdf.texts(phones[1].do(download))).split())
        for phone in phones:
            phone.close()


def test_a_reload_a_dropped_connection_and_a_killed_host_lose_and_repeat_nothing(browser):
    with hosting() as host:
        ola, jan = (Phone(browser, link) for link in host.links)
        ola.pick(30, "up")
        ola.do(lambda page: page.reload())
        ola.wait("#send:enabled")
        meanwhile(ola.context.set_offline, True)
        ola.tap("#send")
        ola.wait("#trouble:has-text('No connection')")
        assert ola.text("#send") == "Sending…"
        meanwhile(ola.context.set_offline, False)
        ola.wait("#send:has-text('Sealed')")
        jan.wait("#pilots .ordered")
        ola.do(lambda page: page.reload())
        ola.wait("#send:has-text('Sealed')")
        jan.pick(-30)
        turn = jan.turn
    jan.tap("#send")
    jan.wait("#trouble:has-text('No connection')")
    with hosting(host.file):
        for phone in (ola, jan):
            phone.wait_for_turn_after(turn)
            phone.wait("#send:text-is('Send'):disabled")
            assert not phone.shows("#trouble")
        until(lambda: load(Path(host.file)).steps)
        assert [step.orders for step in load(Path(host.file)).steps] == [
            ((0, Fly(Throttle.UP, angle=30)), (1, Fly(angle=-30)))
        ]
        assert [pilot["state"] for pilot in news(host.links[0])["pilots"]] == ["thinking"] * 2
    ola.close()
    jan.close()


def test_a_double_tap_a_lost_answer_and_a_locked_phone_order_one_turn(browser, player, seat_on_phones):
    links = seat_on_phones(OLA, JAN)
    ola, jan = (Phone(browser, link) for link in links)
    turn = ola.turn
    ola.order(30)
    ola.wait("#send:has-text('Sealed')")
    ola.pick(-30)
    assert ola.text("#sentence").endswith("This change is not sent yet.")
    ola.tap("#send")
    ola.wait("#send:has-text('Sealed')")
    asleep = ola.do(lambda page: page.context.new_cdp_session(page))
    meanwhile(asleep.send, "Page.setWebLifecycleState", {"state": "frozen"})

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    jan.pick()
    jan.do(lambda page: page.route("**/order", lose_the_answer, times=1))
    jan.do(lambda page: page.dblclick("#send"))
    jan.wait_for_turn_after(turn)
    jan.wait("#send:text-is('Send')")
    meanwhile(asleep.send, "Page.setWebLifecycleState", {"state": "active"})
    ola.wait_for_turn_after(turn)
    assert [step.orders for step in player.record.steps] == [((0, Fly(angle=-30)), (1, Fly()))]
    assert player.desk.awaited == (0, 1) and jan.text("#sentence").startswith("Now:")
    ola.close()
    jan.close()


def test_the_page_gives_reasons_and_says_what_the_desk_did(browser, player, seat_on_phones):
    link, _ = seat_on_phones(OLA, JAN, fleet=[craft(2, 15, 270, bank=1), craft(30, 15)])
    ola = Phone(browser, link)
    ola.tap('#angle [value="-30"][aria-disabled=true]')
    assert ola.text("#sentence").startswith("No left turn: you are banked right.")
    ola.order()
    ola.wait("#send:has-text('Sealed')")
    assert ola.confirmed == ["This leaves the sheet: you would be out of the fight."]
    player.command("undo")
    ola.wait("#sentence:has-text('withdrawn at the desk')")
    order(link, fly(30))  # From the same pilot's other browser.
    ola.wait('#angle [value="30"][aria-pressed=true]')
    player.command("phones")
    player.click("New link")
    ola.wait("#trouble:has-text('This link does not work')")
    assert not ola.shows("#table")
    ola.close()


def test_a_pilot_whose_order_went_with_a_resignation_is_told_why(browser, seat_on_phones):
    link, jan, _ = seat_on_phones()
    ola = Phone(browser, link)
    ola.order(30)
    ola.wait("#send:has-text('Sealed')")
    order(jan, {"order": "resign"})
    ola.wait("#sentence:text-is('Jan gives up the fight.')")
    ola.tap("summary")
    ola.wait("#log:has-text('Jan gives up the fight.')")
    ola.wait("#cards [aria-label^='Jan'][aria-label*='resigned']")
    ola.pick(30)
    assert "gives up" not in ola.text("#sentence")
    ola.close()


@pytest.mark.parametrize("language", ["en", "pl"])
def test_all_that_an_order_needs_is_on_the_first_screen_and_fits_a_thumb(browser, player, seat_on_phones, language):
    link, *_ = seat_on_phones(*[Seat("Małgorzata Brzęczyszczykiewicz-Nowak")] * 4)
    player.command(f"language:{language}")
    measure = """all => all.map(each => {
        const box = each.getBoundingClientRect();
        const spare = each.clientWidth - each.scrollWidth;
        return [box.width, box.height, innerWidth - box.right, innerHeight - box.bottom, spare]
    })"""
    for phone in (Phone(browser, link), Phone(browser, link, LAPTOP)):
        phone.do(lambda page: page.evaluate("document.fonts.ready"))
        phone.pick(90)
        boxes = phone.do(lambda page: page.eval_on_selector_all("#pad button, #fight, #sentence", measure))
        assert len(boxes) == 17
        assert all(min(width, height) >= 44 and min(room) >= 0 for width, height, *room in boxes), boxes
        phone.close()
