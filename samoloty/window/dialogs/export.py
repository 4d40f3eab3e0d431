"""Export or print, with the choice of format, ink and printer's paper."""

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR, Inks
from samoloty.drawing.pages import FORMATS, Page, layout_of, print_pages
from samoloty.drawing.report import MOUNTS
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.forms import OptionRows, Pick
from samoloty.window.dialogs.dialog import Dialog
from samoloty.window.window import Window
from samoloty.words.language import tr


class Printing(Dialog):
    """A dialog that ends in a file or on the printer."""

    def __init__(self, window: Window, title: str) -> None:
        body = QWidget()
        super().__init__(window, title, body, 46, 13)
        self._window, self.rows = window, OptionRows(body)
        self.inks = Pick({COLOUR: tr("Colour"), BLACK_AND_WHITE: tr("Black and white")})
        self.rows.add(tr("Ink"), self.inks, tr("The players differ in shape too, so nothing needs colour."))

    def finish(self, pages: list[Page], name: str, suffix: str | None) -> None:
        """With no suffix, print."""
        self.accept()
        if suffix:
            self._window.filing.export(pages, name, suffix, self.inks.value)
        else:
            _preview(self._window, pages, name, self.inks.value)


class Export(Printing):
    def __init__(self, window: Window) -> None:
        super().__init__(window, tr("Export or print"))
        self.mount = Pick({None: tr("The sheet's own size")} | {name: name for name in MOUNTS})
        self.rows.add(tr("Page"), self.mount, tr("On larger paper a sheet keeps its scale, and margins cut nothing."))
        self.suffix = Pick({suffix: suffix[1:].upper() for suffix in FORMATS})
        self.rows.add(tr("File"), self.suffix, tr("SVG and PNG hold the sheet alone; a PDF has every page."))
        self.offer(
            Choice(tr("Print…"), lambda: self._finish(None)),
            Choice(tr("Export…"), lambda: self._finish(self.suffix.value), primary=True),
        )

    def _finish(self, suffix: str | None) -> None:
        screen = self._window.game_screen
        self.finish(screen.pages(self.mount.value), screen.title(), suffix)


def _preview(window: Window, pages: list[Page], name: str, inks: Inks) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    printer.setFullPage(True)
    printer.setPageLayout(layout_of(pages[0]))
    preview = QPrintPreviewDialog(printer, window)
    preview.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def paint(_: QPrinter) -> None:
        # `printer` is named here so that it lives as long as the dialog.
        first, last = printer.fromPage() or 1, printer.toPage() or len(pages)
        if not print_pages(printer, pages[first - 1 : last] or pages, inks):
            window.tell(tr("The printer did not take the pages."))

    preview.paintRequested.connect(paint)
    preview.resize(window.size() * 0.9)
    preview.open()


def show(window: Window) -> None:
    Export(window).open()
