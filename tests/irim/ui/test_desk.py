import random

import pytest
from PySide6.QtWidgets import QWidget

from samoloty.core.paper import Paper
from samoloty.core.record import Seat
from samoloty.drawing.exports import png
from samoloty.games import decode
from samoloty.irim import pilots
from samoloty.irim.drawing.doll import circle_of
from samoloty.irim.rules import flight
from samoloty.irim.rules.gunnery import dice_against
from samoloty.irim.rules.model import Altitude, Cause, Component, Hits, Options
from samoloty.irim.rules.orders import Fly, Pitch, Throttle
from samoloty.irim.ui.lessons import lessons
from samoloty.saves.format import encode
from tests.irim.flying import ACE, EWA, JAN, OLA, give, point_at, press, start, wait_for_turn
from tests.irim.rules.test_records import SAMPLE
from tests.irim.sorties import craft
from tests.support.pdf import texts
from tests.support.screen import array_of, canvas_pixels, is_inked

CHASE = [craft(10, 20, 90, target=1, track=3), craft(14, 20, 90, guns=3)]


def take_turn(player, *orders):
    for order in orders:
        player.click("I am")
        give(player, order)


def all_that_shows(player, home):
    player.window.autosave.flush()
    canvas_pixels(player)
    widgets = [widget for widget in player.window.findChildren(QWidget) if widget.isVisible()]
    return (
        array_of(player.desk.canvas.grab().toImage()).tobytes(),
        [(button.choice.label, button.isChecked(), button.isEnabled()) for button in player.buttons()],
        [(widget.accessibleName(), widget.accessibleDescription()) for widget in widgets],
        (player.prompt, player.note, player.log, player.window.windowTitle()),
        [png(page, dpi=40) for page in player.desk.pages(None)],
        {path.read_bytes() for path in home.rglob("*.samoloty")},
    )


def test_nothing_in_the_window_log_autosave_or_export_depends_on_a_pending_order(player, home):
    seen = []
    for order in (Fly(Throttle.OVER, Pitch.CLIMB, 90), Fly(Throttle.DOWN, Pitch.DIVE, -30)):
        start(player, OLA, JAN)
        player.window.notice.hide()  # Lessons are offered with the first game only.
        take_turn(player, order)
        assert player.prompt == "The order is sealed. Next: Jan. Everyone else, look away."
        assert not is_inked(player, player.state.craft[0].pose.point)
        seen.append(all_that_shows(player, home))
        player.click("I am Jan")
        seen.append(all_that_shows(player, home))
        player.command("undo")  # Or the same game, begun again, would still have the order.
    assert seen[:2] == seen[2:]
    assert seen[0] != seen[1]
    assert {decode(data).steps for data in seen[0][-1]} == {()}


def test_a_hand_over_comes_before_each_person_and_none_before_the_computer(player):
    start(player, ACE, OLA, JAN, EWA)
    for name in ("Ola", "Jan", "Ewa"):
        player.tap((20, 20))
        player.keys("Space")
        player.click(f"I am {name}")
        give(player, Fly())
    wait_for_turn(player, 1)
    assert player.prompt == "Turn 2 of 40. Ola orders first: everyone else, look away."


def test_the_last_person_flying_needs_no_hand_over(player):
    start(player, OLA, JAN, ACE)
    player.command("resign")
    player.click("Ola resigns")
    assert player.prompt.startswith("Jan, pick throttle")
    assert "Ola gives up the fight." in player.log


def test_undo_withdraws_a_sealed_order_freely_and_a_revealed_turn_by_everyones_consent(player):
    start(player, OLA, JAN)
    take_turn(player, Fly(), Fly(), Fly(angle=30))
    player.command("undo")
    assert (player.record.cursor, player.desk.awaited) == (1, (0, 1))
    player.command("undo")
    player.click("Allow")
    player.click("Refuse")
    assert player.record.cursor == 1
    player.command("undo")
    for name in ("Ola", "Jan"):
        assert player.note.startswith(name)
        player.click("Allow")
    assert (player.record.cursor, player.desk.awaited) == (0, (0, 1))
    assert "take-back number 1" in player.log


def test_all_move_at_once_and_then_the_dice_are_shown_with_what_they_needed(player):
    start(player, OLA, JAN, fleet=CHASE)
    take_turn(player, Fly(), Fly())
    assert player.desk.canvas.animating and not player.desk.stage.isVisible()
    for share in (0, 0.3, 0.7, 0.99):
        player.desk.canvas.clock.setCurrentTime(round(share * player.desk.canvas.clock.duration()))
        player.desk.canvas.repaint()
    player.desk.canvas.skip_animation()
    assert player.desk.stage.isVisible()
    told = player.picture.accessibleName()
    assert "needing 2+" in told and "Jan rolls" in told
    assert "hit 1: no effect yet" in player.desk.panel.cards[1].accessibleDescription()
    player.click("I am Ola")
    assert player.note == ""


def test_against_the_computer_the_dice_stay_beside_the_sheet_while_the_next_order_is_made(player):
    start(player, OLA, ACE, fleet=[craft(10, 20, 90, strain=5), craft(35, 5, 180)])
    give(player, Fly())
    wait_for_turn(player, 1)
    point_at(player, 30)
    assert "Ola is overstrained: 4, with a cap of 2." in player.picture.accessibleName()
    press(player, Throttle.DOWN)
    assert player.desk.stage.isVisible() and not player.desk.note.isVisible()


def test_a_whole_sortie_by_mouse_ends_is_kept_and_exports(player, open_window, tmp_path):
    start(player, OLA, JAN, seed=3)
    rng = random.Random(2)
    while awaited := player.desk.awaited:
        level = "rookie" if awaited[0] else "ace"
        take_turn(player, pilots.decide(level, player.record.options, player.state, awaited[0], rng))
    assert player.state.ending.cause is Cause.DESTROYED
    assert player.prompt == "Ola wins for Arkand: the last enemy is destroyed."
    player.click("Export PDF…")
    player.choose_file(tmp_path / "sortie.pdf")
    sheet, *rest = texts(tmp_path / "sortie.pdf")
    assert all(part in sheet for part in ("Ola vs Jan", "Skies Over Irim", "Ola wins", "altitude", "strain", "track"))
    assert "frame, hit 3: craft destroyed" in " ".join(rest)
    played = player.record
    player.window.close()
    assert open_window().record == played


def test_computer_pilots_play_on_alone(player, qtbot):
    start(player, ACE, Seat(pilot="rookie"), ACE, turn_limit=3)
    qtbot.waitUntil(lambda: player.state.ending is not None)
    assert player.record.cursor == 3


def test_a_replay_shows_each_turn_and_explain_adds_the_arcs(open_window):
    player = open_window(SAMPLE)
    player.command("replay")
    player.keys("Right", "Right", "Right")
    assert "fires at" in player.prompt or "for damage" in player.prompt
    plain = canvas_pixels(player)
    player.command("explain")
    assert (plain != canvas_pixels(player)).any(axis=2).mean() > 0.03


def test_new_game_offers_four_pilots_sides_paper_and_limit(player):
    player.command("new")
    player.dialog.tabs.setCurrentIndex(1)
    form = player.dialog.forms[1]
    form.count.setFocus()
    player.keys("Down", "Down")
    form.pilots[2].power.value = "Arkand"
    form.pilots[3].party.setText("<b>Żbiki</b>")
    form.pilots[3].who.pilot.value = "veteran"
    form.limit.value = None
    player.click("Start")
    assert player.record.options == Options(Paper("A4"), ("Arkand", "Qamar", "Arkand", "<b>Żbiki</b>"), None)
    assert [seat.pilot for seat in player.record.seats] == [None, None, None, "veteran"]
    chosen = player.record.options
    player.command("new")
    assert player.dialog.forms[1].chosen() == chosen


def test_new_game_says_how_it_mends_a_fight_with_one_side(player):
    start(player, OLA, JAN)
    player.command("new")
    form = player.dialog.forms[1]
    form.pilots[0].power.setFocus()
    player.keys("Down")
    assert form.warning.text() == "A fight needs two sides, so the last pilot will fly for Arkand."
    player.click("Start")
    assert player.record.options.sides == ("Qamar", "Arkand")


LESSONS = [
    (0, [Fly(Throttle.DOWN, Pitch.CLIMB, 90)], "Well done"),
    (0, [Fly(pitch=Pitch.CLIMB, angle=90)], "Not yet"),
    (1, [Fly(angle=-30), Fly(Throttle.DOWN)], "Well done"),
    (1, [Fly()], "Not yet"),
]


@pytest.mark.parametrize(("index", "orders", "mark"), LESSONS)
def test_a_lesson_marks_its_solution_and_a_wrong_attempt(player, index, orders, mark):
    player.window.teach("irim", index)
    player.buttons()
    for turn, order in enumerate(orders, 1):
        give(player, order)
        wait_for_turn(player, turn)
    assert player.prompt.startswith(mark)


def test_the_second_lessons_solution_works_whatever_the_rival_does():
    pupil, *rivals = lessons()[1].record.start.craft
    for order in LESSONS[2][1]:
        pupil = flight.after(pupil, order)
        rivals = [flight.after(rival, its) for rival in rivals for its in flight.legal_orders(rival)]
        assert all(dice_against(pupil, rival) for rival in rivals)


def test_a_position_is_set_up_by_dragging_and_shading_and_then_played(player):
    start(player, OLA, JAN)
    player.command("arrange")
    player.draw([(5, 14.8), (10, 12), (20, 10)])
    player.draw([(23, 10), (22, 12), (21.4, 12.7)])
    player.tap(player.desk.tool.doll_at(1))
    player.tap_picture(circle_of(Component.GUNS, 2))
    player.tap_picture(circle_of(Component.FRAME, 3))
    player.click("altitude")
    player.click("Play from here")
    ola, jan = player.state.craft
    assert (ola.pose.point, ola.pose.heading) == (pytest.approx((20, 10), abs=0.1), 150)
    assert (jan.hits, jan.altitude) == (Hits(frame=2, guns=2), Altitude.HIGH)
    assert decode(encode(player.record)) == player.record


def test_a_finished_sortie_can_be_set_up_again(open_window):
    player = open_window(SAMPLE)
    player.command("arrange")
    player.keys("PgDown", "Return")
    assert (player.state.flying, player.state.ending) == ((0, 1), None)
    assert decode(encode(player.record)) == player.record


def test_an_overruling_changes_a_craft_is_logged_and_can_be_undone(player):
    start(player, OLA, JAN)
    player.command("overrule")
    player.click("Next plane")
    player.keys("Down", "Right", "Right")
    player.click("speed")
    player.click("We agree")
    assert (player.state.craft[1].hits, player.state.craft[1].speed) == (Hits(thrusters=2), 4)
    assert "Overruled by agreement. Jan: speed 4" in player.log and "no Overthrottle" in player.log
    assert decode(encode(player.record)) == player.record
    player.command("undo")
    assert player.state == player.record.start


def test_the_blank_pages_button_is_under_the_name_wherever_the_hidden_craft_are(player):
    start(player, OLA, JAN, fleet=[craft(21, 8, 180), craft(21, 20, 90)])
    take_turn(player, Fly())
    assert abs(player.desk.note.geometry().center().x() - player.desk.canvas.geometry().center().x()) <= 2


def test_three_pilots_dice_spread_over_a_wide_stage(open_window):
    player = open_window(size=(1280, 720))
    ring = [craft(20, 20, 90, target=1, track=3), craft(23, 20, 90, target=2, track=3), craft(30, 20, 270, target=1)]
    start(player, OLA, JAN, EWA, fleet=ring)
    take_turn(player, Fly(), Fly(), Fly())
    player.desk.canvas.skip_animation()
    inked = (array_of(player.picture.grab().toImage())[6:-6, 6:-6, :3].min(axis=2) < 200).any(axis=0)
    assert inked[: len(inked) // 10].any() and inked[-len(inked) // 10 :].any()
