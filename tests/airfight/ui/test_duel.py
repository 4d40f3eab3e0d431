"""Two friends at the window."""

import numpy as np
import pytest
from PIL import Image, ImageFilter
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Flew, Shot, Tossed
from samoloty.airfight.rules.gunnery import gun_at
from samoloty.airfight.rules.setup import PRESETS
from samoloty.airfight.ui import flying
from samoloty.airfight.ui.hit_picture import CoinPicture
from samoloty.core.geometry import Pose, towards
from samoloty.core.paper import Paper
from samoloty.core.record import Seat
from tests.airfight.duelling import dot_for, fire, fly, play_to_the_end
from tests.airfight.duels import dogfight, duel
from tests.support.pdf import pixels, texts
from tests.support.player import LEFT, MOVE, PRESS, RELEASE
from tests.support.screen import around, canvas_pixels, is_inked
from tests.support.strokes import arc


def events(player, kind):
    return [event for step in player.record.played for event in step.events if isinstance(event, kind)]


def dark(rgb):
    """Where there is ink, and that with a pixel or two of slack."""
    ink = Image.fromarray(((rgb.mean(axis=2) < 150) * 255).astype("uint8"))
    faint = Image.fromarray(((rgb.mean(axis=2) < 215) * 255).astype("uint8"))
    return np.array(ink) > 0, np.array(faint.filter(ImageFilter.MaxFilter(5))) > 0


def test_a_whole_duel_by_mouse_with_a_dispute_and_its_pdf(player, tmp_path):
    player.click("New game")
    form = player.dialog.forms[0]
    QTest.keyClicks(form.seats[0].name, "Ola")
    form.seats[1].name.insert("Michał")
    player.click("Start")
    play_to_the_end(player, disputes=3)
    assert events(player, Tossed) and "The coin picks" in player.log
    result = player.prompt
    assert "wins:" in result or "A draw" in result

    # Undo, redo and zoom must leave no trace in the picture.
    player.keys("Ctrl+Z", "Ctrl+Y", "Ctrl+=", "Ctrl+0")
    player.click("Export PDF…")
    player.choose_file(tmp_path / "duel")
    sheet, *log = texts(tmp_path / "duel.pdf")
    assert "Ola vs Michał" in sheet and result in sheet and "The coin picks" in " ".join(log)

    view = player.desk.canvas.view
    page = view.transform.mapRect(view.page).toRect()
    printed = pixels(tmp_path / "duel.pdf", per_square=view.scale)[: page.height() - 1, : page.width() - 1]
    shown = canvas_pixels(player)[page.top() :, page.left() :][: len(printed), : printed.shape[1]]
    (ink_printed, near_printed), (ink_shown, near_shown) = dark(printed), dark(shown)
    assert ink_printed.sum() > 3000
    assert near_shown[ink_printed].mean() > 0.99 and near_printed[ink_shown].mean() > 0.99
    assert ((printed[:, :, 2] - printed[:, :, 0]) > 8).mean() > 0.05, "the grid"

    player.click("Rematch")
    assert (player.record.cursor, player.record.seats[1].name) == (0, "Michał")


def test_the_program_opens_on_a_playable_sheet_with_the_fan(player):
    assert player.prompt == "Player 1, draw your flight from the nose: up to 6 squares."
    shown = canvas_pixels(player)
    inside, outside = (np.median(around(player, shown, point)) for point in ((13.5, 12.5), (16.5, 12.5)))
    assert inside < outside - 8


def test_the_pencil_follows_wherever_it_is_pressed_and_a_stray_stroke_says_where_to_start(player):
    player.draw([(20.5, 20.5), (22.5, 20.5), (24.5, 20.5)], lift=False)
    assert is_inked(player, (23.5, 20.5))
    player.point(RELEASE, (24.5, 20.5))
    assert (player.note, player.record.cursor) == ("Start here, at the nose of your plane, and draw.", 0)


def test_while_drawing_the_length_ticks_and_triangle_show(player, qtbot):
    qtbot.waitUntil(flying._referee_loaded.is_set)
    player.draw(arc(player.state.plane.nose, 4.2), lift=False)
    qtbot.waitUntil(lambda: player.desk.tool._verdict is not None)
    assert player.desk.tool._verdict.length == pytest.approx(4.2, abs=0.05)
    assert is_inked(player, (11, 12.24)) and not is_inked(player, (11.5, 12.28))
    assert is_inked(player, (14.1, 12))


@pytest.mark.parametrize("device", ["mouse", "pen", "finger"])
def test_the_triangle_inked_is_the_one_shown_just_before_the_pen_lifts_wherever_it_lifts(player, qtbot, device):
    qtbot.waitUntil(flying._referee_loaded.is_set)
    player.device = device
    stroke = arc(player.state.plane.nose, 4)
    player.draw(stroke + arc(Pose(*stroke[-1], 90), 1.5, 45), lift=False)
    qtbot.waitUntil(lambda: player.desk.tool._tip is player.desk.tool._stroke[-1])
    shown = player.desk.tool._verdict.flight
    player.point(RELEASE, (shown.end.x, shown.end.y - 0.4))
    assert player.record.latest_events[0].flight == shown
    assert shown.end.heading == pytest.approx(135, abs=8)


def test_a_faulty_stroke_says_why_and_its_nearest_legal_flight_stands_in_pencil_until_enter_takes_it(player):
    player.window.play(dogfight({"right_wing": 0}, flown=False).record)
    fly(player, 6, 170)
    assert player.note.startswith("Too tight to the right: steering 3 allows a radius of 3.8 squares.")
    assert player.desk.canvas.sheet.record.cursor == 0, "it is not inked yet"
    player.keys("Return")
    assert (player.desk.canvas.sheet.record.cursor, player.state.seat, player.note) == (1, 0, "")
    assert player.state.plane.nose.heading == pytest.approx(180, abs=8)


def test_a_flight_that_would_crash_asks_first(player):
    player.window.play(dogfight({"nose": Pose(20, 4, 0)}, flown=False).record)
    fly(player, 3.5)
    assert "you would crash" in player.note
    player.keys("Return")
    assert (player.record.cursor, player.note) == (0, "")
    fly(player, 3.5)
    player.click("Crash")
    assert player.prompt == "Jan wins: Ola crashes into the edge of the page."


def test_a_flight_is_redrawn_freely_until_a_shot(player):
    player.window.play(dogfight({"nose": Pose(12, 15, 90)}, flown=False).record)
    start = player.state.plane.nose
    fly(player, 6, 60)
    player.draw(arc(start, 4, -60))
    player.click("Redraw")
    player.draw(arc(start, 3, 0))
    assert [round(flew.flight.length) for flew in events(player, Flew)] == [3]
    assert not player.record.assists
    fire(player, 90)
    assert "Redraw" not in [button.choice.label for button in player.buttons()]


def test_the_doll_slides_by_its_grip(player):
    player.draw([(1.7, 12), (1.7, 16), (1.7, 40)])
    assert player.state.plane.nose == Pose(9, 26, 90)


def test_there_is_no_pencil_while_aiming_and_pointing_at_the_enemy_costs_nothing(player):
    player.window.play(dogfight().record)
    player.draw([dot_for(player, 90), (23, 14.7), (26.5, 14.5), (30.5, 14.5)], lift=False)
    assert not is_inked(player, (28.5, 14.5))
    player.point(RELEASE, (30.5, 14.5))
    assert "squares from the gun" in player.note
    player.tap((24, 15.2))
    assert (player.record.cursor, player.note) == (0, "That is 5.1 squares from the gun. Put the dot on the arc.")
    player.tap((24, 14.5))
    assert player.record.cursor == 0 and player.note.startswith("Do not point at the enemy")
    assert fire(player, 90) and player.state.hit


@pytest.mark.parametrize(("off", "fired"), [(44.9, True), (45, True), (45.1, False), (-45.1, False)])
def test_at_the_sectors_edge_dot_and_verdict_agree_and_the_reason_shows(player, off, fired):
    player.window.play(dogfight().record)
    player.device = "pen"  # It has fractions of a pixel.
    dot = dot_for(player, 90 + off)
    player.point(PRESS, dot)
    assert (around(player, canvas_pixels(player), dot, 3).mean() < 110) == fired
    player.point(RELEASE, dot)
    assert bool(events(player, Shot)) == fired
    assert fired or player.note == "That is 45.1° off the heading; a gun swings 45° at most."


def test_a_tap_arms_the_other_gun_and_a_miss_says_by_how_much(player):
    player.window.play(dogfight(enemy={"nose": Pose(24, 13, 0)}).record)
    player.device = "pen"
    player.tap(gun_at(player.state.plane.nose, Zone.RIGHT_GUN))
    fire(player, 90)
    assert player.note == "Right gun: a miss, by 1.3 squares."


@pytest.mark.parametrize("training", [False, True])
def test_only_the_training_ruler_shows_the_line_beforehand(player, training):
    player.window.play(dogfight(training_ruler=training).record)
    before = canvas_pixels(player)
    player.point(MOVE, dot_for(player, 80))
    far = towards((19, 14.7), 80, 3.5)
    assert (around(player, canvas_pixels(player), far, 5) != around(player, before, far, 5)).any() == training


@pytest.mark.parametrize(
    "take", [lambda p: p.keys("Return"), lambda p: p.tap_picture((-2, 2.5)), lambda p: p.click("Take")]
)
def test_a_hit_shows_its_candidates_and_waits_for_one_tap_or_enter(player, take):
    player.window.play(dogfight().record)
    fire(player, 90)
    assert player.note == "A hit! The referee suggests: left wing."
    take(player)
    assert player.state.enemy.hp.left_wing == 2


def test_another_zone_needs_both_to_agree(player):
    player.window.play(dogfight().record)
    fire(player, 90)
    player.tap_picture((0, 4))
    assert player.state.hit
    player.click("We agree: fuel")
    assert player.state.enemy.fuel_leak and "Both agree" in player.log


def test_in_a_dispute_both_claims_show_before_a_visible_coin_is_tossed_and_logged(player, qtbot):
    player.window.play(dogfight().record)
    fire(player, 90)
    player.click("Dispute")
    player.tap_picture((0.5, 5.3))
    assert player.note.startswith("That zone is too far from the line.")
    player.tap_picture((0, 2.6))
    player.tap_picture((1, 2.6))
    assert player.note == "Ola claims: crew. Jan claims: right gun."
    assert not events(player, Tossed)
    player.click("Toss the coin")
    assert isinstance(player.picture, CoinPicture)
    qtbot.waitUntil(lambda: player.note.startswith("The coin picks"))
    assert ("The coin picks Ola: crew." in player.log) == (player.state.enemy.hp.crew == 5)


def test_a_double_click_or_a_held_enter_passes_one_step(player):
    player.window.play(dogfight().record)
    fire(player, 90)
    for repeat in (False, True, True):
        key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", repeat)
        QApplication.sendEvent(player.desk.canvas, key)
    assert (player.record.cursor, player.state.seat) == (2, 0)

    player.window.play(dogfight(either_order=True).record)
    QApplication.processEvents()
    QTest.mouseDClick(player.window.windowHandle(), LEFT, pos=player.on_screen(dot_for(player, 60)))
    assert player.record.cursor == 1
    end_turn = player.button("End turn")
    QTest.mouseDClick(player.window.windowHandle(), LEFT, pos=end_turn.mapTo(player.window, end_turn.rect().center()))
    assert player.record.cursor == 2 and player.prompt.startswith("Jan, draw your flight")


def test_taking_back_a_shot_needs_the_opponents_tap_and_is_counted(player):
    player.window.play(dogfight().record)
    fire(player, 60)
    player.click("Undo")
    assert player.note.startswith("Jan, do you allow")
    player.click("Refuse")
    assert player.record.cursor == 1
    player.click("Undo")
    player.click("Allow")
    assert (player.record.cursor, player.log) == (0, "Ola, turn 1\nOla takes a move back (take-back number 1).")
    player.click("Redo")
    assert player.state.plane.hp.left_gun == 11


def test_without_take_backs_undo_says_so(player):
    player.window.play(dogfight(take_backs=False).record)
    fire(player, 60)
    player.click("Undo")
    assert "no take-backs" in player.note and player.record.cursor == 1


def test_undoing_leaves_the_picture_as_it_was(player):
    fly(player)
    player.click("End turn")
    before = canvas_pixels(player)
    fly(player, 6, 90)
    player.click("End turn")
    assert (canvas_pixels(player) != before).any()
    player.keys("Ctrl+Z", "Return", "Ctrl+Z")
    assert np.abs(canvas_pixels(player) - before).max() <= 8


def test_with_either_order_a_player_arms_a_gun_to_shoot_first(player):
    player.window.play(dogfight(flown=False, either_order=True).record)
    player.click("Shoot first")
    fire(player, 60)
    player.click("Fly now")
    fly(player, 2)
    assert player.prompt == "Jan, draw your flight from the nose: up to 6 squares."


def test_resigning_and_agreeing_a_draw(player):
    player.command("resign")
    player.click("Player 2 resigns")
    assert player.prompt == "Player 1 wins: Player 2 resigns."
    player.click("Undo")
    player.command("resign")
    player.click("We agree a draw")
    assert player.prompt == "A draw, by agreement."


def test_the_wheel_zooms_about_the_pointer_and_the_right_button_pans(player):
    canvas, at = player.desk.canvas, QPointF(200, 300)
    under = canvas.view.to_page(at)
    wheel = (QPointF().toPoint(), QPointF(0, 360).toPoint(), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(canvas, QWheelEvent(at, at, *wheel, Qt.ScrollPhase.NoScrollPhase, False))
    assert canvas.view.zoom == pytest.approx(1.2**3) and canvas.view.to_page(at) == pytest.approx(under, abs=0.03)
    QTest.mousePress(canvas, Qt.MouseButton.RightButton, pos=at.toPoint())
    QTest.mouseMove(canvas, (at + QPointF(50, 20)).toPoint())
    QTest.mouseRelease(canvas, Qt.MouseButton.RightButton, pos=(at + QPointF(50, 20)).toPoint())
    assert canvas.view.to_page(at + QPointF(50, 20)) == pytest.approx(under, abs=0.03)
    player.click("Fit")
    player.desk.follower.arrive()
    assert (canvas.view.zoom, canvas.view.shift) == (1, (0, 0))


def test_new_game_sets_presets_and_options(player):
    player.click("New game")
    form = player.dialog.forms[0]
    form.paper.value = Paper("A4", False)
    form.fuel[1].setValue(30)
    QTest.keyClick(form.preset, Qt.Key.Key_Q)
    assert form.chosen().multiplier == PRESETS["quick"].multiplier
    form.training_ruler.click()
    assert form.preset.currentText() == "Your own"
    player.keys("Return")
    options = player.record.options
    assert (options.paper.size, options.fuel, options.dry_engine, options.training_ruler) == (
        "A4",
        (18, 30),
        True,
        True,
    )


def test_a_players_name_stays_text_everywhere(player):
    name = "<b>A&B</b> {x} %n [*]"
    player.window.play(duel(seats=(Seat(name), Seat("Jan"))).record)
    assert player.prompt.startswith(name) and name in player.window.windowHandle().title()
    fly(player)
    assert player.log.startswith(f"{name}, turn 1")
    player.command("resign")
    assert player.button("<b>A&B").shortcut().isEmpty()
    assert player.desk.note.label.textFormat() == Qt.TextFormat.PlainText


def test_the_toss_for_the_start_is_shown_and_logged(player):
    player.window.play(duel(toss_for_start=True).record)
    assert isinstance(player.picture, CoinPicture)
    starter = player.record.seats[player.state.seat].name
    fly(player)
    assert player.log.startswith(f"The coin gives the first turn to {starter}.")


def test_in_a_dialog_enter_takes_the_filled_button(player):
    player.keys("Ctrl+P", "Return")
    assert isinstance(player.dialog, QFileDialog)


def test_a_button_that_is_gone_cannot_act_again(player):
    player.window.play(dogfight().record)
    fire(player, 60)
    player.click("Undo")
    allow = player.button("Allow")
    allow.click()
    allow.click()
    assert len(player.record.assists) == 1
