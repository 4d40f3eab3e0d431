"""A match as pages: the sheet at true scale, the fight as a comic strip, and then the dolls and the log."""

from functools import partial

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point
from samoloty.drawing import lettering
from samoloty.drawing.mounting import mounted
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import Pen
from samoloty.drawing.sheet import AnySheet
from samoloty.drawing.story import GUTTER, MARGIN, comic_pages
from samoloty.words.log import Line
from samoloty.words.match import title

_LOG_SIZE, _LOG_COLUMN = 0.5, 13.5
_LONGEST_PARAGRAPH = 500
_INDENT = 0.3


def sheet_page(sheet: AnySheet) -> Page:
    paper = sheet.record.options.paper
    return Page(paper.width, paper.height, sheet.draw)


def report(sheet: AnySheet, mount: str | None = None) -> list[Page]:
    """`mount` is the printer's paper, where that is larger than the sheet."""
    first = mounted(sheet_page(sheet), mount)
    return [first, *comic_pages(sheet, first.width, first.height), *_log_pages(sheet, first.width, first.height)]


def _log_pages(sheet: AnySheet, width: float, height: float) -> list[Page]:
    record, across = sheet.record, width - 2 * MARGIN
    cards_a_row = len(record.seats) if width > height else 2
    card_width = min((across + GUTTER) / cards_a_row - GUTTER, 0.3 * height / sheet.CARD_ASPECT)
    card_height = sheet.CARD_ASPECT * card_width
    cards = [
        QRectF(
            MARGIN + seat % cards_a_row * (card_width + GUTTER),
            MARGIN + 2.2 + seat // cards_a_row * (card_height + 1.8),
            card_width,
            card_height,
        )
        for seat in range(len(record.seats))
    ]
    placed = _placed_lines(_compact(sheet.log.whole()), across, cards[-1].bottom() + 2.4, height - MARGIN)

    def draw(pen: Pen, number: int) -> None:
        if number == 0:
            pen.text((MARGIN, MARGIN), title(record), 1.0, fit=across)
            pen.text((MARGIN, MARGIN + 1.15), sheet.log.standing(), 0.65, fit=across)
            for seat, box in enumerate(cards):
                pen.box(box, pen.inks.grid, rounding=0.3)
                sheet.draw_card(pen, seat, box)
                at, ink = (box.left(), box.bottom() + 0.8), pen.inks.seats[seat]
                pen.text(at, sheet.log.marksmanship(seat), 0.7, ink, fit=box.width())
        for at, line in placed[number]:
            colour = pen.inks.seats[line.seat] if line.heading and line.seat is not None else None
            pen.text(at, line.text, _LOG_SIZE * (1.12 if line.heading else 1), colour)

    return [Page(width, height, partial(draw, number=number)) for number in range(len(placed))]


def _compact(lines: list[Line]) -> list[Line]:
    """What happened under one heading runs on as one paragraph, of a length that a column can hold."""
    joined: list[Line] = []
    for line in lines:
        if joined and not (line.heading or joined[-1].heading) and len(joined[-1].text) < _LONGEST_PARAGRAPH:
            stop = "" if joined[-1].text.endswith((".", "!")) else "."
            joined[-1] = Line(f"{joined[-1].text}{stop} {line.text}")
        else:
            joined.append(line)
    return joined


def _placed_lines(lines: list[Line], across: float, top: float, bottom: float) -> list[list[tuple[Point, Line]]]:
    """The log in columns, page by page."""
    columns = max(2, round(across / _LOG_COLUMN))
    pitch, spacing = (across + GUTTER) / columns, _LOG_SIZE * lettering.LINE_SPACING
    pages: list[list[tuple[Point, Line]]] = [[]]
    column, y = 0, top
    wrapped = [
        lettering.wrapped(line.text, _LOG_SIZE, (pitch - GUTTER) * (0.88 if line.heading else 0.97)) for line in lines
    ]
    for line, parts, following in zip(lines, wrapped, [*wrapped[1:], []], strict=False):
        indent = 0 if line.heading else _INDENT
        while y + spacing * (len(parts) - 1 + line.heading * len(following)) > bottom:  # A heading stays with its text.
            column = (column + 1) % columns
            if not column:
                pages.append([])
                top = MARGIN
            y = top
        for part in parts:
            pages[-1].append(((MARGIN + column * pitch + indent, y), line._replace(text=part)))
            y += spacing
    return pages
