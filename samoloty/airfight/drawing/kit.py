"""Airfight's pages of the paper kit, and the worksheet for a prepared position."""

from samoloty.airfight.drawing.aids import arc
from samoloty.airfight.drawing.doll import draw_doll
from samoloty.airfight.drawing.figures import manual
from samoloty.airfight.drawing.sheet import DuelSheet
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.flight import DEGREES_PER_HP, Course, fly, turning_radius
from samoloty.airfight.rules.gunnery import DOT_DISTANCE
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.setup import opening
from samoloty.core.geometry import Pose
from samoloty.core.paper import Paper, PaperSize
from samoloty.drawing.decoration import draw_ruler
from samoloty.drawing.kit import rules_card, with_questions
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.paper import draw_paper
from samoloty.drawing.pen import FINE, LINE, Pen
from samoloty.drawing.report import draw_check_bar, mounted
from samoloty.words.language import number, tr

_STRIP = 1.5  # How wide a template is.
_TEMPLATES_WIDTH, _TEMPLATES_HEIGHT = 25, 36


def pages(size: PaperSize) -> list[Page]:
    usual = [] if size == "A5" else [mounted(_blank(Paper()), size)]
    return [*usual, _blank(Paper(size)), rules_card(manual(), size), _templates(size)]


def worksheet(record: Duel) -> list[Page]:
    questions = (
        tr("1. Draw the best flight for {name}. Length: {blank} squares. Turn: {blank} degrees."),
        tr("2. Place a dot for each gun by eye, then rule the lines. Hits: {blank}"),
        tr("3. Carry each hit over to the doll. Zones: {blank}{blank}{blank}"),
    )
    return with_questions(DuelSheet(record), record.state.seat, questions)


def _blank(paper: Paper) -> Page:
    def draw(pen: Pen) -> None:
        draw_paper(pen, paper)
        for seat, plane in enumerate(opening(Options(paper)).planes):
            with pen.frame(plane.cross):
                draw_doll(pen, plane.hp, plane.hp.fuel, pen.inks.seats[seat], FINE)
            x, y = plane.cross.ahead(-3.6).point
            y += -6.5 if seat else 4
            for row, text in enumerate((tr("Pilot:") + " " + "_" * 16, tr("leaks: oil ( )  fuel ( )"))):
                pen.text((x - 3.6, y + 1.1 * row), text, 0.55, pen.inks.pencil, fit=7.4)
            pen.text((x - 3.6, y + 2.2), tr("speed lost:") + " 1  2  3  4  5  6", 0.55, pen.inks.pencil, fit=7.4)

    return Page(paper.width, paper.height, draw)


def _templates(size: PaperSize) -> Page:
    width, height = page_size(size)

    def draw(pen: Pen) -> None:
        with pen.frame(Pose((width - _TEMPLATES_WIDTH) / 2, 3, 0)):
            pen.text((0, 0), tr("Templates to cut out"), 1.2, pen.inks.seats[0])
            advice = tr(
                "Lay the arrow at your nose and draw no tighter than the ticked edge; each tick is one square. "
                "For a left turn, turn the template over."
            )
            pen.paragraph((0, 1.4), advice, 0.6, _TEMPLATES_WIDTH)
            for steering in range(1, 7):
                _draw_turning(pen, steering, Pose(1 + (steering - 1) % 3 * 8.4, 10.2 + (steering - 1) // 3 * 7.4, 0))
            _draw_sector(pen, Pose(5, 28.5, 0))
            advice = tr(
                "Put the point on a gun, with the middle line along your heading. The dot must lie inside, on the "
                "small arc. Place it by eye first, and check afterwards."
            )
            pen.paragraph((11, 23.6), advice, 0.6, _TEMPLATES_WIDTH - 11)
            edge = Pose(0.6, 31, 90)
            draw_ruler(pen, edge, 24, pen.inks.paper)
            for square in range(25):
                pen.text(edge.to_page((1, -square)), str(square), 0.45, align="centre")
            draw_check_bar(pen, (0, _TEMPLATES_HEIGHT - 0.6))

    return Page(width, height, draw)


def _draw_turning(pen: Pen, steering: int, start: Pose) -> None:
    ink, rate = pen.inks.seats[0], DEGREES_PER_HP * steering
    poses = [start.along_arc(step / 8, rate * step / 8) for step in range(49)]
    inner = [pose.to_page((_STRIP, 0)) for pose in poses]
    pen.shape([pose.point for pose in poses] + inner[::-1], pen.inks.pencil, FINE, pen.inks.faded(ink, 0.06))
    pen.line(fly(start, Course(6, (rate,))).points, ink, LINE)
    for square, tick in enumerate(poses[8::8], 1):
        pen.line([tick.point, tick.to_page((0.35, 0))], ink, FINE)
        pen.text(tick.to_page((0.58, 0.22)), str(square), 0.4, ink, "centre")
    pen.shape([start.to_page(corner) for corner in ((0.3, -0.6), (0.12, -0.1), (0.48, -0.1))], None, fill=ink)
    pen.text(poses[14].to_page((1.05, 0)), str(steering), 0.8, pen.inks.seats[1], "centre")
    text = tr("steering {steering}, radius {radius}").format(steering=steering, radius=number(turning_radius(steering)))
    pen.text((start.x, start.y + 0.8), text, 0.5, fit=7)


def _draw_sector(pen: Pen, gun: Pose) -> None:
    ink = pen.inks.seats[0]
    pen.shape([gun.point, *map(gun.to_page, arc(6.5))], ink, FINE, pen.inks.faded(ink, 0.06))
    pen.line(map(gun.to_page, arc(DOT_DISTANCE)), ink, LINE)
    pen.line([gun.point, gun.ahead(6.5).point], ink, FINE, (0.2, 0.2))
    for side in (-1, 1):
        pen.text(gun.to_page((1.7 * side, -4.4)), "45°", 0.7, align="centre")
