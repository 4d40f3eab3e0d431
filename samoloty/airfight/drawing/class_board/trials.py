"""Ten duels beside two hundred, and under each what the earlier trials gave."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.class_board import panel
from samoloty.airfight.drawing.class_board.panel import HEADING, SMALL, TEXT
from samoloty.airfight.drawing.marks import draw_triangle
from samoloty.airfight.rules.class_board.trials import FEW, MANY, Trial, Winner, starters_share
from samoloty.airfight.words.class_board import out_of, percent
from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pen import Pen
from samoloty.words.language import tr

_WIDTH, _TOP, _TALL, _FLOOR, _DOT = 17.5, 5.6, 7, 18.3, 0.28
_PLACES = {FEW: (1.5, 5), MANY: (21, 25)}  # The left side, and the duels to a row.


def draw_trials(pen: Pen, trials: Sequence[Trial]) -> None:
    """The last is shown in full."""
    panel.draw_squared(pen)
    panel.draw_heading(pen, tr("How often does the starter win?"))
    if trials:
        pen.text((38.5, 1.3), tr("seed {number}").format(number=trials[-1].seed), SMALL, align="right")
    key: dict[Winner, str] = {0: tr("the starter won"), 1: tr("the other player won"), None: tr("a draw")}
    for place, (winner, meaning) in enumerate(key.items()):
        _draw_winner(pen, (2 + 12 * place, 2.9), winner, 0.8)
        pen.text((2.7 + 12 * place, 2.9), meaning, SMALL)
    for size in _PLACES:
        _draw_latest(pen, size, trials[-1].samples[size] if trials else ())
        _draw_spread(pen, size, trials)
    pen.text(
        (20, 20.3), tr("Each dot is the starter's share in one trial; the ring is the latest."), SMALL, align="centre"
    )


def _draw_latest(pen: Pen, size: int, winners: tuple[Winner, ...]) -> None:
    (left, abreast), share = _PLACES[size], starters_share(winners)
    across, down = (_WIDTH - 0.4) / abreast, (_TALL - 0.4) * abreast / size
    pen.text((left, _TOP - 0.9), tr("%n duel(s)", "", size), HEADING)
    if winners:
        pen.text((left + _WIDTH, _TOP - 0.9), percent(share.value), HEADING, pen.inks.seats[0], "right")
        pen.text((left + _WIDTH - 3.4, _TOP - 0.85), out_of(share), TEXT, pen.inks.seats[0], "right")
    pen.box(QRectF(left, _TOP, _WIDTH, _TALL), pen.inks.text, 0.06, pen.inks.paper, 0.3)
    for place, winner in enumerate(winners):
        row, column = divmod(place, abreast)
        _draw_winner(pen, (left + 0.2 + (column + 0.5) * across, _TOP + 0.2 + (row + 0.5) * down), winner, 0.78 * down)


def _draw_winner(pen: Pen, at: Point, winner: Winner, size: float) -> None:
    with pen.frame(Pose(*at, 0), size):
        if winner is None:
            pen.line([(-0.25, 0), (0.25, 0)], pen.inks.text, 0.12)
        else:
            draw_triangle(pen, Pose(0, -0.5, 0), winner, pen.inks.seats[winner], 0.09)


def _draw_spread(pen: Pen, size: int, trials: Sequence[Trial]) -> None:
    left, length, ink = _PLACES[size][0] + 0.75, _WIDTH - 1.5, pen.inks.seats[0]
    panel.draw_axis(pen, (left, _FLOOR), length, panel.percents(25))
    whole = [trial for trial in trials if len(trial.samples[size]) == size]
    xs = [left + length * starters_share(trial.samples[size]).part / size for trial in whole]
    for trial, place in zip(whole, panel.stacked(xs, _FLOOR, _FLOOR - _TOP - _TALL - 0.3, _DOT), strict=True):
        pen.circle(place, _DOT - 0.04, ink, 0.1, pen.inks.paper if trial is trials[-1] else ink)
