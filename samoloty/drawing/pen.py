"""A pen that draws in squares on any QPainter: screen, PDF, SVG, PNG or printer."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPaintEngine, QPainter, QPainterPath, QPen, QPolygonF

from samoloty.core.geometry import Point, Pose
from samoloty.drawing import lettering
from samoloty.drawing.inks import COLOUR, Inks
from samoloty.words.language import untied

FINE, LINE, BOLD = 0.03, 0.075, 0.105
Dashes = tuple[float, ...]
Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def box_around(points: Iterable[Point], margin: float = 0) -> QRectF:
    return polygon(points).boundingRect().adjusted(-margin, -margin, margin, margin)


class Pen:
    """`weight` thickens every line, for a projector. `outline_text` is for SVG, which embeds no font."""

    def __init__(self, painter: QPainter, inks: Inks = COLOUR, weight: float = 1, outline_text: bool = False) -> None:
        self.painter = painter
        self.inks = inks
        self.weight = weight
        self._outline_text = outline_text
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        painter.setFont(lettering.font())

    @property
    def pixel(self) -> float:
        """One pixel in the present frame's units, for what must keep its size on the screen."""
        return float(abs(self.painter.transform().determinant()) ** -0.5)

    def shows(self, box: QRectF) -> bool:
        """False for what lies outside a picture, as most of the page does in a close view."""
        device = self.painter.device()
        return not isinstance(device, QImage) or self.painter.transform().mapRect(box).intersects(device.rect())

    @contextmanager
    def frame(self, pose: Pose, scale: float = 1) -> Iterator[None]:
        """Draw in a pose's own frame."""
        self.painter.save()
        self.painter.translate(pose.x, pose.y)
        self.painter.rotate(pose.heading)
        self.painter.scale(scale, scale)
        try:
            yield
        finally:
            self.painter.restore()

    def line(self, points: Iterable[Point] | QPolygonF, colour: str, width: float = LINE, dashes: Dashes = ()) -> None:
        self._take(colour, width, None, dashes)
        self.painter.drawPolyline(points if isinstance(points, QPolygonF) else polygon(points))

    def shape(
        self,
        outline: Iterable[Point] | QPainterPath,
        colour: str | None,
        width: float = LINE,
        fill: str | None = None,
        dashes: Dashes = (),
    ) -> None:
        self._take(colour, width, fill, dashes)
        if isinstance(outline, QPainterPath):
            self.painter.drawPath(outline)
        else:
            self.painter.drawPolygon(polygon(outline), Qt.FillRule.WindingFill)

    def circle(
        self,
        centre: Point,
        radius: float,
        colour: str | None,
        width: float = LINE,
        fill: str | None = None,
        dashes: Dashes = (),
    ) -> None:
        self._take(colour, width, fill, dashes)
        self.painter.drawEllipse(QPointF(*centre), radius, radius)

    def box(
        self, box: QRectF, colour: str | None, width: float = LINE, fill: str | None = None, rounding: float = 0
    ) -> None:
        self._take(colour, width, fill, ())
        self.painter.drawRoundedRect(box, rounding, rounding)

    def text(
        self, at: Point, text: str, size: float, colour: str | None = None, align: Align = "left", fit: float = 0
    ) -> None:
        """Write a line whose small letters are centred on `at`'s height, shrunk if need be to the width `fit`."""
        width = lettering.width_of(text, size) if fit or align != "left" else 0
        if 0 < fit < width:
            size, width = size * fit / width, fit
        painter, before = self.painter, self.painter.transform()
        painter.translate(at[0] - width * _SHIFT[align], at[1] + 0.33 * size)
        painter.scale(size / lettering.EM, size / lettering.EM)
        if self._outline_text:
            path = QPainterPath()
            path.setFillRule(Qt.FillRule.WindingFill)
            path.addText(0, 0, lettering.font(), text)
            painter.fillPath(path, _brush(colour or self.inks.text))
        else:
            painter.setPen(_pen(colour or self.inks.text, 1, ()))
            painter.drawText(QPointF(), untied(text))  # So that a PDF can be searched.
        painter.setTransform(before)

    def haloed_text(self, at: Point, text: str, size: float, colour: str) -> None:
        """Centred, on a blot of clean paper that keeps lines from running through it."""
        width = lettering.width_of(text, size) + 0.2 * size
        self.box(
            QRectF(at[0] - width / 2, at[1] - size / 2, width, size), None, fill=self.inks.paper, rounding=size / 3
        )
        self.text((at[0], at[1] + 0.03 * size), text, size, colour, "centre")

    def paragraph(
        self, at: Point, text: str, size: float, width: float, colour: str | None = None, align: Align = "left"
    ) -> float:
        """Write wrapped lines downwards from `at`, and return the height of the next line."""
        y = at[1]
        for line in lettering.wrapped(text, size, width):
            self.text((at[0], y), line, size, colour, align)
            y += size * lettering.LINE_SPACING
        return y

    def tag(self, at: Point, text: str, size: float, colour: str | None = None) -> None:
        """A short text on a slip of paper, readable over anything."""
        width = lettering.width_of(text, size) + 0.7 * size
        slip = QRectF(at[0] - width / 2, at[1] - 0.7 * size, width, 1.4 * size)
        self.box(slip, self.inks.faded(colour or self.inks.text, 0.4), size / 20, self.inks.paper, size / 3)
        self.text(at, text, size, colour, "centre")

    def _take(self, colour: str | None, width: float, fill: str | None, dashes: Dashes) -> None:
        width, hair = width * self.weight, round(self.pixel * 0.99, 4)
        if dashes and width < 0.5 and self.painter.paintEngine().type() == QPaintEngine.Type.SVG:
            dashes = tuple(length * width for length in dashes)  # There, Qt takes so thin a pen's width for 1.
        # Thinner than a pixel, a line only gets paler; any thicker, Qt draws it ten times slower.
        self.painter.setPen(_pen(colour, hair if width < 1.3 * hair else width, dashes))
        self.painter.setBrush(_brush(fill))


@lru_cache(maxsize=512)
def _pen(colour: str | None, width: float, dashes: Dashes) -> QPen:
    if colour is None:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern([length / width for length in dashes])
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


@lru_cache(maxsize=256)
def _brush(colour: str | None) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()
