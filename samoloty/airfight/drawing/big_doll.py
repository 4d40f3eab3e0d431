"""A doll whose circles a child can shade. It keeps its true shape, so a shot can be carried over to it."""

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.doll import circles, draw_circle, draw_outline
from samoloty.airfight.rules.doll import HP_A_CIRCLE, OUTLINES, Hp, Zone
from samoloty.airfight.words.plane import zone_name
from samoloty.core.geometry import Point, Pose
from samoloty.core.record import Seat
from samoloty.drawing.pen import Pen
from samoloty.drawing.space import middle_of
from samoloty.drawing.task import draw_blank
from samoloty.words.language import tr
from samoloty.words.match import name_of

WIDTH, HEIGHT = 13.6, 18.6
_SCALE, _CROSS = 2.66, (WIDTH / 2, 2.2)
_RADIUS, _PITCH, _LABEL = 0.5, 1.15, 0.62


def draw_big_doll(pen: Pen, seat: int, hp: Hp) -> None:
    ink = pen.inks.seats[seat]
    draw_blank(pen, (0, 0.6), name_of([Seat(), Seat()], seat) + ":", WIDTH)
    with pen.frame(Pose(*_CROSS, 0), _SCALE):
        draw_outline(pen, ink, 0.07 / _SCALE)
        pen.shape(OUTLINES[Zone.ENGINE][0], ink, 0.05 / _SCALE)
    for zone in Zone:
        if zone not in (Zone.ENGINE, Zone.OIL, Zone.FUEL):
            for x, y, _ in circles(zone, hp.fuel):
                # The crew's two would touch, and the propeller's would cover its blade.
                y += {Zone.CREW: (y - 2.66) * 0.14, Zone.PROPELLER: -0.02}.get(zone, 0)
                draw_circle(pen, (*_on_page((x, y)), _RADIUS), HP_A_CIRCLE, ink)
    _draw_stores(pen, hp, ink)
    pen.text(_on_page((0.27, 0.28)), zone_name(Zone.PROPELLER), 0.55)
    pen.text(_on_page((0, 2.11)), zone_name(Zone.CREW), 0.48, align="centre")
    for side in (-1, 1):
        for text, (x, y) in ((tr("gun"), (1, 3.16)), (tr("wing"), (2.02, 3.16)), (tr("tail"), (0.74, 5.73))):
            pen.text(_on_page((side * x, y)), text, 0.55, align="centre", fit=2.6)


def _on_page(point: Point) -> Point:
    return _CROSS[0] + _SCALE * point[0], _CROSS[1] + _SCALE * point[1]


def _draw_stores(pen: Pen, hp: Hp, ink: str) -> None:
    """The engine, the oil and the fuel are too narrow for their marks, which stand beside them."""
    right = WIDTH - 4 * _PITCH + 0.15
    pen.text((0, 2.9), zone_name(Zone.ENGINE), _LABEL)
    for cell in range(hp.engine):
        pen.box(QRectF(cell % 3, 3.5 + cell // 3, 1, 1), ink, 0.045)
    _draw_leader(pen, (3.2, 4.5), (0, 1.3))
    _draw_store(pen, (right, 3.9), Zone.OIL, hp.oil, ink)
    _draw_leader(pen, (right - 0.1, 5.3), (0.33, 1.7))
    _draw_store(pen, (0, 11.9), Zone.FUEL, hp.fuel, ink)
    _draw_leader(pen, (4.7, 13), (0, 3.9))
    pen.text((right, 11.9), tr("speed lost:"), _LABEL, fit=WIDTH - right)
    for cell in range(hp.engine):
        box = QRectF(right + cell % 3 * _PITCH, 12.6 + cell // 3 * _PITCH, 1, 1)
        pen.box(box, ink, 0.045, rounding=0.2)
        pen.text(middle_of(box), str(cell + 1), _LABEL, align="centre")


def _draw_store(pen: Pen, at: Point, zone: Zone, hp: int, ink: str) -> None:
    x, y = at
    pen.text(at, zone_name(zone), _LABEL, fit=1.75)
    pen.text((x + 3.6, y), tr("leak"), 0.5, align="right", fit=1.55)
    pen.box(QRectF(x + 3.75, y - 0.35, 0.7, 0.7), ink, 0.045)
    for place in range(hp // HP_A_CIRCLE):
        centre = x + _RADIUS + place % 4 * _PITCH, y + 1.2 + place // 4 * _PITCH
        draw_circle(pen, (*centre, _RADIUS), HP_A_CIRCLE, ink)


def _draw_leader(pen: Pen, start: Point, spot: Point) -> None:
    pen.line([start, _on_page(spot)], pen.inks.pencil, 0.04)
    pen.circle(_on_page(spot), 0.09, None, fill=pen.inks.pencil)
