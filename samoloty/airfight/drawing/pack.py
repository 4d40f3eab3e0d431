"""Airfight's pages of the paper kit: the pairs' sheets, cards and templates, and then the teacher's."""

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing import big_doll
from samoloty.airfight.drawing.doll import draw_outline
from samoloty.airfight.drawing.figures import FIGURES
from samoloty.airfight.drawing.plan import draw_pair_tallies, teachers_pages
from samoloty.airfight.drawing.templates import template_pages
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.setup import PRESETS, opening
from samoloty.airfight.words.card import card_book, card_notes
from samoloty.core.geometry import Pose
from samoloty.core.kit import Pack
from samoloty.core.paper import Paper, PaperSize
from samoloty.core.record import Seat
from samoloty.drawing.kit import Manual, copy_proof, rules_card
from samoloty.drawing.mounting import draw_check_bar
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.paper import draw_paper
from samoloty.drawing.pen import Pen
from samoloty.words.match import name_of


def pages(pack: Pack) -> list[Page]:
    preset, size, copies = pack.preset or next(iter(PRESETS)), pack.size, pack.pairs or 1
    options = PRESETS[preset]
    # On A5 the sky fills the page and leaves no margin for the dolls.
    sheets = [_sky(Paper()) if size == "A5" else _sheet(options, size)] * copies
    whole_page = [] if pack.pairs or size == "A5" else [_sky(Paper(size))]
    dolls = [_dolls(options)] * copies if size == "A5" else []
    cards = [rules_card(Manual(card_book(), FIGURES), size, card_notes(preset))] * copies
    templates = template_pages(size, pack.pairs)
    return [*sheets, *whole_page, *cards, *templates, *dolls, *teachers_pages(size, pack.pairs)]


def _sky(paper: Paper) -> Page:
    def draw(pen: Pen) -> None:
        draw_paper(pen, paper)
        for seat, plane in enumerate(opening(Options(paper)).planes):
            with pen.frame(plane.cross):
                draw_outline(pen, pen.inks.seats[seat], 0.06)
            x, y = plane.cross.ahead(-3).point
            pen.haloed_text((x, y + 3.5), name_of([Seat(), Seat()], seat), 0.7, pen.inks.seats[seat])

    return copy_proof(Page(paper.width, paper.height, draw))


def _sheet(options: Options, size: PaperSize) -> Page:
    """The sky at true scale, with the dolls beside it and the tallies below. Larger paper only adds margin."""
    (width, height), (least_width, least_height) = page_size(size, True), page_size("A4", True)
    sky = _sky(options.paper)

    def draw(pen: Pen) -> None:
        with pen.frame(Pose((width - least_width) / 2 + 1.5, (height - least_height) / 2 + 1.6, 0)):
            sky.draw(pen)
            pen.box(QRectF(0, 0, sky.width, sky.height), pen.inks.text, 0.08)
            draw_pair_tallies(pen, QRectF(0, sky.height + 0.5, sky.width, 7.2))
            draw_check_bar(pen, (0, sky.height + 8.7))
            for seat in (0, 1):
                with pen.frame(Pose(sky.width + 0.8, seat * (big_doll.HEIGHT + 1.3), 0)):
                    big_doll.draw_big_doll(pen, seat, options.full_hp(seat))

    return Page(width, height, draw)


def _dolls(options: Options) -> Page:
    width, height = page_size("A5", True)

    def draw(pen: Pen) -> None:
        for seat in (0, 1):
            with pen.frame(Pose(width * (0.25 + seat / 2) - big_doll.WIDTH / 2, 1.5, 0)):
                big_doll.draw_big_doll(pen, seat, options.full_hp(seat))
        draw_pair_tallies(pen, QRectF(2, big_doll.HEIGHT + 2, width - 4, 7.2))

    return Page(width, height, draw)
