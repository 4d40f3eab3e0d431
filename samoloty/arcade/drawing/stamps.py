"""Quick ways to put down what is drawn sixty times a second. Qt takes about 50 µs to stroke any smooth shape."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from samoloty.core.geometry import Pose
from samoloty.drawing.inks import Inks
from samoloty.drawing.pen import Pen

_OVERSAMPLING = 1.6  # So that it stays crisp when turned.
_SMOOTH, _ANTIALIASED = QPainter.RenderHint.SmoothPixmapTransform, QPainter.RenderHint.Antialiasing


class Stamp(NamedTuple):
    """The drawing `draw(pen, *arguments)`, which keeps within `radius` of the origin."""

    radius: float
    draw: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()
    smooth: bool = False  # Dearer, and wasted on what only flashes by.

    def press(self, pen: Pen, pose: Pose, size: float = 1, opacity: float = 1) -> None:
        """The pen's frame must be upright."""
        painter = pen.painter
        pixels = round(2 * self.radius * _OVERSAMPLING * painter.deviceTransform().m11())
        painter.save()  # Not `pen.frame`: there are dozens of these a frame, and its generator shows.
        painter.translate(pose.x, pose.y)
        painter.rotate(pose.heading)
        painter.setRenderHint(_SMOOTH, self.smooth)
        painter.setRenderHint(_ANTIALIASED, False)  # Its edges are transparent anyway.
        painter.setOpacity(opacity)
        reach = size * self.radius
        painter.drawImage(QRectF(-reach, -reach, 2 * reach, 2 * reach), _carved(self, max(pixels, 1), pen.inks))
        painter.restore()


@lru_cache(maxsize=64)
def _carved(stamp: Stamp, pixels: int, inks: Inks) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(pixels / 2 / stamp.radius, pixels / 2 / stamp.radius)
        stamp.draw(Pen(painter, inks), *stamp.arguments)
    return image
