"""The print preview, and printing from it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from samoloty.drawing.inks import Inks
from samoloty.drawing.pages import Page, layout_of, print_pages


def preview(parent: QWidget, pages: list[Page], name: str, inks: Inks, failed: Callable[[], None]) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    printer.setFullPage(True)
    printer.setPageLayout(layout_of(pages[0]))
    dialog = QPrintPreviewDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def paint(_: QPrinter) -> None:
        # `printer` is named here so that it lives as long as the dialog.
        first, last = printer.fromPage() or 1, printer.toPage() or len(pages)
        if not print_pages(printer, pages[first - 1 : last] or pages, inks):
            failed()

    dialog.paintRequested.connect(paint)
    dialog.resize(parent.size() * 0.9)
    dialog.open()
