"""Sets of templates to cut out: every turn, a ruler for straight flight, and the firing arc."""

from collections.abc import Sequence

from samoloty.core.geometry import ORIGIN, Point, Pose
from samoloty.core.paper import PaperSize
from samoloty.drawing.kit import CUT, MARK, Cutouts, cutout_pages
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.pen import Pen
from samoloty.irim.drawing.figures import either_way
from samoloty.irim.rules.gunnery import BAND, HALF_ARC, MOST_DICE
from samoloty.irim.rules.manoeuvres import TURN_TABLE, Manoeuvre
from samoloty.irim.rules.model import SPEEDS
from samoloty.words.language import tr

_WIDE, _HANDLE, _PITCH, _SHOULDER = 3.8, 3.2, 4.2, 0.45
_ROWS = (2.9, 11.8)  # Where each row's flights start.
_TURNS_WIDTH, _TURNS_HEIGHT = 5 * _PITCH + _WIDE, _ROWS[1] + _HANDLE
_REACH, _ARC_WIDTH = MOST_DICE * BAND, 11.6


def template_pages(size: PaperSize, sets: int | None) -> list[Page]:
    beside = page_size(size)[0] > _TURNS_WIDTH + _ARC_WIDTH + 4
    x, y = (_TURNS_WIDTH + 0.6 + _ARC_WIDTH / 2, _REACH) if beside else (_TURNS_WIDTH / 2, _TURNS_HEIGHT + 1 + _REACH)

    def draw(pen: Pen) -> None:
        # A break has the path of the plain turn with its length and angle.
        turns = [turn for row in TURN_TABLE.values() for turn in row if turn.angle and not turn.is_break]
        for place, turn in enumerate([*turns, None]):
            with pen.frame(Pose(place % 6 * _PITCH, _ROWS[place // 6], 0)):
                _draw_turn(pen, turn) if turn else _draw_ruler(pen)
        with pen.frame(Pose(x, y, 0)):
            _draw_firing_arc(pen)

    advice = tr("One set for each pair. Cut along the outlines. The rules card tells how to use them.")
    width = _TURNS_WIDTH + (0.6 + _ARC_WIDTH) * beside
    return cutout_pages(Cutouts(width, y + 1.4, advice, draw), size, sets)


def _draw_turn(pen: Pen, turn: Manoeuvre) -> None:
    """At both ends of the path a short edge lies square to the heading, so that the next template can follow on."""
    start = Pose(0, 0, 0)
    path, (x, y) = turn.path_from(start), turn.end_from(start).to_page((_SHOULDER, 0))
    _draw_body(pen, path, [(x, y), (_WIDE, y)], either_way(turn))


def _draw_ruler(pen: Pen) -> None:
    longest = SPEEDS[-1]
    _draw_body(pen, [(0, 0), (0, -longest)], [(_WIDE, -longest)], tr("straight", "template"))
    for square in SPEEDS:
        pen.line([(0, -square), (0.45, -square)], pen.inks.seats[0], MARK)
        pen.text((0.85, -square + 0.4 * (square == longest)), str(square), 0.55, align="centre")


def _draw_body(pen: Pen, path: Sequence[Point], top: list[Point], name: str) -> None:
    ink = pen.inks.seats[0]
    pen.shape([*path, *top, (_WIDE, _HANDLE), (_SHOULDER, _HANDLE), (_SHOULDER, 0)], ink, CUT)
    pen.line(path, ink, 2 * CUT)
    pen.shape([(0.36, -0.45), (0.2, -0.1), (0.48, -0.1)], None, fill=ink)
    pen.text(((_WIDE + _SHOULDER) / 2, _HANDLE / 2), name, 0.95, pen.inks.seats[1], "centre", _WIDE - _SHOULDER - 0.4)


def _draw_firing_arc(pen: Pen) -> None:
    ink = pen.inks.seats[0]
    pen.shape([(0, 0), *ORIGIN.rim(_REACH, -HALF_ARC, HALF_ARC)], ink, CUT)
    for band in range(MOST_DICE):
        if band:
            pen.line(ORIGIN.rim(band * BAND, -HALF_ARC, HALF_ARC), ink, MARK)
        pen.line([(0, -BAND * band - 0.5), (0, -BAND * band - 2.6)], ink, MARK, (0.3, 0.2))
        pen.text((0, -BAND * (band + 0.75)), tr("%n die/dice", "", MOST_DICE - band), 0.8, align="centre", fit=2.6)
