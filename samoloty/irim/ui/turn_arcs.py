"""The ghost arcs on the sheet. Their ends lie a few pixels apart, so each has a label further out to point at."""

import math
from collections.abc import Iterable
from itertools import product

from PySide6.QtCore import QPointF, QRectF

from samoloty.core.geometry import Point, Pose, towards
from samoloty.core.lines import distance_to_line, first_part, length_of
from samoloty.drawing import lettering
from samoloty.drawing.decoration import draw_burst
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import BOLD, FINE, LINE, Pen, box_around
from samoloty.drawing.space import covered, middle_of
from samoloty.irim.drawing.aids import draw_arc, on_page
from samoloty.irim.drawing.marks import draw_crane, mark_size
from samoloty.irim.rules.manoeuvres import Angle
from samoloty.irim.ui.draft import Draft, Turn
from samoloty.irim.words.craft import notation
from samoloty.ui.sheet.view import View
from samoloty.ui.theme import em

# In ems, so that labels keep their size on the screen at any zoom.
_TEXT, _LABEL_HEIGHT, _RING, _REACH = 1.0, 1.75, 6.2, 0.7


def draw_turns(pen: Pen, start: Pose, turns: Iterable[Turn], seat: int, chosen: Turn | None, size: float) -> None:
    ink = pen.inks.seats[seat]
    for turn in turns:
        colour = pen.inks.faded(pen.inks.pencil, 0.45) if turn.barred else translucent(ink, 0.7)
        path = turn.manoeuvre.path_from(start)
        pen.line(path, colour, LINE * size, (0.18, 0.1))
        pen.circle(path[-1], 0.12 * size, None, fill=colour)
    if chosen and not chosen.barred:
        pen.line(chosen.manoeuvre.path_from(start), ink, BOLD * size)
        draw_crane(pen, chosen.after.pose, seat, pen.inks.faded(ink, 0.6), size, chosen.after.bank)


class TurnArcs:
    def __init__(self, draft: Draft, view: View, others: list[QRectF], scale: float = 1) -> None:
        """`others` are what the labels should not hide."""
        self.view, self.turns = view, draft.turns()
        self._start, self._size, self._em = draft.craft.pose, mark_size(draft.paper), scale * em() / view.scale
        self._paths = {angle: turn.manoeuvre.path_from(self._start) for angle, turn in self.turns.items()}
        self.labels: dict[Angle, QRectF] = {}
        arcs = [box_around([path[-1]], 0.6 * self._size) for path in self._paths.values()]
        for angle in sorted(self.turns, key=abs):
            self.labels[angle] = self._place(self.turns[angle], [*others, *arcs])

    @property
    def box(self) -> QRectF:
        box = box_around([self._start.point], self._size)
        for label in self.labels.values():
            box |= label
        return box

    def angle_at(self, at: Point) -> Angle | None:
        """By its label, or by the outer half of its arc."""
        for angle, label in self.labels.items():
            if label.contains(QPointF(*at)):
                return angle
        gaps = {angle: self._gap(angle, at) for angle in self.turns}
        nearest = min(gaps, key=lambda angle: gaps[angle], default=None)
        return nearest if nearest is not None and gaps[nearest] < _REACH * self._em else None

    def draw(self, pen: Pen, seat: int, picked: Angle | None, with_arc: bool) -> None:
        ink, chosen = pen.inks.seats[seat], None if picked is None else self.turns[picked]
        if chosen and with_arc and not chosen.barred and not chosen.leaves:
            with on_page(pen, self.view.paper):
                draw_arc(pen, chosen.after, ink, 0.85 * self._em, list(self.labels.values()))
        for angle, label in self.labels.items():
            ends = self._paths[angle][-1], middle_of(label)
            pen.line(ends, pen.inks.faded(pen.inks.pencil, 0.7), FINE, (0.08, 0.14))
        draw_turns(pen, self._start, self.turns.values(), seat, chosen, self._size)
        for angle, turn in self.turns.items():
            self._draw_label(pen, turn, ink, angle == picked)

    def _gap(self, angle: Angle, at: Point) -> float:
        path = self._paths[angle][::-1]
        return distance_to_line(at, first_part(path, length_of(path) / 2))

    def _place(self, turn: Turn, others: list[QRectF]) -> QRectF:
        """On a ring in the direction of the turn, or as near to that as is free and in view."""
        width = (max(lettering.width_of(notation(turn.manoeuvre), _TEXT), 2) + 0.8) * self._em
        height, seen = _LABEL_HEIGHT * self._em, self.view.visible.adjusted(0.1, 0.1, -0.1, -0.1)
        ring = max(_RING * self._em, max(each.manoeuvre.length for each in self.turns.values()) + 2.9 * self._em)
        heading = self._start.heading + 0.95 * turn.order.angle
        wish = towards(self._start.point, heading, ring)
        gap = 0.1 * self._em
        labels = [label.adjusted(-gap, -gap, gap, gap) for label in self.labels.values()]

        def box_at(across: int, down: int) -> QRectF:
            left = min(max(wish[0] - width / 2, seen.left()), seen.right() - width) + across * width / 3
            top = min(max(wish[1] - height / 2, seen.top()), seen.bottom() - height) + down * height / 2
            return QRectF(left, top, width, height)

        def cost(box: QRectF) -> tuple[float, float]:
            astray = math.dist(wish, middle_of(box))
            return covered(box, labels), astray + 4 * covered(box, others) / self._em

        first = box_at(0, 0)
        if not covered(first, [*labels, *others]):
            return first
        places = (box_at(*shift) for shift in product(range(-7, 8), range(-9, 10)))
        return min(filter(seen.contains, places), key=cost, default=first)

    def _draw_label(self, pen: Pen, turn: Turn, ink: str, picked: bool) -> None:
        box, inks, unit = self.labels[turn.order.angle], pen.inks, self._em
        risky = bool(turn.rolls or turn.leaves) and not turn.barred
        colour = inks.pencil if turn.barred else inks.warning if risky else ink
        filled = picked and not turn.barred
        edge = inks.faded(colour, 0.35 if turn.barred and not picked else 1)
        pen.box(box, edge, unit / 14 / pen.weight, colour if filled else translucent(inks.paper, 0.92), 0.45 * unit)
        middle = middle_of(box)
        pen.text(middle, notation(turn.manoeuvre), _TEXT * unit, inks.paper if filled else colour, "centre")
        corner = box.right() - 0.1 * unit, box.top() + 0.1 * unit
        if turn.barred:
            ends = (
                (box.left() + 0.2 * unit, box.bottom() - 0.3 * unit),
                (corner[0] - 0.1 * unit, box.top() + 0.3 * unit),
            )
            pen.line(ends, colour, unit / 14 / pen.weight)
        elif turn.leaves:
            pen.circle(corner, 0.42 * unit, None, fill=inks.warning)
            pen.text(corner, "×", 0.9 * unit, inks.paper, "centre")
        elif turn.rolls:
            draw_burst(pen, corner, 0.6 * unit, inks.warning, inks.marker)
