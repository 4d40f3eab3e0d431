"""Games are written on another thread, while the players go on."""

import random
import threading

import pytest
from PySide6.QtCore import QObject

from samoloty.saves.shelf import Shelf
from samoloty.window.autosave import Autosave
from tests.airfight.duels import duel


class SlowShelf(Shelf):
    """Its first write lasts until it is let go."""

    def __init__(self, folder):
        super().__init__(folder)
        self.writing, self.let_go = threading.Event(), threading.Event()

    def put(self, path, record):
        self.writing.set()
        assert self.let_go.wait(10)
        super().put(path, record)


@pytest.mark.parametrize("seed", range(12))
def test_the_shelf_is_in_the_order_of_play_whatever_is_kept_during_a_write(qtbot, tmp_path, seed):
    rng, shelf, owner = random.Random(seed), SlowShelf(tmp_path / "shelf"), QObject()
    autosave = Autosave(shelf, owner)
    games = {shelf.folder / f"{number}.samoloty": duel(number).record for number in range(3)}
    before, during = rng.sample(list(games), 3), rng.choices(list(games), k=rng.randint(1, 3))
    for path in before:
        autosave.keep(path, games[path])
    qtbot.waitUntil(shelf.writing.is_set)
    for path in during:
        autosave.keep(path, games[path])
    shelf.let_go.set()
    assert autosave.paths() == list(dict.fromkeys(reversed(before + during)))
    assert shelf.last() == during[-1]
    assert not autosave.unsaved()
