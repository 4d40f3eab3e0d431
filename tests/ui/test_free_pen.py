"""Doodles and notes: kept with the game, and no part of it."""

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from samoloty.core.doodles import MOST_DOODLES, Scribble, showing
from samoloty.drawing.exports import pdf
from samoloty.games import decode, load
from samoloty.saves.format import encode
from tests.airfight.duelling import fire, fly
from tests.airfight.duels import SAMPLE, dogfight, duel
from tests.irim.flying import JAN, OLA, start
from tests.support.pdf import pixels, texts
from tests.support.screen import around, canvas_pixels, is_inked
from tests.window.shelving import saved_games

LINE, ON_IT = [(20.5, 5.5), (22.5, 5.5), (24.5, 5.5)], (23.5, 5.5)


def write(player, at, text):
    player.click("Write")
    player.tap(at)
    QTest.keyClicks(QApplication.focusWidget(), text)
    player.keys("Return")


@pytest.mark.parametrize("game", ["airfight", "irim", "finished"])
def test_a_doodle_and_a_note_in_either_ink_are_shown_saved_and_exported(player, game):
    start(player, OLA, JAN) if game == "irim" else player.open(SAMPLE) if game == "finished" else None
    steps = player.record.steps
    player.click("Doodle")
    player.click("Ink")
    player.draw(LINE)
    write(player, (20, 27), "Got <you>!")
    player.click("Done")
    red, _, blue = around(player, canvas_pixels(player), ON_IT).reshape(-1, 3).min(axis=0)
    assert red > blue + 60 and player.record.steps == steps and player.record in saved_games(player)
    printed = pdf(player.desk.pages(None), "")
    assert "Got <you>!" in texts(printed)[0] and pixels(printed)[110, 470].mean() < 180


def test_they_are_rubbed_out_and_undone_apart_from_the_moves(player):
    fly(player)
    player.keys("Ctrl+D")
    player.draw(LINE)
    write(player, (20, 25), "note")
    player.click("Rub out")
    player.draw([(23, 4), (23, 7)])
    assert not is_inked(player, ON_IT) and len(showing(player.record.doodles)) == 1
    player.keys("Ctrl+Z")
    assert is_inked(player, ON_IT)
    player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert (player.record.cursor, len(player.record.doodles)) == (1, 1)
    player.keys("Esc", "Ctrl+Z")
    assert player.record.cursor == 0 and is_inked(player, ON_IT)


def test_esc_drops_a_note_that_is_being_typed_and_keeps_the_pen(player):
    player.keys("Ctrl+D")
    player.click("Write")
    player.tap((20, 25))
    QTest.keyClicks(QApplication.focusWidget(), "no")
    player.keys("Esc")
    assert not player.record.doodles and player.prompt.startswith("Tap where")


def test_a_replay_shows_a_doodle_from_when_it_was_drawn(player):
    player.command("follow")
    fly(player)
    player.keys("Ctrl+D")
    player.draw(LINE)
    player.keys("Esc", "Return", "Ctrl+R")
    assert not is_inked(player, ON_IT)
    player.keys("Right")
    assert is_inked(player, ON_IT)


def test_they_are_hidden_while_a_shot_is_aimed_and_change_no_verdict(player):
    ruled, steps = [(19, 14.7), (21.5, 13.5), (24, 14.7)], []
    for doodles in ((), (Scribble(1, 0, 0, tuple(ruled)),)):
        player.window.play(replace(dogfight().record, doodles=doodles))
        player.device = "pen"
        assert not is_inked(player, (22.75, 14.1))
        fire(player, 90)
        steps.append(player.record.steps)
    assert steps[0] == steps[1] and is_inked(player, (22.75, 14.1))


def test_a_very_long_line_and_a_full_sheet_still_make_a_file_that_opens(player):
    dots = tuple(Scribble(number, 0, 0, ((1, 1),)) for number in range(MOST_DOODLES - 2))
    player.window.play(replace(duel().record, doodles=dots))
    player.keys("Ctrl+D")
    player.draw([(20 + step % 2, 3 + step / 50) for step in range(1000)])
    assert "limit of 2000 doodles" in player.note and decode(encode(player.record)) == player.record


def test_two_copies_of_a_game_pool_their_doodles(player, tmp_path):
    mine, theirs = (Scribble(number, 0, number, ((5, 5),)) for number in (0, 1))
    player.window.play(replace(duel().record, doodles=(mine,)))
    (tmp_path / "a").write_bytes(encode(replace(duel().record, doodles=(theirs,))))
    player.window.games.open_file(tmp_path / "a")
    assert [record.doodles for record in saved_games(player)] == [(mine, theirs)]


def test_a_note_that_is_still_being_typed_is_in_the_saved_file_and_the_keys_return_to_the_sheet(player, tmp_path):
    player.command("pen")
    player.click("Write")
    player.tap((20, 20))
    QTest.keyClicks(QApplication.focusWidget(), "Your move")
    player.keys("Ctrl+S")
    player.choose_file(tmp_path / "game")
    assert [doodle.text for doodle in load(tmp_path / "game.samoloty").doodles] == ["Your move"]
    assert player.window.focusWidget() is player.desk.canvas


@pytest.mark.parametrize("classroom", [False, True])
def test_no_doodle_is_cut_at_the_edge_of_what_is_blended(player, monkeypatch, classroom):
    player.command("classroom") if classroom else None
    player.keys("Ctrl+D")
    write(player, (14, 14), "Jagged (jolly) flying, Q|")
    player.click("Done")
    canvas = player.desk.canvas
    for zoom in (0.5, 2, 3):
        canvas.show_view(canvas.view.showing((17, 14), canvas.view.fitted().scale * zoom), at_rest=True)
        blended = canvas_pixels(player)
        with monkeypatch.context() as patch:
            patch.setattr(canvas._doodles, "_inked", canvas.view.visible)
            canvas.redraw()
            assert (canvas_pixels(player) == blended).all()
