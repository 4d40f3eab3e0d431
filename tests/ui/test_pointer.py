"""Mouse, pen, finger and keyboard."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from samoloty.airfight.rules.model import Cause
from samoloty.core.geometry import Pose
from samoloty.ui.sheet import pointer
from tests.airfight.duelling import dot_for, fire, fly, play_to_the_end, redraw
from tests.airfight.duels import dogfight
from tests.support.player import MOVE, PRESS, RELEASE
from tests.support.screen import canvas_pixels
from tests.support.strokes import arc


@pytest.mark.parametrize("device", ["mouse", "pen", "finger"])
def test_every_hand_gets_the_same_verdicts(player, device):
    player.device = device
    player.window.play(dogfight({"nose": Pose(14, 15, 90), "right_wing": 0}, flown=False).record)
    fly(player, 6, 170)
    assert player.note.startswith("Too tight to the right")
    redraw(player, 7)
    assert player.note.startswith("Too long")
    redraw(player, 5)
    assert player.state.plane.nose.point == pytest.approx((20, 15), abs=0.1)
    fire(player, 90)
    assert player.note == "A hit! The referee suggests: left wing."


def test_a_pen_press_and_its_mouse_twin_make_one_stroke(player):
    stroke = arc(player.state.plane.nose, 5, 40, samples=10)
    for phase, point in [(PRESS, stroke[0]), *((MOVE, point) for point in stroke), (RELEASE, stroke[-1])]:
        player.point(phase, point, "pen")
        player.point(phase, point, "mouse")
    assert (player.record.cursor, len(player.record.steps), player.note) == (1, 1, "")


def test_a_late_start_still_joins_the_nose(player):
    player.draw(arc(player.state.plane.nose, 5, 40)[10:])
    assert player.record.steps[0].events[0].flight.length == pytest.approx(5, abs=0.1)


def test_lost_focus_spends_nothing(player):
    player.window.play(dogfight().record)
    dot = dot_for(player, 90)
    player.point(PRESS, dot)
    player.desk.canvas.clearFocus()
    player.point(RELEASE, dot)
    assert player.record.cursor == 0


@pytest.mark.parametrize("palm_first", [False, True])
def test_touches_around_a_pen_stroke_change_neither_curve_nor_view(open_window, palm_first):
    clean, resting = open_window(), open_window()
    clean.device = resting.device = "pen"
    stroke, view = arc(clean.state.plane.nose, 5, 70), resting.desk.canvas.view
    palm, moved = {0: QPoint(300, 500), 1: QPoint(340, 520)}, {0: QPoint(280, 470), 1: QPoint(400, 560)}
    clean.draw(stroke)
    if palm_first:
        resting.touch("press", palm)
        resting.touch("move", moved)
        resting.point(MOVE, stroke[0])  # The pen comes near.
    resting.draw(stroke[:30], lift=False)
    resting.touch("move" if palm_first else "press", palm)
    for point in stroke[30:]:
        resting.point(MOVE, point)
    resting.point(RELEASE, stroke[-1])
    resting.touch("move", moved)
    resting.touch("release", moved)
    resting.touch("press", palm)
    resting.touch("move", moved)
    resting.touch("release", moved)
    assert resting.record.steps == clean.record.steps
    assert resting.desk.canvas.view == view


def test_a_finger_works_again_once_the_pen_is_away(player, monkeypatch):
    monkeypatch.setattr(pointer, "_PALM_SECONDS", 0)
    player.point(MOVE, (5, 5), "pen")
    player.device = "finger"
    fly(player)
    assert player.state.flown


def test_a_pinch_zooms_two_fingers_pan_and_neither_draws(player):
    nose = player.on_screen(player.state.plane.nose.point)
    player.touch("press", {0: nose})
    player.touch("move", {0: nose + QPoint(1, 0)})
    sequence = ({0: nose, 1: nose + QPoint(100, 0)}, {0: nose + QPoint(0, 40), 1: nose + QPoint(200, 40)})
    player.touch({0: "move", 1: "press"}, sequence[0])
    player.touch("move", sequence[1])
    player.touch("release", sequence[1])
    assert player.desk.canvas.view.zoom == pytest.approx(2, abs=0.05)
    assert (player.on_screen(player.state.plane.nose.point) - nose - QPoint(0, 40)).manhattanLength() <= 4
    assert (player.record.cursor, player.note) == (0, "")


def test_a_finger_never_hides_the_dot(player):
    player.window.play(dogfight().record)
    player.device = "finger"
    before, dot = canvas_pixels(player), dot_for(player, 90)
    player.point(PRESS, dot)
    finger = player.desk.canvas.view.to_screen(dot).toPoint()
    lens = (slice(finger.y() - 99, finger.y() - 93), slice(finger.x() - 3, finger.x() + 3))
    assert canvas_pixels(player)[lens].mean() < 100 < before[lens].mean()
    player.point(RELEASE, dot)


def test_a_whole_duel_by_keyboard_alone(player):
    player.window.play(dogfight({"nose": Pose(14, 15, 90)}, {"crew": 1}, flown=False, free_arguing=True).record)
    player.keys("Left", "Up", "Up", "Right", "Right", "Up", "Down", "Down", "Down", "Down")
    assert not player.note
    player.keys(*["Up"] * 5)
    assert player.note == "5 of 6 squares; straight on"
    player.keys("Return", "Right", "Left", "Space")
    assert player.state.hit
    player.keys("D", "Right", "Right", "Return", "Right", "Return", "Return")
    assert "The coin picks" in player.log
    player.keys("Shift+Left", "Return")
    assert player.state.plane.hp.right_gun == 11
    for _ in range(40):
        if player.state.ending:
            break
        player.keys(*["Return"] * (player.state.flown + bool(player.state.hit)), *["Up"] * 6, "Return")
        if "no way out" in player.note:
            player.keys("Return")
        elif "crash" in player.note:
            player.keys("Tab", "Tab")
            assert QApplication.focusWidget() is player.button("Crash")
            player.keys("Space")
    assert player.state.ending.cause is Cause.EDGE


def test_classroom_mode_plays_a_whole_duel_by_single_touch_with_low_controls_of_48_px(player, monkeypatch, unhurried):
    player.device = "finger"
    player.command("classroom")
    assert player.window.isFullScreen()
    player.window.setGeometry(0, 0, 1024, 768)
    tap = player.tap_widget

    def checked_tap(widget, position):
        for button in player.buttons():
            assert min(button.width(), button.height()) >= 48
            assert button.mapTo(player.window, button.rect().center()).y() > 768 / 2
        tap(widget, position)

    monkeypatch.setattr(player, "tap_widget", checked_tap)
    play_to_the_end(player)
    assert "Export PDF…" in [button.choice.label for button in player.buttons()]


def test_one_scripted_duel_gives_one_result_at_scale_factors_1_to_2_and_zoom_50_to_400_percent():
    results = []
    for factor in ("1", "1.5", "2"):
        command = [sys.executable, "-m", "tests.support.scripted_duel"]
        run = subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": factor}, capture_output=True, text=True)
        assert run.returncode == 0, run.stderr
        results += json.loads(run.stdout)
    assert len(results) == 9 and all(result == results[0] for result in results)
    assert any("is hit" in line for line in results[0]) and "wins" in results[0][-1]
