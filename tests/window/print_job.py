"""Prints five numbered A5 pages through Qt's own print dialog: print_job PAGES COPIES [reverse] [uncollated]."""

import sys
from functools import partial

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QSpinBox, QWidget

from samoloty.drawing.inks import COLOUR
from samoloty.drawing.pages import Page, page_size
from samoloty.window.dialogs.printing import Preview

WIDTH, HEIGHT = page_size("A5", landscape=True)


def draw(pen, number):
    pen.box(QRectF(0, 0, WIDTH, HEIGHT), None, fill="#a0a0a0")
    pen.text((5, 5), f"page{number}", 2)


PAGES = [Page(WIDTH, HEIGHT, partial(draw, number=number)) for number in range(1, 6)]


def fill_in(pages, copies, *switches):
    dialog = QApplication.activeModalWidget()
    dialog.findChild(QAbstractButton, "pagesRadioButton").setChecked(True)
    dialog.findChild(QLineEdit, "pagesLineEdit").setText(pages)
    dialog.findChild(QSpinBox, "copies").setValue(int(copies))
    dialog.findChild(QAbstractButton, "reverse").setChecked("reverse" in switches)
    dialog.findChild(QAbstractButton, "collate").setChecked("uncollated" not in switches)
    dialog.accept()


if __name__ == "__main__":
    app, parent = QApplication([]), QWidget()
    preview = Preview(parent, PAGES, "Numbered", COLOUR, print)
    preview.open()
    app.processEvents()
    QTimer.singleShot(0, partial(fill_in, *sys.argv[1:]))
    next(action for action in preview.findChildren(QAction) if action.text() == "Print").trigger()
