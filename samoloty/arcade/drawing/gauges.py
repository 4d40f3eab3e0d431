"""A player's instruments: the gauges and the weapons, drawn on `WIDTH` by `HEIGHT`."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.plane import BOOST, Plane
from samoloty.arcade.rules.world import World
from samoloty.arcade.words.advice import LOW_FUEL
from samoloty.arcade.words.names import weapon_name, zone_name
from samoloty.drawing import lettering
from samoloty.drawing.pen import Pen
from samoloty.words.language import tr

WIDTH, HEIGHT = 21.6, 9.0
_LABELS, _BARS, _BAR_WIDTH = 0.1, 5.3, 4.6
_GAUGE_ROWS = (1.2, 3.9, 5.7, 7.5)
_WEAPONS, _ROUNDS = 10.65, 21.2
_TEXT, _LINE = 1.05, 0.08


def draw_backing(pen: Pen, plane: Plane) -> None:
    """It changes only with the weapon selected, and when one is emptied."""
    inks, ink = pen.inks, pen.inks.seats[plane.seat]
    labels = tr("Speed"), tr("Fuel"), tr("Boost"), zone_name(Zone.HULL)
    for y, label in zip(_GAUGE_ROWS, labels, strict=True):
        pen.text((_LABELS, y), label, _TEXT, fit=_BARS - _LABELS - 0.3)
        pen.box(_bar(y, 1).adjusted(-0.12, -0.12, 0.12, 0.12), inks.pencil, _LINE, rounding=0.15)
    half = lettering.width_of(tr("stall"), pen.legible(0.8)) / 2
    before_the_speed = _BARS + _BAR_WIDTH - lettering.width_of(" 000", pen.legible(0.9)) - half
    pen.text((min(_stall_mark(plane), before_the_speed), 2.55), tr("stall"), 0.8, inks.warning, "centre")
    for index, weapon in enumerate(plane.aircraft.weapons):
        y = _weapon_row(plane, index)
        if index == plane.selected:
            row = QRectF(_WEAPONS - 0.35, y - 0.78, _ROUNDS - _WEAPONS + 0.7, 1.56)
            pen.box(row, ink, _LINE, inks.faded(inks.marker, 0.5), 0.35)
        room = _ROUNDS - _WEAPONS - lettering.width_of(str(weapon.rounds), pen.legible(_TEXT)) - 0.1
        pen.text((_WEAPONS, y), weapon_name(weapon), _TEXT, None if plane.rounds[index] else inks.pencil, fit=room)


def draw_readings(pen: Pen, world: World, plane: Plane) -> None:
    inks, aircraft = pen.inks, plane.aircraft
    fuel, hull = plane.fuel / aircraft.fuel, plane.health(Zone.HULL)
    readings = (
        (plane.speed / _fastest(plane), plane.near_stall),
        (fuel, fuel < LOW_FUEL),
        (plane.boost / aircraft.boost if aircraft.boost else 0, plane.boosting),
        (hull, hull < 0.25),
    )
    for y, (share, alarming) in zip(_GAUGE_ROWS, readings, strict=True):
        pen.painter.fillRect(
            _bar(y, share), QColor(inks.warning if alarming else inks.faded(inks.seats[plane.seat], 0.6))
        )
    pen.painter.fillRect(QRectF(_stall_mark(plane) - 0.08, 0.4, 0.16, 1.5), QColor(inks.text))
    pen.text((_BARS + _BAR_WIDTH, 2.55), str(round(plane.speed)), 0.9, align="right")
    for index, weapon in enumerate(aircraft.weapons):
        y = _weapon_row(plane, index)
        pen.text((_ROUNDS, y), str(plane.rounds[index]), _TEXT, align="right")
        if weapon.reload > 1 and (wait := plane.ready_at[index] - world.time) > 0:
            reloading = QRectF(_WEAPONS, y + 0.5, (_ROUNDS - _WEAPONS) * wait / weapon.reload, 0.2)
            pen.painter.fillRect(reloading, QColor(inks.warning))


def rough_health(plane: Plane) -> dict[Zone, float]:
    """In eighths, with the first scratch and the last hit point both showing."""
    shares = {zone: plane.health(zone) for zone in Zone}
    return {zone: share if share in (0, 1) else (math.floor(share * 8) + 0.5) / 8 for zone, share in shares.items()}


def _bar(y: float, share: float) -> QRectF:
    return QRectF(_BARS, y - 0.42, _BAR_WIDTH * min(share, 1), 0.84)


def _fastest(plane: Plane) -> float:
    return plane.aircraft.top * (BOOST if plane.aircraft.boost else 1)


def _stall_mark(plane: Plane) -> float:
    return _BARS + _BAR_WIDTH * plane.aircraft.stall / _fastest(plane)


def _weapon_row(plane: Plane, index: int) -> float:
    return HEIGHT / 2 + 1.65 * (index - (len(plane.rounds) - 1) / 2)
