"""Setting a plane's damage by tapping the circles of its doll."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt

from samoloty.airfight.drawing.doll import DOLL_BOX, draw_doll, draw_zone, marks_of, zone_at
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.model import Options, Plane
from samoloty.airfight.words.plane import zone_name
from samoloty.core.geometry import Point
from samoloty.drawing.pen import Pen
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr


class DollEditor:
    def __init__(self, options: Options, seat: int, plane: Plane, changed: Callable[[], None]) -> None:
        self.seat, self.plane = seat, plane
        self._full, self._changed = options.full_hp(seat), changed
        self._zone = Zone.FUEL

    def text(self, name: str) -> str:
        text = tr("{name}, {zone}: {hp} of {full}. Tap a circle to shade it.")
        return text.format(name=name, zone=zone_name(self._zone), hp=self._hp, full=self._full[self._zone])

    def picture(self) -> Picture:
        picture = Picture(DOLL_BOX.adjusted(-0.2, 0, 0.2, 0), self._draw, tr("The doll"), self._tap, ems_high=17)
        picture.taps_repeat = True
        return picture

    def choices(self) -> list[Choice]:
        return [
            Choice(tr("1 HP less"), partial(self._add, -1), repeats="twice"),
            Choice(tr("1 HP more"), partial(self._add, 1), repeats="twice"),
            Choice(tr("oil leak"), partial(self._set, oil_leak=not self.plane.oil_leak), checked=self.plane.oil_leak),
            Choice(
                tr("fuel leak"), partial(self._set, fuel_leak=not self.plane.fuel_leak), checked=self.plane.fuel_leak
            ),
        ]

    def key(self, key: Qt.Key) -> bool:
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            zones = list(Zone)
            self._zone = zones[(zones.index(self._zone) + (1 if key == Qt.Key.Key_Down else -1)) % len(zones)]
            self._changed()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._add(1 if key == Qt.Key.Key_Right else -1)
        else:
            return False
        return True

    @property
    def _hp(self) -> int:
        return self.plane.hp[self._zone]

    def _tap(self, at: Point) -> None:
        """A circle gets one step darker, and all before it are shaded; a fully shaded one is cleared."""
        if zone := zone_at(at):
            self._zone = zone
            marks, each = marks_of(zone, self._full.fuel)
            later = len(marks) - 1 - min(range(len(marks)), key=lambda index: math.dist(marks[index], at))
            emptied, whole = later * each, min((later + 1) * each, self._full[zone])
            self._add((whole if self._hp <= emptied else min(self._hp, whole) - 1) - self._hp)

    def _add(self, change: int) -> None:
        self._set(hp=self.plane.hp.having(self._zone, min(max(self._hp + change, 0), self._full[self._zone])))

    def _set(self, **changes: object) -> None:
        self.plane = replace(self.plane, **changes)
        self._changed()

    def _draw(self, pen: Pen) -> None:
        draw_zone(pen, self._zone, pen.inks.marker, 0.6)
        draw_doll(pen, self.plane.hp, self._full.fuel, pen.inks.seats[self.seat])
