"""The throttle and pitch buttons under the sheet. They stay between orders, so that the sheet never moves."""

from functools import partial
from typing import Protocol

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from samoloty.irim.rules.flight import CLIMB, THRUST
from samoloty.irim.rules.manoeuvres import ANGLES, Angle
from samoloty.irim.rules.orders import Pitch, Throttle
from samoloty.irim.rules.reasons import Reason
from samoloty.irim.ui.draft import Draft
from samoloty.irim.words.coaching import turn_name, why_not
from samoloty.irim.words.craft import pitch_name, signed, throttle_name
from samoloty.ui.theme import Role, em
from samoloty.ui.tools.tool import AnyDesk, Docked
from samoloty.ui.widgets.buttons import Button, Choice
from samoloty.ui.widgets.labels import plain_label
from samoloty.words.language import tr


class Drafter(Protocol):
    draft: Draft
    picked: Angle | None

    def command(self, command: Throttle | Pitch) -> None: ...
    def choose(self, angle: Angle) -> None: ...


class OrderButton(Button):
    """One that is not allowed is struck out but can still be pressed, to be told why."""

    def __init__(self, ems_wide: float = 0) -> None:
        super().__init__(Choice("", bool))
        self.barred = False
        self._ems_wide = ems_wide  # For one whose label changes: it must not move under a finger.

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(round(self._ems_wide * em()), 0))

    def minimumSizeHint(self) -> QSize:
        """A narrow window squeezes the row; the row never widens the window."""
        return QSize(self.sizeHint().height(), self.sizeHint().height())

    def present(self, choice: Choice, name: str, barred: Reason | None = None) -> None:
        if self.barred != bool(barred):
            self.barred = bool(barred)
            self.update()
        self.offer(choice)
        self.setAccessibleName(name)
        self.setAccessibleDescription(why_not(barred) if barred else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.barred:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setOpacity(0.45)
                painter.fillRect(self.rect(), self.palette().color(Role.Window))
                painter.setOpacity(1)
                painter.setPen(QPen(self.palette().color(Role.PlaceholderText), 1.5))
                painter.drawLine(QPointF(8, self.height() - 8), QPointF(self.width() - 8, 8))


class Pad(Docked):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.drafter: Drafter | None = None
        self.needed = True  # Not while every person is on a phone.
        self.throttles = {throttle: OrderButton() for throttle in Throttle}
        self.pitches = {pitch: OrderButton() for pitch in Pitch}
        self.turns = {angle: OrderButton(5.3) for angle in ANGLES}
        self._titles, self._turn_row = (plain_label(), plain_label(), plain_label()), QWidget()
        rows, power, turning = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout(self._turn_row)
        rows.setContentsMargins(20, 4, 10, 0)
        turning.setContentsMargins(0, 0, 0, 0)
        groups = (self.throttles.values(), self.pitches.values(), self.turns.values())
        for row, title, buttons in zip((power, power, turning), self._titles, groups, strict=True):
            title.setWordWrap(False)
            row.setSpacing(2)
            row.addWidget(title)
            row.addSpacing(6)
            for button in buttons:
                row.addWidget(button)
            row.addSpacing(14)
        for row in (power, turning):
            row.addStretch()
        rows.setSpacing(2)
        rows.addLayout(power)
        rows.addWidget(self._turn_row)

    def follow(self) -> None:
        """With nobody ordering, every button is blank: the last pilot's picks are secret."""
        self.setVisible(bool(self.desk.awaited) and self.needed)
        for title, text in zip(self._titles, (tr("Throttle"), tr("Pitch"), tr("Turn", "an order")), strict=True):
            title.setText(text)
            title.setEnabled(bool(self.drafter))
        roomy = not self.desk.preferences.classroom
        for throttle, button in self.throttles.items():
            change = f" {signed(THRUST[throttle])}" if THRUST[throttle] and roomy else ""
            self._offer(
                button, throttle, throttle_name(throttle) + change + " !" * (throttle is Throttle.OVER), tr("Throttle")
            )
        for pitch, button in self.pitches.items():
            change = f" ({tr('speed')} {signed(-CLIMB[pitch])})" if CLIMB[pitch] and roomy else ""
            self._offer(button, pitch, pitch_name(pitch) + change, tr("Pitch"))
        # On a wall board the sheet's top is out of a child's reach.
        self._turn_row.setVisible(self.desk.preferences.classroom)
        self._offer_turns()

    def _offer(self, button: OrderButton, command: Throttle | Pitch, label: str, group: str) -> None:
        if not (drafter := self.drafter):
            button.present(Choice(label, bool, enabled=False), f"{group}: {label}")
            return
        checked = command is drafter.draft.throttle or command is drafter.draft.pitch
        choice = Choice(label, partial(drafter.command, command), checked=checked, repeats="twice")
        button.present(choice, f"{group}: {label}", drafter.draft.bars(command))

    def _offer_turns(self) -> None:
        drafter = self.drafter
        turns = drafter.draft.turns() if drafter else {}
        for angle, button in self.turns.items():
            if drafter and (turn := turns.get(angle)):
                choice = Choice(
                    turn.manoeuvre.notation,
                    partial(drafter.choose, angle),
                    checked=angle == drafter.picked,
                    repeats="twice",
                )
                button.present(choice, turn_name(turn.manoeuvre), turn.barred)
            else:
                button.present(Choice("–", bool, enabled=False), why_not(Reason.NO_SUCH_TURN))
