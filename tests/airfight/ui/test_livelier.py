"""Gliding it out, flying by eye, handicaps and house rules, at the window."""

from msgspec.structs import replace
from PySide6.QtTest import QTest

from samoloty.airfight import rules
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Shot
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.setup import PRESETS
from samoloty.airfight.ui import flying
from samoloty.core.record import Seat
from samoloty.ui.preferences import recall, remember
from tests.support.strokes import arc

FRIENDS = (Seat("Ola"), Seat("Janek"))


def dragging(player):
    """The first plane's tank is dry; the second's is full."""
    record = rules.new_record(FRIENDS, Options(), 1)
    first, second = record.start.planes
    dry = replace(first, hp=first.hp.having(Zone.FUEL, 0), airborne=True)
    player.window.play(replace(record, start=replace(record.start, planes=(dry, replace(second, airborne=True)))))


def labels(player):
    return [button.choice.label for button in player.buttons()]


def open_form(player):
    player.command("new")
    player.dialog.forms[0].more.value = True
    return player.dialog.forms[0]


def test_gliding_it_out_needs_agreement_and_ends_in_the_turn_that_the_card_foretold(player, qtbot):
    player.window.prefer(player.window.preferences._replace(animations=False))
    assert "Glide it out…" not in labels(player)
    dragging(player)
    assert player.desk.panel.cards[0].accessibleDescription().endswith("can stay up 6 turns")
    player.click("Glide it out")
    player.keys("Return")
    assert not player.record.assists and "draw your flight" in player.prompt
    player.click("Glide it out")
    player.click("We both agree")
    qtbot.waitUntil(lambda: bool(player.state.ending), timeout=30_000)
    assert (player.state.ending.winner, player.state.turn) == (1, 6)
    assert not any(isinstance(event, Shot) for step in player.record.steps for event in step.events)
    assert "pilots glide it out" in player.log and "stay up" not in player.desk.panel.cards[1].accessibleDescription()
    player.command("undo")
    player.click("Allow")
    assert player.record.cursor == 0


def test_players_can_stop_the_glide_and_undo_stops_it_too(player, qtbot):
    dragging(player)
    for stop in (lambda: player.click("Stop"), lambda: player.keys("Esc"), lambda: player.command("undo")):
        player.command("glide")
        player.click("We both agree")
        cursor = player.record.cursor
        qtbot.waitUntil(lambda cursor=cursor: player.record.cursor > cursor)
        stop()
        cursor = player.record.cursor
        qtbot.wait(400)
        assert player.record.cursor == cursor and "Gliding" not in player.prompt


def test_dogfight_is_offered_when_an_original_duel_ends_and_not_after_another(player):
    player.window.play(rules.new_record(FRIENDS, Options(), 1))
    player.desk.give(0, rules.RESIGN)
    player.click("Try Dogfight")
    assert (player.record.options, player.record.seats) == (PRESETS["dogfight"], FRIENDS)
    player.desk.give(0, rules.RESIGN)
    assert "Rematch" in labels(player) and "Try Dogfight" not in labels(player)


def test_by_eye_there_is_no_fan_and_no_counter_but_the_referee_still_judges(player, qtbot):
    def tinted_and_judged(by_eye):
        player.window.play(rules.new_record(FRIENDS, Options(by_eye=by_eye), 1))
        player.window.notice.hide()
        nose, canvas = player.state.plane.nose, player.desk.canvas
        picture = canvas.grab().toImage()
        inside, outside = (canvas.view.to_screen(nose.to_page((0.5, y))).toPoint() for y in (-3.5, 3.5))
        qtbot.waitUntil(flying._referee_loaded.is_set, timeout=30_000)
        player.draw(arc(nose, 8, 0, samples=30), lift=False)
        qtbot.waitUntil(lambda: not player.desk.tool._judging.isActive())
        return picture.pixel(inside) != picture.pixel(outside), player.desk.tool._verdict is not None

    assert tinted_and_judged(by_eye=False) == (True, True)
    player.keys("Esc")
    assert tinted_and_judged(by_eye=True) == (False, False)
    player.point(2, player.state.plane.nose.ahead(8).point)
    assert "Too long: 8 squares" in player.note


def test_house_rules_with_a_handicap_are_saved_by_enter_offered_next_time_and_deleted(open_window):
    player = open_window()
    form = open_form(player)
    form.multiplier.value, form.handicapped.value = 2, True
    form.handicap.amounts[1][Zone.ENGINE].setValue(4)
    form.house_rules.name.setFocus()
    QTest.keyClicks(form.house_rules.name, "<b>Dad's")
    player.keys("Return")
    assert player.dialog and form.preset.currentText() == "House rules: <b>Dad's"
    player.click("Close")
    form = open_form(later := open_window())
    assert form.preset.currentText() == "Original" and form.handicap.isHidden()
    form.preset.setCurrentText("House rules: <b>Dad's")
    form.preset.activated.emit(form.preset.currentIndex())
    later.click("Start")
    assert ([plane.speed for plane in later.state.planes], later.record.options.multiplier) == ([6, 4], 2)
    form = open_form(later)
    form.house_rules.name.setText("<b>Dad's")
    form.house_rules.findChildren(type(later.button("Start")))[1].click()
    assert form.preset.findText("House rules: <b>Dad's") == -1 and form.preset.currentText() == "Your own"


def test_house_rules_that_cannot_be_read_hide_no_others_and_are_not_thrown_away(player):
    remember("airfight/house_rules", '{"newer": {"jets": true}, "ours": {"multiplier": 3}}')
    form = open_form(player)
    assert (form.preset.findText("House rules: newer"), form.preset.findText("House rules: ours") > 0) == (-1, True)
    form.house_rules.name.setText("more")
    form.house_rules.name.setFocus()
    player.keys("Return")
    assert all(word in recall("airfight/house_rules", "") for word in ("jets", "ours", "more"))


def test_every_saved_name_is_listed_even_for_the_same_options_or_one_of_ours(player):
    form = open_form(player)
    for name in ("Ours", "Original"):
        form.house_rules.name.setText(name)
        form.house_rules.name.setFocus()
        player.keys("Return")
    listed = [form.preset.itemText(index) for index in range(form.preset.count())]
    assert (listed[0], listed[4:6]) == ("Original", ["House rules: Ours", "House rules: Original"])


def test_original_takes_back_dogfights_fuel_and_leaves_a_handicap(player):
    form = open_form(player)
    for preset in ("dogfight", "original"):
        form.preset.value = preset
        form.preset.activated.emit(form.preset.currentIndex())
        form.fuel[0].setValue(10)
    assert form.chosen() == Options(fuel=(10, 18))
