"""What every phone shows between two steps, drawn with the same pen as the desk's sheet."""

import re
from collections.abc import Callable

from PySide6.QtCore import QLocale, QRectF

from samoloty.core.doodles import showing
from samoloty.drawing.exports import svg
from samoloty.drawing.free_pen import draw_doodles
from samoloty.drawing.inks import COLOUR
from samoloty.drawing.pages import Page
from samoloty.drawing.paper import draw_paper
from samoloty.drawing.pen import Pen
from samoloty.drawing.space import Space
from samoloty.irim.drawing.sheet import SortieSheet
from samoloty.irim.drawing.verdict import verdict
from samoloty.irim.rules.events import Sortie
from samoloty.irim.web.messages import Drawing, LogLine, Papers, Scene
from samoloty.irim.words.log import turn_title
from samoloty.irim.words.phones import page_words
from samoloty.irim.words.rulebook import rulebook
from samoloty.words.log import Line
from samoloty.words.match import name_of, title

_STEPS_SHOWN = 8  # While the game is on. A phone's wait for a turn must not grow with the game.
# Qt writes empty groups, and a font for every group though each text names its own. A browser would work through them.
_NEEDLESS = re.compile(r'<g [^>]*>\s*</g>|font-family="[^>]*\n(?=>)| vector-effect="none"')
_CARD = QRectF(0, 0, 11.4, 9.4)


def drawn(width: float, height: float, draw: Callable[[Pen], None]) -> str:
    """The page has our font, so text stays text, at a tenth of the size of its outlines."""
    return _NEEDLESS.sub("", svg(Page(width, height, draw), "", outline_text=False).decode())


def scene(record: Sortie) -> Scene:
    sheet, paper, over = SortieSheet(record), record.options.paper, bool(record.state.ending)

    def draw_fight(pen: Pen) -> None:
        draw_paper(pen, paper)
        for index in _steps_shown(record):
            sheet.draw_trail(pen, index, 1 if index in sheet.latest_steps() else sheet.old_ink)
        draw_doodles(pen, showing(record.doodles))
        sheet.lay_out(sheet.latest_steps(), Space(paper))(pen)

    return Scene(
        language=QLocale().bcp47Name(),
        words=page_words(),
        title=title(record),
        heading=turn_title(record, record.state),
        page=(0, 0, paper.width, paper.height),
        sheet=drawn(paper.width, paper.height, sheet.draw if over else draw_fight),
        dice=_dice(sheet),
        over=over,
    )


def papers(record: Sortie) -> Papers:
    sheet = SortieSheet(record)
    return Papers(
        cards=[_card(sheet, seat) for seat in range(len(record.seats))],
        log=[_line(line) for index in reversed(_steps_shown(record)) for line in sheet.log.lines(index)],
        rules=_rules(),
    )


def _steps_shown(record: Sortie) -> range:
    return range(max(0, record.cursor - _STEPS_SHOWN), record.cursor)


def _card(sheet: SortieSheet, seat: int) -> Drawing:
    told = f"{name_of(sheet.record.seats, seat)}: {sheet.describe_card(seat)}"
    return Drawing(drawn(_CARD.width(), _CARD.height(), lambda pen: sheet.draw_card(pen, seat, _CARD)), told)


def _dice(sheet: SortieSheet) -> Drawing | None:
    if not (page := verdict(sheet.record)):
        return None
    return Drawing(drawn(*page), " ".join(line.text for line in sheet.log.lines(sheet.record.cursor - 1)))


def _rules() -> list[LogLine]:
    lines = []
    for section in rulebook().sections:
        if section.figure:  # The one without is about the desk's own controls.
            lines += [Line(section.title, heading=True), Line(section.gist)]
            lines += [Line(rule) for _, rule in section.details()]
    return list(map(_line, lines))


def _line(line: Line) -> LogLine:
    return LogLine(line.text, COLOUR.text if line.seat is None else COLOUR.seats[line.seat], line.heading)
