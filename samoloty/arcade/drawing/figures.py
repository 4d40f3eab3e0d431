"""The pictures of the real-time game's help."""

from PySide6.QtCore import QRectF

from samoloty.arcade.drawing.aircraft import draw_aircraft, draw_doll
from samoloty.arcade.drawing.view import draw_ring
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.words.rulebook import rulebook
from samoloty.core.geometry import Pose, bearing
from samoloty.drawing.kit import Manual
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import Pen

_WIDTH, _HEIGHT = 24.0, 11.0


def manual() -> Manual:
    return Manual(
        rulebook(), {"sights": Page(_WIDTH, _HEIGHT, _draw_sights), "doll": Page(_WIDTH, _HEIGHT, _draw_doll)}
    )


def _draw_sights(pen: Pen) -> None:
    ring, enemy = (19.5, 3.0), Pose(19.5, 8.3, 0)
    plane = Pose(3, 7.5, bearing((3, 7.5), ring))
    pen.line([plane.ahead(3).point, plane.ahead(21).point], pen.inks.seats[0], 0.08, (0.7, 0.9))
    for seat, pose in enumerate((plane, enemy)):
        with pen.frame(pose, 1.2):
            draw_aircraft(pen, "spitfire", seat, 0.09)
    with pen.frame(Pose(*ring, 0)):
        draw_ring(pen, pen.inks.seats[0], on_target=True)


def _draw_doll(pen: Pen) -> None:
    health = dict.fromkeys(Zone, 1.0) | {Zone.ENGINE: 0.3, Zone.LEFT: 0.6}
    draw_doll(pen, "spitfire", 1, health, QRectF(1, 0.6, _WIDTH - 2, _HEIGHT - 1.2))
