"""A recorded sortie on its sheet."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose, bearing, towards
from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.decoration import draw_smoke, lay_out_wreck, number_mark, star_mark
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import BOLD, FINE, LINE, ON_PAPER, Pen, Sight, box_around
from samoloty.drawing.sheet import RECEDED, Drawing, Sheet
from samoloty.drawing.space import Space, covered, middle_of, spot
from samoloty.irim.drawing.card import draw_card, draw_chevron, draw_ladder, draw_named_doll
from samoloty.irim.drawing.marks import draw_crane, draw_dart, draw_volley, mark_size, slip_at
from samoloty.irim.rules.events import Damaged, Fired, Flew, Sortie
from samoloty.irim.rules.model import IMPAIRED, Craft, Fate, State
from samoloty.irim.rules.records import events_of, latest
from samoloty.irim.words.craft import altitude_name, condition, tracking
from samoloty.irim.words.log import SortieLog, harm
from samoloty.words.text import isolated

_CARD_WIDTH, _CARD_HEIGHT, _CARD_MARGIN = 10.0, 4.9, 0.7
_TAG_TEXT = 0.62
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
                _draw_tag(pen, box, state.craft[seat], pen.inks.seats[seat])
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


def tag_boxes(paper: Paper, state: State, sight: Sight = ON_PAPER) -> dict[int, QRectF]:
    """Beside each flying craft that is in sight, behind it if that covers no other craft or tag."""
    places = box_around([state.craft[seat].pose.point for seat in state.flying])
    # Craft that are far apart are seen from far off, so their tags are larger.
    size, tag = mark_size(paper), min(max(0.6, max(places.width(), places.height()) / 19), 1.5)
    tag = max(tag, sight.least_text / _TAG_TEXT)
    taken = [box_around([state.craft[seat].pose.point], 0.85 * size) for seat in state.flying]
    boxes = {}
    for seat in state.flying:
        craft = state.craft[seat]
        if sight.visible and not sight.visible.intersects(spot(craft.pose.point, size)):
            continue
        width, height = (lettering.width_of("".join(_tag_texts(craft)), _TAG_TEXT) + 2.35) * tag, 0.9 * tag
        beside = partial(_places_beside, paper, craft.pose, width, height)
        free = next((place for place in beside() if covered(place, taken) < 0.005), None)
        boxes[seat] = free or min(beside(), key=lambda place: covered(place, taken))
        if sight.holding(boxes[seat]) != boxes[seat]:
            boxes[seat] = _in_sight(sight, craft.pose, list(beside()), taken)
        taken.append(boxes[seat])
    return boxes


def draw_envelopes(pen: Pen, record: Sortie, sealed: Iterable[int]) -> None:
    """On the slip of each craft whose order is in."""
    tags = tag_boxes(record.options.paper, record.state, pen.sight)
    for seat in tags.keys() & sealed:
        tag, ink = tags[seat], pen.inks.seats[seat]
        with pen.frame(Pose(tag.right(), tag.top() - 0.2 * tag.height(), 12), tag.height()):
            pen.box(QRectF(-0.6, -0.4, 1.2, 0.8), ink, LINE, pen.inks.marker, 0.08)
            pen.line([(-0.56, -0.36), (0, 0.08), (0.56, -0.36)], ink, LINE)


def _places_beside(paper: Paper, craft: Pose, width: float, height: float) -> Iterator[QRectF]:
    size = mark_size(paper)
    for turn in (135, -135, 90, -90, 180, 45, -45):
        x, y = towards((0, 0), craft.heading + turn, 1)
        reach = min((half + size) / max(abs(part), 1e-6) for half, part in ((width / 2, x), (height / 2, y)))
        yield slip_at(paper, towards(craft.point, craft.heading + turn, reach), width, height)


def _in_sight(sight: Sight, craft: Pose, places: list[QRectF], taken: list[QRectF]) -> QRectF:
    """Pushed in from the view's edge, a tag would lie where its craft is about to fly, so it may stand further off."""
    ahead = [spot(craft.ahead(2.8).point, 4.6)]
    moved = [sight.holding(place.translated(0, down)) for down in (0, -1, 1, -2, 2) for place in places]
    return min(moved, key=lambda place: (round(covered(place, taken), 2), round(covered(place, ahead), 2)))


def _tag_texts(craft: Craft) -> tuple[str, str]:
    return altitude_name(craft.altitude), f"{craft.speed} {'!' * min(craft.strain, 5)}".strip()


def _draw_tag(pen: Pen, box: QRectF, craft: Craft, ink: str) -> None:
    """Altitude, speed and strain, under the same signs as on the card."""
    (altitude, speed), size = _tag_texts(craft), box.height() / 0.9
    pen.box(box, pen.inks.faded(ink, 0.35), FINE, translucent(pen.inks.paper, 0.88), 0.2 * size)
    with pen.frame(Pose(box.left(), box.center().y(), 0), size):
        draw_ladder(pen, (0.2, 0.05), craft.altitude, ink, 0.2)
        pen.text((1.3, 0), altitude, _TAG_TEXT, ink)
        x = 1.6 + lettering.width_of(altitude, _TAG_TEXT)
        for shift in (0, 0.22):
            draw_chevron(pen, (x + shift, 0), ink, 0.16)
        pen.text((x + 0.52, 0), speed, _TAG_TEXT, ink)
