"""What all the dialogs share."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QScroller,
    QTabBar,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from samoloty.ui.theme import em
from samoloty.ui.widgets.buttons import ENTER_KEYS, Choice, Choices
from samoloty.words.language import tr


class Dialog(QDialog):
    """A body above a row of choices. Its size is in ems, and never more than the screen."""

    def __init__(self, parent: QWidget, title: str, body: QWidget, width: float, height: float) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._body, self.choices = body, Choices()
        rows, foot = QVBoxLayout(self), QHBoxLayout()
        rows.addWidget(body, 1)
        rows.addLayout(foot)
        foot.addStretch()
        foot.addWidget(self.choices)
        room = parent.screen().availableSize() - QSize(24, 64)
        self.resize(QSize(round(width * em()), round(height * em())).boundedTo(room))
        self.offer()

    def offer(self, *choices: Choice) -> None:
        self.choices.offer([*choices, Choice(tr("Close"), self.reject)])

    def showEvent(self, event: QShowEvent) -> None:
        """The keys start in the body, never on some button that Enter would then press in place of the filled one."""
        super().showEvent(event)
        parts = [self._body, *self._body.findChildren(QWidget)]
        next(
            (part for part in parts if part.focusPolicy() & Qt.FocusPolicy.TabFocus and part.isVisible()), self
        ).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and (event.key() not in ENTER_KEYS or not self.choices.take_primary()):
            super().keyPressEvent(event)


class Tabs(QTabWidget):
    """A page for each game."""

    def __init__(self) -> None:
        super().__init__()
        self.setTabBar(_SteadyTabBar())
        self.setDocumentMode(True)
        self.setAccessibleName(tr("Game"))


class _SteadyTabBar(QTabBar):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel is on its way down the page.


def scrolling(body: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(body)
    QScroller.grabGesture(area.viewport())
    return area
