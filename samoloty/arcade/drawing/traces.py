"""The whole field as a picture that the round's marks are added to, so that old ink costs a frame nothing."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from samoloty.arcade.drawing.trails import SQUARE, draw_hit, draw_trail
from samoloty.arcade.rules.field import HEIGHT, WIDTH
from samoloty.arcade.rules.world import World
from samoloty.core.geometry import Pose
from samoloty.drawing.inks import Inks
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen

_STRENGTH = 0.3  # Faint, so that planes and shots stand out on a crowded page.
_RUNWAY = ((-3.2, 4), (3.2, 4), (3.2, -22), (-3.2, -22))


class Traces:
    def __init__(self, world: World, scale: float, inks: Inks) -> None:
        """`scale` is in pixels to a field unit."""
        self.world, self.scale, self._inks = world, scale, inks
        self.picture = QImage(round(WIDTH * scale), round(HEIGHT * scale), QImage.Format.Format_RGB32)
        self._marks, self._hits = [1, 1], 0  # How many have been drawn.
        with QPainter(self.picture) as painter:
            painter.scale(scale, scale)
            self._draw_ground(Pen(painter, inks))

    def catch_up(self) -> None:
        with QPainter(self.picture) as painter:
            painter.scale(self.scale, self.scale)
            pen = Pen(painter, self._inks)
            for seat, trail in enumerate(self.world.trails):
                draw_trail(pen, trail[self._marks[seat] - 1 :], seat, _STRENGTH, 0.15)
                self._marks[seat] = len(trail)
            for hit in self.world.hits[self._hits :]:
                draw_hit(pen, hit, _STRENGTH)
            self._hits = len(self.world.hits)

    def _draw_ground(self, pen: Pen) -> None:
        inks = pen.inks
        with pen.frame(Pose(0, 0, 0), SQUARE):
            draw_grid(pen, QRectF(0, 0, WIDTH / SQUARE, HEIGHT / SQUARE))
        pencil = inks.faded(inks.pencil, 0.45)
        for trail in self.world.trails:
            with pen.frame(trail[0].pose):
                pen.shape(_RUNWAY, pencil, 0.12)
                pen.line([(0, -3.5), (0, -21)], pencil, 0.25, (1.6, 1.4))
        for corner in ((WIDTH, 0), (0, HEIGHT)):  # Both ways from one corner, so that opposite edges' dashes agree.
            edges = [(0, 0), corner, (WIDTH, HEIGHT)]
            if self.world.options.wrap:
                pen.line(edges, pencil, 0.2, (1, 1))
            else:
                pen.line(edges, inks.warning, 1.0)
