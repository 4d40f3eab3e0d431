"""How the sheet is turned into pixels at one moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen
from samoloty.ui.sheet.view import View


class Look(NamedTuple):
    """All that the pixels depend on besides the record."""

    view: View
    desk: str
    weight: float
    least_text: int

    def pen(self, painter: QPainter) -> Pen:
        painter.setTransform(self.view.transform)
        return Pen(painter, weight=self.weight, least_text=self.least_text, visible=self.view.visible)

    def fitting(self, image: QImage, kind: QImage.Format = QImage.Format.Format_RGB32) -> QImage:
        """That image if it has the right size, since fresh memory is slow to touch; else a new one."""
        size = QSize(self.view.width, self.view.height) * self.view.pixel_ratio
        image = image if image.size() == size else QImage(size, kind)
        image.setDevicePixelRatio(self.view.pixel_ratio)
        return image

    @contextmanager
    def pen_on(self, image: QImage, clip: QRectF | None = None) -> Iterator[Pen]:
        with QPainter(image) as painter:
            if clip is not None:
                painter.setClipRect(self.view.transform.mapRect(clip).toAlignedRect())
            yield self.pen(painter)

    def draw_desk(self, painter: QPainter) -> None:
        painter.fillRect(0, 0, self.view.width, self.view.height, QColor(self.desk))
        page = self.view.transform.mapRect(self.view.page).toAlignedRect()
        painter.fillRect(page.adjusted(1, 2, 3, 4), QColor(self.desk).darker(116))

    def draw_stretched(self, painter: QPainter, image: QImage, before: View) -> None:
        """A picture that was made for another view, as a quick stand-in."""
        view = self.view
        if not (before.visible & view.page).contains(view.visible):
            self.draw_desk(painter)
            painter.save()
            painter.setTransform(view.transform)
            draw_grid(Pen(painter), view.page & view.visible)
            painter.restore()
        painter.setClipRect(view.transform.mapRect(view.page).toAlignedRect())
        painter.drawImage(view.transform.mapRect(before.visible), image)
        painter.setClipping(False)
