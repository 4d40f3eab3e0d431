"""A Crane's doll, in its own frame: centred, beak up. Each component has a circle for each hit that it can take."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, between
from samoloty.drawing.decoration import draw_burst
from samoloty.drawing.pen import FINE, Align, Pen
from samoloty.irim.drawing.marks import draw_arrow
from samoloty.irim.rules.events import Damaged
from samoloty.irim.rules.model import DESTROYED, IMPAIRED, Component, Hits
from samoloty.irim.words.craft import part_label

DOLL_BOX = QRectF(-2.9, -3.3, 5.8, 6.5)
_RADIUS = 0.21
Outline = list[Point]


def _mirrored(outline: Outline) -> Outline:
    return [(-x, y) for x, y in outline]


def _whole(right: Outline) -> list[Outline]:
    return [right + _mirrored(right)[::-1]]


def _pair(right: Outline) -> list[Outline]:
    return [right, _mirrored(right)]


_FEATHERS = [(2.85, -0.35), (2.62, -0.12), (2.85, 0.05), (2.58, 0.22), (2.75, 0.42)]
_OUTLINES = {
    Component.FRAME: _whole(
        [(0.2, -1.25), (0.22, -0.9), (0.5, -0.45), (1.9, -0.62), *_FEATHERS, (0.62, 0.62), (0.42, 1.75)]
    ),
    Component.CONTROLS: _pair([(0.85, 0.6), (2.68, 0.43), (2.45, 1.05), (0.85, 1.28)]),
    Component.THRUSTERS: _whole([(0.7, 1.75), (0.86, 2.0), (0.86, 2.42), (0.7, 2.7), (0.24, 2.7), (0.1, 2.42)]),
    Component.GUNS: _pair([(0.85, 0.15), (0.85, -1.35), (1.0, -1.6), (1.3, -1.6), (1.45, -1.35), (1.45, 0.15)]),
    Component.COCKPIT: _whole([(0, -3.25), (0.3, -2.7), (0.38, -2.2), (0.34, -1.5), (0.2, -1.2)]),
}
_DETAILS = [
    *_pair([(1.08, -1.6), (1.08, -2.25), (1.22, -2.25), (1.22, -1.6)]),
    *_pair([(0.3, 2.7), (0.47, 3.15), (0.64, 2.7)]),
]
_ROWS: dict[Component, tuple[Point, Point]] = {
    Component.FRAME: ((0, -0.1), (0, 1.0)),
    Component.THRUSTERS: ((-0.5, 2.1), (0.5, 2.1)),
    Component.CONTROLS: ((1.15, 0.92), (2.15, 0.79)),
    Component.GUNS: ((-1.15, -1.15), (-1.15, -0.17)),
    Component.COCKPIT: ((0, -2.47), (0, -1.53)),
}
_NAMES: dict[Component, tuple[Point, Align, tuple[Point, Point]]] = {
    Component.COCKPIT: ((0.6, -2.95), "left", ((0.6, -2.6), (0.35, -2.35))),
    Component.GUNS: ((-3.1, -2.6), "left", ((-2.0, -2.15), (-1.45, -1.4))),
    Component.FRAME: ((-3.2, 1.8), "left", ((-0.8, 1.6), (-0.25, 1.15))),
    Component.CONTROLS: ((3.3, 1.75), "right", ((2.1, 1.4), (2.0, 1.12))),
    Component.THRUSTERS: ((-3.2, 2.85), "left", ((-1.2, 2.5), (-0.86, 2.3))),
}


def circle_of(component: Component, hit: int) -> Point:
    """`hit` is 1, 2 or 3."""
    return between(*_ROWS[component], (hit - 1) / (DESTROYED - 1))


def draw_doll(pen: Pen, hits: Hits, colour: str, rolls: Sequence[Damaged] = ()) -> None:
    """`rolls` are the latest, which get a star, and an arrow where they were redirected."""
    inks = pen.inks
    fills = {IMPAIRED: inks.faded(inks.marker, 0.75), DESTROYED: inks.faded(colour, 0.45)}
    for outline in _DETAILS:
        pen.shape(outline, colour, FINE)
    for component, outlines in _OUTLINES.items():
        for outline in outlines:
            pen.shape(outline, colour, 0.045, fills.get(hits[component], inks.faded(colour, 0.05)))
    for roll in rolls:
        draw_burst(pen, circle_of(roll.component, roll.hits), 0.62, inks.warning, inks.marker)
    for component in Component:
        for hit in range(1, DESTROYED + 1):
            pen.circle(
                circle_of(component, hit), _RADIUS, colour, FINE, colour if hit <= hits[component] else inks.paper
            )
    for roll in rolls:
        if roll.rolled != roll.component:
            start, end = circle_of(roll.rolled, IMPAIRED), circle_of(roll.component, roll.hits)
            draw_arrow(pen, start, between(start, end, 0.88), inks.text)


def name_parts(pen: Pen) -> None:
    """In the doll's empty corners, each with a line to its circles."""
    for component, (at, align, to) in _NAMES.items():
        pen.text(at, part_label(component), 0.66, pen.inks.pencil, align, 2.4)
        pen.line(to, pen.inks.pencil, FINE)
