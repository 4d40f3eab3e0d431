"""What each game's part of the paper kit is made of: the rules card, pages of templates, and worksheets."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose
from samoloty.core.paper import PaperSize
from samoloty.drawing.mounting import draw_check_bar, mounted
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.pen import FINE, Pen
from samoloty.drawing.plot import copyable_grey
from samoloty.drawing.report import sheet_page
from samoloty.drawing.sheet import AnySheet
from samoloty.drawing.task import text_height
from samoloty.words.language import tr
from samoloty.words.match import name_of
from samoloty.words.rulebook import Rulebook

_CARD_WIDTH, _CARD_HEIGHT = page_size("A4")
_MARGIN = 2.6
_ABOVE_CUTOUTS, _BELOW_CUTOUTS = 6.2, 3.2
CUT, MARK = 0.06, 0.045  # The widths of a template's outline and of its ticks.


class Manual(NamedTuple):
    """A game's rules, with their pictures by name."""

    book: Rulebook
    figures: dict[str, Page]


class Cutouts(NamedTuple):
    """One pair's set of templates. Its height includes the gap to the next set."""

    width: float
    height: float
    advice: str
    draw: Callable[[Pen], None]


def cutout_pages(cutouts: Cutouts, size: PaperSize, sets: int | None) -> list[Page]:
    """One full page if `sets` is None."""
    width, height = page_size(size)
    a_page, left = int((height - _ABOVE_CUTOUTS - _BELOW_CUTOUTS) // cutouts.height), (width - cutouts.width) / 2

    def draw(pen: Pen, count: int) -> None:
        pen.text((left, 2.8), tr("Templates to cut out"), 1.3, pen.inks.seats[0])
        pen.text((left, 4.4), cutouts.advice, 0.7, fit=cutouts.width)
        for place in range(count):
            y = _ABOVE_CUTOUTS + place * cutouts.height
            if place:
                pen.line([(1.5, y - 0.7), (width - 1.5, y - 0.7)], pen.inks.pencil, MARK, (0.4, 0.3))
            with pen.frame(Pose(left, y, 0)):
                cutouts.draw(pen)
        draw_check_bar(pen, (left, height - 2.4))

    sets = sets or a_page
    return [Page(width, height, partial(draw, count=min(a_page, sets - done))) for done in range(0, sets, a_page)]


def from_a4(draw_a4: Callable[[Pen], None], size: PaperSize) -> Page:
    """An upright page with nothing to measure on it, scaled to the paper."""
    width, height = page_size(size)

    def draw(pen: Pen) -> None:
        with pen.frame(Pose(0, 0, 0), width / _CARD_WIDTH):
            draw_a4(pen)

    return Page(width, height, draw)


def copy_proof(page: Page) -> Page:
    """With a grid that a copier keeps."""

    def draw(pen: Pen) -> None:
        page.draw(Pen(pen.painter, pen.inks._replace(grid=copyable_grey(pen.inks)), pen.weight))

    return page._replace(draw=draw)


def rules_card(manual: Manual, size: PaperSize, notes: Sequence[tuple[str, str]] = ()) -> Page:
    """The rulebook's illustrated sections on one page. Up to two notes, each a heading and a text, go below."""
    return from_a4(partial(_draw_card, manual=manual, notes=notes), size)


def with_questions(position: AnySheet, seat: int, questions: Sequence[str]) -> list[Page]:
    """A worksheet. A question may hold {blank}, and {name} for the seat that the pupil plays."""
    sheet, blank = copy_proof(sheet_page(position)), "_" * 8
    lines = [tr("Name: {blank}").format(blank=blank * 4)]
    lines += [question.format(name=name_of(position.record.seats, seat), blank=blank) for question in questions]

    def draw_lines(pen: Pen, at: Point, width: float) -> None:
        for row, line in enumerate(lines):
            pen.text((at[0], at[1] + 1.55 * row), line, 0.75, fit=width)

    page = mounted(sheet, "A4", top=2)
    if page is sheet:
        return [sheet, Page(*page_size("A4"), partial(draw_lines, at=(3, 4), width=36))]

    def draw(pen: Pen) -> None:
        page.draw(pen)
        draw_lines(pen, ((page.width - sheet.width) / 2, sheet.height + 3.2), sheet.width)

    return [page._replace(draw=draw)]


def _draw_card(pen: Pen, manual: Manual, notes: Sequence[tuple[str, str]]) -> None:
    book, across = manual.book, _CARD_WIDTH - 2 * _MARGIN
    shown = [(section, manual.figures[section.figure]) for section in book.sections if section.figure]
    pen.text((_MARGIN, 3.2), tr("{game}: the rules").format(game=book.title), 1.7, pen.inks.seats[0])
    pen.paragraph((_MARGIN, _CARD_HEIGHT - 2.9), book.credit, 0.5, across, pen.inks.pencil)
    column = (across - 1.6) / 2
    foot = max((text_height(text, 0.7, column - 1) + 2.1 for _, text in notes), default=0)
    row = (_CARD_HEIGHT - 8.6 - foot) / ((len(shown) + 1) // 2)
    for index, (heading, text) in enumerate(notes):
        x, y = _MARGIN + index * (column + 1.6), _CARD_HEIGHT - 3.7 - foot
        pen.box(QRectF(x, y, column, foot), pen.inks.seats[0], 0.06, rounding=0.4)
        pen.text((x + 0.5, y + 0.95), heading, 1.0, pen.inks.seats[0], fit=column - 1)
        pen.paragraph((x + 0.5, y + 2.2), text, 0.7, column - 1)
    for index, (section, figure) in enumerate(shown):
        x, y = _MARGIN + index % 2 * (column + 1.6), 5.0 + index // 2 * row
        pen.line([(x, y), (x + column, y)], copyable_grey(pen.inks), FINE)
        pen.text((x, y + 0.95), f"{index + 1}. {section.title}", 1.0, pen.inks.seats[0], fit=column)
        scale = min(column / figure.width, (row - 2.9 - text_height(section.gist, 0.7, column)) / figure.height)
        with pen.frame(Pose(x + (column - figure.width * scale) / 2, y + 1.8, 0), scale):
            copy_proof(figure).draw(pen)
        pen.paragraph((x, y + 2.6 + figure.height * scale), section.gist, 0.7, column)
