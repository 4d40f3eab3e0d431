"""A line that is typed on the sheet."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from samoloty.ui.theme import em
from samoloty.ui.widgets.buttons import ENTER_KEYS
from samoloty.ui.widgets.forms import NameEdit
from samoloty.words.language import tr


class TypedLine(NameEdit):
    """Enter or a tap elsewhere keeps it, and Esc drops it."""

    def __init__(self, desk: QWidget, at: QPoint, longest: int, then: Callable[[str], None]) -> None:
        super().__init__("", longest)
        self._desk, self._then = desk, then
        self._open = True
        self.setParent(desk)
        self.setAccessibleName(tr("Note"))
        width, height = 16 * em(), 2 * em()
        self.setGeometry(min(at.x(), desk.width() - width), max(0, at.y() - height // 2), width, height)
        self.show()
        self.setFocus()

    def finish(self, keep: bool = True) -> None:
        if self._open:
            self._open = False
            if self.window().focusWidget() is self:  # Also while another window is in front.
                self._desk.setFocus()
            self.hide()
            self.deleteLater()
            if keep and self.name:
                self._then(self.name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            self.finish(keep=event.key() in ENTER_KEYS)
        else:
            super().keyPressEvent(event)
            event.accept()  # No key goes on to the sheet.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.finish()
