"""Turning pages into PDF, SVG, PNG or print.

Each is made in memory: Qt's own file writers fail silently on a full disk.
"""

from collections.abc import Iterable

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
lazy from PySide6.QtSvg import QSvgGenerator  # Seldom needed, and a library of its own.

from samoloty.core.paper import SQUARE_MM
from samoloty.drawing.inks import COLOUR, Inks
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import Pen

_SQUARES_AN_INCH = 25.4 / SQUARE_MM
_PNG_DPI = 200


def layout_of(page: Page) -> QPageLayout:
    size = QPageSize(QSizeF(*sorted((page.width * SQUARE_MM, page.height * SQUARE_MM))), QPageSize.Unit.Millimeter)
    way = QPageLayout.Orientation.Landscape if page.width > page.height else QPageLayout.Orientation.Portrait
    layout = QPageLayout(size, way, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)
    return layout


def paper_of(device: QPagedPaintDevice) -> tuple[float, float]:
    size = device.pageLayout().fullRect(QPageLayout.Unit.Millimeter)
    return size.width() / SQUARE_MM, size.height() / SQUARE_MM


def print_pages(device: QPagedPaintDevice, pages: Iterable[Page], inks: Inks) -> bool:
    """Paint at true scale. False if the device would not start.

    A PDF gives each page its own paper. On a printer's paper it is centred, and turned if it lies the other way.
    """
    painter = QPainter()
    try:
        for page in pages:
            if isinstance(device, QPdfWriter):
                device.setPageLayout(layout_of(page))
            if not (device.newPage() if painter.isActive() else painter.begin(device)):
                return False
            _print_page(painter, device, page, inks)
    finally:
        ended = painter.isActive() and painter.end()  # Qt crashes if a device goes before its painter has ended.
    return ended


def _print_page(painter: QPainter, device: QPagedPaintDevice, page: Page, inks: Inks) -> None:
    painter.save()
    # From the resolution: the page's own width is rounded to whole points.
    painter.scale(device.logicalDpiX() / _SQUARES_AN_INCH, device.logicalDpiY() / _SQUARES_AN_INCH)
    if not isinstance(device, QPdfWriter):
        width, height = paper_of(device)
        painter.setClipRect(QRectF(0, 0, width, height))  # The preview would show what lies beyond the paper.
        painter.translate(width / 2, height / 2)
        painter.rotate(0 if (width > height) == (page.width > page.height) else 90)
        painter.translate(-page.width / 2, -page.height / 2)
    page.draw(Pen(painter, inks._replace(paper="#ffffff")))  # Paper brings its own tint.
    painter.restore()


def pdf(pages: Iterable[Page], title: str, inks: Inks = COLOUR) -> bytes:
    buffer = _open_buffer()
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Samoloty")
    print_pages(writer, pages, inks)
    return bytes(buffer.data().data())


def svg(page: Page, title: str, inks: Inks = COLOUR, outline_text: bool = True) -> bytes:
    dots = 50  # To a square; at 254 an inch, every paper size is a whole number of them.
    buffer, generator = _open_buffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(round(dots * _SQUARES_AN_INCH))
    generator.setSize(QSize(round(page.width * dots), round(page.height * dots)))
    generator.setViewBox(QRectF(0, 0, page.width * dots, page.height * dots))
    generator.setTitle(title)
    generator.setDescription("Samoloty")
    with QPainter(generator) as painter:
        painter.scale(dots, dots)
        page.draw(Pen(painter, inks, outline_text=outline_text))
    return bytes(buffer.data().data())


def picture(page: Page, pixels_a_square: float, inks: Inks = COLOUR, weight: float = 1) -> QImage:
    size = QSize(round(page.width * pixels_a_square), round(page.height * pixels_a_square))
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(inks.paper))
    with QPainter(image) as painter:
        painter.scale(pixels_a_square, pixels_a_square)
        page.draw(Pen(painter, inks, weight))
    return image


def png(page: Page, inks: Inks = COLOUR, dpi: float = _PNG_DPI) -> bytes:
    image = picture(page, dpi / _SQUARES_AN_INCH, inks)
    image.setDotsPerMeterX(round(dpi / 0.0254))
    image.setDotsPerMeterY(round(dpi / 0.0254))
    buffer = _open_buffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # The stub asks for bytes, which Qt refuses.
    return bytes(buffer.data().data())


FORMATS = (".pdf", ".svg", ".png")


def exported(pages: list[Page], suffix: str, title: str, inks: Inks) -> bytes:
    """A file of the kind that `suffix` names. Only a PDF holds more than the first page."""
    if suffix == ".pdf":
        return pdf(pages, title, inks)
    return svg(pages[0], title, inks) if suffix == ".svg" else png(pages[0], inks)


def _open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer
