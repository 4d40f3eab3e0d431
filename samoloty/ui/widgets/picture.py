"""A drawing in squares, fitted into a widget."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from samoloty.core.geometry import Point
from samoloty.drawing.inks import COLOUR
from samoloty.drawing.pen import Pen


class Picture(QWidget):
    def __init__(
        self,
        box: QRectF,
        draw: Callable[[Pen], None],
        name: str,
        tap: Callable[[Point], None] | None = None,
        ems_high: float = 18,
    ) -> None:
        super().__init__()
        self.box, self.ems_high = box, ems_high
        self._draw, self._tap = draw, tap
        self.least_text = 0
        self.taps_repeat = False  # Else a double click passes one step, not two.
        self.setAccessibleName(name)
        if tap:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def to_screen(self) -> QTransform:
        scale = min(self.width() / self.box.width(), self.height() / self.box.height())
        middle = self.box.center() * scale
        return QTransform(scale, 0, 0, scale, self.width() / 2 - middle.x(), self.height() / 2 - middle.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen = Pen(painter, least_text=self.least_text)
            pen.box(QRectF(self.rect()), None, fill=COLOUR.paper, rounding=6)
            painter.setTransform(self.to_screen)
            self._draw(pen)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._tap and event.button() == Qt.MouseButton.LeftButton:
            at = self.to_screen.inverted()[0].map(event.position())
            self._tap((at.x(), at.y()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.taps_repeat:
            self.mousePressEvent(event)


class FillingPicture(Picture):
    """A drawing that lays itself out in whatever box of pixels it gets."""

    def __init__(self, draw: Callable[[Pen, QRectF], None], name: str) -> None:
        super().__init__(QRectF(0, 0, 1, 1), lambda pen: draw(pen, QRectF(self.rect())), name)

    @property
    def to_screen(self) -> QTransform:
        return QTransform()
