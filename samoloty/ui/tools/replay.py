"""Stepping, scrubbing and playing through a match without changing it."""

import datetime
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QProxyStyle, QSlider, QStyle, QWidget

from samoloty.core.dice import new_seed
from samoloty.core.record import AnyRecord
from samoloty.ui.theme import em
from samoloty.ui.tools.tool import Aside
from samoloty.ui.widgets.buttons import Choice, Choices
from samoloty.words.language import tr
from samoloty.words.match import log_of

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk

STEP_MS = 1100
_FORWARD = (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_PageDown)
_BACK = (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_PageUp)


class _GoWherePressed(QProxyStyle):
    def styleHint(self, hint: QStyle.StyleHint, *args: object, **keywords: object) -> int:
        if hint == QStyle.StyleHint.SH_Slider_AbsoluteSetButtons:
            return int(Qt.MouseButton.LeftButton.value)
        return self.baseStyle().styleHint(hint)


class Replay(Aside):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self._record = desk.match.record
        self._cursor = 0
        self._timeline = QWidget()
        self._buttons = Choices()
        self._playing = QTimer(self._timeline, interval=STEP_MS)
        self._playing.timeout.connect(self._play_a_step)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(self._record.cursor)
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._style = _GoWherePressed("Fusion")
        self._style.setParent(self.slider)
        self.slider.setStyle(self._style)
        self.slider.valueChanged.connect(self.go_to)
        row = QHBoxLayout(self._timeline)
        row.setContentsMargins(10, 2, 16, 2)
        row.addWidget(self._buttons)
        row.addWidget(self.slider, 1)

    def enter(self) -> None:
        self.desk.rows.addWidget(self._timeline)
        self.go_to(0)

    def leave(self) -> None:
        self._playing.stop()
        self._timeline.hide()
        self._timeline.deleteLater()

    def update_display(self) -> None:
        self.slider.setAccessibleName(tr("Timeline"))
        self.slider.setMinimumHeight(round(2.2 * em()))
        playing = self._playing.isActive()
        self._buttons.offer(
            [
                Choice(tr("Back"), partial(self._step, -1), repeatable=True),
                Choice(tr("Pause") if playing else tr("Play"), self._toggle_playing, checked=playing),
                Choice(tr("Next"), partial(self._step, 1), repeatable=True),
            ]
        )

    def prompt(self) -> str:
        if not self._cursor:
            return tr("Replay: step with the arrow or Page keys, or drag the timeline.")
        lines = log_of(self._record.game).lines(self._record, self._cursor - 1)
        told = [line for line in lines if not line.heading][-2:]  # The log has the rest.
        return " ".join(line.text for line in told + [result for result in lines[-1:] if result.heading])

    def choices(self) -> list[Choice]:
        open_still = bool(self.desk.match.rules.to_act(self._record.state_after(self._cursor)))
        return [
            Choice(tr("Play on from here"), self._play_on, enabled=open_still),
            Choice(tr("Close"), self.put_down),
        ]

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key in _FORWARD or key in _BACK:
            self._step(1 if key in _FORWARD else -1)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.go_to(0 if key == Qt.Key.Key_Home else self._record.cursor)
        elif key == Qt.Key.Key_Space:
            self._toggle_playing()
        else:
            return super().key(key, event)
        return True

    def go_to(self, cursor: int, animated: bool = False) -> None:
        self._cursor = cursor
        with QSignalBlocker(self.slider):
            self.slider.setValue(cursor)
        self.desk.note.dismiss()
        self.desk.show_record(self._so_far(), animated, watched=True)
        if animated:
            self.desk.game.remark(self.desk)
        self.update_display()
        self.desk.prompt()

    def _so_far(self) -> AnyRecord:
        favours = tuple(favour for favour in self._record.favours if favour.after <= self._cursor)
        return replace(self._record, cursor=self._cursor, favours=favours)

    def _step(self, by: int) -> None:
        self._playing.stop()
        cursor = min(max(self._cursor + by, 0), self._record.cursor)
        self.go_to(cursor, animated=cursor > self._cursor)

    def _toggle_playing(self) -> None:
        if self._playing.isActive():
            self._step(0)
            return
        if self._cursor == self._record.cursor:
            self._cursor = 0
        self._playing.start()
        self._play_a_step()

    def _play_a_step(self) -> None:
        if self._cursor + 1 >= self._record.cursor:
            self._playing.stop()
        self.go_to(min(self._cursor + 1, self._record.cursor), animated=True)
        self._playing.setInterval(
            max(STEP_MS, self.desk.animator.duration() + 400) * (2 if self.desk.note.picture else 1)
        )

    def _play_on(self) -> None:
        """With a new seed: whoever has watched the replay knows how the old one's coins fall."""
        so_far = self._so_far()
        self.desk.host.play(replace(so_far, steps=so_far.played, seed=new_seed(), date=datetime.date.today()))
