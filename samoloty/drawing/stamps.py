"""On a screen, a figure that is slow to draw and seldom changes is drawn once and then stamped."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from samoloty.drawing.pen import Pen

_MOST_PIXELS, _LARGEST = 1_000_000, 450_000  # Of all the stamps, and of one.
_MOST_STAMPS = 200
_stamps: dict[Hashable, QImage] = {}  # The last used comes last.


def stamp(pen: Pen, box: QRectF, what: Hashable, draw: Callable[[Pen], None]) -> None:
    """`box` holds all that `draw` draws, and `what` is all that it depends on besides the pen and the language."""
    if not pen.on_pixels:
        draw(pen)
        return
    painter, ratio = pen.painter, pen.painter.device().devicePixelRatio()
    to_pixels = painter.transform() * QTransform.fromScale(ratio, ratio)
    place = to_pixels.mapRect(box).toAlignedRect().adjusted(-2, -2, 2, 2)
    if place.width() * place.height() > _LARGEST:
        draw(pen)
        return
    own = to_pixels * QTransform.fromTranslate(-place.x(), -place.y()) * QTransform.fromScale(1 / ratio, 1 / ratio)
    frame = tuple(round(part, 3) for part in (own.m11(), own.m12(), own.m21(), own.m22(), own.dx(), own.dy()))
    key = what, frame, ratio, pen.inks, pen.weight, pen.least_text, QLocale().name()
    if (image := _stamps.pop(key, None)) is None:
        image = QImage(place.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as on_image:
            on_image.setTransform(own)
            draw(Pen(on_image, pen.inks, pen.weight, least_text=pen.least_text))
        _make_room_for(image)
    _stamps[key] = image
    before = painter.transform()
    painter.resetTransform()
    painter.drawImage(QPointF(place.topLeft()) / ratio, image)
    painter.setTransform(before)


def forget() -> None:
    _stamps.clear()


def _make_room_for(image: QImage) -> None:
    excess = sum(map(QImage.sizeInBytes, (image, *_stamps.values()))) - 4 * _MOST_PIXELS
    while excess > 0 or len(_stamps) >= _MOST_STAMPS:
        excess -= _stamps.pop(next(iter(_stamps))).sizeInBytes()
