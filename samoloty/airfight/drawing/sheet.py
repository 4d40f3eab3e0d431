"""A recorded duel on its sheet."""

import math

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.card import draw_card
from samoloty.airfight.drawing.doll import draw_doll
from samoloty.airfight.drawing.marks import draw_flight, draw_shot, draw_triangle, draw_turn_number
from samoloty.airfight.rules.events import Duel, Flew, Shot
from samoloty.airfight.rules.flight import TRIANGLE_LENGTH
from samoloty.airfight.rules.model import Cause, Plane, State
from samoloty.airfight.words.log import DuelLog
from samoloty.airfight.words.plane import condition, handling, troubles
from samoloty.core.geometry import Point, Pose
from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.doodles import draw_burst, draw_wreck
from samoloty.drawing.pen import BOLD, FINE, Pen, box_around
from samoloty.drawing.sheet import Sheet
from samoloty.words.match import name_of

_OLD_FLIGHT, _OLD_HIT, _OLD_MISS = 0.62, 0.5, 0.3
_LATEST_STEPS = 24  # More than two turns can hold, disputes included.


class DuelSheet(Sheet[Duel]):
    @property
    def log(self) -> DuelLog:
        return DuelLog(self.record)

    def draw_card(self, pen: Pen, seat: int, box: QRectF) -> None:
        draw_card(pen, self.record, seat, box)

    def draw_trail(self, pen: Pen, index: int) -> None:
        record = self.record
        before = record.state_after(index)
        for event in record.steps[index].events:
            ink = pen.inks.seats[event.seat]
            if isinstance(event, Flew):
                if before.plane.airborne and before.plane.nose == record.start.planes[event.seat].nose:
                    draw_triangle(pen, before.plane.nose, event.seat, pen.inks.faded(ink, _OLD_FLIGHT))
                draw_flight(pen, event, pen.inks.faded(ink, _OLD_FLIGHT))
                if not event.crashed:
                    draw_turn_number(pen, event, before.turn, pen.inks.faded(ink, 0.85), before.plane.nose)
            elif isinstance(event, Shot):
                draw_shot(pen, event, pen.inks.faded(ink, _OLD_HIT if event.crossing else _OLD_MISS))
                if event.crossing:
                    draw_burst(pen, _impact(event, before), 0.3, pen.inks.faded(ink, _OLD_FLIGHT), pen.inks.marker)

    def trail_box(self, index: int) -> QRectF | None:
        points: list[Point] = []
        for event in self.record.steps[index].events:
            if isinstance(event, Flew):
                points += event.flight.points
            elif isinstance(event, Shot):
                points += (event.line.point, event.end)
        return box_around(points, 2) if points else None

    def draw_planes(self, pen: Pen) -> list[Point]:
        record = self.record
        state = record.state
        for seat, plane in enumerate(state.planes):
            with pen.frame(plane.cross):
                draw_doll(pen, plane.hp, record.options.fuel[seat], pen.inks.seats[seat], FINE)
            _draw_label(pen, record.options.paper, plane, seat, name_of(record.seats, seat))
        hits = []
        for index, event in _latest(record):
            if isinstance(event, Flew):
                draw_flight(pen, event, pen.inks.seats[event.seat], BOLD)
            else:
                draw_shot(pen, event, pen.inks.seats[event.seat])
                hits += [(event.seat, _impact(event, record.state_after(index)))] if event.crossing else []
        wrecks = state.ending.wrecks if state.ending else ()
        for seat, plane in enumerate(state.planes):
            if plane.airborne and not any(wreck.seat == seat and wreck.cause is Cause.EDGE for wreck in wrecks):
                draw_triangle(pen, plane.nose, seat, pen.inks.seats[seat], BOLD)
        for seat, impact in hits:
            draw_burst(pen, impact, 0.3, pen.inks.seats[seat], pen.inks.marker)
        for wreck in wrecks:
            ink, heading = pen.inks.seats[wreck.seat], state.planes[wreck.seat].nose.heading
            draw_wreck(pen, record.options.paper, wreck.at, ink, wreck.cause is not Cause.CREW, heading)
        return [wreck.at for wreck in wrecks]

    def describe_card(self, seat: int) -> str:
        return condition(self.record.state.planes[seat])


def _latest(record: Duel) -> list[tuple[int, Flew | Shot]]:
    """The flights and shots of each player's latest turn."""
    turns: dict[int, int] = {}
    found: list[tuple[int, Flew | Shot]] = []
    for index in reversed(range(max(0, record.cursor - _LATEST_STEPS), record.cursor)):
        turn = record.state_after(index).turn
        for event in record.steps[index].events:
            if isinstance(event, Flew | Shot) and turns.setdefault(event.seat, turn) == turn:
                found.insert(0, (index, event))
    return found


def _impact(shot: Shot, before: State) -> Point:
    """On the line, just short of the triangle, so that the star does not hide the plane."""
    middle = before.enemy.nose.ahead(-TRIANGLE_LENGTH * 0.6)
    return shot.line.ahead(max(0, math.dist(shot.line.point, middle.point) - 0.55)).point


def _draw_label(pen: Pen, paper: Paper, plane: Plane, seat: int, name: str) -> None:
    """Beside the doll's wing, on the side with more room."""
    x, y = plane.cross.ahead(-3.6).point
    if paper.landscape:
        y += -5.0 if y > paper.height / 2 else 3.4
    else:
        x, y = x + (-7.6 if x > paper.width / 2 else 7.6), y - 0.8
    ink = pen.inks.seats[seat]
    pen.text((x + 0.35, y), name, 0.85, ink, "centre", 7.8)
    with pen.frame(Pose(x - min(lettering.width_of(name, 0.85), 7.8) / 2 - 0.1, y - 0.3, 0), 0.6):
        draw_triangle(pen, Pose(0, 0, 0), seat, ink)  # A key to whose triangles are whose, without colour.
    pen.text((x, y + 0.9), handling(plane), 0.55, pen.inks.pencil, "centre", 8.6)
    pen.text((x, y + 1.6), ", ".join(troubles(plane)), 0.58, pen.inks.warning, "centre", 8.6)
