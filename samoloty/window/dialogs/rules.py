"""The illustrated rules."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QTabWidget, QVBoxLayout, QWidget

from samoloty.drawing.kit import figures_of
from samoloty.games import TURN_BASED
from samoloty.ui.theme import USUAL_EM, Role, em
from samoloty.ui.widgets.labels import plain_label
from samoloty.ui.widgets.picture import Picture
from samoloty.window.dialogs.dialog import Dialog, scrolling
from samoloty.window.window import Window
from samoloty.words.language import tr
from samoloty.words.match import game_name
from samoloty.words.rulebook import rulebook_of


def show(window: Window) -> None:
    tabs = QTabWidget(documentMode=True)
    tabs.setAccessibleName(tr("Game"))
    for game in TURN_BASED:
        tabs.addTab(scrolling(_page(game)), game_name(game))
    tabs.setCurrentIndex(TURN_BASED.index(window.desk.match.record.game) if window.desk else 0)
    Dialog(window, tr("Rules"), tabs, 60, 46).open()
    if page := tabs.currentWidget():
        page.setFocus()


def _page(game: str) -> QWidget:
    page, book = QWidget(), rulebook_of(game)
    grid = QGridLayout(page)
    grid.setSpacing(em())
    grid.setColumnStretch(1, 1)
    for row, section in enumerate(book.sections()):
        words = QVBoxLayout()
        words.setSpacing(4)
        words.addWidget(_heading(section.title))
        words.addWidget(plain_label(section.gist))
        for source, rule in section.details():
            words.addWidget(plain_label(f"{source}: {rule}", quiet=True))
        words.addStretch()
        if section.figure:
            figure = figures_of(game)[section.figure]
            picture = Picture(QRectF(0, 0, figure.width, figure.height), figure.draw, section.title)
            width = 18 * em() + 7 * USUAL_EM
            picture.setFixedSize(width, round(width * figure.height / figure.width))
            grid.addWidget(picture, row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addLayout(words, row, 1)
        else:
            grid.addLayout(words, row, 0, 1, 2)
    grid.addWidget(plain_label(book.credit(), quiet=True), grid.rowCount(), 0, 1, 2)
    return page


def _heading(text: str) -> QLabel:
    label = plain_label(text)
    font = label.font()
    font.setPixelSize(round(1.4 * em()))
    label.setFont(font)
    label.setForegroundRole(Role.Highlight)
    return label
