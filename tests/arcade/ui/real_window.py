"""The real window with a round in it, printing its state for `test_real_keys` to read."""

import json

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from samoloty.arcade.pilots.rounds import Contest
from samoloty.arcade.rules.plane import ACTIONS
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.ui.screen import RealTime
from samoloty.core.record import Seat
from samoloty.window.window import Window


def tell(screen):
    planes = screen.contest.world.planes
    state = {name: [getattr(plane, name) for plane in planes] for name in ("airborne", "selected", "shots")}
    state |= {"steps": screen.contest.world.steps, "running": screen.arena.running, "focus": screen.hasFocus()}
    state["keys"] = [screen.bindings.name(1, action) for action in ACTIONS]
    print(json.dumps(state | {"window": screen.window().winId()}), flush=True)


if __name__ == "__main__":
    app = QApplication([])
    window = Window()
    window.show_screen(RealTime(Contest([Seat(), Seat()], Options(warm_up=0), 1), window))
    window.show()
    timer = QTimer(interval=30)
    timer.timeout.connect(lambda: tell(window.game_screen))
    timer.start()
    app.exec()
