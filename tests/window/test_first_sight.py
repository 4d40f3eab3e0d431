"""What a newcomer meets: little, and all of it of use."""

from PySide6.QtCore import QPoint, QRect

from samoloty.ui.widgets.buttons import Button
from samoloty.words.text import bare
from tests.arcade.cockpit import Cockpit


def strip(player):
    return [button.choice.label for button in player.window.menus.findChildren(Button) if button.isVisible()]


def test_the_offer_of_lessons_lies_along_an_edge_of_the_sheet(open_window):
    player = open_window()
    canvas, notice = player.desk.canvas, player.window.notice.geometry()
    room = QRect(canvas.mapTo(player.window, QPoint()), canvas.size())
    assert notice.width() == room.width() and (notice.top() == room.top() or notice.bottom() == room.bottom())


def test_replay_and_redo_join_the_strip_when_they_are_of_use_and_move_no_other_button(player):
    assert strip(player) == ["New game", "Shelf", "Export PDF", "Undo", "Hint", "Doodle", "Fit"]
    places = {label: player.button(label).pos() for label in strip(player)}
    player.keys("Up", "Return")
    assert set(strip(player)) - set(places) == {"Replay"}
    player.click("Undo")
    assert set(strip(player)) - set(places) == {"Redo"}
    assert {label: player.button(label).pos() for label in places} == places


def test_real_time_has_no_buttons_for_a_pen(player):
    Cockpit(player)
    assert strip(player) == ["New game", "Shelf", "Export PDF"]


def test_a_menu_item_that_asks_a_question_has_no_box_to_tick(player):
    actions = [action for menu in player.window.menus.menus for action in menu.actions()]
    assert {action.isCheckable() for action in actions if action.text().endswith("…")} == {False}


def test_while_the_next_player_is_asked_to_draw_the_buttons_say_whose_turn_they_end(player):
    player.keys("Up", "Return")
    assert bare(player.prompt).startswith("Player 2, draw")
    assert [bare(each.label) for each in player.desk.bar.choices.choices] == [
        "Redraw (Player 1)",
        "End turn (Player 1)",
    ]


def test_one_games_offer_of_lessons_does_not_lie_over_the_next_game_but_a_warning_does(open_window):
    player = open_window()
    assert "New to Airfight" in player.notice
    player.command("new")
    player.dialog.tabs.setCurrentIndex(2)
    player.click("Start")
    assert not player.notice
    player.window.notice.tell("The disk is full.", lasting=True)
    player.command("new")
    player.click("Start")
    assert player.notice == "The disk is full."
