"""What a player sees of the field: the paper, both planes, the sights, and an arrow to an enemy out of view."""

import math
from itertools import pairwise

from PySide6.QtCore import QLineF, QRect, QRectF
from PySide6.QtGui import QColor, QTransform

from samoloty.arcade.drawing.aircraft import draw_aircraft
from samoloty.arcade.drawing.camera import Camera
from samoloty.arcade.drawing.fireworks import FLASH, draw_flame, draw_flashes, draw_puff, draw_shots
from samoloty.arcade.drawing.stamps import Stamp
from samoloty.arcade.drawing.traces import Traces
from samoloty.arcade.drawing.trails import draw_triangle
from samoloty.arcade.rules import gunnery
from samoloty.arcade.rules.aircraft import Kind
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.field import STEPS_A_SECOND, seen_from
from samoloty.arcade.rules.plane import Plane
from samoloty.arcade.rules.world import STEPS_A_MARK
from samoloty.arcade.words.names import zone_name
from samoloty.core.geometry import Pose, bearing, towards, turn_between
from samoloty.drawing.pen import Pen

_FRESH_SECONDS = 0.6  # The end of the trail, still in strong ink.
_FRESH_MARKS = round(_FRESH_SECONDS * STEPS_A_SECOND / STEPS_A_MARK)
_PLANE_LINE = 0.11
_SIGHT = 42.0
_CALLED_OUT = (Zone.ENGINE, Zone.CREW, Zone.TANK)
_CALL_SECONDS = 0.8


def draw_view(pen: Pen, camera: Camera, traces: Traces, box: QRect) -> None:
    """`box` is in the device's own pixels, so that the paper is copied rather than resampled."""
    painter, scale = pen.painter, traces.scale
    left, top = box.center().x() - camera.centre[0] * scale, box.center().y() - camera.centre[1] * scale
    painter.save()
    painter.setClipRect(box)
    _draw_paper(pen, traces, box, round(left), round(top))
    # Unrounded, or the player's own plane would shiver by half a pixel.
    to_screen = QTransform(scale, 0, 0, scale, left, top)
    painter.setTransform(to_screen, combine=True)
    seen = to_screen.inverted()[0].mapRect(QRectF(box))
    near = seen.adjusted(-12, -12, 12, 12)
    in_view = [plane for plane in camera.world.planes if not plane.down and near.contains(*camera.pose_of(plane).point)]
    for plane in in_view:
        _draw_wake(pen, camera, plane)
    _draw_sights(pen, camera)
    draw_shots(pen, camera, seen.adjusted(-3, -3, 3, 3))
    draw_flashes(pen, camera, near)
    for plane in in_view:
        _draw_plane(pen, camera, plane)
    _draw_calls(pen, camera)
    _draw_arrow(pen, camera, seen)
    painter.restore()


def _draw_paper(pen: Pen, traces: Traces, box: QRect, left: int, top: int) -> None:
    picture = traces.picture
    width, height = picture.width(), picture.height()
    copies = (-1, 0, 1) if traces.world.options.wrap else (0,)
    if not traces.world.options.wrap and not QRect(left, top, width, height).contains(box):
        pen.painter.fillRect(box, QColor(pen.inks.faded(pen.inks.pencil, 0.25)))
    for column in copies:
        for row in copies:
            if part := QRect(left + column * width, top + row * height, width, height) & box:
                pen.painter.drawImage(
                    part.topLeft(), picture, part.translated(-left - column * width, -top - row * height)
                )


def _draw_wake(pen: Pen, camera: Camera, plane: Plane) -> None:
    """The fresh end of the trail, and the smoke that still hangs over it."""
    world, inks = camera.world, pen.inks
    points = [camera.pose_of(plane).point]
    for mark in world.trails[plane.seat][-2:-_FRESH_MARKS:-1]:
        points.append(seen_from(points[-1], mark.pose.point, world.options.wrap))
        if mark.smoke and not round(mark.time * STEPS_A_SECOND) % (3 * STEPS_A_MARK):
            draw_puff(pen, points[-1], mark.smoke, min(camera.age(mark.time) / _FRESH_SECONDS, 1))
    pen.pieces([QLineF(*a, *b) for a, b in pairwise(points)], inks.faded(inks.seats[plane.seat], 0.7), 0.16)


def _draw_plane(pen: Pen, camera: Camera, plane: Plane) -> None:
    world, pose, airframe = camera.world, camera.pose_of(plane), plane.aircraft.airframe
    stung = any(hit.seat == plane.seat and camera.age(hit.time) < FLASH / 2 for hit in world.hits[-3:])
    if plane.boosting or (plane.throttle and not airframe.propellers):
        draw_flame(pen, pose.ahead(-0.72 * airframe.radius), 4.5 if plane.boosting else 1.3, world.steps)
    spin = 0.45 if plane.throttle and world.steps // 3 % 2 else 1
    look = world.options.aircraft[plane.seat], plane.seat, _PLANE_LINE, spin, pen.inks.marker if stung else None
    Stamp(airframe.radius + 0.4, draw_aircraft, look, smooth=True).press(pen, pose)


def _draw_sights(pen: Pen, camera: Camera) -> None:
    """A ruled line along the guns, and a ring where to lay it to hit an enemy who flies straight on."""
    world, plane = camera.world, camera.plane
    enemy, weapon, wrap = world.enemy_of(plane), plane.weapon, world.options.wrap
    if plane.down or enemy.down or not world.armed(plane) or weapon.kind is Kind.BOMB:
        return
    pose, ink = camera.pose_of(plane), pen.inks.seats[plane.seat]
    heading = gunnery.aim(plane, enemy, wrap) if weapon.turret else pose.heading
    ends = [towards(pose.point, heading, distance) for distance in (4, _SIGHT)]
    pen.line(ends, pen.inks.faded(ink, 0.6), pen.pixel, (0.7, 0.9))
    x, y = gunnery.lead(plane, enemy, weapon, wrap)
    lead = x + pose.x - plane.pose.x, y + pose.y - plane.pose.y
    distance = math.dist(pose.point, lead)
    wide = distance * math.radians(abs(turn_between(heading, bearing(pose.point, lead))))
    if distance < 1.5 * _SIGHT:
        Stamp(1.2, draw_ring, (ink, wide < enemy.aircraft.airframe.radius), smooth=True).press(pen, Pose(*lead, 0))


def draw_ring(pen: Pen, ink: str, on_target: bool) -> None:
    pen.circle((0, 0), 1.0, ink, 0.13, pen.inks.marker if on_target else None)
    pen.circle((0, 0), 0.2, None, fill=ink)


def _draw_calls(pen: Pen, camera: Camera) -> None:
    """Name the last vital part hit on each plane."""
    world = camera.world
    recent = (hit for hit in world.hits[-12:] if hit.zone in _CALLED_OUT and camera.age(hit.time) < _CALL_SECONDS)
    for seat, zone in {hit.seat: hit.zone for hit in recent}.items():
        if not world.planes[seat].down:
            x, y = camera.pose_of(world.planes[seat]).point
            pen.text((x, y + (4.5 if seat else -4.5)), f"{zone_name(zone)}!", 1.9, pen.inks.warning, "centre")


def _draw_arrow(pen: Pen, camera: Camera, seen: QRectF) -> None:
    """At the edge of the view, on the line from the plane to its enemy; the nearer the enemy, the larger."""
    enemy = camera.world.enemy_of(camera.plane)
    here = camera.pose_of(camera.plane).point
    there = seen_from(here, camera.pose_of(enemy).point, camera.world.options.wrap)
    if enemy.down or seen.contains(*there):
        return
    inner = seen.adjusted(4, 4, -4, -4)
    limits = ((inner.left(), inner.right()), (inner.top(), inner.bottom()))
    share = min(
        ((high if end > start else low) - start) / (end - start)
        for start, end, (low, high) in zip(here, there, limits, strict=True)
        if end != start
    )
    distance, heading, ink = math.dist(here, there), bearing(here, there), pen.inks.seats[enemy.seat]
    tip, size = Pose(*towards(here, heading, share * distance), heading), 1.2 + share
    pen.line([tip.point, tip.ahead(-2.6 * size).point], ink, 0.4)
    draw_triangle(pen, tip, enemy.seat, ink, 0.35, size)
