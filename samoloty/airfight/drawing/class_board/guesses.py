"""A flight on enlarged squares, beside the class's guesses of its length."""

import math

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.aids import draw_ticks
from samoloty.airfight.drawing.class_board.panel import HEADING, SMALL, TEXT, THICK, draw_axis, draw_heading, stacked
from samoloty.airfight.drawing.marks import draw_triangle
from samoloty.airfight.rules.class_board.guesses import Round
from samoloty.airfight.rules.flight import triangle
from samoloty.airfight.words.class_board import listed, verdict
from samoloty.core.geometry import Pose
from samoloty.core.paper import SQUARE_MM
from samoloty.drawing import lettering
from samoloty.drawing.pen import Pen, box_around
from samoloty.drawing.plot import Plot
from samoloty.words.language import tr

_SQUARES, _SCALE, _CORNER = 8, 2, (1, 2.8)
_LEFT, _LENGTH, _FLOOR, _ROOM, _DOT = 19, 19.5, 13.6, 7.2, 0.3


def draw_guesses(pen: Pen, played: Round, number: int) -> None:
    draw_heading(pen, tr("Flight {number}: how many squares long?").format(number=number))
    _draw_flight(pen, played)
    pen.text((1, 19.8), tr("From the dot to the back of the triangle."), SMALL)
    _draw_dots(pen, played)
    if played.guesses:
        text = tr("Guesses ({count}): {guesses}").format(count=len(played.guesses), guesses=listed(played.guesses))
        pen.paragraph((_LEFT - 0.5, 16), text, SMALL, _LENGTH + 1.3)


def _draw_flight(pen: Pen, played: Round) -> None:
    flight, ink = played.flight, pen.inks.seats[0]
    Plot(pen, _SCALE * SQUARE_MM, _CORNER).grid(_SQUARES, _SQUARES)
    middle = box_around([*flight.points, *triangle(flight.nose)]).center()
    x, y = (corner + _SCALE * (_SQUARES / 2 - at) for corner, at in zip(_CORNER, (middle.x(), middle.y()), strict=True))
    with pen.frame(Pose(x, y, 0), _SCALE):
        pen.line(flight.points, ink, 0.1)
        pen.circle(flight.points[0], 0.13, None, fill=ink)
        draw_triangle(pen, flight.nose, 1, ink, 0.05)
        if played.revealed:
            draw_ticks(pen, flight, pen.inks.seats[1], numbered=True)


def _draw_dots(pen: Pen, played: Round) -> None:
    """The axis follows the guesses alone, so it gives nothing away."""
    ink, red = pen.inks.seats[:2]
    most = max(8, 2 * math.ceil(max(played.guesses, default=0) / 2))
    labels = {value / most: str(value) for value in range(0, most + 1, 1 if most <= 12 else 2)}
    draw_axis(pen, (_LEFT, _FLOOR), _LENGTH, labels)
    if played.revealed:
        truth, *others = verdict(played)
        x = _LEFT + _LENGTH * played.truth / most
        pen.line([(x, _FLOOR + 0.3), (x, _FLOOR - _ROOM - 0.4)], red, THICK)
        pen.shape(
            [(x, _FLOOR - _ROOM), (x - 0.4, _FLOOR - _ROOM - 0.7), (x + 0.4, _FLOOR - _ROOM - 0.7)], None, fill=red
        )
        pen.box(QRectF(_LEFT - 0.5, 2.8, _LENGTH + 1, 2.7), red, 0.06, rounding=0.4)
        pen.text((_LEFT, 4.1), truth, HEADING, red)
        for row, line in enumerate(others):
            pen.text((_LEFT + _LENGTH, 3.55 + 1.2 * row), line, TEXT, align="right")
        if played.guesses:
            _draw_mean(pen, _LEFT + _LENGTH * played.mean / most, x)
    places = stacked([_LEFT + _LENGTH * guess / most for guess in played.guesses], _FLOOR, _ROOM, _DOT)
    for guess, place in zip(played.guesses, places, strict=True):
        is_nearest = played.revealed and guess in played.nearest
        pen.circle(place, _DOT - 0.04, ink, 0.08, pen.inks.paper if is_nearest else ink)


def _draw_mean(pen: Pen, x: float, truth: float) -> None:
    """Named on the side away from the truth, if the axis has room there."""
    name, top = tr("mean", "of the guesses"), _FLOOR - _ROOM + 0.3
    pen.line([(x, _FLOOR), (x, top)], pen.inks.text, 0.08, (0.35, 0.25))
    width = lettering.width_of(name, TEXT) + 0.3
    on_the_left = x + width > _LEFT + _LENGTH + 1 or _LEFT + width - 1 < x < truth
    pen.text((x - width if on_the_left else x + 0.3, top + 0.4), name, TEXT)
