"""Squared paper."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from samoloty.core.paper import Paper
from samoloty.drawing.pen import Pen

_RULING = 0.025


def draw_grid(pen: Pen, area: QRectF) -> None:
    painter = pen.painter
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not pen.on_pixels)  # Blurred lines come out uneven.
    painter.fillRect(area, QColor(pen.inks.paper))
    ruling = QPen(QColor(pen.inks.grid), _RULING)
    if pen.on_pixels:  # A whole number of them, the same for every line.
        ruling.setCosmetic(True)
        ruling.setWidth(max(1, int(_RULING / pen.pixel * painter.device().devicePixelRatio())))
    painter.setPen(ruling)
    left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
    lines = [QLineF(x, top, x, bottom) for x in range(int(left // 1) + 1, int(right - 0.01) + 1)]
    lines += [QLineF(left, y, right, y) for y in range(int(top // 1) + 1, int(bottom - 0.01) + 1)]
    if pen.on_pixels:
        painter.drawLines(lines)
    else:  # One shape in the file, and not a hundred.
        path = QPainterPath()
        for line in lines:
            path.moveTo(line.p1())
            path.lineTo(line.p2())
        painter.strokePath(path, ruling)
    painter.restore()


def draw_paper(pen: Pen, paper: Paper) -> None:
    draw_grid(pen, QRectF(0, 0, paper.width, paper.height))
