"""A recorded sortie on its sheet."""

import math
from itertools import islice

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose, bearing, towards
from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.decoration import draw_smoke, lay_out_wreck, number_mark, star_mark
from samoloty.drawing.pen import BOLD, LINE, Pen, box_around
from samoloty.drawing.sheet import RECEDED, Drawing, Sheet
from samoloty.drawing.space import Space, middle_of, spot
from samoloty.irim.drawing.card import draw_card, draw_named_doll
from samoloty.irim.drawing.marks import draw_crane, draw_dart, draw_volley, mark_size
from samoloty.irim.drawing.tags import draw_tag, tag_boxes
from samoloty.irim.rules.events import Damaged, Fired, Flew, Sortie
from samoloty.irim.rules.model import IMPAIRED, Fate, State
from samoloty.irim.rules.records import events_of, latest
from samoloty.irim.words.craft import condition, tracking
from samoloty.irim.words.log import SortieLog, harm
from samoloty.words.text import isolated

_CARD_WIDTH, _CARD_HEIGHT, _CARD_MARGIN = 10.0, 4.9, 0.7
_NUMBER, _STAR = 0.54, 0.28


class SortieSheet(Sheet[Sortie]):
    CARD_ASPECT = 0.8

    @property
    def log(self) -> SortieLog:
        return SortieLog(self.record)

    def draw_trail(self, pen: Pen, index: int, strength: float) -> None:
        before, step, size = self.record.state_after(index), self.record.steps[index], self._size
        for flew in events_of(step, Flew):
            ink, craft = pen.inks.faded(pen.inks.seats[flew.seat], strength), before.craft[flew.seat]
            if craft.hits.frame >= IMPAIRED or craft.hits.thrusters >= IMPAIRED:
                draw_smoke(pen, flew.path, pen.inks.faded(ink, 0.8), dense=False)
            pen.line(flew.path, ink, (BOLD if strength == 1 else LINE) * size)
            draw_dart(pen, craft.pose, flew.seat, ink, size)
        for fired in events_of(step, Fired):
            ink = pen.inks.faded(pen.inks.seats[fired.seat], strength * (0.9 if fired.hits else 0.6))
            draw_volley(pen, *ends_of(fired, step.state), ink)

    def trail_box(self, index: int) -> QRectF | None:
        points = [point for flew in events_of(self.record.steps[index], Flew) for point in flew.path]
        return box_around(points, self._size) if points else None

    def draw_dolls(self, pen: Pen) -> None:
        for seat, box in enumerate(self.doll_boxes()):
            if pen.shows(box):
                (draw_named_doll if pen.least_text else draw_card)(pen, self.record, seat, box)

    def doll_boxes(self) -> list[QRectF]:
        return [card_box(self.record.options.paper, seat) for seat in range(len(self.record.seats))]

    def latest_steps(self) -> range:
        return range(max(0, self.record.cursor - 2), self.record.cursor)

    def lay_out(self, steps: range, space: Space, gauges: bool = True) -> Drawing:
        paper, state = self.record.options.paper, self.record.state
        for index in steps:
            for flew in events_of(self.record.steps[index], Flew):
                space.add_line(flew.path)
        tags = tag_boxes(paper, state) if gauges and not state.ending else {}
        for box in (*self.plane_boxes(), *tags.values()):
            space.take(box)
        parts = []
        for seat, (craft, before) in enumerate(
            zip(state.craft, self.record.state_after(steps.start).craft, strict=True)
        ):
            if craft.fate is Fate.DESTROYED:  # An old wreck recedes like any old ink.
                parts.append(
                    lay_out_wreck(space, paper, craft.pose.point, seat, not before.fate, RECEDED if before.fate else 1)
                )
        # The latest first, so that where there is no room it is an old number or star that is left out.
        for index in reversed(steps):
            parts += self._stars(index, space)
            parts += self._numbers(index, space)

        def draw(pen: Pen) -> None:
            for part in parts:
                part(pen)
            for seat, box in tag_boxes(paper, state, pen.sight).items() if tags else ():
                draw_tag(pen, box, state.craft[seat], pen.inks.seats[seat])
            self._draw_craft(pen)

        return draw

    def fight_box(self, steps: range) -> QRectF:
        state = self.record.state_after(steps.stop)
        points = [point for index in steps for flew in events_of(self.record.steps[index], Flew) for point in flew.path]
        box = box_around(points or [craft.pose.point for craft in state.craft], 1.6 * self._size)
        for before, craft in zip(self.record.state_after(steps.start).craft, state.craft, strict=True):
            box |= spot(craft.pose.point, 7) if craft.fate is Fate.DESTROYED and not before.fate else QRectF()
        return box

    def plane_boxes(self) -> list[QRectF]:
        return [spot(craft.pose.point, 1.3 * self._size) for craft in self.record.state.craft]

    def landmarks(self) -> list[Pose]:
        states = self.record.state, self.record.state_after(max(0, self.record.cursor - 1))
        return [state.craft[seat].pose for state in states for seat in state.flying]

    def draw_card(self, pen: Pen, seat: int, box: QRectF) -> None:
        draw_card(pen, self.record, seat, box)

    def describe_card(self, seat: int) -> str:
        record = self.record
        rolls = [harm(roll) for roll in latest(record, Damaged) if roll.seat == seat]
        craft = record.state.craft[seat]
        return "; ".join([isolated(record.options.sides[seat]), condition(craft), *tracking(record, seat), *rolls])

    @property
    def _size(self) -> float:
        return mark_size(self.record.options.paper)

    def _draw_craft(self, pen: Pen) -> None:
        for seat, craft in enumerate(self.record.state.craft):
            ink, pose = pen.inks.seats[seat], craft.pose
            if craft.fate:
                ink = pen.inks.faded(ink, 0.4)
                pose = Pose(*self.record.options.paper.nearest(pose.point, 0.9 * self._size), pose.heading)
            if craft.fate is not Fate.DESTROYED:
                draw_crane(pen, pose, seat, ink, self._size, craft.bank)

    def _numbers(self, index: int, space: Space) -> list[Drawing]:
        """Beside each dart, which is where the turn before ended."""
        before, size, found = self.record.state_after(index), _NUMBER * self._size, []
        text = str(before.turn - 1)
        width = lettering.width_of(text, size) + 0.08
        for flew in events_of(self.record.steps[index], Flew) if before.turn > 1 else ():
            out = (0.3 * self._size + width / 2) * (1 if flew.manoeuvre.angle < 0 else -1)
            pose = before.craft[flew.seat].pose
            if box := space.place([spot(pose.to_page((x, 0)), width, size) for x in (out, -out)]):
                found.append((middle_of(box), flew.seat))
        return [number_mark(at, text, size, seat) for at, seat in found]

    def _stars(self, index: int, space: Space) -> list[Drawing]:
        """One for each hit, on the line and short of the target."""
        step, size, found = self.record.steps[index], _STAR * self._size, []
        for fired in events_of(step, Fired):
            start, end = ends_of(fired, step.state)
            backs = [back for count in range(7) if (back := (2.6 + count) * size) < math.dist(start, end)]
            boxes = (spot(towards(end, bearing(end, start), back), 1.8 * size) for back in backs)
            for box in islice(filter(space.is_free, boxes), fired.hits):
                space.take(box)
                found.append((middle_of(box), fired.seat))
        return [star_mark(at, size, seat) for at, seat in found]


def ends_of(fired: Fired, state: State) -> tuple[Point, Point]:
    return state.craft[fired.seat].pose.point, state.craft[fired.target].pose.point


def card_box(paper: Paper, seat: int) -> QRectF:
    """A corner near the seat's start. On a portrait page the captions have the top and the foot."""
    right, low = ((0, 0), (1, 1), (0, 1), (1, 0))[seat] if paper.landscape else ((0, 1), (1, 0), (0, 0), (1, 1))[seat]
    inset = _CARD_MARGIN if paper.landscape else 5.2
    x = paper.width - _CARD_MARGIN - _CARD_WIDTH if right else _CARD_MARGIN
    return QRectF(x, paper.height - inset - _CARD_HEIGHT if low else inset, _CARD_WIDTH, _CARD_HEIGHT)
