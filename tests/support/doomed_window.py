"""Plays at a window up to a hit in a given turn or later, prints how many steps that took, and waits to be killed."""

import random
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from samoloty.airfight.pilots import decide
from samoloty.airfight.rules.orders import EndTurn
from samoloty.games import load
from samoloty.saves.format import encode
from samoloty.window.window import Window
from tests.support.phones import until
from tests.support.player import Player

app = QApplication([])
player = Player(Window())
player.window.show()
app.processEvents()
rng = random.Random(1)
while not player.state.hit:
    state = player.state
    if sys.argv[2:] and (state.turn, state.seat, state.flown) == (3, 0, False):
        Path(sys.argv[2]).write_bytes(encode(player.record))
    holding_fire = state.flown and state.turn < int(sys.argv[1])
    order = EndTurn() if holding_fire else decide("veteran", player.record.options, state, state.seat, rng)
    player.desk.give(state.seat, order)
    assert not player.state.ending
# Nothing asks for a save: this only looks, so as not to be killed within it. The bookmark is the last thing written.
until(lambda: (path := player.window.autosave.shelf.last()) and load(path) == player.record)
print(player.record.cursor, flush=True)
app.exec()
