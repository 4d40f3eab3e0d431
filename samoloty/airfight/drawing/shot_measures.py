"""A shot's distance and angle, marked as on a geometry figure."""

import math

from samoloty.airfight.drawing.marks import MIDDLE
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Shot
from samoloty.airfight.rules.model import Plane
from samoloty.core.geometry import Pose, bearing, between, towards, turn_between
from samoloty.drawing import lettering
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import FINE, Pen
from samoloty.drawing.space import middle_of, spot
from samoloty.words.language import squares, tr

_ARC = 2.0  # Squares from the gun: clear of the plane and the dot.


def draw_shot_measures(pen: Pen, shot: Shot, heading: float, enemy: Plane) -> None:
    """The angle between the shooter's heading and the line, and the way from the gun to the enemy's middle."""
    gun, ink, size = shot.line.point, pen.inks.seats[shot.seat], max(pen.legible(0.4), 15 * pen.pixel)
    angle = turn_between(heading, shot.line.heading)
    arc = Pose(*gun, heading).rim(_ARC, 0, angle)
    pen.shape([gun, *arc], None, fill=translucent(pen.inks.warning, 0.2))
    pen.line([gun, towards(gun, heading, _ARC + 0.6)], pen.inks.warning, FINE)
    pen.line(arc, pen.inks.warning, FINE)
    inner = 1 if shot.gun is Zone.LEFT_GUN else -1  # The ruler lies on the other side.
    text = tr("{angle}° off the nose").format(angle=round(abs(angle)))
    _tag_beside(pen, shot.line.ahead(_ARC), -inner, 0.55, text, size, pen.inks.warning)
    if enemy.airborne:
        middle = enemy.nose.ahead(-MIDDLE).point
        way, far = Pose(*gun, bearing(gun, middle)), math.dist(gun, middle)
        ends = [way.to_page((inner * 1.1, -along)) for along in (0, far)]
        pen.line(ends, ink, FINE)
        for along in (0, far):
            pen.line([way.to_page((inner * aside, -along)) for aside in (0.25, 1.3)], ink, FINE)
        text = squares(far, alone=True)
        _tag_beside(pen, Pose(*between(ends[0], ends[1], 0.5), way.heading), inner, 0.1, text, size, ink)


def _tag_beside(pen: Pen, line: Pose, side: int, gap: float, text: str, size: float, colour: str) -> None:
    width, height = lettering.width_of(text, size) + 0.7 * size, 1.4 * size
    x, y = towards((0, 0), line.heading + 90, 1)
    at = line.to_page((side * (gap + abs(x) * width / 2 + abs(y) * height / 2), 0))
    pen.tag(middle_of(pen.sight.holding(spot(at, width, height))), text, size, colour)
