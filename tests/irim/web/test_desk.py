"""Phones, people at the desk and computer pilots in one sortie, at the real window."""

import subprocess
import sys

import pytest
import zxingcpp
from PIL import ImageQt
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication

from samoloty.core import series
from samoloty.irim.drawing.tags import tag_boxes
from samoloty.irim.rules.orders import Fly, Pitch, Throttle
from samoloty.irim.web import phones as phones_module
from samoloty.irim.web import server
from samoloty.irim.web.places import Network, safest
from tests.irim.flying import ACE, EWA, JAN, OLA, give, pad, sortie, start
from tests.support import pdf
from tests.support.phones import connect, fly, is_listening, news, order, request, until
from tests.window.test_classroom import to_the_board

CLIMBING = Fly(Throttle.UP, Pitch.CLIMB, 30)


def strip(player):
    return player.desk.strip.bar.caption.text() if player.desk.strip.isVisible() else ""


def orders(player):
    return dict(player.record.steps[-1].orders)


def test_new_game_seats_a_person_on_a_phone_and_shows_the_code_until_it_is_in(player):
    player.command("new")
    player.dialog.tabs.setCurrentIndex(1)
    player.dialog.forms[1].pilots[1].who.pilot.value = "phone"
    player.click("Start")
    cards = player.desk.tool.cards.seats
    link = cards[1].code.link
    assert not cards[0].code.link and cards[1].link.text().replace("\n", "") + "/" == link
    assert strip(player) == f"Listening for phones at {link.split('/')[2]}. Not connected: Player 2."
    player.click("Copy link")
    assert QApplication.clipboard().text() == link
    assert news(link)["seat"] == 1
    until(lambda: "Player 1 orders first" in player.prompt)
    assert "Not connected" not in strip(player)
    player.command("phones")
    assert not player.desk.tool.cards.seats[1].code.link


def test_the_code_on_the_screen_reads_as_the_link(player):
    player.window.play(sortie(OLA, JAN, EWA, OLA), range(4))
    for _ in range(2):
        QApplication.processEvents()
        read = {code.text for code in zxingcpp.read_barcodes(ImageQt.fromqpixmap(player.window.grab()))}
        assert read == set(map(player.desk.switchboard.phones.link, range(4)))
        player.command("classroom")
        player.window.showNormal()
        player.window.resize(1024, 768)


def test_the_order_pad_gives_its_room_to_the_codes_and_then_comes_back(player):
    to_the_board(player)
    player.window.play(sortie(OLA, JAN), [1])
    QApplication.processEvents()
    assert not pad(player).isVisible() and player.desk.tool.cards.seats[1].code.height() > 250
    player.keys("Esc")
    assert pad(player).isVisible()


def test_a_phone_the_desk_and_a_computer_pilot_fly_one_turn(player, seat_on_phones):
    (jan,) = seat_on_phones(OLA, JAN, ACE, on_phones=[1])
    player.click("I am Ola")
    give(player, CLIMBING)
    assert player.prompt == "The order is sealed. Waiting for: Jan."
    player.click("Show the sheet")
    assert [pilot["state"] for pilot in news(jan)["pilots"]] == ["ordered", "thinking", "ordered"]
    assert order(jan, fly(-30)).status == 200
    until(lambda: player.record.cursor == 1)
    assert (orders(player)[0], orders(player)[1], len(orders(player))) == (CLIMBING, Fly(angle=-30), 3)


def test_a_phones_order_does_not_disturb_whoever_is_ordering_at_the_desk(player, seat_on_phones):
    (jan,) = seat_on_phones(OLA, JAN, on_phones=[1])
    player.click("I am Ola")
    player.keys("Up", "PgUp", "Right")
    order(jan)
    player.keys("Return")
    assert orders(player) == {0: CLIMBING, 1: Fly()}


def test_undo_at_the_desk_withdraws_its_own_orders_before_any_phones(player, seat_on_phones):
    jan, _ = seat_on_phones(on_phones=[1, 2])
    order(jan)
    player.click("I am Ola")
    give(player, CLIMBING)
    player.command("undo")
    assert player.desk.awaited == (0, 2)
    player.command("undo")
    assert player.desk.awaited == (0, 1, 2) and news(jan)["sealed"] is None


def test_an_order_can_be_changed_until_the_last_is_in_and_counts_once(player, seat_on_phones):
    ola, jan = seat_on_phones(OLA, JAN)
    turn = news(ola)["turn"]
    assert [order(ola, fly(30)).status for _ in range(2)] == [200, 200]
    assert order(ola, fly(-30), replaces=fly(30)).status == 200
    assert order(ola, fly(30)).status == 409  # The first one again, held up on its way.
    assert [order(jan, turn=turn).status for _ in range(2)] == [200, 200]
    assert player.record.cursor == 1 and orders(player) == {0: Fly(angle=-30), 1: Fly()}
    late = order(ola, fly(30), turn, fly(-30))
    assert (late.status, late.body) == (409, b"Too late: that turn is over.") and player.desk.awaited == (0, 1)


def test_an_order_from_before_a_take_back_is_late(player, seat_on_phones):
    (ola,) = seat_on_phones(OLA, ACE)
    turn = news(ola)["turn"]
    order(ola)
    until(lambda: player.record.cursor == 1)
    player.command("undo")
    assert order(ola, turn=turn).status == 409 and order(ola).status == 200


def test_a_barred_order_is_refused_with_its_reason(seat_on_phones):
    ola, *_ = seat_on_phones()
    refused = order(ola, fly(0, "over", "dive"))
    assert refused.status == 422 and refused.body.startswith(b"Too fast")


def test_the_desk_takes_over_a_seat_and_its_order_stays_sealed(player, seat_on_phones):
    ola, jan = seat_on_phones(OLA, JAN)
    order(ola, fly(30))
    player.click("Phones…")
    player.click("At the desk")
    player.click("Back to the sheet")
    assert request(ola, "news").status == 404
    order(jan)
    assert orders(player)[0] == Fly(angle=30) and "Ola orders first" in player.prompt
    player.command("phones")
    player.click("At the desk")
    assert not is_listening(jan) and not strip(player)


def test_a_new_link_ends_the_old_one_and_is_no_way_to_read_the_order(player, seat_on_phones):
    old, _ = seat_on_phones(OLA, JAN)
    order(old, fly(30))
    player.command("phones")
    player.click("New link")
    new = player.desk.tool.cards.seats[0].code.link
    assert request(old, "news").status == 404 and order(old, turn=news(new)["turn"]).status == 404
    assert (news(new)["sealed"], news(new)["pad"]["order"], news(new)["pilots"][0]["state"]) == (None, None, "ordered")
    assert order(new, fly(-30)).status == 200 and news(new)["sealed"] == fly(-30)


def test_a_seat_moves_to_a_phone_in_mid_game(player):
    start(player, OLA, JAN)
    assert not player.desk.switchboard.phones and not strip(player)
    player.click("Use phones…")
    player.click("On a phone")
    order(player.desk.tool.cards.seats[0].code.link)
    until(lambda: "Jan orders first" in player.prompt)


def test_a_pilot_gives_up_from_the_phone(player, seat_on_phones):
    ola, jan = seat_on_phones(OLA, JAN)
    assert request(jan, "game.pdf").status == 409
    order(ola, {"order": "resign"})
    assert news(jan)["sentence"] == player.prompt == "Jan wins for Qamar: the last enemy gives up."
    assert "Jan wins" in "".join(pdf.texts(request(jan, "game.pdf").body))


def test_an_order_sealed_at_the_desk_outlives_the_program_and_stays_out_of_the_game(open_window, player, home):
    start(player, OLA, JAN)
    player.click("I am Ola")
    give(player, CLIMBING)
    player.window.close()
    assert not any(b"climb" in file.read_bytes() for file in (home / "shelf").iterdir() if file.is_file())
    again = open_window()
    again.click("I am Jan")
    give(again, Fly())
    assert orders(again) == {0: CLIMBING, 1: Fly()}
    until(lambda: not list((home / "sealed").iterdir()))


def test_a_reopened_game_listens_only_when_asked_and_then_at_the_same_links(open_window, player, seat_on_phones):
    ola, jan = seat_on_phones(OLA, JAN)
    order(ola, fly(30))
    player.window.close()
    again = open_window()
    assert not is_listening(ola) and strip(again) == "On phones: Ola, Jan. The program is not listening for them."
    assert not again.button("Listen for phones").choice.primary, "a filled button is one that Enter takes"
    again.click("Listen for phones")
    assert news(ola)["sealed"] == fly(30)
    order(jan)
    assert orders(again)[0] == Fly(angle=30)


def test_a_turn_that_was_revealed_but_never_saved_is_flown_again(open_window, player, seat_on_phones):
    ola, jan = seat_on_phones(OLA, JAN)
    player.window.autosave.flush()
    file = player.window.games.path
    before = file.read_bytes()
    order(ola, fly(30))
    order(jan)
    player.window.close()
    file.write_bytes(before)
    assert open_window().record.steps == player.record.steps != ()


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"keys":{"0":"a"}}', b'{"orders":{"7":{}}}', b"\xff" * 9999])
def test_damaged_secrets_cost_only_the_orders_and_links(open_window, player, seat_on_phones, home, damage):
    order(seat_on_phones(OLA, JAN)[0])
    player.window.close()
    next((home / "sealed").iterdir()).write_bytes(damage)
    again = open_window()
    assert again.desk.awaited == (0, 1) and not strip(again)


def test_it_listens_only_while_the_game_is_in_sight(player, seat_on_phones):
    ola, _ = seat_on_phones(OLA, JAN)
    player.window.teach("irim", 0)
    assert not is_listening(ola)
    player.click("Leave the lessons")
    assert is_listening(ola)
    player.click("Stop listening")
    assert not is_listening(ola)
    player.click("Listen for phones")
    start(player, OLA, JAN, seed=2)
    assert not is_listening(ola) and not strip(player)


def test_it_stops_a_while_after_the_end(player, seat_on_phones, monkeypatch):
    monkeypatch.setattr(phones_module, "MINUTES_FOR_THE_PDF", 0.005)
    ola, _ = seat_on_phones(OLA, JAN)
    order(ola, {"order": "resign"})
    until(lambda: not strip(player))
    assert not is_listening(ola)


def test_the_phones_stay_in_for_a_rematch(player):
    player.window.play(series.begun(sortie(OLA, JAN), 3), [0, 1])
    ola, jan = map(player.desk.switchboard.phones.link, (0, 1))
    first = news(ola)["turn"]
    order(ola, {"order": "resign"})
    player.click("Next game")
    assert player.prompt == "Turn 1 of 40. Waiting for: Ola, Jan."
    assert order(ola, turn=first).status == 409 and order(jan).status == 200


def test_a_phone_that_goes_is_missed(player, seat_on_phones, monkeypatch):
    monkeypatch.setattr(server, "SECONDS_TO_MISS", 0.2)
    (ola,) = seat_on_phones(OLA, ACE)
    waiting = connect(ola)
    waiting.request("GET", f"/{ola.split('/')[3]}/news?seen={request(ola, 'news').json['seen']}")
    until(lambda: "Not connected" not in strip(player))
    waiting.close()
    until(lambda: "Not connected: Ola" in strip(player))


def test_the_page_follows_the_desks_language(player, seat_on_phones):
    ola, *_ = seat_on_phones()
    player.command("language:pl")
    scene = request(ola, "news").json["scene"]
    assert (scene["language"], scene["words"]["send"]) == ("pl", "Wyślij")


def test_an_address_that_cannot_be_used_is_explained_and_the_desk_can_play_on(player, monkeypatch):
    monkeypatch.setenv("SAMOLOTY_LISTEN", "127.0.0.1:port")
    player.window.play(sortie(OLA, ACE), [0])
    assert "is not an IPv4 address" in strip(player)
    player.click("At the desk")
    player.click("Back to the sheet")
    assert player.prompt.startswith("Ola, pick throttle")


def test_the_default_address_is_never_one_that_the_internet_reaches():
    public, stray, home, school = (
        Network(each, "", False) for each in ("8.8.8.8", "169.254.3.3", "192.168.1.9", "10.1.1.1")
    )
    assert safest([public, stray, home, school], "") == home.address
    assert safest([public, stray], "192.168.1.9") == "127.0.0.1"
    assert safest([home, school], school.address) == school.address


@pytest.mark.lazy_imports
def test_a_sortie_at_the_desk_loads_nothing_for_the_network():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from samoloty import games
from samoloty.window.window import Window
app, window = QApplication([]), Window()
window.play(games.turn_based("irim").blank_record())
print(*{"aiohttp", "segno", "asyncio", "PySide6.QtNetwork", "samoloty.irim.web.desk"} & sys.modules.keys())
window.close()
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["samoloty.irim.web.desk"]


def test_a_phone_frames_the_enemy_with_its_altitude_and_speed(player, seat_on_phones):
    told = news(seat_on_phones(OLA, JAN)[0])
    for frame in (told["frame"], told["pad"]["frame"]):
        seen = QRectF(*frame).adjusted(-0.02, -0.02, 0.02, 0.02)
        assert all(map(seen.contains, tag_boxes(player.record.options.paper, player.state).values()))
