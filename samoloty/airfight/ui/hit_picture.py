"""A hit as the inventor draws it: the triangle beside the big doll, the line through both, and a place for the coin."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation

from samoloty.airfight.drawing.carrying import TRIANGLE_AT, draw_carrying
from samoloty.airfight.drawing.doll import DOLL_BOX, draw_doll, draw_leaks, draw_line_over, draw_zone, marks_of
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.model import Plane, State
from samoloty.core.geometry import Point
from samoloty.drawing import lettering
from samoloty.drawing.decoration import draw_coin
from samoloty.drawing.pen import Pen
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr
from samoloty.words.match import short_name

SPIN_MS = 900
_HALF_TURNS = 7
_BOX = QRectF(TRIANGLE_AT.x - 1.15, DOLL_BOX.top(), DOLL_BOX.right() - TRIANGLE_AT.x + 1.25, DOLL_BOX.height())


class CoinPicture(Picture):
    """A coin that spins and lands on the name that won the toss, by itself or on a drawing."""

    def __init__(self, record: Duel, winner: int, spinning: bool, behind: Callable[[Pen], None] | None = None) -> None:
        super().__init__(_BOX if behind else QRectF(-2, -2, 4, 3.6), self._draw_all, tr("The coin"))
        self._names, self._winner, self._behind = [short_name(record.seats, seat) for seat in (0, 1)], winner, behind
        self._to_go = 0.0  # Half turns.
        if spinning:
            self._to_go = _HALF_TURNS - winner  # So that the face that it starts with tells nothing.
            spin = QVariantAnimation(self, duration=SPIN_MS, easingCurve=QEasingCurve(QEasingCurve.Type.OutQuad))
            spin.setStartValue(float(self._to_go))
            spin.setEndValue(0.0)
            spin.valueChanged.connect(self._turn_to)
            spin.start()

    def _turn_to(self, to_go: float) -> None:
        self._to_go = to_go
        self.update()

    def _draw_all(self, pen: Pen) -> None:
        if self._behind:
            self._behind(pen)
        x, y = (TRIANGLE_AT.x + 0.35, 5.0) if self._behind else (0, 0)
        seat = (self._winner + round(self._to_go)) % 2
        height = 0.4 * math.sin(math.pi * self._to_go / _HALF_TURNS)
        flatness = 1 - abs(math.cos(math.pi * self._to_go))
        draw_coin(pen, (x, y - height), 1, self._names[seat], pen.inks.seats[seat], flatness)


def hit_picture(draw: Callable[[Pen], None], tap: Callable[[Point], None] | None = None) -> Picture:
    return Picture(_BOX, draw, tr("The line through the doll"), tap)


def hit_drawing(
    record: Duel,
    state: State,
    target: Plane,
    marked: Zone | None,
    candidates: Sequence[Zone] = (),
    explained: bool = False,
) -> Callable[[Pen], None]:
    """Of the hit that is pending in `state`. `target` is the plane before its damage, or after."""
    hit, shooter, victim = state.hit, state.seat, 1 - state.seat
    assert hit
    fuel = record.options.fuel[victim]

    def draw(pen: Pen) -> None:
        for zone in {*candidates, *filter(None, [marked])}:
            draw_zone(pen, zone, pen.inks.marker, 0.9 if zone == marked else 0.22)
        draw_doll(pen, target.hp, fuel, pen.inks.seats[victim])
        draw_leaks(pen, target, pen.inks.seats[victim])
        draw_line_over(pen, hit.crossing.line, pen.inks.seats[shooter])
        draw_carrying(pen, hit.crossing.line, pen.inks.seats[victim], pen.inks.seats[shooter], explained)
        for seat, zone in zip((shooter, victim), hit.claims, strict=False):
            ink, name = pen.inks.seats[seat], short_name(record.seats, seat)
            half = lettering.width_of(name, pen.legible(0.4)) / 2 + 0.3
            at = (min(1.55, _BOX.right() - half) if seat else min(-1.55, -0.3 - half), 0.25)
            draw_zone(pen, zone, ink, 0.25)
            pen.line([at, marks_of(zone, fuel)[0][0]], ink, 0.04)
            pen.tag(at, name, 0.4, ink)

    return draw
