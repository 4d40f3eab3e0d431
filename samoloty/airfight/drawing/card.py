"""One player's card: the enlarged doll, with the figures that matter beside it."""

from functools import partial

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.doll import DOLL_BOX, draw_doll, draw_leaks
from samoloty.airfight.drawing.marks import draw_triangle
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.endurance import turns_aloft
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.model import Plane
from samoloty.airfight.words.plane import troubles, zone_name
from samoloty.core.geometry import Pose
from samoloty.drawing.board_card import BoardCard
from samoloty.drawing.pen import FINE, Pen
from samoloty.words.language import tr
from samoloty.words.match import full_name

_WIDTH, _HEIGHT = 11.9, 7.6
_COLUMN, _RIGHT = 6.0, 11.55


def draw_card(pen: Pen, record: Duel, seat: int, box: QRectF) -> None:
    plane, ink = record.state.planes[seat], pen.inks.seats[seat]
    if pen.least_text:
        _for_a_class(record, seat, ink).draw(pen, box)
        return
    scale = min(box.width() / _WIDTH, box.height() / _HEIGHT)
    corner = Pose(box.center().x() - _WIDTH * scale / 2, box.center().y() - _HEIGHT * scale / 2, 0)
    with pen.frame(corner, scale):
        with pen.frame(Pose(4.3, 0.35, 0), 0.72):
            draw_triangle(pen, Pose(0, 0, 0), seat, ink, 0.09)
        pen.text((4.85, 0.72), full_name(record.seats, seat), 0.9, ink, fit=_RIGHT - 4.85)
        with pen.frame(Pose(0.3 - DOLL_BOX.left(), 0.5, 0)):
            _draw_own_doll(pen, record, seat)
        for row, (label, value, alarming) in enumerate([*_figures(plane), *_turns_aloft(record, seat)]):
            y, colour = 1.55 + 0.66 * row, pen.inks.warning if alarming else None
            pen.text((_COLUMN, y), label, 0.62, pen.inks.pencil, fit=3.2 if "|" in value else 4.6)
            pen.text((_RIGHT, y), value, 0.7, colour, "right", 2.3)
        if found := troubles(plane):
            band = QRectF(0.35, 6.6, _RIGHT - 0.35, 0.8)
            pen.box(band, None, fill=pen.inks.faded(pen.inks.marker, 0.6), rounding=0.2)
            pen.text((_WIDTH / 2, 7), " · ".join(found), 0.66, align="centre", fit=_RIGHT - 0.8)


def _draw_own_doll(pen: Pen, record: Duel, seat: int) -> None:
    plane, ink = record.state.planes[seat], pen.inks.seats[seat]
    draw_doll(pen, plane.hp, record.options.fuel[seat], ink, FINE)
    draw_leaks(pen, plane, ink)


def _for_a_class(record: Duel, seat: int, ink: str) -> BoardCard:
    """The propeller's one circle can be read from the doll."""
    plane = record.state.planes[seat]

    def emblem(pen: Pen) -> None:
        draw_triangle(pen, Pose(0, -0.5, 0), seat, ink, 0.09)

    doll = partial(_draw_own_doll, record=record, seat=seat)
    figures = [*_figures(plane)[:-1], *_turns_aloft(record, seat)]
    return BoardCard(full_name(record.seats, seat), ink, emblem, doll, DOLL_BOX, figures, troubles(plane))


def _figures(plane: Plane) -> list[tuple[str, str, bool]]:
    hp = plane.hp
    return [
        (tr("speed"), str(plane.speed), plane.speed < 6),
        (tr("steering"), f"{plane.left} | {plane.right}", plane.left + plane.right < 12),
        (tr("shots"), f"{hp.left_gun} | {hp.right_gun}", not (hp.left_gun and hp.right_gun)),
        (zone_name(Zone.FUEL), str(hp.fuel), plane.fuel_leak or hp.fuel < 4),
        (zone_name(Zone.OIL), str(hp.oil), plane.oil_leak or not hp.oil),
        (zone_name(Zone.CREW), str(hp.crew), hp.crew < 6),
        (zone_name(Zone.PROPELLER), str(hp.propeller), hp.propeller < 3),
    ]


def _turns_aloft(record: Duel, seat: int) -> list[tuple[str, str, bool]]:
    """Alarming for the plane that would fall first."""
    own, other = (turns_aloft(record.options, record.state.planes[each]) for each in (seat, 1 - seat))
    return [] if record.state.ending else [(tr("turns it can fly"), str(own), own < other - 1)]
