"""Resident memory over a long sitting in a real window, which should stay within 15% of the first duel's. Linux only.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.benchmarks.memory
"""

import gc
import mmap
import os
import tempfile
from pathlib import Path

from samoloty.cli.starting import load_bindings

DUELS, NEW_GAMES = 15, 130


def resident_mib():
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20


def sit():
    from PySide6.QtWidgets import QApplication

    from samoloty.window.window import Window
    from tests.support.player import Player
    from tests.support.sitting import new_game, whole_duel

    app = QApplication(["samoloty", "-style", "Fusion"])
    player = Player(Window())
    player.window.setGeometry(app.primaryScreen().geometry())
    player.window.show()
    gc.freeze()  # As the program does once it has started.
    whole_duel(player, 1)
    first = resident_mib()

    def report(after):
        print(f"{after:32}{resident_mib():5.0f} MiB {resident_mib() / first - 1:+5.0%}", flush=True)

    report("1 duel")
    for seed in range(2, DUELS + 1):
        whole_duel(player, seed)
    report(f"{DUELS} duels")
    for number in range(NEW_GAMES):
        new_game(player, number)
        if number % 43 == 0 and number:  # A different game is on show each time.
            report(f"{number + 1} new games ({player.window.game_screen.game_name()})")
    player.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"SAMOLOTY_HOME": home, "OPENBLAS_NUM_THREADS": "1"}
        load_bindings()
        sit()
