"""What the dialogs share that end in a file or on the printer."""

from abc import abstractmethod
from functools import partial

from PySide6.QtWidgets import QWidget

from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR
from samoloty.drawing.pages import Page
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.forms import OptionRows, Pick
from samoloty.window.dialogs.dialog import Dialog
from samoloty.window.filing import Filing
from samoloty.window.notice import Notice
from samoloty.words.language import tr
lazy from samoloty.window.dialogs.printing import Preview  # It brings Qt's printing library.


class PagesDialog(Dialog):
    """It offers the ink, Print and Export; a subclass adds its own rows and gives the pages."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        name: str,
        filing: Filing,
        notice: Notice,
        width: float = 46,
        height: float = 16,
    ) -> None:
        body = QWidget()
        super().__init__(parent, title, body, width, height)
        self._parent, self._name, self._filing, self._notice = parent, name, filing, notice
        self.rows = OptionRows(body)
        self.inks = Pick({COLOUR: tr("Colour"), BLACK_AND_WHITE: tr("Black and white")})
        self.rows.add(tr("Ink"), self.inks, tr("Nothing depends on colour alone."))
        self.offer(Choice(tr("Print…"), self._print), Choice(tr("Export…"), self._export, primary=True))

    @abstractmethod
    def _pages(self) -> list[Page]: ...

    def _suffix(self) -> str:
        return ".pdf"

    def _export(self) -> None:
        self.accept()
        self._filing.export(self._pages(), self._name, self._suffix(), self.inks.value)

    def _print(self) -> None:
        self.accept()
        complain = partial(self._notice.tell, lasting=True)
        Preview(self._parent, self._pages(), self._name, self.inks.value, complain).open()
