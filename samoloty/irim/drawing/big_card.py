"""A pilot's doll and gauges for the paper kit, with circles and boxes of 5 mm that a child can mark."""

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose
from samoloty.core.record import Seat
from samoloty.drawing.pen import Align, Pen
from samoloty.drawing.space import middle_of
from samoloty.drawing.task import draw_blank
from samoloty.irim.drawing.doll import draw_doll
from samoloty.irim.rules.model import SPEEDS, Altitude, Component, Craft, Hits
from samoloty.irim.words.craft import altitude_name, bank_name, faces_of, part_label
from samoloty.words.language import tr
from samoloty.words.match import name_of

DOLL_WIDTH, DOLL_HEIGHT = 13.6, 17.6
GAUGES_WIDTH, GAUGES_HEIGHT = 19, 7.6
_SCALE, _MIDDLE = 2.38, (DOLL_WIDTH / 2, 9.5)
_STUB, _PITCH = 4, 1.32
# In the doll's own frame: where the name goes, and the line from it to the part.
_NAMES: dict[Component, tuple[Point, Align, tuple[Point, Point]]] = {
    Component.COCKPIT: ((0.75, -2.9), "left", ((0.7, -2.85), (0.3, -2.7))),
    Component.GUNS: ((-2.85, -1.75), "left", ((-2.0, -1.55), (-1.45, -1.15))),
    Component.FRAME: ((-2.85, 1.65), "left", ((-1.2, 1.65), (-0.3, 1.4))),
    Component.CONTROLS: ((2.85, 1.65), "right", ((2.1, 1.45), (2.0, 1.13))),
    Component.THRUSTERS: ((1.3, 2.6), "left", ((1.25, 2.55), (0.86, 2.3))),
}


def draw_big_doll(pen: Pen, seat: int) -> None:
    """Each part is named with the faces of the die that hit it."""
    draw_blank(pen, (0, 0.6), _name(seat) + ":", DOLL_WIDTH)
    with pen.frame(Pose(*_MIDDLE, 0), _SCALE):
        draw_doll(Pen(pen.painter, pen.inks, pen.weight * 0.65), Hits(), pen.inks.seats[seat])
        for component, (at, align, leader) in _NAMES.items():
            pen.text(at, f"{faces_of(component)}: {part_label(component)}", 0.3, align=align, fit=1.6)
            pen.line(leader, pen.inks.pencil, 0.017)


def draw_gauges(pen: Pen, seat: int) -> None:
    """The box that a craft starts in is bold."""
    ink, fresh = pen.inks.seats[seat], Craft(Pose(0, 0, 0))
    scales = (
        (tr("altitude"), [altitude_name(level) for level in Altitude], fresh.altitude - Altitude.MIN),
        (tr("speed"), [str(speed) for speed in SPEEDS], SPEEDS.index(fresh.speed)),
        (tr("bank"), [bank_name(bank) for bank in (-1, 0, 1)], fresh.bank + 1),
        (tr("strain"), [str(strain) for strain in range(10)], fresh.strain),
        (tr("track"), [*"0123", "4+"], fresh.track),
    )
    pen.text((0, 0.4), _name(seat), 0.76, ink)
    pen.text((_STUB, 0.4), tr("Mark in pencil. Start in the bold boxes."), 0.6, fit=GAUGES_WIDTH - _STUB)
    for row, (label, values, start) in enumerate(scales):
        y, width = 1.1 + row * _PITCH, (GAUGES_WIDTH - _STUB) / len(values)
        pen.text((0, y + 0.55), label, 0.68, fit=_STUB - 0.3)
        for place, value in enumerate(values):
            box = QRectF(_STUB + place * width, y, width - 0.2, 1.1)
            pen.box(box, ink, 0.13 if place == start else 0.04, rounding=0.2)
            pen.text(middle_of(box), value, 0.68, align="centre", fit=width - 0.5)


def _name(seat: int) -> str:
    return name_of([Seat()] * (seat + 1), seat)
