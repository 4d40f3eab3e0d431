"""A field for numbers, with keys for a finger."""

from functools import partial

from PySide6.QtCore import QEvent, QLocale, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QWidget

from samoloty.ui.theme import em
from samoloty.ui.widgets.buttons import ENTER_KEYS, Button, Choice
from samoloty.words.language import tr

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class NumberField(QLineEdit):
    entered = Signal()
    erased = Signal()  # With nothing in it.
    moved = Signal(int, int)  # Across and down.

    def erase(self) -> None:
        self.backspace() if self.text() else self.erased.emit()

    def event(self, event: QEvent) -> bool:
        """Undo and Redo are the board's, not this line's."""
        keys = QKeySequence.StandardKey
        if isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo)):
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ENTER_KEYS or (key == Qt.Key.Key_Space and self.text()):
            self.entered.emit()
        elif key in _ARROWS:
            self.moved.emit(*_ARROWS[key])
        elif key == Qt.Key.Key_Escape and self.text():
            self.clear()
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete) and not self.text():
            if not event.isAutoRepeat():  # Held down to empty the line, it must not go on into the board.
                self.erased.emit()
        elif key != Qt.Key.Key_Space:
            super().keyPressEvent(event)


class Keypad(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.field = NumberField()
        self.field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 2, 10, 2)
        row.setSpacing(4)
        row.addWidget(self.field, 2)
        self._keys = [Button(choice) for choice in self._choices()]
        for key in self._keys:
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # A keyboard has its own.
            row.addWidget(key, 1)

    def restyle(self) -> None:
        self.field.setAccessibleName(tr("Number"))
        self.field.setPlaceholderText(tr("Number"))
        self.field.setMinimumWidth(3 * em())
        for key, choice in zip(self._keys, self._choices(), strict=True):
            key.offer(choice)
            if len(choice.label) == 1:
                key.setMinimumWidth(round(1.5 * em()))  # Square keys would not fit a projector 800 pixels wide.

    def _choices(self) -> list[Choice]:
        field, signs = self.field, "1234567890" + QLocale().decimalPoint()
        return [
            *(Choice(sign, partial(field.insert, sign), repeats="twice") for sign in signs),
            Choice("Enter", field.entered.emit, repeats="twice"),
            Choice(tr("Erase"), field.erase, repeats="twice"),
            Choice("‹", partial(field.moved.emit, -1, 0), repeats="twice"),
            Choice("›", partial(field.moved.emit, 1, 0), repeats="twice"),
        ]
