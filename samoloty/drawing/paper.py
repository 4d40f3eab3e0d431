"""Squared paper, and what is written at its top and foot."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPen

from samoloty.core.geometry import Point
from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.pen import Pen

_CORNERS = 10.0  # Kept clear at each end of a landscape page: a doll can be slid there.


def draw_grid(pen: Pen, area: QRectF) -> None:
    painter = pen.painter
    painter.save()
    on_pixels = painter.paintEngine().type() == QPaintEngine.Type.Raster
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not on_pixels)  # Blurred lines come out uneven.
    painter.fillRect(area, QColor(pen.inks.paper))
    painter.setPen(QPen(QColor(pen.inks.grid), 0 if on_pixels and pen.pixel > 0.012 else 0.025))
    left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
    lines = [QLineF(x, top, x, bottom) for x in range(int(left // 1) + 1, int(right - 0.01) + 1)]
    lines += [QLineF(left, y, right, y) for y in range(int(top // 1) + 1, int(bottom - 0.01) + 1)]
    painter.drawLines(lines)
    painter.restore()


def draw_paper(pen: Pen, paper: Paper) -> None:
    draw_grid(pen, QRectF(0, 0, paper.width, paper.height))


def draw_captions(pen: Pen, paper: Paper, title: str, subtitle: str, result: str, wrecks: Sequence[Point] = ()) -> None:
    """The title at the top and the result at the foot; both at one end if a wreck lies at the other."""
    central = [y for x, y in wrecks if abs(x - paper.width / 2) < _room(paper) / 2 + 1]
    top_taken, foot_taken = any(y < 5.5 for y in central), any(y > paper.height - 4.5 for y in central)
    size = 0.8 if lettering.width_of(result, 0.8) <= _room(paper) else 0.6
    foot = paper.height - 1.2 - (len(lettering.wrapped(result, size, _room(paper))) - 1) * size * lettering.LINE_SPACING
    head = 1.5
    if top_taken != foot_taken:
        head, foot = (foot - 2.2, foot) if top_taken else (head, head + 2.2)
    middle = paper.width / 2
    pen.text((middle, head), title, 1.0, align="centre", fit=_room(paper))
    pen.text((middle, head + 1.05), subtitle, 0.58, pen.inks.pencil, "centre", _room(paper))
    pen.paragraph((middle, foot), result, size, _room(paper), align="centre")


def _room(paper: Paper) -> float:
    return paper.width - 2 * (_CORNERS if paper.landscape else 1.5)
