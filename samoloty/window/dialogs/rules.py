"""The illustrated rules."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from samoloty import games
from samoloty.drawing.kit import Manual
from samoloty.ui.theme import USUAL_EM, Role, em
from samoloty.ui.widgets.labels import plain_label
from samoloty.ui.widgets.picture import Picture
from samoloty.window.dialogs.dialog import Dialog, Tabs, scrolling
from samoloty.words.language import tr


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, game: str) -> None:
        tabs = Tabs()
        super().__init__(parent, tr("Rules"), tabs, 60, 46)
        for name in games.GAMES:
            manual = games.named(name).manual()
            tabs.addTab(scrolling(_page(manual)), manual.book.title)
        tabs.setCurrentIndex(games.GAMES.index(game))
        self._first_page = tabs.currentWidget()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._first_page:
            self._first_page.setFocus()  # So that the arrows scroll it.


def _page(manual: Manual) -> QWidget:
    page, book = QWidget(), manual.book
    grid = QGridLayout(page)
    grid.setSpacing(em())
    grid.setColumnStretch(1, 1)
    for row, section in enumerate(book.sections):
        words = QVBoxLayout()
        words.setSpacing(4)
        words.addWidget(_heading(section.title))
        words.addWidget(plain_label(section.gist))
        for source, rule in section.details():
            words.addWidget(plain_label(f"{source}: {rule}", quiet=True))
        words.addStretch()
        if section.figure:
            figure = manual.figures[section.figure]
            picture = Picture(QRectF(0, 0, figure.width, figure.height), figure.draw, section.title)
            width = 18 * em() + 7 * USUAL_EM
            picture.setFixedSize(width, round(width * figure.height / figure.width))
            grid.addWidget(picture, row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addLayout(words, row, 1)
        else:
            grid.addLayout(words, row, 0, 1, 2)
    grid.addWidget(plain_label(book.credit, quiet=True), grid.rowCount(), 0, 1, 2)
    return page


def _heading(text: str) -> QLabel:
    label = plain_label(text)
    font = label.font()
    font.setPixelSize(round(1.4 * em()))
    label.setFont(font)
    label.setForegroundRole(Role.Highlight)
    return label
