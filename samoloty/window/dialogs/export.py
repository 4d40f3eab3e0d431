"""Exporting or printing a game, with the choice of format, ink and paper."""

from PySide6.QtWidgets import QWidget

from samoloty.drawing.exports import FORMATS
from samoloty.drawing.mounting import MOUNTS, misfit
from samoloty.drawing.pages import Page
from samoloty.drawing.story import POSTERS
from samoloty.ui.screen import MatchScreen, Screen
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.forms import Pick
from samoloty.ui.widgets.labels import warning_label
from samoloty.window.dialogs.pages_dialog import PagesDialog
from samoloty.window.filing import Filing
from samoloty.window.notice import Notice
from samoloty.words.language import tr


class Export(PagesDialog):
    def __init__(self, parent: QWidget, screen: Screen, filing: Filing, notice: Notice) -> None:
        super().__init__(parent, tr("Export or print"), screen.title(), filing, notice)
        self._screen = screen
        self.poster: Pick[str | None] = Pick(
            {None: tr("The sheet and its story")} | {size: tr("A poster, {size}").format(size=size) for size in POSTERS}
        )
        if screen.poster(POSTERS[0]):
            self.rows.add(tr("What"), self.poster, tr("A poster is the fight alone, enlarged to fill the page."))
        else:
            self.poster.setParent(self)  # Else it would outlive the dialog, and keep the game's screen in memory.
            self.poster.hide()
        papers: dict[str | None, str] = {name: name for name in MOUNTS}
        if isinstance(screen, MatchScreen):
            self.mount = Pick({None: tr("The sheet's own size"), **papers})
            self.rows.add(
                tr("Page"), self.mount, tr("On larger paper a sheet keeps its scale, and margins cut nothing.")
            )
        else:  # The class board has no size of its own, and fills any paper.
            self.mount = Pick(papers)
            self.rows.add(tr("Paper"), self.mount, tr("Each table or chart fills a page."))
        self.poster.currentIndexChanged.connect(lambda: self.mount.setEnabled(not self.poster.value))
        self.suffix = Pick({suffix: suffix[1:].upper() for suffix in FORMATS})
        self.rows.add(tr("File"), self.suffix, tr("SVG and PNG hold the first page alone; a PDF has every page."))
        self.warning = warning_label()
        self.rows.addWidget(self.warning, self.rows.rowCount(), 0, 1, -1)
        self.mount.currentIndexChanged.connect(self._warn)
        self.poster.currentIndexChanged.connect(self._warn)
        self.offer(Choice(tr("Copy picture"), self._copy), *self.choices.choices[:-1])

    def _warn(self) -> None:
        self.warning.setText("" if self.poster.value else misfit(self._pages()[0], self.mount.value))
        self.warning.setVisible(bool(self.warning.text()))

    def _copy(self) -> None:
        self.accept()
        self._filing.copy(self._pages()[0], self.inks.value)

    def _pages(self) -> list[Page]:
        poster = self.poster.value and self._screen.poster(self.poster.value)
        return [poster] if poster else self._screen.pages(self.mount.value)

    def _suffix(self) -> str:
        return self.suffix.value
