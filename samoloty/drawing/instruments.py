"""A school ruler and protractor, each in its own frame: zero at the origin, and the scale starting out to the right.

Their marks are true in squares. `type_size` is in squares too, and decides how many of them get a number.
"""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from samoloty.core.geometry import Point, Pose, towards
from samoloty.drawing.inks import WOOD, translucent
from samoloty.drawing.pen import Pen

_PLASTIC = translucent("#bfe6e2", 0.5)


def ruler_box(length: int, type_size: float) -> QRectF:
    return QRectF(-0.8 * type_size, 0, length + 1.6 * type_size, 4.4 * type_size)


def draw_ruler(pen: Pen, length: int, type_size: float, upside_down: bool) -> None:
    hair, marks = 1.2 * pen.pixel / pen.weight**0.5, QPainterPath()
    pen.box(ruler_box(length, type_size), pen.inks.pencil, hair, WOOD, 0.25 * type_size)
    parts = 10 if pen.pixel <= 1 / 35 else 2
    for part in range(parts * length + 1):
        marks.moveTo(part / parts, 0)
        marks.lineTo(part / parts, type_size * (0.95 if part % parts == 0 else 0.65 if 2 * part % parts == 0 else 0.35))
    pen.shape(marks, pen.inks.text, hair / 1.2)
    every = next((every for every in (1, 2, 5) if every >= 1.35 * type_size), 10)
    for count in range(0, length + 1, every):
        with pen.frame(Pose(count, 1.6 * type_size, 180 * upside_down)):
            pen.text((0, 0), str(count), type_size, align="centre")


def protractor_outline(radius: float, type_size: float) -> QPainterPath:
    outline = QPainterPath()
    outline.moveTo(radius, 0)
    outline.arcTo(QRectF(-radius, -radius, 2 * radius, 2 * radius), 0, 180)
    outline.lineTo(-radius, 1.3 * type_size)
    outline.lineTo(radius, 1.3 * type_size)
    outline.closeSubpath()
    return outline


def draw_protractor(pen: Pen, radius: float, type_size: float, heading: float) -> None:
    """Numbered from both ends, as at school. The numbers stay upright on a page where it is turned by `heading`."""
    hair, marks, degree = 1.2 * pen.pixel / pen.weight**0.5, QPainterPath(), math.radians(radius)
    pen.shape(protractor_outline(radius, type_size), pen.inks.pencil, hair, _PLASTIC)
    for angle in range(0, 181, 1 if degree >= 2.8 * pen.pixel else 5):
        marks.moveTo(*_at(angle, radius))
        marks.lineTo(*_at(angle, radius - type_size * (0.95 if angle % 10 == 0 else 0.65 if angle % 5 == 0 else 0.35)))
    outer, inner = radius - 1.9 * type_size, radius - 3.8 * type_size
    pen.shape(marks, pen.inks.text, hair / 1.2)
    for angle in range(0, 181, 30):
        ink = pen.inks.text if angle % 90 == 0 else pen.inks.faded(pen.inks.pencil, 0.5)
        pen.line([(0, 0), _at(angle, max(inner - type_size, radius / 3))], ink, hair / 1.2)
    for ring, ink, start in ((outer, pen.inks.text, 0), (inner, pen.inks.warning, 180)):
        every = next((every for every in (10, 30, 90) if math.radians(every) * ring >= 1.9 * type_size), 0)
        for angle in range(0, 181, every) if every else ():
            with pen.frame(Pose(*_at(angle, ring), -heading)):
                pen.text((0, 0), str(abs(start - angle)), type_size, ink, "centre")


def draw_knob(pen: Pen, at: Point, radius: float, in_hand: bool) -> None:
    """What an instrument is turned by: a round arrow."""
    with pen.frame(Pose(*at, 0), radius):
        width = 0.09 / pen.weight**0.5
        pen.circle((0, 0), 1, pen.inks.text, width, pen.inks.marker if in_hand else pen.inks.paper)
        pen.line([towards((0, 0), angle, 0.52) for angle in range(70, 341, 15)], pen.inks.text, width)
        with pen.frame(Pose(*towards((0, 0), 340, 0.52), 75)):
            pen.shape([(0, -0.4), (-0.25, 0), (0.25, 0)], None, fill=pen.inks.text)


def _at(angle: float, radius: float) -> Point:
    return towards((0, 0), 90 - angle, radius)
