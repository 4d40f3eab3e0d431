"""Placing a gun's dot by eye. Nothing here draws a line: that would be a ruler."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from samoloty.airfight.drawing.aids import draw_sector, draw_training_line
from samoloty.airfight.drawing.marks import draw_triangle
from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.events import Flew
from samoloty.airfight.rules.flight import triangle
from samoloty.airfight.rules.gunnery import DOT_DISTANCE, SECTOR, aim, gun_at, ready_guns, why_not_fire
from samoloty.airfight.rules.orders import EndTurn, Fire, Fly
from samoloty.airfight.ui.loupe import Loupe, beside, power_for
from samoloty.airfight.ui.showing import explain
from samoloty.airfight.ui.tool import DuelDesk, DuelTool
from samoloty.airfight.words.plane import zone_name
from samoloty.airfight.words.refusals import refusal
from samoloty.core.geometry import Point, towards, turn_between
from samoloty.core.rules import Refused
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import Pen, box_around
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.tools.tool import Tool
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

_ON_A_GUN = 0.35
_ON_THE_OLD_NOSE = 0.6
_KEY_DEGREES, _FINE_KEY_DEGREES = 1.0, 0.2
_FINGER_LENS, _ABOVE_THE_FINGER = 0.42, 1.05  # In the loupe's squares.


class Aiming(DuelTool):
    def __init__(self, desk: DuelDesk, flying: Callable[[bool], Tool]) -> None:
        """`flying` makes the tool for a flight, or for redrawing one."""
        super().__init__(desk)
        self._flying = flying
        self.nose = self.state.plane.nose
        self.ready = ready_guns(self.options, self.state)
        self.gun = self.ready[0] if self.ready else None
        self._dot: float | None = None  # Its bearing.
        self._by_keys = self._pressed = self._pressed_in_loupe = False
        self._finger: Point | None = None
        events = (event for step in reversed(self.record.played[-12:]) for event in step.events)
        self._flight = next((event.flight.points for event in events if isinstance(event, Flew)), ())
        self._sector_box = box_around([self.nose.point], 1.4)

    @property
    def loupe(self) -> Loupe | None:
        if not self.gun or not self.state.enemy.airborne:
            return None
        focus = towards(gun_at(self.nose, self.gun), self.nose.heading, 0.58)
        enemy = self.state.enemy.nose.point
        view, classroom = self.canvas.view, self.desk.preferences.classroom
        return beside(self.nose, focus, enemy, self._flight, view, power_for(view, classroom), classroom)

    def prompt(self) -> str:
        if not self.gun:
            text = tr("{name}, end your turn.")
        elif not self.state.enemy.airborne:
            text = tr("{name}, there is nothing in the air to hit yet. End your turn.")
        elif self.state.flown:
            text = tr("{name}, put a dot on the arc to fire, or end your turn.")
        else:
            text = tr("{name}, put a dot on the arc to fire, or fly.")
        return text.format(name=self.name(self.seat))

    def choices(self) -> list[Choice]:
        choices = [
            Choice(zone_name(gun).capitalize(), partial(self._arm, gun), checked=gun == self.gun)
            for gun in (self.ready if len(self.ready) > 1 and self.state.enemy.airborne else ())
        ]
        if self._by_keys:
            choices = [Choice(tr("Fire"), self._fire, primary=True)]
        if self._may_redraw:
            choices.append(Choice(tr("Redraw"), self._redraw))
        if self.state.flown:
            return [*choices, Choice(tr("End turn"), partial(self.desk.give, self.seat, EndTurn()), not self._by_keys)]
        return [*choices, Choice(tr("Fly now"), lambda: self.desk.use(self._flying(False)), not self._by_keys)]

    def keep_clear(self) -> list[QRectF]:
        return [*super().keep_clear(), self._sector_box, *([self.loupe.box] if self.loupe else [])]

    def press(self, press: Press) -> None:
        if press.again:
            return
        self.desk.note.dismiss()
        self._pressed_in_loupe = bool(self.loupe and self.loupe.covers(press.at))
        at = self._seen(press.at, self._pressed_in_loupe)
        other = next(
            (gun for gun in GUNS if gun != self.gun and math.dist(at, gun_at(self.nose, gun)) < _ON_A_GUN), None
        )
        if other and self.gun:
            self._arm(other)
        elif not self._pressed_in_loupe and self._is_on_the_old_nose(at):
            self._redraw()
            self.desk.pass_on(press)
        elif self.gun and self._place_dot(at, complain_at=press.at):
            self._pressed = True
            self._finger = press.at if press.device == "finger" else None
            self.canvas.repaint_box()

    def drag(self, at: Point) -> None:
        if self._pressed:
            self._place_dot(self._seen(at, self._pressed_in_loupe))
            if self._finger:
                self._finger = at
                self.canvas.repaint_box()

    def release(self, at: Point) -> None:
        pressed = self._pressed
        self.cancel()
        if pressed and self._place_dot(self._seen(at, self._pressed_in_loupe), complain_at=at):
            self._fire()

    def hover(self, at: Point) -> None:
        if not self._by_keys:
            self._place_dot(self._seen(at, bool(self.loupe and self.loupe.covers(at))))

    def cancel(self) -> None:
        self._pressed, self._finger = False, None
        self._show_dot(None)
        self.canvas.repaint_box()

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self.gun:
            step = _FINE_KEY_DEGREES if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _KEY_DEGREES
            off = turn_between(self.nose.heading, self._dot) if self._by_keys and self._dot is not None else 0
            off = min(max(off + (step if key == Qt.Key.Key_Right else -step), -SECTOR), SECTOR)
            self._show_dot((self.nose.heading + off) % 360, by_keys=True)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.gun:
            self._arm(GUNS[1 - GUNS.index(self.gun)])
        elif key == Qt.Key.Key_Space and self.gun and not event.isAutoRepeat():
            self._fire() if self._by_keys else self._show_dot(self.nose.heading, by_keys=True)
        elif key == Qt.Key.Key_Escape:
            self._show_dot(None)
        else:
            return False
        return True

    def draw_aids(self, pen: Pen) -> None:
        if self.desk.preferences.guess and self._may_redraw:
            explain(pen, self.record)  # The guess is made: now measure it.
        if not self.gun:
            return
        ink = pen.inks.seats[self.seat]
        draw_sector(pen, self.nose, self.gun, ink)
        if loupe := self.loupe:
            pen.circle(loupe.focus, loupe.field, translucent(ink, 0.35), pen.pixel)
            with loupe.glass(pen, ink):
                self._draw_magnified(pen, self.gun)

    def draw_live(self, pen: Pen) -> None:
        if self._dot is None or not self.gun:
            return
        ink, muzzle = pen.inks.seats[self.seat], gun_at(self.nose, self.gun)
        dot = towards(muzzle, self._dot, DOT_DISTANCE)
        if self.options.training_ruler:
            draw_training_line(pen, self.options.paper, muzzle, self._dot)
        pen.circle(dot, max(0.07, 2.2 * pen.pixel), None, fill=ink)
        if loupe := self.loupe:
            with loupe.looking(pen):
                pen.circle(dot, 0.05, None, fill=ink)
        if self._finger:
            with self._finger_lens(self._finger, dot).glass(pen, ink):
                self._draw_magnified(pen, self.gun)
                pen.circle(dot, 0.05, None, fill=ink)

    def _finger_lens(self, finger: Point, dot: Point) -> Loupe:
        """A finger hides the dot that it places, so a small lens clear of the hand shows it."""
        power = power_for(self.canvas.view, self.desk.preferences.classroom)
        lift = _ABOVE_THE_FINGER * power
        above = finger[1] - lift - _FINGER_LENS * power > self.canvas.view.visible.top()
        return Loupe(dot, towards(finger, 0 if above else 270, lift), power, _FINGER_LENS)

    def _draw_magnified(self, pen: Pen, armed: Zone) -> None:
        ink, fine = pen.inks.seats[self.seat], 0.018 / pen.weight**0.5
        draw_triangle(pen, self.state.enemy.nose, 1 - self.seat, pen.inks.seats[1 - self.seat], fine)
        pen.shape(triangle(self.nose), ink, 1.5 * fine, pen.inks.paper if self.seat else pen.inks.faded(ink, 0.3))
        draw_sector(pen, self.nose, armed, ink, fine)
        for gun in self.ready:
            pen.circle(gun_at(self.nose, gun), 0.06, ink, fine, ink if gun == armed else pen.inks.paper)

    @property
    def _may_redraw(self) -> bool:
        return bool(self.record.cursor) and isinstance(self.record.steps[self.record.cursor - 1].orders[0][1], Fly)

    def _is_on_the_old_nose(self, at: Point) -> bool:
        old_nose = self.record.state_after(max(0, self.record.cursor - 1)).plane.nose
        return self._may_redraw and math.dist(at, old_nose.point) < _ON_THE_OLD_NOSE

    def _redraw(self) -> None:
        self.desk.use(self._flying(True))

    def _seen(self, at: Point, through_loupe: bool) -> Point:
        return self.loupe.seen_at(at) if through_loupe and self.loupe else at

    def _arm(self, gun: Zone) -> None:
        if reason := why_not_fire(self.options, self.state, gun):
            self.desk.say(refusal(Refused(reason)), gun_at(self.nose, gun))
            return
        self.gun = gun
        self._show_dot(None)
        self.desk.prompt()
        self.canvas.redraw()

    def _place_dot(self, at: Point, complain_at: Point | None = None) -> bool:
        try:
            self._show_dot(aim(self.nose, self.gun, at) if self.gun else None)
        except Refused as refused:
            self._show_dot(None)
            if complain_at:
                self.desk.say(refusal(refused), complain_at)
        return self._dot is not None

    def _show_dot(self, bearing: float | None, by_keys: bool = False) -> None:
        if bearing != self._dot:
            self.canvas.repaint_box(self.canvas.view.page if self.options.training_ruler else self._sector_box)
            if loupe := self.loupe:
                self.canvas.repaint_box(loupe.box)
        self._dot = bearing
        if by_keys != self._by_keys:
            self._by_keys = by_keys
            self.desk.prompt()

    def _fire(self) -> None:
        if self.gun and self._dot is not None:
            self.desk.give(self.seat, Fire(self.gun, self._dot))
