"""Stepping, scrubbing and playing through a match without changing it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QSlider

from samoloty.core import lines
from samoloty.ui.theme import em
from samoloty.ui.tools.tool import AnyDesk, Aside, Docked
from samoloty.ui.widgets.buttons import Choice, Choices
from samoloty.words.language import tr
from samoloty.words.log import AnyLog
lazy from samoloty.ui.widgets.slider_style import GoWherePressed  # QStyle's many enums would slow the start.

STEP_MS = 1100
_FORWARD = (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_PageDown)
_BACK = (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_PageUp)


class Replay(Aside):
    def __init__(
        self,
        desk: AnyDesk,
        log: AnyLog,
        show: Callable[[int, bool], int],
        play_on: Callable[[int], None],
        news_from: int | None = None,
    ) -> None:
        """`show` shows the match at a cursor, animated or not, and says how many ms there are to watch.

        With `news_from`, the replay runs from that cursor by itself, and closes at the end.
        """
        super().__init__(desk)
        self._log, self._show, self._play_on, self._news_from = log, show, play_on, news_from
        self.cursor, self.end = news_from or 0, desk.record.cursor
        self._timeline = desk.dock(Timeline)
        self._playing = QTimer(interval=STEP_MS)
        self._playing.timeout.connect(self._play_a_step)

    @property
    def playing(self) -> bool:
        return self._playing.isActive()

    def enter(self) -> None:
        self._timeline.replay = self
        self.desk.think(lines.load, bool)
        if self._news_from is not None:
            self._playing.start()
        self.go_to(self.cursor)

    def leave(self) -> None:
        self._playing.stop()
        self._timeline.replay = None

    def prompt(self) -> str:
        if not self.cursor:
            return tr("Replay: step with the arrow or Page keys, or drag the timeline.")
        said = self._log.lines(self.cursor - 1)
        told = [line for line in said if not line.heading][-2:]  # The log has the rest.
        return " ".join(line.text for line in told + [result for result in said[-1:] if result.heading])

    def choices(self) -> list[Choice]:
        open_still = not self.desk.record.state_after(self.cursor).ending
        return [
            Choice(tr("Play on from here"), partial(self._play_on, self.cursor), enabled=open_still),
            Choice(tr("Close"), self.put_down),
        ]

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key in _FORWARD or key in _BACK:
            self.step(1 if key in _FORWARD else -1)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.go_to(0 if key == Qt.Key.Key_Home else self.end)
        elif key == Qt.Key.Key_Space:
            self.toggle_playing()
        else:
            return super().key(key, event)
        return True

    def go_to(self, cursor: int, animated: bool = False) -> None:
        self.cursor = cursor
        self._playing.setInterval(STEP_MS + self._show(cursor, animated))
        self.desk.prompt()

    def step(self, by: int) -> None:
        self._playing.stop()
        self._news_from = None
        cursor = min(max(self.cursor + by, 0), self.end)
        self.go_to(cursor, animated=cursor > self.cursor)

    def toggle_playing(self) -> None:
        if self.playing:
            self.step(0)
            return
        if self.cursor == self.end:
            self.cursor = 0
        self._playing.start()
        self._play_a_step()

    def _play_a_step(self) -> None:
        if self.cursor == self.end and self._news_from is not None:
            self.put_down()
            return
        if self.cursor + 1 >= self.end and self._news_from is None:
            self._playing.stop()
        self.go_to(min(self.cursor + 1, self.end), animated=True)


class Timeline(Docked):
    """The replay's buttons and slider."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.replay: Replay | None = None
        self._buttons, self.slider = Choices(), QSlider(Qt.Orientation.Horizontal)
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._style = GoWherePressed("Fusion")
        self._style.setParent(self.slider)
        self.slider.setStyle(self._style)
        self.slider.valueChanged.connect(self._scrub)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 2, 16, 2)
        row.addWidget(self._buttons)
        row.addWidget(self.slider, 1)

    def follow(self) -> None:
        self.setVisible(self.replay is not None)
        if not (replay := self.replay):
            return
        self.slider.setAccessibleName(tr("Timeline"))
        self.slider.setMinimumHeight(round(2.2 * em()))
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(replay.end)
            self.slider.setValue(replay.cursor)
        self._buttons.offer(
            [
                Choice(tr("Back"), partial(replay.step, -1), repeats="held"),
                Choice(tr("Pause") if replay.playing else tr("Play"), replay.toggle_playing, checked=replay.playing),
                Choice(tr("Next"), partial(replay.step, 1), repeats="held"),
            ]
        )

    def _scrub(self, cursor: int) -> None:
        if self.replay:
            self.replay.go_to(cursor)
