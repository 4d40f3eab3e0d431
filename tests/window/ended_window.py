"""The program with a slow or broken disk. It makes one move, says so, and waits to be ended."""

import errno
import sys
import time

from PySide6.QtCore import QTimer

from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.orders import Fly
from samoloty.saves import shelf
from samoloty.window import app

write_whole = shelf.write_whole


def write_badly(path, data):
    time.sleep(0.3)
    if sys.argv[1] == "broken":
        raise OSError(errno.EIO, "broken")
    write_whole(path, data)


class MovingWindow(app.Window):
    def showEvent(self, event):
        QTimer.singleShot(0, self, self.move_once)

    def move_once(self):
        self.game_screen.give(0, Fly(Course(3, (0,))))
        print("moved", flush=True)


shelf.write_whole, app.Window = write_badly, MovingWindow
sys.exit(app.run(None))
