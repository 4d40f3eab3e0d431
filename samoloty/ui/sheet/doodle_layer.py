"""The free pen's ink, kept as pixels apart from the trails because it can be hidden."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from samoloty.core.doodles import Scribble, Writing, showing
from samoloty.core.record import AnyRecord
from samoloty.drawing.free_pen import doodle_box, draw_doodles
from samoloty.ui.sheet.look import Look

_OVERHANG = 1  # Squares by which tall letters and a class's thick lines may leave a doodle's box.


class DoodleLayer:
    """It takes no memory while there is no ink."""

    def __init__(self) -> None:
        self._image = QImage()
        self._inked = QRectF()  # Blending the rest of the screen would only cost time.
        self._look: Look | None = None
        self._drawn: list[Scribble | Writing] = []

    def draw(self, painter: QPainter, record: AnyRecord, look: Look) -> None:
        if not (doodles := showing(record.doodles)):
            return
        if look != self._look or doodles[: len(self._drawn)] != self._drawn:
            self._image = look.fitting(self._image, QImage.Format.Format_ARGB32_Premultiplied)
            self._image.fill(0)
            self._inked, self._drawn = QRectF(), []
        visible = look.view.visible
        with look.pen_on(self._image, look.view.page) as pen:
            for doodle in doodles[len(self._drawn) :]:
                box = doodle_box(doodle, pen.legible(0)).adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)
                if box.intersects(visible):
                    draw_doodles(pen, [doodle])
                    self._inked |= box
        self._look, self._drawn = look, doodles
        painter.setClipRect(look.view.pixels(self._inked))
        painter.drawImage(0, 0, self._image)
        painter.setClipping(False)
