"""Buttons that pop up in a few wide rows. A menu of as many would climb out of a child's reach."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from samoloty.ui.widgets.buttons import Button, Choice
from samoloty.ui.widgets.labels import plain_label

_COLUMNS = 3


class Tray(QFrame):
    """Just above `strip`. A choice, Esc or a tap elsewhere closes it."""

    def __init__(self, strip: QWidget, groups: Mapping[str, Sequence[Choice]]) -> None:
        super().__init__(strip, Qt.WindowType.Popup, frameShape=QFrame.Shape.Box)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        grid, row = QGridLayout(self), 0
        for title, choices in groups.items():
            label = plain_label(title, quiet=True)
            label.setWordWrap(False)
            grid.addWidget(label, row, 0)
            for index, choice in enumerate(choices):
                button = Button(choice._replace(act=partial(self._take, choice)))
                grid.addWidget(button, row + index // _COLUMNS, 1 + index % _COLUMNS)
            row = grid.rowCount()
        self.adjustSize()
        self.move(strip.mapToGlobal(QPoint(0, -self.height())))
        self.show()

    def _take(self, choice: Choice) -> None:
        self.close()
        choice.act()
