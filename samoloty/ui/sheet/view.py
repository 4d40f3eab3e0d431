"""Which part of the page is on the screen, and how large."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QTransform

from samoloty.core.geometry import EPSILON, Point, between
from samoloty.core.paper import Paper
from samoloty.drawing.pen import Sight
from samoloty.ui.theme import least_text

_LEAST_ZOOM, _MOST_ZOOM = 0.5, 12.0
MARGIN = 10  # Pixels of desk around a fitted page.


class View(NamedTuple):
    paper: Paper
    width: int
    height: int
    zoom: float = 1.0  # 1 fits the page.
    shift: Point = (0, 0)  # Of the screen's middle from the page's, in squares.
    pixel_ratio: float = 1.0
    gliding: bool = False  # On its way from one view to another.

    @property
    def scale(self) -> float:
        """Pixels to a square. At rest that is a whole number of the screen's own, so that the grid is even."""
        exact = self.zoom * self._fitting_scale
        return exact if self.gliding else max(1, math.floor(exact * self.pixel_ratio + EPSILON)) / self.pixel_ratio

    @property
    def transform(self) -> QTransform:
        scale, ratio = self.scale, self.pixel_ratio
        left = self.width / 2 - (self.paper.width / 2 + self.shift[0]) * scale
        top = self.height / 2 - (self.paper.height / 2 + self.shift[1]) * scale
        return QTransform(scale, 0, 0, scale, round(left * ratio) / ratio, round(top * ratio) / ratio)

    @property
    def page(self) -> QRectF:
        return QRectF(0, 0, self.paper.width, self.paper.height)

    @property
    def visible(self) -> QRectF:
        """The screen, in squares."""
        return self.transform.inverted()[0].mapRect(QRectF(0, 0, self.width, self.height))

    @property
    def sight(self) -> Sight:
        return Sight(least_text() / self.scale, self.visible)

    @property
    def middle(self) -> Point:
        return self.paper.width / 2 + self.shift[0], self.paper.height / 2 + self.shift[1]

    def to_page(self, position: QPointF) -> Point:
        point = self.transform.inverted()[0].map(position)
        return point.x(), point.y()

    def to_screen(self, point: Point) -> QPointF:
        return self.transform.map(QPointF(*point))

    def pixels(self, box: QRectF) -> QRect:
        return self.transform.mapRect(box).toAlignedRect().adjusted(-2, -2, 2, 2)

    def fitted(self) -> View:
        return View(self.paper, self.width, self.height, pixel_ratio=self.pixel_ratio)

    def showing(self, middle: Point, scale: float) -> View:
        shift = middle[0] - self.paper.width / 2, middle[1] - self.paper.height / 2
        return self._replace(zoom=scale / self._fitting_scale, shift=shift, gliding=False)

    def towards(self, other: View, share: float) -> View:
        """Part of the way to another view, with every point of the page moving in a straight line."""
        scale = self.scale + (other.scale - self.scale) * share
        return other.showing(between(self.middle, other.middle, share * other.scale / scale), scale)._replace(
            gliding=True
        )

    def panned(self, pixels: QPointF) -> View:
        """The middle of the screen stays on the page, so that the sheet cannot be lost."""
        x, y = self.middle[0] - pixels.x() / self.scale, self.middle[1] - pixels.y() / self.scale
        return self.showing(self.paper.nearest((x, y)), self.scale)._replace(zoom=self.zoom)

    def zoomed(self, factor: float, about: QPointF) -> View:
        closer = self._replace(zoom=min(max(self.zoom * factor, _LEAST_ZOOM), _MOST_ZOOM), gliding=False)
        return closer.panned(about - closer.to_screen(self.to_page(about)))

    @property
    def _fitting_scale(self) -> float:
        return max(1, min((self.width - 2 * MARGIN) / self.paper.width, (self.height - 2 * MARGIN) / self.paper.height))
