"""A prepared position is kept like any game."""

import pytest
from PySide6.QtWidgets import QLineEdit

from samoloty.games import load
from samoloty.irim.rules.orders import Fly
from tests.irim.flying import JAN, OLA, give, sortie
from tests.window.shelving import saved_games, shelf_rows, turns


@pytest.fixture(params=["airfight", "irim"])
def prepared(player, request):
    if request.param == "irim":
        player.window.play(sortie(OLA, JAN))
    else:
        turns(player, 1)
    player.game = player.record
    player.command("arrange")
    player.keys("Down", "Down")
    return player.record


def lesson(player, folder):
    player.window.teach("airfight", 0)


def worksheet(player, folder):
    player.click("Worksheet…")
    player.choose_file(folder / "sheet")


WAYS_OUT = {
    "Esc": lambda player, _: player.keys("Esc"),
    "lesson": lesson,
    "quit": lambda player, _: player.window.close(),
    "worksheet": worksheet,
    "explain": lambda player, _: [player.command(name) for name in ("explain", "arrange")],
    "new game": lambda player, _: player.keys("Ctrl+N", "Return"),
    "play": lambda player, _: player.keys("Return"),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_however_it_is_left_it_is_on_the_shelf_and_so_is_the_game_underneath(player, prepared, tmp_path, way):
    WAYS_OUT[way](player, tmp_path)
    assert prepared in saved_games(player) and player.game in saved_games(player)


def test_esc_goes_back_to_the_game_and_the_shelf_opens_the_position_again(player, prepared):
    player.keys("Esc")
    assert (player.record, player.notice) == (player.game, "The position is on the shelf.")
    assert shelf_rows(player)[1][-1] == "A prepared position."
    player.keys("Down", "Return")
    assert player.record == prepared and player.prompt.startswith("Drag a plane")


def test_a_lesson_leads_back_to_it(player, prepared):
    player.window.teach("airfight", 0)
    player.click("Leave the lessons")
    assert player.record == prepared and player.prompt.startswith("Drag a plane")


def test_it_is_resumed_and_undone_redone_and_reset_after_a_restart(player, prepared, open_window):
    first, second = prepared.drafts.earlier
    player.window.close()
    player, starts = open_window(), []
    for label in ("Undo", "Undo", "Redo", "Redo", "Reset", "Undo"):
        player.click(label)
        starts.append(player.record.start)
    assert starts == [second, first, second, prepared.start, first, prepared.start]
    assert len({first, second, prepared.start}) == 3


def test_a_drag_is_one_change(player):
    player.command("arrange")
    player.draw([(8.5, 12), (12, 14), (15, 20), (20, 20)])
    assert len(player.record.drafts.earlier) == 1


def test_save_as_saves_the_position(player, prepared, tmp_path):
    player.keys("Ctrl+S")
    player.choose_file(tmp_path / "position")
    assert load(tmp_path / "position.samoloty") == prepared


def test_one_that_was_never_changed_does_not_clutter_the_shelf(player):
    player.command("arrange")
    player.keys("Esc")
    assert saved_games(player) == []


def rename(player, title):
    player.command("shelf")
    player.click("Rename…")
    player.dialog.findChild(QLineEdit).setText(title)
    player.click("Rename")
    player.click("Close")


def test_a_sealed_order_outlasts_renaming_a_lesson_and_a_position(player):
    player.window.play(sortie(OLA, JAN))
    player.click("I am")
    give(player, Fly(angle=30))
    rename(player, "The final")
    player.window.teach("airfight", 0)
    rename(player, "The very final")
    assert player.window.windowTitle().startswith("Lesson 1")
    player.click("Leave the lessons")
    player.command("arrange")
    player.keys("Esc")
    assert (player.desk.awaited, player.record.title) == ((1,), "The very final")
    assert [record.title for record in saved_games(player)] == ["The very final"]
