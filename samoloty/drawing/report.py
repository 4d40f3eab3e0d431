"""A match as pages: the sheet at true scale, then the enlarged dolls and the log."""

from functools import partial

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose
from samoloty.drawing import lettering
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.pen import FINE, Pen
from samoloty.drawing.sheet import AnySheet
from samoloty.words.language import tr
from samoloty.words.log import Line
from samoloty.words.match import title

MOUNTS = ("A4", "Letter")
_MARGIN, _GUTTER = 2.4, 0.9
_CARD_HEIGHT = 14.0
_LOG_SIZE, _LOG_COLUMN = 0.52, 12.5


def sheet_page(sheet: AnySheet) -> Page:
    paper = sheet.record.options.paper
    return Page(paper.width, paper.height, sheet.draw)


def report(sheet: AnySheet, mount: str | None = None) -> list[Page]:
    """`mount` is the printer's paper, where that is larger than the sheet."""
    first = mounted(sheet_page(sheet), mount)
    return [first, *_log_pages(sheet, first.width, first.height)]


def mounted(sheet: Page, mount: str | None, top: float | None = None) -> Page:
    """A sheet at true scale on larger paper, so that a printer's margins cut nothing. One too large stays as it is."""
    width, height = page_size(mount, sheet.width > sheet.height) if mount else (0, 0)
    if width < sheet.width + 2 * _MARGIN or height < sheet.height + 2 * _MARGIN:
        return sheet

    def draw(pen: Pen) -> None:
        with pen.frame(Pose((width - sheet.width) / 2, (height - sheet.height) / 2 if top is None else top, 0)):
            sheet.draw(pen)
            pen.box(QRectF(0, 0, sheet.width, sheet.height), pen.inks.pencil, FINE)
        draw_check_bar(pen, ((width - sheet.width) / 2, height - _MARGIN))

    return Page(width, height, draw)


def draw_check_bar(pen: Pen, at: Point) -> None:
    x, y = at
    for square in range(10):
        pen.box(QRectF(x + square, y - 0.15, 1, 0.3), None, fill=pen.inks.grid if square % 2 else pen.inks.text)
    pen.box(QRectF(x, y - 0.15, 10, 0.3), pen.inks.text, 0.015)
    pen.text((x + 10.5, y), tr("This bar is 50 mm long when printed at 100%."), 0.5, pen.inks.pencil, fit=13)


def _log_pages(sheet: AnySheet, width: float, height: float) -> list[Page]:
    record, across = sheet.record, width - 2 * _MARGIN
    cards_a_row = max(1, min(len(record.seats), int(across / 11.5)))
    card_width = min((across + _GUTTER) / cards_a_row - _GUTTER, 18)
    card_height = min(_CARD_HEIGHT, 0.82 * card_width)
    cards = [
        QRectF(
            _MARGIN + seat % cards_a_row * (card_width + _GUTTER),
            _MARGIN + 2.2 + seat // cards_a_row * (card_height + _GUTTER),
            card_width,
            card_height,
        )
        for seat in range(len(record.seats))
    ]
    placed = _placed_lines(sheet.log.whole(), across, cards[-1].bottom() + 1.2, height - _MARGIN)

    def draw(pen: Pen, number: int) -> None:
        if number == 0:
            pen.text((_MARGIN, _MARGIN), title(record), 1.0, fit=across)
            pen.text((_MARGIN, _MARGIN + 1.15), sheet.log.standing(), 0.65, fit=across)
            for seat, box in enumerate(cards):
                pen.box(box, pen.inks.grid, rounding=0.3)
                sheet.draw_card(pen, seat, box)
        for at, line in placed[number]:
            colour = pen.inks.seats[line.seat] if line.heading and line.seat is not None else None
            pen.text(at, line.text, _LOG_SIZE, colour)

    return [Page(width, height, partial(draw, number=number)) for number in range(len(placed))]


def _placed_lines(lines: list[Line], across: float, top: float, bottom: float) -> list[list[tuple[Point, Line]]]:
    """The log in columns, page by page."""
    columns = max(2, round(across / _LOG_COLUMN))
    pitch, spacing = (across + _GUTTER) / columns, _LOG_SIZE * lettering.LINE_SPACING
    pages: list[list[tuple[Point, Line]]] = [[]]
    column, y = 0, top
    for line in lines:
        indent = 0 if line.heading else 0.5
        parts = lettering.wrapped(line.text, _LOG_SIZE, pitch - _GUTTER - indent)
        while y + spacing * (len(parts) - 1 + line.heading) > bottom:  # A heading stays with its first line.
            column = (column + 1) % columns
            if not column:
                pages.append([])
                top = _MARGIN
            y = top
        for part in parts:
            pages[-1].append(((_MARGIN + column * pitch + indent, y), line._replace(text=part)))
            y += spacing
    return pages
