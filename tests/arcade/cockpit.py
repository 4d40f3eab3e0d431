"""Two people at the real-time game's keyboard. Time passes only when a test says so."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from samoloty.arcade.pilots.rounds import Contest
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.ui.screen import RealTime
from samoloty.core.record import Seat

K = Qt.Key
PLAIN, SHIFT, CTRL = (getattr(Qt.KeyboardModifier, f"{name}Modifier") for name in ("No", "Shift", "Control"))


class Cockpit:
    def __init__(self, player, seats=None, seed=1, **options):
        self.player, self.window = player, player.window
        self.contest = Contest(seats or (Seat(), Seat()), Options(**{"warm_up": 0, **options}), seed)
        self.screen = RealTime(self.contest, self.window)
        self.window.show_screen(self.screen)
        QApplication.processEvents()

    @property
    def planes(self):
        return self.contest.world.planes

    def start(self):
        self.tap(K.Key_Return)
        return self

    def take_off(self):
        self.start().down(K.Key_Up, K.Key_X)
        self.wait(2)
        return self

    def down(self, *keys, held=PLAIN):
        for key in keys:
            self._send(QEvent.Type.KeyPress, key, held)

    def up(self, *keys, held=PLAIN):
        for key in keys:
            self._send(QEvent.Type.KeyRelease, key, held)

    def tap(self, *keys):
        for key in keys:
            self.down(key)
            self.up(key)

    def repeat(self, key):
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            QApplication.sendEvent(QApplication.focusWidget(), QKeyEvent(kind, key, PLAIN, autorep=True))

    def chord(self, key, held=CTRL):
        """Through the window system, where shortcuts are looked for."""
        QTest.keyClick(self.window.windowHandle(), key, held)

    def wait(self, seconds, frame=STEP):
        for _ in range(round(seconds / frame)):
            if self.screen.arena.running:
                self.screen.arena.advance(frame)

    def _send(self, kind, key, held):
        """`key` is one of Qt's, or a `Key` with its place on the keyboard."""
        name, code = (key, 0) if isinstance(key, int) else (key.key, key.code)
        QApplication.sendEvent(QApplication.focusWidget(), QKeyEvent(kind, name, held, code, code, 0))
