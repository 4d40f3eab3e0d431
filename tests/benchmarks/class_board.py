"""Times a trial of the class board's duels, and how long the window keeps a key waiting meanwhile.

xvfb-run -s "-screen 0 1024x768x24" python -m tests.benchmarks.class_board
"""

import os
import statistics
import tempfile
import time
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from samoloty.window.window import Window
from tests.support.player import Player


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["SAMOLOTY_HOME"] = home
        QApplication(["benchmark", "-style", "Fusion"])
        player = Player(Window())
        player.window.show()
        player.command("board")
        player.click("Duels")
        duelling, loop, ticks = player.window.game_screen.duelling, QEventLoop(), []
        timer = QTimer(interval=10, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()) if duelling.running else loop.quit())
        player.click("Play the duels")
        timer.start()
        loop.exec()
        player.window.close()
    gaps = [1000 * (after - before) for before, after in pairwise(ticks)]
    print(f"A trial: {ticks[-1] - ticks[0]:.1f} s")
    p95 = statistics.quantiles(gaps, n=20)[-1]
    print(f"Between the ticks of a 10 ms timer: p95 {p95:.0f} ms, at most {max(gaps):.0f} ms")


if __name__ == "__main__":
    main()
