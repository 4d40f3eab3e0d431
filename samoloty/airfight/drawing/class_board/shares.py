"""The class's tallies pooled: its shots as bars, and its coin as a running share."""

import math

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.class_board import panel
from samoloty.airfight.drawing.class_board.panel import HEADING, SMALL, TEXT, THICK
from samoloty.airfight.rules.class_board.tallies import TOSSES, Share, Tally, running, tosses
from samoloty.airfight.words.class_board import Bar, out_of, percent, shot_bars
from samoloty.core.geometry import Point
from samoloty.drawing.pen import Pen
from samoloty.words.language import tr

_BAR_LEFT, _BAR_LENGTH, _BAR_PITCH = 14, 16, 2.5
_CHART = QRectF(4, 4, 34, 14)


def draw_shots(pen: Pen, tallies: tuple[Tally, ...]) -> None:
    panel.draw_squared(pen)
    y = 1.3
    for ink, (heading, bars) in zip(pen.inks.seats, shot_bars(tallies).items(), strict=False):
        panel.draw_heading(pen, heading, y)
        for row, bar in enumerate(bars):
            _draw_bar(pen, y + 2.4 + row * _BAR_PITCH, bar, ink)
        y += 1.2 + len(bars) * _BAR_PITCH
        panel.draw_axis(pen, (_BAR_LEFT, y), _BAR_LENGTH, panel.percents(25))
        y += 2.8


def draw_coin(pen: Pen, tallies: tuple[Tally, ...]) -> None:
    own, (ink, red) = tosses(tallies), pen.inks.seats[:2]
    so_far = running(own)
    thrown = max(so_far[-1].whole if so_far else 0, 5 * TOSSES)
    step = TOSSES * math.ceil(thrown / (14 * TOSSES))
    most = step * math.ceil(thrown / step)

    def at(count: int, share: Share) -> Point:
        return _CHART.left() + _CHART.width() * count / most, _CHART.bottom() - _CHART.height() * (share.value or 0)

    panel.draw_squared(pen)
    panel.draw_heading(pen, tr("The share of heads"))
    _draw_chart(pen, {count / most: str(count) for count in range(0, most + 1, step)})
    points = [at(total.whole, total) for total in so_far]
    pen.line(points, ink, THICK)
    for point, total, share in zip(points, so_far, own, strict=True):
        pen.circle(at(total.whole, share), 0.36, red, 0.09)
        pen.circle(point, 0.24, None, fill=ink)
    if so_far:
        pen.text((39, 1.3), f"{out_of(so_far[-1])} ({percent(so_far[-1].value)})", HEADING, ink, "right")
    pen.circle((5, 2.95), 0.36, red, 0.09)
    pen.text((5.8, 2.95), tr("one pair alone"), TEXT)
    pen.line([(15, 2.95), (17, 2.95)], ink, THICK)
    pen.circle((16, 2.95), 0.24, None, fill=ink)
    pen.text((17.5, 2.95), tr("all the pairs so far"), TEXT)


def _draw_bar(pen: Pen, y: float, bar: Bar, ink: str) -> None:
    name, share, how = bar
    pen.text((_BAR_LEFT - 0.6, y), name, TEXT, align="right")
    pen.box(QRectF(_BAR_LEFT, y - 0.8, _BAR_LENGTH, 1.6), ink, 0.06, pen.inks.paper)
    if share:
        pen.box(QRectF(_BAR_LEFT, y - 0.8, _BAR_LENGTH * share, 1.6), None, fill=ink)
    pen.text((_BAR_LEFT + _BAR_LENGTH + 3.4, y), percent(share), HEADING, ink, "right")
    pen.text((_BAR_LEFT + _BAR_LENGTH + 4, y), how, TEXT)


def _draw_chart(pen: Pen, counts: dict[float, str]) -> None:
    left, middle = _CHART.left(), _CHART.center().y()
    panel.draw_axis(pen, (left, _CHART.bottom()), _CHART.width(), counts)
    pen.text((_CHART.center().x(), 20.1), tr("number of tosses"), TEXT, align="centre")
    pen.line([(left, _CHART.top()), (left, _CHART.bottom())], pen.inks.text)
    for share, label in panel.percents(25).items():
        y = _CHART.bottom() - share * _CHART.height()
        pen.line([(left - 0.3, y), (left, y)], pen.inks.text)
        pen.text((left - 0.6, y), label, SMALL, align="right")
    pen.line([(left, middle), (_CHART.right(), middle)], pen.inks.text, 0.06, (0.4, 0.3))
