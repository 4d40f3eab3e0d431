"""The pages of Skies Over Irim in the paper kit."""

from functools import partial

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Pose
from samoloty.core.kit import Pack
from samoloty.core.paper import Paper, PaperSize
from samoloty.drawing.kit import MARK, copy_proof, rules_card
from samoloty.drawing.mounting import draw_check_bar
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.paper import draw_paper
from samoloty.drawing.pen import Pen
from samoloty.irim.drawing.big_card import (
    DOLL_HEIGHT,
    DOLL_WIDTH,
    GAUGES_HEIGHT,
    GAUGES_WIDTH,
    draw_big_doll,
    draw_gauges,
)
from samoloty.irim.drawing.figures import manual
from samoloty.irim.drawing.marks import draw_crane, draw_dart
from samoloty.irim.drawing.templates import template_pages
from samoloty.irim.rules.setup import PRESETS, starts
from samoloty.irim.words.card import card_notes
from samoloty.words.language import tr


def pages(pack: Pack) -> list[Page]:
    size, copies = pack.size, pack.pairs or 1
    # With nothing chosen the sky fills the page, and it never outgrows the page.
    paper = PRESETS[pack.preset or next(iter(PRESETS))].paper if pack.preset or pack.pairs else Paper(size)
    paper = min(paper, Paper(size), key=lambda each: each.width)
    fills_the_page = paper.size == size
    pilots = 4 if fills_the_page and size != "A5" and not pack.pairs else 2
    sky = _sky(paper, pilots)
    sheets = [sky if fills_the_page else _sheet(sky, size)] * copies
    dolls = _doll_pages(size, [*range(0, pilots, 2)] * copies) if fills_the_page else []
    cards = [rules_card(manual(), size, card_notes())] * copies
    return [*sheets, *cards, *template_pages(size, pack.pairs), *dolls]


def _sky(paper: Paper, pilots: int) -> Page:
    def draw(pen: Pen) -> None:
        draw_paper(pen, paper)
        for seat, pose in enumerate(starts(paper, pilots)):
            draw_crane(pen, pose, seat, pen.inks.seats[seat])
        for fewer in range(2, pilots):
            _mark_starts(pen, paper, fewer)

    return copy_proof(Page(paper.width, paper.height, draw))


def _mark_starts(pen: Pen, paper: Paper, pilots: int) -> None:
    """In pencil, where fewer pilots start than the sheet has cards for."""
    for seat, pose in enumerate(starts(paper, pilots)):
        draw_dart(pen, pose, seat, pen.inks.pencil)
        label = tr("pilot {seat} of {pilots}").format(seat=seat + 1, pilots=pilots)
        pen.haloed_text((pose.x, pose.y + 1.4), label, 0.5, pen.inks.pencil)


def _sheet(sky: Page, size: PaperSize) -> Page:
    """The sky at true scale, with the dolls beside it and the gauges below. Larger paper only adds margin."""
    width, height = page_size(size, True)
    beside, below = 0.8 + DOLL_WIDTH, 1.5 + GAUGES_HEIGHT

    def draw(pen: Pen) -> None:
        with pen.frame(Pose((width - sky.width - beside) / 2, (height - sky.height - below) / 2, 0)):
            sky.draw(pen)
            pen.box(QRectF(0, 0, sky.width, sky.height), pen.inks.text, 0.08)
            for seat in (0, 1):
                with pen.frame(Pose(sky.width + 0.8, seat * (DOLL_HEIGHT + 0.8), 0)):
                    draw_big_doll(pen, seat)
                with pen.frame(Pose(seat * (sky.width - GAUGES_WIDTH), sky.height + 0.4, 0)):
                    draw_gauges(pen, seat)
            draw_check_bar(pen, (0, sky.height + below - 0.3))

    return Page(width, height, draw)


def _doll_pages(size: PaperSize, first_seats: list[int]) -> list[Page]:
    """For skies that leave no margin. Two pilots take an A5, so larger paper holds two such, to be cut apart."""
    wide, tall = page_size("A5", True)
    width, height = page_size(size, size == "A5")
    a_page = 1 if size == "A5" else 2

    def draw(pen: Pen, firsts: list[int]) -> None:
        for place, first in enumerate(firsts):
            top = place * height / a_page
            if place:
                pen.line([(1.5, top), (width - 1.5, top)], pen.inks.pencil, MARK, (0.4, 0.3))
            for side in (0, 1):
                middle = width / 2 + (side - 0.5) * (wide / 2 - 0.8)
                with pen.frame(Pose(middle - DOLL_WIDTH / 2, top + 1.8, 0)):
                    draw_big_doll(pen, first + side)
                with pen.frame(Pose(middle - GAUGES_WIDTH / 2, top + tall - GAUGES_HEIGHT - 1.8, 0)):
                    draw_gauges(pen, first + side)

    starts_at = range(0, len(first_seats), a_page)
    return [Page(width, height, partial(draw, firsts=first_seats[at : at + a_page])) for at in starts_at]
