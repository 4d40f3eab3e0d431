"""However long the window stays open, what is put away leaves nothing behind."""

import gc
from collections import Counter

import pytest
from PySide6.QtGui import QImage

from samoloty.drawing import stamps
from tests.support.sitting import ROUND, census, new_game, pause, whole_duel


def test_a_duel_leaves_nothing_once_the_next_is_over(player):
    whole_duel(player, 1)
    whole_duel(player, 1)
    before = census()
    whole_duel(player, 1)
    assert census() - before == Counter()


def test_games_dialogs_and_changes_of_language_leave_nothing(player):
    counts = []
    for _ in range(2):
        for number in range(ROUND):
            new_game(player, number)
        counts.append(census())
    assert counts[1] - counts[0] == Counter()


@pytest.mark.parametrize("game", range(3))
def test_a_closed_games_pictures_do_not_wait_for_the_collector(player, game):
    def large_pictures():
        return sum(type(each) is QImage and each.width() > 500 and each.height() > 400 for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        counts = []
        for _ in range(3):
            new_game(player, game)
            player.window.repaint()
            pause()
            counts.append(large_pictures())
    finally:
        gc.enable()
    assert counts[0] == counts[-1] > 0


def test_a_closed_games_stamps_go_with_it(player):
    whole_duel(player, 1)
    player.window.repaint()
    of_the_duel = set(stamps._stamps)
    new_game(player, 1)
    player.window.repaint()
    assert of_the_duel
    assert of_the_duel.isdisjoint(stamps._stamps)
