"""Showing the latest step: as an animation, as a remark on the sheet, and as a construction."""

import math

from samoloty.airfight.drawing.aids import draw_fan, draw_ticks, draw_tightest_circle
from samoloty.airfight.drawing.marks import draw_shot, draw_triangle, ruled_end
from samoloty.airfight.drawing.shot_measures import draw_shot_measures
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Claimed, Damaged, Duel, Event, Flew, Shot, Tossed
from samoloty.airfight.rules.gunnery import DOT_DISTANCE
from samoloty.airfight.rules.orders import Fly
from samoloty.airfight.ui.hit_picture import SPIN_MS, CoinPicture, hit_drawing, hit_picture
from samoloty.airfight.ui.tool import DuelDesk
from samoloty.airfight.words import coaching
from samoloty.airfight.words.log import sentence, toss_for_start
from samoloty.core.geometry import Point, Pose, bearing, between
from samoloty.core.lines import first_part
from samoloty.drawing.decoration import draw_ruler
from samoloty.drawing.pen import Pen
from samoloty.words.language import tr

_FLIGHT_MS, _SHOT_MS = 650, 600


def animation_ms(record: Duel, watched: bool) -> int:
    if _toss_winner(record) is not None:
        return SPIN_MS
    match record.latest_events:
        case [Shot()]:
            return _SHOT_MS
        case [Flew()] if watched:  # A person's own flight is inked at once.
            return _FLIGHT_MS
    return 0


def animate(pen: Pen, record: Duel, share: float) -> None:
    match record.latest_events:
        case [Flew(seat=seat, flight=flight)]:
            drawn = first_part(flight.points, max(0.02, share) * flight.length)
            pen.line(drawn, pen.inks.seats[seat])
            draw_triangle(pen, Pose(*drawn[-1], bearing(*drawn[-2:])).ahead(1), seat, pen.inks.seats[seat])
        case [Shot() as shot]:
            away = max(0, 1 - share / 0.3) + max(0, (share - 0.85) / 0.15)  # It slides in, and out again.
            pen.painter.setOpacity(max(0, 1 - away))
            end = ruled_end(shot, record.state.enemy)
            _draw_ruler_for(pen, shot, end, 2 * away**2)
            pen.painter.setOpacity(1)
            ruled = between(shot.line.point, end, min(max((share - 0.3) / 0.5, 0), 1))
            draw_shot(pen, shot, pen.inks.seats[shot.seat], ruled, 0.05)


def explain(pen: Pen, record: Duel) -> None:
    match record.latest_events:
        case [Flew(seat=seat, flight=flight)]:
            plane = record.state_after(record.cursor - 1).plane
            draw_fan(pen, plane.nose, plane.limits(record.options), pen.inks.pencil)
            side = 1 if plane.nose.from_page(flight.end.point)[0] >= 0 else -1
            draw_tightest_circle(pen, plane.nose, plane.right if side > 0 else plane.left, side, pen.inks.pencil)
            draw_ticks(pen, flight, pen.inks.seats[seat], numbered=True)
        case [Shot() as shot]:
            end = ruled_end(shot, record.state.enemy)
            _draw_ruler_for(pen, shot, end, 0)
            draw_shot(pen, shot, pen.inks.seats[shot.seat], end, 0.05)
            for point in (shot.line.point, shot.line.ahead(DOT_DISTANCE).point):
                pen.circle(point, 0.22, pen.inks.warning, 0.04)
            draw_shot_measures(pen, shot, record.state.plane.nose.heading, record.state.enemy)


def suspense(record: Duel) -> str:
    return tr("The coin is in the air…") if _toss_winner(record) is not None else ""


def remark(desk: DuelDesk, record: Duel) -> None:
    events, state, before = record.latest_events, record.state, record.state_after(max(0, record.cursor - 1))
    explained, in_the_air = desk.preferences.explain, desk.canvas.animating

    def told(*shown: Event) -> str:
        return " ".join(sentence(record, record.cursor - 1, event) for event in shown)

    match events:
        case _ if hit := state.hit:  # For onlookers: a player who must settle it has a picture of their own.
            drawing = hit_drawing(record, state, state.enemy, hit.crossing.suggestion(state.enemy.hp), (), explained)
            desk.stage.present(coaching.pending_hit(record, hit), hit_picture(drawing))
        case [] if (winner := _toss_winner(record)) is not None:
            text = suspense(record) if in_the_air else toss_for_start(record) or ""
            desk.stage.present(text, CoinPicture(record, winner, in_the_air))
        case [*_, Damaged() as damaged] if before.hit:
            target, zone = (before.enemy, None) if in_the_air else (state.planes[damaged.seat], damaged.zone)
            drawing, winner = hit_drawing(record, before, target, zone, (), explained), _toss_winner(record)
            picture = hit_picture(drawing) if winner is None else CoinPicture(record, winner, in_the_air, drawing)
            told_events = (event for event in events if not isinstance(event, Claimed))
            desk.stage.present(suspense(record) if in_the_air else told(*told_events), picture)
        case [Shot(crossing=None) as shot]:
            desk.say(told(shot), state.enemy.nose.point)
        case [Flew(seat=seat, flight=flight)] if desk.preferences.guess and seat in record.people:
            limits = record.state_after(record.cursor - 1).plane.limits(record.options)
            if isinstance(order := record.steps[record.cursor - 1].orders[0][1], Fly):
                desk.say(coaching.measured(order, limits), flight.points[0])


def _toss_winner(record: Duel) -> int | None:
    """Of the coin that was tossed last, if nothing has happened since."""
    if not record.cursor:
        return record.start.starter if toss_for_start(record) else None
    return next((event.seat for event in record.latest_events if isinstance(event, Tossed)), None)


def _draw_ruler_for(pen: Pen, shot: Shot, end: Point, aside: float) -> None:
    """On the gun's outer side, so that it does not lie on the plane."""
    with pen.frame(shot.line):
        pen.painter.scale(-1 if shot.gun is Zone.LEFT_GUN else 1, 1)
        draw_ruler(pen, Pose(aside + 0.04, 0, 0), math.dist(shot.line.point, end))
