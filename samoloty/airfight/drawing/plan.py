"""The teacher's two pages, and the tallies that each pair keeps for them."""

from PySide6.QtCore import QRectF

from samoloty.airfight.words import plan, tallies
from samoloty.core.geometry import Point
from samoloty.core.kit import MOST_PAIRS
from samoloty.core.paper import PaperSize
from samoloty.drawing import lettering
from samoloty.drawing.kit import from_a4
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import Pen
from samoloty.drawing.tables import draw_table
from samoloty.drawing.task import draw_blank
from samoloty.words.language import tr

_LEFT, _WIDTH, _TEXT = 2.6, 36.8, 0.76


def teachers_pages(size: PaperSize, pairs: int | None) -> list[Page]:
    return [from_a4(_draw_plan, size), from_a4(lambda pen: _draw_class_tally(pen, pairs or MOST_PAIRS), size)]


def draw_pair_tallies(pen: Pen, box: QRectF) -> None:
    def part(start: float, share: float) -> QRectF:
        return QRectF(box.left() + start * box.width(), box.top() + 1.2, share * box.width(), box.height() - 1.2)

    shots = tr("Each shot, by its distance to the enemy")
    draw_table(pen, part(0, 0.42), shots, tallies.outcomes(), tallies.distances(), 5.6)
    draw_table(pen, part(0.44, 0.34), tr("Turns in which both guns fired"), tallies.salvoes(), [""])
    draw_table(pen, part(0.8, 0.2), tr("10 tosses of a coin"), tallies.faces(), [""])
    # The row that the pair has in the class's table. Blank, so that one sheet can be copied for all.
    draw_blank(pen, (box.left() + 0.8 * box.width(), box.bottom() + 1.1), tr("Pair number:"), 0.2 * box.width())


def _draw_plan(pen: Pen) -> None:
    ink = pen.inks.seats[0]
    pen.text((_LEFT, 3.2), tr("A 45-minute lesson"), 1.7, ink)
    y = pen.paragraph((_LEFT, 5.3), plan.preparation(), _TEXT, _WIDTH)
    for stage in plan.stages():
        pen.line([(_LEFT, y), (_LEFT + _WIDTH, y)], pen.inks.text, 0.04)
        pen.text((_LEFT, y + 0.95), stage.title, 0.95, ink, fit=5.6)
        pen.text((_LEFT, y + 2.1), tr("{start}–{end} min").format(start=stage.start, end=stage.end), _TEXT)
        rows = {tr("Do:"): stage.do, tr("Ask:"): stage.ask, tr("Answer:"): stage.answer, tr("With pi:"): stage.with_pi}
        top, y = y, y + 0.95
        for label, text in rows.items():
            if text:
                pen.text((12.2, y), label, _TEXT, ink, "right", fit=3.6)
                y = pen.paragraph((12.7, y), text, _TEXT, _LEFT + _WIDTH - 12.7) + 0.3
        y = max(y - 0.2, top + 3)
    pen.line([(_LEFT, y), (_LEFT + _WIDTH, y)], pen.inks.text, 0.04)
    pen.paragraph((_LEFT, y + 1), plan.homework(), _TEXT, _WIDTH)


def _draw_class_tally(pen: Pen, pairs: int) -> None:
    pen.text((_LEFT, 3.2), tr("The class's results"), 1.7, pen.inks.seats[0])
    advice = tr("Class board › Tallies has the same columns, and works out the shares.")
    pen.text((_LEFT + _WIDTH, 3.3), advice, 0.65, align="right", fit=0.62 * _WIDTH)
    names = [tallies.pair_name(pair) for pair in range(pairs)] + [tr("Total")]
    height, x, stub = 1.3 + len(names) * min(2.2, 34 / len(names)), _LEFT, 3.4
    for title, columns in tallies.tables():
        width = stub + 3.55 * len(columns)
        draw_table(pen, QRectF(x, 6.4, width, height), title, columns, names if stub else [""] * len(names), stub)
        x, stub = x + width + 0.48, 0
    sums = (
        tr("Near shots: hits / all near shots ="),
        tr("Far shots: hits / all far shots ="),
        tr("The coin: heads / all tosses ="),
        tr("One gun of the two: p = (2 × turns with 2 hits + turns with 1 hit) / (2 × all these turns) ="),
        tr("At least one hit, if the guns were independent: 1 – (1 – p) × (1 – p) ="),
        tr("At least one hit, as counted: turns with 1 or 2 hits / all these turns ="),
    )
    for row, text in enumerate(sums):
        _draw_sum(pen, (_LEFT, height + 8.6 + 2.3 * row), text)


def _draw_sum(pen: Pen, at: Point, text: str) -> None:
    x, y = at
    width = min(lettering.width_of(text, 0.76), _WIDTH - 5)
    pen.text(at, text, 0.76, fit=width)
    pen.box(QRectF(x + width + 0.4, y - 0.8, 4.6, 1.6), pen.inks.text, 0.04, rounding=0.25)
