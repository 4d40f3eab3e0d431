"""A recorded duel on its sheet."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.card import draw_card
from samoloty.airfight.drawing.doll import DOLL_BOX, draw_doll, draw_leaks
from samoloty.airfight.drawing.marks import MIDDLE, draw_flight, draw_shot, draw_triangle, impact_at, ruled_end
from samoloty.airfight.rules.doll import GUNS
from samoloty.airfight.rules.events import Duel, Flew, Shot
from samoloty.airfight.rules.flight import triangle
from samoloty.airfight.rules.gunnery import DOT_DISTANCE, gun_at
from samoloty.airfight.rules.model import Cause, Plane, State
from samoloty.airfight.words.log import DuelLog
from samoloty.airfight.words.plane import condition, endurance, handling, troubles
from samoloty.core.geometry import Point, Pose, between
from samoloty.drawing import lettering
from samoloty.drawing.decoration import lay_out_wreck, number_mark, star_mark
from samoloty.drawing.pen import BOLD, Pen, box_around
from samoloty.drawing.sheet import Drawing, Sheet
from samoloty.drawing.space import Space, middle_of, spot
from samoloty.drawing.stamps import stamp
from samoloty.words.match import name_of

_LATEST_STEPS = 24  # More than two turns can hold, disputes included.
_NUMBER, _STAR = 0.46, 0.25
_LABEL_WIDTH = 8.6
_FULL_INK = 0.088


class DuelSheet(Sheet[Duel]):
    CARD_ASPECT = 0.66

    @property
    def log(self) -> DuelLog:
        return DuelLog(self.record)

    def draw_trail(self, pen: Pen, index: int, strength: float) -> None:
        for before, event in self._marks(range(index, index + 1)):
            ink = pen.inks.faded(pen.inks.seats[event.seat], strength)
            if isinstance(event, Shot):
                ink = pen.inks.faded(ink, 1 if event.crossing else 0.75)
                draw_shot(pen, event, ink, ruled_end(event, before.enemy))
                continue
            if before.plane.airborne and before.plane.nose == self.record.start.planes[event.seat].nose:
                draw_triangle(pen, before.plane.nose, event.seat, ink, 0.05)
            draw_flight(pen, event, ink, _FULL_INK if strength == 1 else 0.055)

    def trail_box(self, index: int) -> QRectF | None:
        points: list[Point] = []
        for before, event in self._marks(range(index, index + 1)):
            points += (
                event.flight.points if isinstance(event, Flew) else (event.line.point, ruled_end(event, before.enemy))
            )
        return box_around(points, 1.3) if points else None

    def draw_dolls(self, pen: Pen) -> None:
        record = self.record
        for seat, plane in enumerate(record.state.planes):
            with pen.frame(plane.cross):
                if pen.shows(DOLL_BOX.adjusted(-1, -1, 1, 1)):
                    draw_doll(pen, plane.hp, record.options.fuel[seat], pen.inks.seats[seat], 0.04)
                    draw_leaks(pen, plane, pen.inks.seats[seat])
            _draw_label(pen, _label_at(record, plane), plane, seat, name_of(record.seats, seat))

    def doll_boxes(self) -> list[QRectF]:
        corners = (DOLL_BOX.left(), DOLL_BOX.top()), (DOLL_BOX.right(), DOLL_BOX.bottom())
        boxes = []
        for plane in self.record.state.planes:
            boxes += [box_around(map(plane.cross.to_page, corners)), _label_box(_label_at(self.record, plane))]
        return boxes

    def latest_steps(self) -> range:
        turns: dict[int, int] = {}
        first = cursor = self.record.cursor
        for index in reversed(range(max(0, cursor - _LATEST_STEPS), cursor)):
            for before, event in self._marks(range(index, index + 1)):
                if turns.setdefault(event.seat, before.turn) != before.turn:
                    return range(first, cursor)
                first = index
        return range(first, cursor)

    def lay_out(self, steps: range, space: Space, gauges: bool = True) -> Drawing:
        marks = list(self._marks(steps))
        for before, event in marks:
            if isinstance(event, Flew):
                space.add_line(event.flight.points)
                space.take(spot(event.flight.nose.ahead(-0.65).point, 0.6))
            else:
                end = ruled_end(event, before.enemy)
                space.add_line(between(event.line.point, end, share / 8) for share in range(9))
        for box in self.plane_boxes():
            space.take(box.adjusted(0.1, 0.1, -0.1, -0.1))
        parts = [self._draw_planes, *self._wrecks(space)]
        # The latest first, so that where there is no room it is an old number or star that is left out.
        for before, event in reversed(marks):
            placed = _number(space, before, event) if isinstance(event, Flew) else _star(space, before, event)
            parts += [placed] if placed else []

        def draw(pen: Pen) -> None:
            for part in parts:
                part(pen)

        return draw

    def fight_box(self, steps: range) -> QRectF:
        planes = (*self.record.state_after(steps.start).planes, *self.record.state_after(steps.stop).planes)
        points = [corner for plane in planes if plane.airborne or not steps for corner in triangle(plane.nose)]
        points += [point for _, event in self._marks(steps) if isinstance(event, Flew) for point in event.flight.points]
        ending = self.record.state_after(steps.stop).ending
        box = box_around(points or [plane.nose.point for plane in planes], 0.9)
        for wreck in ending.wrecks if ending else ():
            box |= spot(wreck.at, 7)
        return box

    def plane_boxes(self) -> list[QRectF]:
        return [box_around(triangle(plane.nose), 0.1) for plane in self.record.state.planes]

    def landmarks(self) -> list[Pose]:
        found = []
        for plane in self.record.state.planes:
            guns = [Pose(*gun_at(plane.nose, gun), plane.nose.heading) for gun in GUNS]
            found += [plane.nose, *guns, plane.nose.ahead(-MIDDLE)] if plane.airborne else [plane.nose]
        for before, event in self._marks(self.latest_steps()):
            if isinstance(event, Flew):
                found += [before.plane.nose, event.flight.end]
            else:
                found += [Pose(*event.line.point, before.plane.nose.heading), event.line.ahead(DOT_DISTANCE)]
        return found

    def draw_card(self, pen: Pen, seat: int, box: QRectF) -> None:
        draw_card(pen, self.record, seat, box)

    def describe_card(self, seat: int) -> str:
        return ", ".join([condition(self.record.state.planes[seat]), *endurance(self.record, seat)])

    def _marks(self, steps: range) -> Iterator[tuple[State, Flew | Shot]]:
        """Each flight and shot, with the state before it."""
        for index in steps:
            for event in self.record.steps[index].events:
                if isinstance(event, Flew | Shot):
                    yield self.record.state_after(index), event

    def _draw_planes(self, pen: Pen) -> None:
        state = self.record.state
        gone = [wreck.seat for wreck in state.ending.wrecks if wreck.cause is Cause.EDGE] if state.ending else []
        flying = [(seat, plane) for seat, plane in enumerate(state.planes) if plane.airborne and seat not in gone]
        for _, plane in flying:  # A rim of clean paper lifts a plane out of the knot.
            nose, left, right = triangle(plane.nose)
            pen.line([left, nose, right], pen.inks.paper, 2 * BOLD / pen.weight**0.5)
        for seat, plane in flying:
            draw_triangle(pen, plane.nose, seat, pen.inks.seats[seat], 0.065 / pen.weight**0.5)

    def _wrecks(self, space: Space) -> list[Drawing]:
        ending, paper = self.record.state.ending, self.record.options.paper
        return [
            lay_out_wreck(space, paper, wreck.at, wreck.seat, parachutes=wreck.cause is not Cause.CREW)
            for wreck in (ending.wrecks if ending else ())
        ]


def _number(space: Space, before: State, flew: Flew) -> Drawing | None:
    """Beside the triangle, by choice on the outside of the turn."""
    out = -1 if before.plane.nose.from_page(flew.flight.end.point)[0] >= 0 else 1
    text, nose = str(before.turn), flew.flight.nose
    width = lettering.width_of(text, _NUMBER) + 0.08
    aside = 0.56 + width / 2
    offsets = [(side * aside, back) for back in (1.05, 0.5, 1.6) for side in (out, -out)]
    box = None if flew.crashed else space.place([spot(nose.to_page(at), width, _NUMBER) for at in offsets])
    return number_mark(middle_of(box), text, _NUMBER, flew.seat) if box else None


def _star(space: Space, before: State, shot: Shot) -> Drawing | None:
    """On the line, just short of the triangle or else just past it, so that the star hides no plane."""
    if not shot.crossing:
        return None
    reach = impact_at(shot, before.enemy)
    boxes = (spot(shot.line.ahead(reach + off).point, 1.8 * _STAR) for off in (-0.6, -0.85, 0.7, -1.1, 1, -1.4, 1.3))
    if box := next(filter(space.is_free, boxes), None):
        space.take(box)
    return star_mark(middle_of(box), _STAR, shot.seat) if box else None


def _label_at(record: Duel, plane: Plane) -> Point:
    """Beside the doll's wing, on the side with more room, unless a wreck lies there."""
    paper, ending = record.options.paper, record.state.ending
    x, y = plane.cross.ahead(-3.6).point
    if paper.landscape:
        places = [(x, y + down) for down in (3.4, -5.0, 7.4, -9.0)]
        first = y > paper.height / 2
    else:
        places = [(x + across, y - 0.8) for across in (7.6, -7.6, 7.6, -7.6)]
        places[2:] = [(left, top + (4 if y < paper.height / 2 else -4)) for left, top in places[2:]]
        first = x > paper.width / 2
    if not ending:
        return places[first]
    page, wrecks = QRectF(0, 0, paper.width, paper.height), [spot(each.at, 2) for each in ending.wrecks]

    def is_clear(at: Point) -> bool:
        box = _label_box(at)
        return (at == places[first] or page.contains(spot(at, 6, 2))) and not any(map(box.intersects, wrecks))

    return next(filter(is_clear, (places[first], *places)), places[first])


def _label_box(at: Point) -> QRectF:
    return spot((at[0], at[1] + 0.7), _LABEL_WIDTH, 2.6)


def _draw_label(pen: Pen, at: Point, plane: Plane, seat: int, name: str) -> None:
    (x, y), ink = at, pen.inks.seats[seat]
    figures, warnings = handling(plane), ", ".join(troubles(plane))

    def draw(pen: Pen) -> None:
        pen.text((x + 0.35, y), name, 0.85, ink, "centre", 7.8)
        with pen.frame(Pose(x - min(lettering.width_of(name, pen.legible(0.85)), 7.8) / 2 - 0.1, y - 0.3, 0), 0.6):
            draw_triangle(pen, Pose(0, 0, 0), seat, ink)  # A key to whose triangles are whose, without colour.
        pen.small_print((x, y + 0.9), figures, 0.55, pen.inks.pencil, _LABEL_WIDTH)
        pen.small_print((x, y + 1.6), warnings, 0.58, pen.inks.warning, _LABEL_WIDTH)

    rim = pen.legible(0.2)
    if pen.shows(box := _label_box(at).adjusted(-rim, -rim, rim, rim)):  # In a close view, large letters are slow.
        stamp(pen, box, (_draw_label, seat, name, figures, warnings), draw)
