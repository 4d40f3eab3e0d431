"""The window's messages. They lie over an edge of the sheet, so that nothing moves, and most go by themselves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QTimer
from PySide6.QtWidgets import QWidget

from samoloty.ui.theme import Role
from samoloty.ui.widgets.bar import Bar
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

TO_NOTICE_MS, TO_READ_A_LETTER_MS, TO_DECIDE_MS = 2500, 55, 12_000


class Notice(Bar):
    def __init__(self, parent: QWidget, place: Callable[[int], QRect]) -> None:
        """`place` gives the place in the parent for a strip of that height."""
        super().__init__(2.7, 1, Role.AlternateBase)
        self.setParent(parent)
        self._place = place
        self._going = QTimer(self, singleShot=True)
        self._going.timeout.connect(self.hide)
        self.hide()

    def tell(self, text: str, *choices: Choice, lasting: bool = False) -> None:
        """A `lasting` one, for what went wrong, stays until it is closed."""
        closing = [choice._replace(act=partial(self._answer, choice)) for choice in choices]
        self.say(text, [*closing, Choice(tr("Close"), self.hide)])
        self.show()
        self.arrange()
        self._going.start(TO_NOTICE_MS + TO_READ_A_LETTER_MS * len(text) + TO_DECIDE_MS * bool(choices))
        if lasting:
            self._going.stop()

    def move_on(self) -> None:
        """What it said belongs to a game or a mode that is being left. A `lasting` one stays."""
        if self._going.isActive():
            self.hide()

    def arrange(self) -> None:
        if not self.isHidden():
            self.setGeometry(self._place(self.sizeHint().height()))
            self.raise_()

    def _answer(self, choice: Choice) -> None:
        self.hide()
        choice.act()
