"""Buttons, and rows of them made from a list of choices."""

from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QGridLayout, QPushButton, QSizePolicy, QWidget

from samoloty.ui.theme import Role, em, least_text

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_WIDEST = 17  # In ems. A long name is cut short, not the window widened.


class Choice(NamedTuple):
    label: str
    act: Callable[[], object]
    primary: bool = False  # Enter takes it.
    checked: bool = False
    enabled: bool = True
    optional: bool = False  # There is another way to it, so a crowded bar may leave it out.
    # With "never", a double click passes one step, not two. With "held", holding the button down goes on acting.
    repeats: Literal["never", "twice", "held"] = "never"


def button_size(widget: QWidget, label: str, flat: bool = False) -> QSize:
    padding = 0.9 if least_text() else 1.1 if flat else 1.7  # Large type leaves less room for it.
    width, height = widget.fontMetrics().horizontalAdvance(label) + padding * em(), round(2.2 * em())
    return QSize(round(min(max(width, height), _WIDEST * em())), height)


class Button(QPushButton):
    _action: QAction  # Only of a button made for one.

    def __init__(self, choice: Choice, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the sheet.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._act)
        self.choice = Choice("", bool)
        self.offer(choice)

    @classmethod
    def for_action(cls, action: QAction) -> Button:
        button = cls(Choice("", action.trigger))
        button.setFlat(True)
        button._action = action
        action.changed.connect(button._follow_action)
        button._follow_action()
        return button

    def offer(self, choice: Choice) -> None:
        before, self.choice = self.choice, choice
        label = choice.label.replace("&", "&&")  # A lone ampersand would be a mnemonic.
        if choice._replace(act=before.act) == before and (self.isEnabled(), self.text()) == (choice.enabled, label):
            return  # Most buttons stay as they are from step to step, and need no painting.
        self.setText(label)
        self.setAccessibleName(choice.label)
        self.setEnabled(choice.enabled)
        if self.autoRepeat() != (choice.repeats == "held"):  # Setting it again would restart its delay.
            self.setAutoRepeat(choice.repeats == "held")
        self.setCheckable(choice.checked)
        self.setChecked(choice.checked)
        self.update()

    def sizeHint(self) -> QSize:
        return button_size(self, self.choice.label, self.isFlat())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize((3 if self.isFlat() else 5) * em(), 5 * em()))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, choice = self.palette(), self.choice
        filled = choice.primary and choice.enabled
        fill = palette.color(Role.Highlight if filled else Role.AlternateBase if choice.checked else Role.Button)
        lit = choice.enabled and (self.underMouse() or self.isDown())
        marked = self.hasFocus() or choice.checked
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if lit or marked or not self.isFlat():
                edge = Role.WindowText if self.hasFocus() else Role.Highlight if marked or filled else Role.Mid
                painter.setPen(QPen(palette.color(edge), 2 if marked else 1))
                painter.setBrush(fill.darker(116 if self.isDown() else 106) if lit else fill)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), em() / 2, em() / 2)
            painter.setPen(palette.color(Role.HighlightedText if filled else Role.ButtonText))
            label = self.fontMetrics().elidedText(choice.label, Qt.TextElideMode.ElideMiddle, self.width() - 6)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, label)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.choice.repeats != "never":
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def _act(self) -> None:
        self.setChecked(self.choice.checked)  # Only a new choice changes it.
        self.choice.act()
        if QApplication.activePopupWidget():  # It takes the pointer, and Qt never says that the pointer has left.
            self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
            self.update()

    def _follow_action(self) -> None:
        action = self._action
        checked, enabled = action.isChecked(), action.isEnabled()
        choice = Choice(action.iconText(), action.trigger, checked=checked, enabled=enabled)
        self.offer(choice._replace(repeats="twice") if action.autoRepeat() else choice)
        self.setAccessibleName(action.text().replace("&", ""))
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(f"{action.text().replace('&', '')}  {keys}".strip())


class Choices(QWidget):
    """Its buttons are reused from step to step, which is quicker than making new ones."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._buttons: list[Button] = []
        self._columns = 0
        self.choices: Sequence[Choice] = ()

    def offer(self, choices: Sequence[Choice], columns: int = 100) -> None:
        self.choices = choices
        for button in self._buttons:
            if button.hasFocus() and (proxy := self.window().focusProxy()):
                proxy.setFocus()  # What it stood for is gone, and the next Enter must not press its successor.
        if columns != self._columns or len(choices) > len(self._buttons):
            self._buttons += [Button(choice, self) for choice in choices[len(self._buttons) :]]
            self._columns = columns
            for index, button in enumerate(self._buttons):
                self._grid.removeWidget(button)
                self._grid.addWidget(button, *divmod(index, columns))
        self._grid.setEnabled(False)  # Else the whole window is laid out again for each button that appears.
        for button, choice in zip_longest(self._buttons, choices):
            if choice:
                button.offer(choice)
            else:
                button.setEnabled(False)  # Hidden alone, it could still finish a click or a key press begun on it.
            button.setVisible(choice is not None)
        self._grid.setEnabled(True)

    def ensure_laid_out(self) -> None:
        """At once, for whoever places this widget by its size."""
        self._grid.activate()

    def follow_in_tab_order(self, widget: QWidget) -> None:
        for before, button in pairwise([widget, *self._buttons]):
            QWidget.setTabOrder(before, button)

    def take_primary(self) -> bool:
        primary = next((choice for choice in self.choices if choice.primary and choice.enabled), None)
        if primary:
            primary.act()
        return primary is not None
