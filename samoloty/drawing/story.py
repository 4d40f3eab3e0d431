"""The fight enlarged: as a comic strip that a stranger can follow, and as a poster."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import combinations, groupby

from PySide6.QtCore import QRectF

from samoloty.core.doodles import showing
from samoloty.core.geometry import Pose
from samoloty.drawing import lettering
from samoloty.drawing.free_pen import draw_doodles
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen
from samoloty.drawing.sheet import AnySheet
from samoloty.drawing.space import Space, middle_of
from samoloty.words.language import tr
from samoloty.words.match import title

POSTERS = ("A4", "A3")
MARGIN, GUTTER = 2.4, 0.9
_PANEL = 18.5  # Squares, roughly, each way.
_MOST_PANELS = 12
_TURNS_A_PANEL = 2  # More would be the knot again.
_CAPTION, _CAPTION_HEIGHT = 0.66, 4.6
_RIM = 0.4  # Squares shown beyond the page's edge.
_AT_CLOSE_QUARTERS = 10  # Squares.
_CLOSEST = 2.2  # Times the true scale.


def comic_pages(sheet: AnySheet, width: float, height: float) -> list[Page]:
    columns, rows = max(1, round((width - 2 * MARGIN) / _PANEL)), max(1, round((height - 2 * MARGIN) / _PANEL))
    a_page = columns * rows
    across, down = (width - 2 * MARGIN + GUTTER) / columns, (height - 2 * MARGIN - 1.2) / rows
    episodes = _episodes(sheet, a_page)

    def draw(pen: Pen, first: int) -> None:
        pen.text(
            (MARGIN, MARGIN), tr("{title}: the fight").format(title=title(sheet.record)), 1, fit=width - 2 * MARGIN
        )
        for place, steps in enumerate(episodes[first : first + a_page]):
            left, top = MARGIN + place % columns * across, MARGIN + 1.2 + place // columns * down
            _draw_panel(pen, sheet, steps, QRectF(left, top, across - GUTTER, down - _CAPTION_HEIGHT))

    return [Page(width, height, partial(draw, first=first)) for first in range(0, len(episodes), a_page)]


def poster(sheet: AnySheet, size: str) -> Page:
    record = sheet.record
    fight = sheet.fight_box(range(_first_encounter(sheet), record.cursor))
    width, height = page_size(size, landscape=fight.width() > 1.45 * fight.height())
    unit = min(width, height) / 42  # So that both sizes are one design.

    def draw(pen: Pen) -> None:
        room = width - 2 * MARGIN
        pen.text((width / 2, MARGIN + 0.8 * unit), title(record), 2.2 * unit, align="centre", fit=room)
        pen.text((width / 2, MARGIN + 2.9 * unit), sheet.log.subtitle(), 0.8 * unit, pen.inks.pencil, "centre", room)
        pen.text((width / 2, height - MARGIN - 0.5 * unit), sheet.log.standing(), 1.2 * unit, align="centre", fit=room)
        card = min((room + GUTTER) / len(record.seats) - GUTTER, 6.5 * unit / sheet.CARD_ASPECT)
        top = height - MARGIN - 2 * unit - card * sheet.CARD_ASPECT
        for seat in range(len(record.seats)):
            left = width / 2 + (seat - len(record.seats) / 2) * (card + GUTTER) + GUTTER / 2
            sheet.draw_card(pen, seat, QRectF(left, top, card, card * sheet.CARD_ASPECT))
        frame = QRectF(MARGIN, MARGIN + 4 * unit, room, top - MARGIN - 4.5 * unit)
        with _enlarged(pen, sheet, fight, frame, 6 * unit) as space:
            draw_doodles(pen, showing(record.doodles))
            sheet.draw_episode(pen, range(record.cursor), space)

    return Page(width, height, draw)


def _first_encounter(sheet: AnySheet) -> int:
    """How many steps were played before two planes came close, if they ever did. The approach would waste the page."""
    for cursor in range(sheet.record.cursor):
        planes = map(middle_of, type(sheet)(sheet.record.at(cursor)).plane_boxes())
        if any(math.dist(*pair) < _AT_CLOSE_QUARTERS for pair in combinations(planes, 2)):
            return cursor
    return 0


def _episodes(sheet: AnySheet, a_page: int) -> list[range]:
    """Runs of steps, a few whole turns in each. Of a very long game, the first, the last and the most eventful."""
    record = sheet.record
    turns = [list(steps) for _, steps in groupby(range(record.cursor), lambda index: record.state_after(index).turn)]
    if not any(map(sheet.trail_box, range(record.cursor))):
        return []
    count = min(len(turns), a_page * math.ceil(len(turns) / _TURNS_A_PANEL / a_page))  # Enough to fill whole pages.
    cuts = [turns[len(turns) * part // count][0] for part in range(count)] + [record.cursor]
    episodes = list(map(range, cuts, cuts[1:], strict=False))
    inner = sorted(episodes[1:-1], key=lambda steps: -sum(len(record.steps[index].events) for index in steps))
    return sorted({episodes[0], *inner[: _MOST_PANELS - 2], episodes[-1]}, key=lambda steps: steps.start)


def _draw_panel(pen: Pen, sheet: AnySheet, steps: range, frame: QRectF) -> None:
    then = type(sheet)(sheet.record.at(steps.stop))
    with _enlarged(pen, then, then.fight_box(steps), frame, _CLOSEST) as space:
        then.draw_episode(pen, steps, space)
    first, last = (sheet.record.state_after(index).turn for index in (steps.start, steps.stop - 1))
    turns = tr("Turn {first}") if first == last else tr("Turns {first}–{last}")
    pen.text((frame.left(), frame.bottom() + 0.6), turns.format(first=first, last=last), 0.78)
    lines = then.log.episode(steps)
    for size in (_CAPTION, 0.58, 0.5, 0.44, 0.38, 0.3):
        rows = sum(len(lettering.wrapped(line.text, size, frame.width())) for line in lines)
        if rows * size * lettering.LINE_SPACING <= _CAPTION_HEIGHT - 1.3:
            break
    y = frame.bottom() + 1.55
    for line in lines:
        ink = None if line.seat is None else pen.inks.seats[line.seat]
        y = pen.paragraph((frame.left(), y), line.text, size, frame.width(), ink)


@contextmanager
def _enlarged(pen: Pen, sheet: AnySheet, part: QRectF, frame: QRectF, closest: float) -> Iterator[Space]:
    """Draw in the sheet's own squares, with a part of it filling a frame. Gives the paper that shows there."""
    paper = sheet.record.options.paper
    page = QRectF(0, 0, paper.width, paper.height)
    part &= page.adjusted(-_RIM, -_RIM, _RIM, _RIM)
    scale = min(frame.width() / part.width(), frame.height() / part.height(), closest)
    shown = QRectF(0, 0, frame.width() / scale, frame.height() / scale)
    shown.moveCenter(part.center())
    shown.moveLeft(_on_the_page(shown.left(), shown.width(), paper.width))
    shown.moveTop(_on_the_page(shown.top(), shown.height(), paper.height))
    weight, pen.weight = pen.weight, pen.weight / max(1, scale) ** 0.35  # Lines grow less than the page does.
    with pen.frame(Pose(frame.left(), frame.top(), 0), scale):
        pen.painter.translate(-shown.left(), -shown.top())
        pen.painter.setClipRect(shown)
        draw_grid(pen, shown & page)
        pen.box(page, pen.inks.pencil, 0.06)
        yield Space(paper, shown)
    pen.weight = weight
    pen.box(frame, pen.inks.text, 0.05)


def _on_the_page(start: float, length: float, page: float) -> float:
    return min(max(start, -_RIM), page + _RIM - length) if length < page + 2 * _RIM else (page - length) / 2
