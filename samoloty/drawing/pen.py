"""A pen that draws in squares on any QPainter: screen, PDF, SVG, PNG or printer."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QImage, QPaintEngine, QPainter, QPainterPath, QPen, QPolygonF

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


class Sight(NamedTuple):
    """What a screen asks of the labels on a page. Paper asks nothing."""

    least_text: float = 0  # Squares.
    visible: QRectF | None = None

    def holding(self, label: QRectF) -> QRectF:
        """Pushed into view."""
        if not (seen := self.visible):
            return label
        across = max(seen.left() - label.left(), min(0, seen.right() - label.right()))
        return label.translated(across, max(seen.top() - label.top(), min(0, seen.bottom() - label.bottom())))


ON_PAPER = Sight()


class Pen:
    """`weight` thickens every line, for a projector. `outline_text` is for SVG, which embeds no font.

    For a class, nothing is written smaller than `least_text` pixels. `visible` is the part of the page on the screen.
    """

    def __init__(
        self,
        painter: QPainter,
        inks: Inks = COLOUR,
        weight: float = 1,
        outline_text: bool = False,
        least_text: float = 0,
        visible: QRectF | None = None,
    ) -> None:
        self.least_text, self._visible = least_text, visible
        self.painter = painter
        self.inks = inks
        self.weight = weight
        self._outline_text, self._engine = outline_text, painter.paintEngine().type()
        self.on_pixels = self._engine == QPaintEngine.Type.Raster
        self._pixel_ratio = painter.device().devicePixelRatio()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)

    @property
    def pixel(self) -> float:
        """One pixel in the present frame's units, for what must keep its size on the screen."""
        return float(abs(self.painter.transform().determinant()) ** -0.5)

    @property
    def hair(self) -> float:
        """The widest line that Qt draws quickly on pixels: any thicker, it is ten to fifty times slower."""
        return round(0.99 * self.pixel / self._pixel_ratio, 4)

    @property
    def sight(self) -> Sight:
        """In the page's own frame."""
        return Sight(self.legible(0), self._visible)

    def legible(self, size: float) -> float:
        """The size at which such a text is really written."""
        if not self.least_text:
            return size
        transform = self.painter.transform()  # Along the line only: a spinning coin squashes the other way.
        return max(size, self.least_text / math.hypot(transform.m11(), transform.m12()))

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
        line = points if isinstance(points, QPolygonF) else polygon(points)
        if dashes and self.on_pixels and line.size() == 2:  # Qt has a far quicker way for a straight one.
            self.painter.drawLine(line.first(), line.last())
        else:
            self.painter.drawPolyline(line)

    def pieces(self, lines: list[QLineF], colour: str, width: float) -> None:
        """Qt fills a line with flat ends directly; one with round ends it first turns into a path."""
        self.painter.setPen(_flat_pen(colour, width * self.weight))
        self.painter.drawLines(lines)

    def thread(self, points: QPolygonF, colour: str, width: float = FINE) -> None:
        """A long, thin, opaque line. On pixels it is drawn in pieces, ten times as quickly; no joint shows."""
        if self.on_pixels and width * self.weight >= 1.3 * self.hair:
            corners = points.toList()
            self.pieces(list(map(QLineF, corners, corners[1:], strict=False)), colour, width)
        else:
            self.line(points, colour, width)

    def tint(self, outline: Sequence[Point], colour: str, fill: str) -> None:
        """A large area with a thread round it. That hides its edge, which is the slow part to smooth."""
        rim = polygon((*outline, outline[0]))
        self._take(None, FINE, fill, ())
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, not self.on_pixels)
        self.painter.drawPolygon(rim, Qt.FillRule.WindingFill)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.thread(rim, colour)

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
        size = self.legible(size)
        width = lettering.width_of(text, size) if fit or align != "left" else 0
        if 0 < fit < width:
            size = self.legible(size * fit / width)
            text = _cut_short(text, size, fit) if self.least_text else text
            width = min(fit, lettering.width_of(text, size))
        painter, before = self.painter, self.painter.transform()
        painter.translate(at[0] - width * _SHIFT[align], at[1] + 0.33 * size)
        em = lettering.em_for(size * before.m11()) if self.on_pixels else lettering.EM
        painter.scale(size / em, size / em)
        if self._outline_text:
            path = QPainterPath()
            path.setFillRule(Qt.FillRule.WindingFill)
            path.addText(0, 0, lettering.font(em), text)
            painter.fillPath(path, _brush(colour or self.inks.text))
        else:
            painter.setFont(lettering.font(em))
            painter.setPen(_pen(colour or self.inks.text, 1, ()))
            painter.drawText(QPointF(), untied(text))  # So that a PDF can be searched.
        painter.setTransform(before)

    def small_print(self, at: Point, text: str, size: float, colour: str | None, fit: float) -> None:
        """A centred line that is told elsewhere too. It has no room to grow, so a class may have to do without."""
        if not self.least_text or self.legible(0) <= size * fit / max(lettering.width_of(text, size), fit):
            self.text(at, text, size, colour, "centre", fit)

    def haloed_text(self, at: Point, text: str, size: float, colour: str) -> None:
        """Centred, on a blot of clean paper that keeps lines from running through it. It grows by half at most."""
        if self.legible(size) > 1.5 * size:
            return
        size = self.legible(size)
        width = lettering.width_of(text, size) + 0.2 * size
        self.box(
            QRectF(at[0] - width / 2, at[1] - size / 2, width, size), None, fill=self.inks.paper, rounding=size / 3
        )
        self.text((at[0], at[1] + 0.03 * size), text, size, colour, "centre")

    def paragraph(
        self, at: Point, text: str, size: float, width: float, colour: str | None = None, align: Align = "left"
    ) -> float:
        """Write wrapped lines downwards from `at`, and return the height of the next line."""
        y, size = at[1], self.legible(size)
        for line in lettering.wrapped(text, size, width):
            self.text((at[0], y), line, size, colour, align)
            y += size * lettering.LINE_SPACING
        return y

    def tag(self, at: Point, text: str, size: float, colour: str | None = None) -> None:
        """A short text on a slip of paper, readable over anything."""
        size = self.legible(size)
        width = lettering.width_of(text, size) + 0.7 * size
        slip = QRectF(at[0] - width / 2, at[1] - 0.7 * size, width, 1.4 * size)
        self.box(slip, self.inks.faded(colour or self.inks.text, 0.4), size / 20, self.inks.paper, size / 3)
        self.text(at, text, size, colour, "centre")

    def _take(self, colour: str | None, width: float, fill: str | None, dashes: Dashes) -> None:
        width *= self.weight
        if colour and self.on_pixels and width < 1.3 * (hair := self.hair):
            width = hair  # Thinner than a pixel, a line only gets paler.
        elif dashes and width < 0.5 and self._engine == QPaintEngine.Type.SVG:
            dashes = tuple(length * width for length in dashes)  # There, Qt takes so thin a pen's width for 1.
        self.painter.setPen(_pen(colour, width, dashes))
        self.painter.setBrush(_brush(fill))


def _cut_short(text: str, size: float, width: float) -> str:
    if lettering.width_of(text, size) <= 1.001 * width:
        return text
    return QFontMetricsF(lettering.font()).elidedText(text, Qt.TextElideMode.ElideRight, width * lettering.EM / size)


@lru_cache(maxsize=512)
def _pen(colour: str | None, width: float, dashes: Dashes) -> QPen:
    if colour is None:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern([length / width for length in dashes])
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


@lru_cache(maxsize=32)
def _flat_pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap)


@lru_cache(maxsize=256)
def _brush(colour: str | None) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()
