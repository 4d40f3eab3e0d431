"""The rulebook's figures, worked out by the rules themselves."""

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.aids import draw_sector, draw_ticks
from samoloty.airfight.drawing.carrying import draw_carrying
from samoloty.airfight.drawing.doll import draw_circle, draw_doll, draw_line_over, draw_zone
from samoloty.airfight.drawing.marks import SHOT_DASHES, draw_flight, draw_triangle
from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.events import Flew
from samoloty.airfight.rules.flight import DEGREES_PER_HP, Course, fly
from samoloty.airfight.rules.gunnery import DOT_DISTANCE, gun_at
from samoloty.airfight.words.plane import zone_name
from samoloty.airfight.words.rulebook import rulebook
from samoloty.core.geometry import Pose, bearing
from samoloty.core.paper import Paper
from samoloty.drawing.decoration import lay_out_wreck
from samoloty.drawing.kit import Manual
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import FINE, Pen
from samoloty.drawing.space import Space
from samoloty.drawing.squared import squared
from samoloty.words.language import tr
lazy from samoloty.airfight.rules.zones import crossing_at  # It brings shapely.

_WIDTH, _HEIGHT = 14, 7


def _doll(pen: Pen) -> None:
    ink = pen.inks.seats[0]
    with pen.frame(Pose(5.2, 0.55, 0)):
        draw_doll(pen, Hp(), 18, ink)
        labels = [
            (zone_name(Zone.PROPELLER), (-0.2, 0.42), (-1.5, 0.2)),
            (zone_name(Zone.ENGINE), (-0.1, 1.15), (-1.5, 1.0)),
            (tr("gun"), (-1.0, 2.95), (-2.2, 3.6)),
            (zone_name(Zone.FUEL), (-0.3, 4.1), (-1.5, 4.5)),
            (tr("tail"), (-0.8, 5.35), (-1.5, 5.5)),
            (tr("start"), (0.2, 0), (1.5, 0.1)),
            (zone_name(Zone.OIL), (0.4, 1.55), (1.5, 1.0)),
            (tr("wing"), (2.1, 2.85), (2.4, 3.6)),
            (zone_name(Zone.CREW), (0.15, 2.85), (1.5, 4.5)),
        ]
        for text, spot, at in labels:
            pen.line([spot, at], pen.inks.pencil, FINE)
            pen.text((at[0] * 1.06, at[1]), text, 0.55, align="left" if at[0] > 0 else "right")
    for row, hp in enumerate((3, 2, 1, 0)):
        draw_circle(pen, (11.2, 1.6 + 1.2 * row, 0.36), hp, ink)
        pen.text((11.9, 1.6 + 1.2 * row), tr("{hp} HP").format(hp=hp), 0.6)


def _flying(pen: Pen) -> None:
    pen = squared(pen, _WIDTH, _HEIGHT)
    ink, nose = pen.inks.seats[0], Pose(1.5, 5.5, 75)
    draw_triangle(pen, nose, 0, ink)
    for course in (Course(6, (-16, -8, 22, 26)), Course(4, (10, -25))):
        flight = fly(nose, course)
        draw_flight(pen, Flew(0, flight, None, False), ink)
        draw_ticks(pen, flight, pen.inks.pencil, numbered=True)
        nose = flight.nose


def _turning(pen: Pen) -> None:
    pen = squared(pen, _WIDTH, _HEIGHT)
    ink, nose = pen.inks.seats[0], Pose(3, 1, 90)
    draw_triangle(pen, nose, 0, ink)
    for steering in range(7):
        flight = fly(nose, Course(6, (DEGREES_PER_HP * steering,)))
        pen.line(flight.points, ink, 0.05)
        pen.text(flight.end.ahead(0.5).point, str(steering), 0.7, ink, "centre")
    pen.paragraph((11.7, 4.6), tr("the tightest turn for each steering"), 0.55, 4, pen.inks.pencil, "centre")


def _shooting(pen: Pen) -> None:
    with pen.frame(Pose(0, 0, 0), 1.75):
        pen = squared(pen, _WIDTH / 1.75, _HEIGHT / 1.75)
        ink, nose, enemy = pen.inks.seats[0], Pose(2, 2.6, 80), Pose(6.7, 0.6, 15)
        muzzle = gun_at(nose, Zone.LEFT_GUN)
        line = Pose(*muzzle, bearing(muzzle, enemy.ahead(-0.6).point))
        draw_triangle(pen, nose, 0, ink, FINE)
        draw_triangle(pen, enemy, 1, pen.inks.seats[1], FINE)
        draw_sector(pen, nose, Zone.LEFT_GUN, ink, 0.02)
        pen.line([muzzle, line.ahead(7).point], ink, FINE, SHOT_DASHES[0])
        pen.circle(line.ahead(DOT_DISTANCE).point, 0.08, None, fill=ink)
        pen.text((2.6, 0.8), tr("the dot first, by eye"), 0.34, align="centre", fit=4.6)
        pen.text((5.5, 2.4), tr("then the ruler"), 0.34, align="centre", fit=4.4)


def _zone(pen: Pen) -> None:
    crossing = crossing_at(113, 0.62)
    with pen.frame(Pose(8.2, 0.55, 0)):
        draw_zone(pen, crossing.zones[0], pen.inks.marker, 0.7)
        draw_doll(pen, Hp(), 18, pen.inks.seats[1])
        draw_line_over(pen, crossing.line, pen.inks.seats[0])
        draw_carrying(pen, crossing.line, pen.inks.seats[1], pen.inks.seats[0])
        pen.text((1.2, 3.7), zone_name(crossing.zones[0]), 0.6)


def _wear(pen: Pen) -> None:
    pen = squared(pen, _WIDTH, _HEIGHT)
    ink, nose = pen.inks.seats[1], Pose(0.5, 2.4, 112)
    for speed, rate in ((3, -7), (2, -4), (1, 6)):
        flight = fly(nose, Course(speed, (rate,)))
        draw_flight(pen, Flew(1, flight, "oil", False), ink)
        pen.text(flight.end.to_page((1.1, speed / 2)), str(speed), 0.6, align="centre")
        nose = flight.nose
    room = Space(Paper())
    room.take(QRectF(0, 0, nose.x, _HEIGHT))
    lay_out_wreck(room, Paper(), nose.ahead(0.9).point, 1)(pen)
    pen.text((0.5, 6.3), tr("gliding: 1 speed less each turn"), 0.55, pen.inks.pencil, fit=9)


FIGURES = {
    draw.__name__.lstrip("_"): Page(_WIDTH, _HEIGHT, draw)
    for draw in (_doll, _flying, _turning, _shooting, _zone, _wear)
}


def manual() -> Manual:
    return Manual(rulebook(), FIGURES)
