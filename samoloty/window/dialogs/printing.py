"""The print preview, and printing from it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintEngine, QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from samoloty.drawing.exports import layout_of, paper_of, print_pages
from samoloty.drawing.inks import Inks
from samoloty.drawing.pages import Page, fits
from samoloty.ui.widgets.labels import warning_label
from samoloty.words.language import tr

_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)  # Qt's print dialog keeps them there, as names and values.


class Preview(QPrintPreviewDialog):
    """The paper is the printer's own until someone chooses another. `complain` is told what went wrong."""

    def __init__(
        self, parent: QWidget, pages: list[Page], name: str, inks: Inks, complain: Callable[[str], object]
    ) -> None:
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setDocName(name)
        self._printer.setPageOrientation(layout_of(pages[0]).orientation())
        super().__init__(self._printer, parent)
        self._pages, self._inks, self._complain = pages, inks, complain
        self.warning = warning_label()
        if rows := self.layout():
            rows.addWidget(self.warning)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.paintRequested.connect(self._paint)
        self.accepted.connect(self._repeat_warning)
        self.resize(parent.size() * 0.9)

    def _paint(self, printer: QPrinter) -> None:
        printer.setFullPage(True)  # So that the page is placed from the paper's corner, and not from its margins.
        pages = chosen(self._pages, printer)
        cut = not all(fits(page, paper_of(printer)) for page in pages)
        text = tr("At true scale the sheet does not fit on {paper}, so its edges are cut off. Choose larger paper.")
        self.warning.setText(text.format(paper=printer.pageLayout().pageSize().name()) if cut else "")
        self.warning.setVisible(cut)
        if not pages:
            self._complain(tr("Nothing was printed: the last page is number {number}.").format(number=len(self._pages)))
        elif not print_pages(printer, pages, self._inks):
            self._complain(tr("The printer did not take the pages."))

    def _repeat_warning(self) -> None:
        """The paper may have been chosen in the system's dialog, after which the preview closes."""
        if self.warning.text():
            self._complain(self.warning.text())


def chosen(pages: list[Page], printer: QPrinter) -> list[Page]:
    """The range, the order and the copies, as far as the print system leaves them to us."""
    ranges = printer.pageRanges()
    pages = [page for number, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst and not _cups_reverses(printer):
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [page for page in pages for _ in range(copies)]


def _cups_reverses(printer: QPrinter) -> bool:
    """Have it do so if the job is for it: CUPS picks pages by number itself, so it must get them in their order."""
    if options := printer.printEngine().property(_CUPS_OPTIONS):
        printer.printEngine().setProperty(_CUPS_OPTIONS, [*options, "outputorder", "reverse"])
    return bool(options)
