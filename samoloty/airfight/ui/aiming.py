"""Placing a gun's dot by eye, at the gun itself. Nothing here draws a line: that would be a ruler."""

import math
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from samoloty.airfight.drawing.aids import draw_sector, draw_training_line
from samoloty.airfight.drawing.sheet import DuelSheet
from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.flight import triangle
from samoloty.airfight.rules.gunnery import (
    DOT_DISTANCE,
    FARTHEST_DOT,
    NEAREST_DOT,
    SECTOR,
    aim,
    gun_at,
    ready_guns,
    why_not_fire,
)
from samoloty.airfight.rules.orders import Fire
from samoloty.airfight.ui.lens import Lens, magnification
from samoloty.airfight.ui.open_turn import NEAR_THE_NOSE, OpenTurn, TurnTools
from samoloty.airfight.ui.sights import after_the_turn, guns_that_bear
from samoloty.airfight.ui.tool import DuelDesk, DuelTool
from samoloty.airfight.words.coaching import turning
from samoloty.airfight.words.plane import zone_name
from samoloty.airfight.words.refusals import refusal
from samoloty.core.geometry import Point, between, towards, turn_between
from samoloty.core.lines import distance_to_shape
from samoloty.core.rules import Refused
from samoloty.drawing.pen import Pen, box_around
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.speech import announce_at_focus
from samoloty.ui.theme import usual_em
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

_ON_A_GUN, _ON_THE_OLD_NOSE, _ON_THE_ENEMYS_NOSE = 0.3, 0.6, 0.8
_KEY_DEGREES, _FINE_KEY_DEGREES = 1.0, 0.2
_FINGER_LENS_EMS, _BESIDE_THE_FINGER_EMS = 2.6, 6.0


class Aiming(DuelTool):
    hides_doodles = True  # One could serve as a ruler.

    def __init__(self, desk: DuelDesk, tools: TurnTools) -> None:
        super().__init__(desk)
        self._tools, self._turn = tools, OpenTurn(desk, tools)
        self.hides_latest_step = bool(tools.fault)
        self.nose = self.state.plane.nose
        self.ready = guns_that_bear(self.options, self.state)
        self.gun = self.ready[0]
        enemy = triangle(self.state.enemy.nose)
        self._to_the_enemy = {gun: distance_to_shape(gun_at(self.nose, gun), enemy) for gun in GUNS}
        self._dot: float | None = None  # Its bearing.
        self._by_keys = self._pressed = False
        self._finger: Point | None = None

    @property
    def muzzle(self) -> Point:
        return gun_at(self.nose, self.gun)

    @property
    def power(self) -> float:
        """How much larger than on paper the sector is drawn, about the gun."""
        return self._magnification()[0]

    def update_display(self) -> None:
        self._turn.tell()

    def prompt(self) -> str:
        if self.state.flown:
            text = tr("{name}, put a dot on the arc to fire, or end your turn.")
        else:
            text = tr("{name}, put a dot on the arc to fire, or fly.")
        return text.format(name=self.name(self.seat))

    def choices(self) -> list[Choice]:
        choices = [
            Choice(zone_name(gun).capitalize(), partial(self._arm, gun), checked=gun == self.gun)
            for gun in (self.ready if len(self.ready) > 1 else ())
        ]
        if self._by_keys:
            choices = [Choice(tr("Fire"), self._fire, primary=True)]
        if self.state.flown:
            return [*choices, *self._turn.choices(primary=not self._by_keys)]
        return [*choices, Choice(tr("Fly now"), lambda: self.desk.use(self._tools.flying()), not self._by_keys)]

    def keep_clear(self) -> list[QRectF]:
        """With the line of sight."""
        return [*super().keep_clear(), self._sector_box, box_around([self.muzzle, self.state.enemy.nose.point])]

    def press(self, press: Press) -> None:
        self.desk.note.dismiss()
        other = GUNS[1 - GUNS.index(self.gun)]
        if self._place_dot(press.at):
            self._pressed = not press.again  # A double click fires one gun, not both.
            self._finger = press.at if press.device == "finger" and self._pressed else None
            self.canvas.repaint_box()
        elif math.dist(self._through_the_glass(press.at), gun_at(self.nose, other)) < _ON_A_GUN:
            self._arm(other)
        elif self._turn.takes(press, NEAR_THE_NOSE if self._tools.fault else _ON_THE_OLD_NOSE):
            return
        elif self._begins_the_next_flight(press.at):
            self.desk.use(self._tools.flying_next())
            self.desk.pass_on(press)
        else:
            self._place_dot(press.at, complain=True)

    def drag(self, at: Point) -> None:
        if self._pressed:
            self._place_dot(at)
            if self._finger:
                self._finger = at
                self.canvas.repaint_box()

    def release(self, at: Point) -> None:
        pressed = self._pressed
        self.cancel()
        if pressed and self._place_dot(at, complain=True):
            self._fire()

    def hover(self, at: Point) -> None:
        if not self._by_keys:
            self._place_dot(at)

    def cancel(self) -> None:
        self._pressed, self._finger = False, None
        self._show_dot(None)
        self.canvas.repaint_box()

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = _FINE_KEY_DEGREES if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _KEY_DEGREES
            off = turn_between(self.nose.heading, self._dot) if self._by_keys and self._dot is not None else 0
            off = min(max(off + (step if key == Qt.Key.Key_Right else -step), -SECTOR), SECTOR)
            self._show_dot((self.nose.heading + off) % 360, by_keys=True)
            announce_at_focus(turning(off))
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._arm(GUNS[1 - GUNS.index(self.gun)])
        elif key == Qt.Key.Key_Space:
            self._fire() if self._by_keys else self._show_dot(self.nose.heading, by_keys=True)
        elif key == Qt.Key.Key_Escape:
            self._show_dot(None)
        else:
            return False
        return True

    def draw_aids(self, pen: Pen) -> None:
        self._turn.draw(pen)
        ink = pen.inks.seats[self.seat]
        if glass := self._glass:
            with glass.looking(pen, ink):
                DuelSheet(self.record).draw_present(pen)
        self._draw_sector(pen)

    def draw_live(self, pen: Pen) -> None:
        if self._dot is None:
            return
        ink, dot = pen.inks.seats[self.seat], towards(self.muzzle, self._dot, DOT_DISTANCE * self.power)
        if self.options.training_ruler:
            draw_training_line(pen, self.options.paper, self.muzzle, self._dot)
        pen.circle(dot, 5 * pen.pixel, pen.inks.paper, 1.5 * pen.pixel / pen.weight, ink)
        if self._finger:
            with self._finger_lens(self._finger, dot).looking(pen, ink):
                self._draw_sector(pen)
                pen.circle(dot, 5 * pen.pixel, None, fill=ink)

    def _magnification(self) -> tuple[float, bool]:
        return magnification(self.canvas.view, self._to_the_enemy[self.gun])

    @property
    def _glass(self) -> Lens | None:
        """Where the large sector would come near the enemy, the enemy is magnified with it."""
        power, needs_glass = self._magnification()
        far = max(FARTHEST_DOT, *(math.dist(self.muzzle, corner) for corner in triangle(self.state.enemy.nose)))
        return Lens(self.muzzle, self.muzzle, power, far + 0.4) if needs_glass else None

    @property
    def _sector_box(self) -> QRectF:
        muzzle, radius = self.muzzle, FARTHEST_DOT * self.power
        rim = [towards(muzzle, self.nose.heading + SECTOR * n / 3, radius) for n in range(-3, 4)]
        return box_around([muzzle, *rim], 0.3)

    def _draw_sector(self, pen: Pen) -> None:
        ink = pen.inks.seats[self.seat]
        draw_sector(pen, self.nose, self.gun, ink, 1.5 * pen.pixel / pen.weight**0.5, self.power)
        for gun in ready_guns(self.options, self.state):
            at = between(self.muzzle, gun_at(self.nose, gun), self.power if self._glass else 1)
            pen.circle(at, 3.5 * pen.pixel, ink, pen.pixel, pen.inks.marker if gun == self.gun else pen.inks.paper)

    def _finger_lens(self, finger: Point, dot: Point) -> Lens:
        """A finger hides the dot that it places, so a small lens shows it, off the line of sight."""
        unit = usual_em() / self.canvas.view.scale
        places = [towards(finger, self.nose.heading + side, _BESIDE_THE_FINGER_EMS * unit) for side in (-90, 90)]
        top = self.canvas.view.visible.top() + _FINGER_LENS_EMS * unit
        return Lens(dot, min(places, key=lambda place: (place[1] < top, place[1])), 1.5, _FINGER_LENS_EMS * unit / 1.5)

    def _through_the_glass(self, at: Point) -> Point:
        return between(self.muzzle, at, 1 / self.power) if self._glass else at

    def _begins_the_next_flight(self, at: Point) -> bool:
        near = math.dist(at, self.state.enemy.nose.point) < _ON_THE_ENEMYS_NOSE and not self._glass
        is_a_person = self.state.flown and 1 - self.seat in self.record.people
        return near and is_a_person and not after_the_turn(self.options, self.state).ending

    def _arm(self, gun: Zone) -> None:
        if reason := why_not_fire(self.options, self.state, gun):
            self.desk.say(refusal(Refused(reason)), gun_at(self.nose, gun))
            return
        self.gun = gun
        self._show_dot(None)
        self.desk.prompt()
        self.canvas.redraw()

    def _place_dot(self, at: Point, complain: bool = False) -> bool:
        """On the magnified sector or on the real one within it: either way only the bearing counts."""
        distance = math.dist(self.muzzle, at)
        on_the_large_one = NEAREST_DOT < distance <= FARTHEST_DOT * self.power
        try:
            self._show_dot(aim(self.nose, self.gun, between(self.muzzle, at, 1 / distance) if on_the_large_one else at))
        except Refused as refused:
            self._show_dot(None)
            if complain:
                self.desk.say(refusal(refused), at)
        return self._dot is not None

    def _show_dot(self, bearing: float | None, by_keys: bool = False) -> None:
        if bearing != self._dot:
            self.canvas.repaint_box(None if self.options.training_ruler else self._sector_box)
        self._dot = bearing
        if by_keys != self._by_keys:
            self._by_keys = by_keys
            self.desk.prompt()

    def _fire(self) -> None:
        if self._dot is not None:
            self.desk.give(self.seat, Fire(self.gun, self._dot))
