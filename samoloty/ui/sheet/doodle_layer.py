"""The free pen's ink, kept as pixels apart from the trails because it can be hidden."""

from PySide6.QtGui import QImage

from samoloty.core.doodles import Scribble, Writing, showing
from samoloty.core.record import AnyRecord
from samoloty.drawing.free_pen import doodle_box, draw_doodles
from samoloty.ui.sheet.look import Look


class DoodleLayer:
    """It takes no memory while there is no ink."""

    def __init__(self) -> None:
        self._image = QImage()
        self._look: Look | None = None
        self._drawn: list[Scribble | Writing] = []

    def image(self, record: AnyRecord, look: Look) -> QImage | None:
        if not (doodles := showing(record.doodles)):
            return None
        if look != self._look or doodles[: len(self._drawn)] != self._drawn:
            self._image = look.fitting(QImage()).convertedTo(QImage.Format.Format_ARGB32_Premultiplied)
            self._image.fill(0)
            self._drawn = []
        visible = look.view.visible
        with look.pen_on(self._image, look.view.page) as pen:
            draw_doodles(pen, (each for each in doodles[len(self._drawn) :] if doodle_box(each).intersects(visible)))
        self._look, self._drawn = look, doodles
        return self._image
