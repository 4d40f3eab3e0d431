"""The card that shows each person's keys before a round and in a pause, and where they are changed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout, QWidget

from samoloty.arcade.rules.plane import ACTIONS
from samoloty.arcade.ui.keys import SLOTS, USUAL, Bindings, Key, Slot
from samoloty.arcade.words.names import action_name
from samoloty.core.record import Seat
from samoloty.ui.theme import Role, em, seat_colour
from samoloty.ui.widgets.buttons import Button, Choice, Choices
from samoloty.ui.widgets.labels import Caption, plain_label
from samoloty.words.language import tr
from samoloty.words.match import name_of

_COLUMNS = (3, 0)  # By seat, each on its own side of the screen.


class KeyCard(QFrame):
    """Made anew for each pause."""

    def __init__(
        self, parent: QWidget, seats: Sequence[Seat], bindings: Bindings, title: str, ways_on: Sequence[Choice]
    ) -> None:
        super().__init__(parent, frameShape=QFrame.Shape.Box)
        self.setAutoFillBackground(True)
        self.awaited: Slot | None = None  # The slot that the next key pressed goes to.
        self._seats, self._bindings, self._ways_on = seats, bindings, ways_on
        bindings.names.read_layout()
        self.buttons = {slot: Button(Choice("", bool)) for slot in SLOTS if not seats[slot.seat].pilot}
        self.note, self.choices = Caption(1), Choices()
        self.note.setFixedHeight(round(3 * em()))
        self.note.setMinimumWidth(27 * em())
        rows = QVBoxLayout(self)
        rows.setSpacing(em() // 4)
        rows.setContentsMargins(em(), em() // 2, em(), em() // 2)
        rows.addWidget(_heading(title, 1.5))
        if self.buttons:
            rows.addLayout(self._table())
            rows.addWidget(self.note)
        rows.addWidget(self.choices)
        self._show()

    def give(self, key: Key) -> None:
        """The key pressed for the awaited slot."""
        assert self.awaited, "only asked while a key is awaited"
        if key.key == Qt.Key.Key_Escape:
            self._show()
        elif key.reserved:
            self.note.say(tr("That key cannot fly a plane. Press another, or Esc to keep the old one."))
        elif self._bindings.bind(self.awaited, key):
            self._show()
        else:
            self.note.say(tr("That is another action's only key. Press another, or Esc to keep the old one."))

    def rename_keys(self) -> None:
        self._show(self.awaited)

    def _table(self) -> QGridLayout:
        table = QGridLayout()
        table.setSpacing(2)
        for seat in {slot.seat for slot in self.buttons}:
            name = _heading(name_of(self._seats, seat), 1.15)
            name.setMaximumWidth(13 * em())
            palette = name.palette()
            palette.setColor(Role.WindowText, seat_colour(self, seat))
            name.setPalette(palette)
            table.addWidget(name, 0, _COLUMNS[seat], 1, 2)
        for row, action in enumerate(ACTIONS, 1):
            label = _heading(action_name(action), 1)
            label.setMargin(em() // 3)
            table.addWidget(label, row, 2)
        for slot, button in self.buttons.items():
            button.setFixedWidth(round(6.5 * em()))
            table.addWidget(button, 1 + ACTIONS.index(slot.action), _COLUMNS[slot.seat] + slot.second)
        return table

    def _show(self, awaited: Slot | None = None) -> None:
        self.awaited = awaited
        for slot, button in self.buttons.items():
            label = "?" if slot == awaited else self._bindings.name_in(slot)
            button.offer(Choice(label, partial(self._await, slot), checked=slot == awaited))
            button.setAccessibleName(f"{name_of(self._seats, slot.seat)}, {action_name(slot.action)}: {label}")
        reset = [Choice(tr("Usual keys"), self._reset)] if self._bindings.keys != USUAL else []
        self.choices.offer([*reset, *self._ways_on])
        if awaited:
            self.note.say(tr("Press the new key for “{action}”, or Esc.").format(action=action_name(awaited.action)))
        else:
            advice = tr("Hold the throttle, or you stall. Aim at the ring, and do not collide.")
            self.note.say(advice + "\n" + tr("Esc pauses. Click a key to change it."))

    def _await(self, slot: Slot) -> None:
        self._show(slot)
        if screen := self.window().focusProxy():
            screen.setFocus()  # A button with the focus would keep the arrows and Space for itself.

    def _reset(self) -> None:
        self._bindings.reset()
        self._show()


def _heading(text: str, size: float) -> QLabel:
    label = plain_label(text)
    font = label.font()
    font.setPixelSize(round(size * em()))
    label.setFont(font)
    label.setWordWrap(False)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
