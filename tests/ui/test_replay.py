import numpy as np
from PySide6.QtCore import QPoint

from samoloty.airfight.ui import showing
from samoloty.games import load
from samoloty.ui.tools.replay import Timeline
from tests.airfight.duels import SAMPLE, circle_on, duel
from tests.support.screen import canvas_pixels


def test_arrow_and_page_keys_step_with_a_caption_and_change_nothing(player):
    player.open(SAMPLE)
    player.click("Replay")
    player.keys("Right")
    assert player.prompt.startswith("Ola flies 6 squares") and player.desk.canvas.animating
    player.keys("PgDown", "PgDown", "PgUp")
    assert (player.desk.shown.cursor, player.prompt) == (2, "Ola: fuel −1 (17 left).")
    player.keys("End")
    assert player.prompt.endswith("glides down.")
    player.keys("Home", "Left", "Esc")
    assert player.desk.shown == player.record == load(SAMPLE)


def test_scrubbing_back_and_forth_leaves_no_stray_ink(player):
    player.open(SAMPLE)
    player.command("follow")
    player.click("Replay")
    slider = player.desk.dock(Timeline).slider
    player.tap_widget(slider, QPoint(slider.width() // 2, slider.height() // 2))
    middle = player.desk.shown.cursor
    assert 60 < middle < 73
    forwards = canvas_pixels(player)
    for cursor in (133, 120, 119, 100, middle + 1, middle):
        slider.setValue(cursor)
        canvas_pixels(player)
    assert (np.abs(canvas_pixels(player) - forwards).max(axis=2) > 60).sum() < 200


def test_play_runs_to_the_end(player, qtbot, monkeypatch):
    monkeypatch.setattr(showing, "_FLIGHT_MS", 1)
    match = duel()
    circle_on(match, 1)
    player.window.play(match.record)
    player.click("Replay")
    player.click("Play")
    qtbot.waitUntil(lambda: player.desk.shown.cursor == 2)
    assert player.button("Play").choice.label == "Play"


def test_play_on_from_here_makes_a_copy_with_a_new_seed(player):
    player.open(SAMPLE)
    player.click("Replay")
    player.keys("Right", "Right")
    player.click("Play on from here")
    assert (len(player.record.steps), player.prompt[:5]) == (2, "Janek") and player.record.seed != load(SAMPLE).seed
    player.window.autosave.flush()
    assert sorted(load(path).cursor for path in player.window.autosave.shelf.paths()) == [2, 133]


def test_a_replay_shows_each_hit_on_the_doll(player):
    player.open(SAMPLE)
    player.click("Replay")
    player.desk.tool.go_to(next(index for index, step in enumerate(player.record.steps) if step.state.hit))
    player.keys("Right")
    assert player.note.startswith("A hit! The referee suggests") and player.picture
    player.keys("Home")
    assert not player.note
