"""Which part of the page is on the screen, and how large."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QTransform

from samoloty.core.geometry import Point
from samoloty.core.paper import Paper

_LEAST_ZOOM, _MOST_ZOOM = 0.5, 8.0
_MARGIN = 10  # Pixels of desk around a fitted page.


class View(NamedTuple):
    paper: Paper
    width: int
    height: int
    zoom: float = 1.0  # 1 fits the page.
    shift: Point = (0, 0)  # Of the screen's middle from the page's, in squares.

    @property
    def scale(self) -> float:
        """Pixels to a square."""
        room = (self.width - 2 * _MARGIN) / self.paper.width, (self.height - 2 * _MARGIN) / self.paper.height
        return self.zoom * max(1, min(room))

    @property
    def transform(self) -> QTransform:
        scale = self.scale
        left = self.width / 2 - (self.paper.width / 2 + self.shift[0]) * scale
        top = self.height / 2 - (self.paper.height / 2 + self.shift[1]) * scale
        return QTransform(scale, 0, 0, scale, left, top)

    @property
    def page(self) -> QRectF:
        return QRectF(0, 0, self.paper.width, self.paper.height)

    @property
    def visible(self) -> QRectF:
        """The screen, in squares."""
        return self.transform.inverted()[0].mapRect(QRectF(0, 0, self.width, self.height))

    def to_page(self, position: QPointF) -> Point:
        point = self.transform.inverted()[0].map(position)
        return point.x(), point.y()

    def to_screen(self, point: Point) -> QPointF:
        return self.transform.map(QPointF(*point))

    def pixels(self, box: QRectF) -> QRect:
        return self.transform.mapRect(box).toAlignedRect().adjusted(-2, -2, 2, 2)

    def fitted(self) -> "View":
        return View(self.paper, self.width, self.height)

    def panned(self, pixels: QPointF) -> "View":
        """The middle of the screen stays on the page, so that the sheet cannot be lost."""
        half = self.paper.width / 2, self.paper.height / 2
        x, y = self.shift[0] - pixels.x() / self.scale, self.shift[1] - pixels.y() / self.scale
        return self._replace(shift=(min(max(x, -half[0]), half[0]), min(max(y, -half[1]), half[1])))

    def zoomed(self, factor: float, about: QPointF) -> "View":
        closer = self._replace(zoom=min(max(self.zoom * factor, _LEAST_ZOOM), _MOST_ZOOM))
        return closer.panned(about - closer.to_screen(self.to_page(about)))
