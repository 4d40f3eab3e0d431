"""Showing the latest step: as an animation, as a remark on the sheet, and as a construction."""

import math

from samoloty.airfight.drawing.aids import draw_fan, draw_ticks, draw_tightest_circle
from samoloty.airfight.drawing.marks import draw_shot, draw_triangle
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Damaged, Duel, Event, Flew, Shot, Tossed
from samoloty.airfight.rules.gunnery import DOT_DISTANCE
from samoloty.airfight.rules.orders import Fly
from samoloty.airfight.ui.coin import SPIN_MS, Coin
from samoloty.airfight.ui.hit_picture import hit_picture
from samoloty.airfight.ui.tool import DuelDesk, planes_of
from samoloty.airfight.words import coaching
from samoloty.airfight.words.log import sentence, toss_for_start
from samoloty.core.geometry import Pose, bearing, between
from samoloty.core.lines import first_part
from samoloty.drawing.doodles import draw_ruler
from samoloty.drawing.pen import BOLD, LINE, Pen, box_around
from samoloty.words.language import tr
from samoloty.words.match import short_name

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
            pen.line(drawn, pen.inks.seats[seat], BOLD)
            draw_triangle(pen, Pose(*drawn[-1], bearing(*drawn[-2:])).ahead(1), seat, pen.inks.seats[seat])
        case [Shot() as shot]:
            away = max(0, 1 - share / 0.3) + max(0, (share - 0.85) / 0.15)  # It slides in, and out again.
            pen.painter.setOpacity(max(0, 1 - away))
            _draw_ruler_for(pen, shot, 4 * away**2)
            pen.painter.setOpacity(1)
            ruled = between(shot.line.point, shot.end, min(max((share - 0.3) / 0.5, 0), 1))
            draw_shot(pen, shot, pen.inks.seats[shot.seat], ruled, LINE)


def explain(pen: Pen, record: Duel) -> None:
    match record.latest_events:
        case [Flew(seat=seat, flight=flight)]:
            plane = record.state_after(record.cursor - 1).plane
            draw_fan(pen, plane.nose, plane.limits(record.options), pen.inks.pencil)
            side = 1 if plane.nose.from_page(flight.end.point)[0] >= 0 else -1
            draw_tightest_circle(pen, plane.nose, plane.right if side > 0 else plane.left, side, pen.inks.pencil)
            draw_ticks(pen, flight, pen.inks.seats[seat], numbered=True)
        case [Shot() as shot]:
            _draw_ruler_for(pen, shot, 0)
            draw_shot(pen, shot, pen.inks.seats[shot.seat], width=LINE)
            for point in (shot.line.point, shot.line.ahead(DOT_DISTANCE).point):
                pen.circle(point, 0.22, pen.inks.warning, 0.04)


def suspense(record: Duel) -> str:
    return tr("The coin is in the air…") if _toss_winner(record) is not None else ""


def remark(desk: DuelDesk, record: Duel) -> None:
    events, planes, enemy = record.latest_events, planes_of(record.state), record.state.enemy.nose.point

    def told(*shown: Event) -> str:
        return " ".join(sentence(record, record.cursor - 1, event) for event in shown)

    match events:
        case _ if hit := record.state.hit:  # For onlookers: a player who must settle it has a note of their own.
            picture = hit_picture(desk, record, hit, (), hit.crossing.suggestion(record.state.enemy.hp))
            desk.say(coaching.pending_hit(record, hit), enemy, picture=picture, clear=planes)
        case _ if (winner := _toss_winner(record)) is not None:
            coin = Coin([short_name(record.seats, seat) for seat in (0, 1)], winner, desk.canvas.animating)
            text = suspense(record) if desk.canvas.animating else told(*events) or toss_for_start(record) or ""
            paper = record.options.paper
            desk.say(text, enemy if events else (paper.width / 2, paper.height / 2), picture=coin, clear=planes)
        case [Shot(crossing=None) as shot]:
            desk.say(told(shot), enemy, clear=planes)
        case [*_, Damaged() as damaged]:
            desk.say(told(damaged), enemy, clear=planes)
        case [Flew(seat=seat, flight=flight)] if desk.preferences.guess and seat in record.people:
            limits = record.state_after(record.cursor - 1).plane.limits(record.options)
            if isinstance(order := record.steps[record.cursor - 1].orders[0][1], Fly):
                clear = [*planes, box_around(flight.points, 1)]
                desk.say(coaching.measured(order, limits), flight.points[0], clear=clear)


def _toss_winner(record: Duel) -> int | None:
    """Of the coin that was tossed last, if nothing has happened since."""
    if not record.cursor:
        return record.start.starter if toss_for_start(record) else None
    return next((event.seat for event in record.latest_events if isinstance(event, Tossed)), None)


def _draw_ruler_for(pen: Pen, shot: Shot, aside: float) -> None:
    """On the gun's outer side, so that it does not lie on the plane."""
    with pen.frame(shot.line):
        pen.painter.scale(-1 if shot.gun is Zone.LEFT_GUN else 1, 1)
        draw_ruler(pen, Pose(aside + 0.04, 0, 0), math.dist(shot.line.point, shot.end))
