"""The pages of Skies Over Irim in the paper kit."""

from samoloty.core.geometry import Pose
from samoloty.core.kit import Pack
from samoloty.core.paper import Paper, PaperSize
from samoloty.drawing.kit import copy_proof, rules_card, with_questions
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.paper import draw_paper
from samoloty.drawing.pen import FINE, LINE, Pen
from samoloty.drawing.report import draw_check_bar, mounted
from samoloty.irim.drawing.aids import draw_arc
from samoloty.irim.drawing.card import draw_blank_card
from samoloty.irim.drawing.figures import FIGURES, either_way, manual
from samoloty.irim.drawing.marks import draw_crane, draw_dart
from samoloty.irim.drawing.sheet import SortieSheet, card_box
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.manoeuvres import TURN_TABLE, Manoeuvre
from samoloty.irim.rules.model import Craft
from samoloty.irim.rules.setup import PRESETS, starts
from samoloty.irim.words import game_title
from samoloty.words.language import tr

_STRIP = 1.5  # How wide a template is.
_TEMPLATES_WIDTH, _TEMPLATES_HEIGHT = 25, 36


def pages(pack: Pack) -> list[Page]:
    size, copies = pack.size, pack.pairs or 1
    # With nothing chosen the sky fills the page, and it never outgrows the page.
    paper = PRESETS[pack.preset or next(iter(PRESETS))].paper if pack.preset or pack.pairs else Paper(size)
    sheet = mounted(_blank(min(paper, Paper(size), key=lambda each: each.width)), size)
    return [page for page in (sheet, rules_card(manual(), size), _templates(size)) for _ in range(copies)]


def worksheet(record: Sortie) -> list[Page]:
    questions = (
        tr("1. Write the best order for {name}. Throttle: {blank} Pitch: {blank} Turn: {blank}"),
        tr("2. Draw it, and let the others fly straight on. Speed: {blank} Strain: {blank}"),
        tr("3. Lay the arc. Dice: {blank} The chance that one die hits: {blank}"),
    )
    return with_questions(SortieSheet(record), 0, questions)


def _blank(paper: Paper) -> Page:
    def draw(pen: Pen) -> None:
        draw_paper(pen, paper)
        pen.haloed_text((paper.width / 2, 1.5), game_title(), 1.0, pen.inks.text)
        most = 2 if paper.size == "A5" else 4
        for seat, pose in enumerate(starts(paper, most)):
            pen.box(card_box(paper, seat), None, fill=pen.inks.paper)  # The dark grid would drown its small print.
            draw_blank_card(pen, seat, card_box(paper, seat))
            draw_crane(pen, pose, seat, pen.inks.seats[seat])
        for pilots in range(2, most):
            _mark_starts(pen, paper, pilots)

    return copy_proof(Page(paper.width, paper.height, draw))


def _mark_starts(pen: Pen, paper: Paper, pilots: int) -> None:
    """In pencil, where fewer pilots start than the sheet has cards for."""
    for seat, pose in enumerate(starts(paper, pilots)):
        draw_dart(pen, pose, seat, pen.inks.pencil)
        label = tr("pilot {seat} of {pilots}").format(seat=seat + 1, pilots=pilots)
        pen.haloed_text((pose.x, pose.y + 1.4), label, 0.5, pen.inks.pencil)


def _templates(size: PaperSize) -> Page:
    width, height = page_size(size)
    # Breaks and the 2x90 share a path, and straight flight needs only a ruler.
    turns = [turn for row in TURN_TABLE.values() for turn in row if turn.angle and not turn.is_break]

    def draw(pen: Pen) -> None:
        with pen.frame(Pose((width - _TEMPLATES_WIDTH) / 2, 3, 0)):
            pen.text((0, 0), tr("{game}: templates").format(game=game_title()), 1.2, pen.inks.seats[0])
            advice = tr(
                "Lay the arrow's corner on your craft, pointing your way, and draw along the bold edge. For a left "
                "turn, turn the template over. Breaks use 2x90; straight flight uses a ruler."
            )
            pen.paragraph((0, 1.4), advice, 0.6, _TEMPLATES_WIDTH)
            for index, turn in enumerate(turns):
                row, column = divmod(index + 1, 6)
                _draw_turn(pen, turn, Pose(1.8 + 4.15 * column - (0 if row else 4.15), 14.2 if row else 6.8, 0))
            craft = Craft(Pose(6, 32.5, 0))
            draw_arc(pen, craft, pen.inks.seats[0], 0.6)
            advice = tr("Put the arc's point on your craft, along your heading. An enemy's centre must lie inside.")
            pen.paragraph((13, 18), advice, 0.6, _TEMPLATES_WIDTH - 13)
            with pen.frame(Pose(11, 26.5, 0)):
                FIGURES["turns"].draw(pen)
            draw_check_bar(pen, (0, _TEMPLATES_HEIGHT - 0.6))

    return Page(width, height, draw)


def _draw_turn(pen: Pen, turn: Manoeuvre, start: Pose) -> None:
    """The strip lies outside the turn: some turns are tighter than it is wide."""
    ink = pen.inks.seats[0]
    poses = [start.along_arc(turn.length * step / 24, turn.angle * step / 24) for step in range(25)]
    outer = [pose.to_page((-_STRIP, 0)) for pose in poses]
    pen.shape([pose.point for pose in poses] + outer[::-1], pen.inks.pencil, FINE, pen.inks.faded(ink, 0.06))
    pen.line(turn.path_from(start), ink, 1.5 * LINE)
    pen.shape([start.to_page(corner) for corner in ((-0.28, -0.45), (-0.43, -0.08), (-0.13, -0.08))], None, fill=ink)
    pen.text(poses[14].to_page((-0.55 * _STRIP, 0)), either_way(turn), 0.45, align="centre", fit=0.85 * _STRIP)
