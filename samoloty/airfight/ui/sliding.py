"""The grip behind a doll's tail, by which it slides along its side before the first flight."""

import math

from PySide6.QtCore import Qt

from samoloty.airfight.drawing.doll import draw_doll
from samoloty.airfight.rules.orders import Slide
from samoloty.airfight.rules.setup import DOLL_MARGIN, short_side, slid
from samoloty.airfight.ui.tool import DuelTool
from samoloty.core.geometry import Point
from samoloty.drawing.pen import FINE, Pen

_BEHIND, _RADIUS = 7.3, 0.65


class Grip:
    def __init__(self, tool: DuelTool) -> None:
        self._tool, self._plane, self._paper = tool, tool.state.plane, tool.options.paper
        self._axis = 1 if self._paper.landscape else 0
        self._at = self._plane.cross.ahead(-_BEHIND)
        self._dragged_to: float | None = None
        self.fixed = self._plane.airborne

    def take(self, at: Point) -> bool:
        if not self.fixed and math.dist(at, self._at.point) < 2 * _RADIUS:
            self._dragged_to = self._at.point[self._axis]
        return self._dragged_to is not None

    def drag(self, at: Point) -> None:
        if self._dragged_to is not None:
            self._dragged_to = self._on_the_page(round(at[self._axis]))
            self._tool.canvas.repaint_box()

    def release(self, at: Point) -> None:
        self.drag(at)
        to = self._dragged_to
        self.drop()
        if to is not None:
            self._slide(to)

    def drop(self) -> None:
        self._dragged_to = None
        self._tool.canvas.repaint_box()

    def key(self, key: Qt.Key) -> bool:
        way = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}.get(key)
        if way and not self.fixed:
            self._slide(self._on_the_page(self._at.point[self._axis] + way))
        return bool(way)

    def draw_aids(self, pen: Pen) -> None:
        if self.fixed:
            return
        ink = pen.inks.faded(pen.inks.seats[self._tool.seat], 0.7)
        with pen.frame(self._at):
            pen.circle((0, 0), _RADIUS, ink, FINE, pen.inks.paper)
            for side in (-1, 1):
                pen.shape([(0.5 * side, 0), (0.12 * side, -0.24), (0.12 * side, 0.24)], None, fill=ink)

    def draw_live(self, pen: Pen) -> None:
        if self._dragged_to is not None:
            with pen.frame(slid(self._paper, self._plane.cross, self._dragged_to)):
                draw_doll(pen, self._plane.hp, self._tool.options.fuel[self._tool.seat], pen.inks.pencil, FINE)

    def _on_the_page(self, along: float) -> float:
        return float(min(max(along, DOLL_MARGIN), math.floor(short_side(self._paper) - DOLL_MARGIN)))

    def _slide(self, to: float) -> None:
        if abs(to - self._at.point[self._axis]) > 0.01:
            self._tool.desk.give(self._tool.seat, Slide(to))
