"""Plays one duel by pen at three zooms and prints its logs. A scale factor needs a process of its own."""

import json

from PySide6.QtWidgets import QApplication

from samoloty.window.window import Window
from tests.airfight.duelling import play_to_the_end
from tests.airfight.duels import duel
from tests.support.player import Player

app = QApplication([])
player, logs = Player(Window()), []
player.device = "pen"
player.window.resize(1024, 768)
player.window.show()
for zoom in (0.5, 1, 4):
    player.window.play(duel(fuel=(4, 3)).record)
    app.processEvents()
    canvas = player.desk.canvas
    canvas.look_at(canvas.view._replace(zoom=zoom))
    play_to_the_end(player)
    logs.append(player.log.splitlines())
player.window.close()
print(json.dumps(logs))
