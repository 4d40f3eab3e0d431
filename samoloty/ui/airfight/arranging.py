"""Setting up a position: drag and turn the planes, shade the dolls, then play it, save it or print it."""

import math
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from samoloty.airfight.events import Duel
from samoloty.airfight.model import Plane, State
from samoloty.airfight.setup import flyable, new_record
from samoloty.dice import new_seed
from samoloty.drawing.airfight.kit import worksheet
from samoloty.drawing.pen import FINE, Pen
from samoloty.geometry import Point, Pose, bearing, towards
from samoloty.ui.airfight.doll_editor import DollEditor
from samoloty.ui.airfight.tool import planes_of
from samoloty.ui.sheet.hands import Press
from samoloty.ui.tools.tool import Aside
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk

_HANDLE, _GRAB = 3.0, 1.4  # Squares: from the plane to its turning handle, and how near a press must be.
_MOVES = {Qt.Key.Key_Up: 0, Qt.Key.Key_Right: 90, Qt.Key.Key_Down: 180, Qt.Key.Key_Left: 270}
_TURNS = {Qt.Key.Key_PageUp: -15, Qt.Key.Key_PageDown: 15}


class Arranging(Aside):
    seat: int

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        played: Duel = desk.match.record
        self._blank = new_record(played.seats, played.options, new_seed())
        self._paper = played.options.paper
        self._planes = [flyable(self._paper, replace(plane, disputes=0)) for plane in played.state.planes]
        self.seat = played.state.seat
        self._first = self.seat
        self._dragging: str | None = None
        self._editor: DollEditor | None = None

    @property
    def record(self) -> Duel:
        return replace(self._blank, start=State((self._planes[0], self._planes[1]), self._first, self._first))

    def prompt(self) -> str:
        return tr("Drag a plane or its handle. Tap a doll to shade it.")

    def choices(self) -> list[Choice]:
        host = self.desk.host
        # In the classroom there is no room for it, and the strip's own button does the same.
        cancel = [] if self.desk.preferences.classroom else [Choice(tr("Cancel"), self.put_down)]
        return [
            *cancel,
            Choice(tr("Who starts"), self._swap_starter),
            Choice(tr("Save…"), lambda: host.save_record(self.record)),
            Choice(tr("Worksheet…"), lambda: host.export_pages(worksheet(self.record), tr("Worksheet"))),
            Choice(tr("Play from here"), lambda: host.play(self.record), primary=True),
        ]

    def keep_clear(self) -> list[QRectF]:
        return planes_of(self.record.state)

    def restate(self) -> None:
        self.desk.show_record(self.record)
        if editor := self._editor:
            at = self._planes[editor.seat].cross.point
            self.desk.say(editor.text(self.name(editor.seat)), at, editor.choices(), editor.picture())

    def press(self, press: Press) -> None:
        self._close_editor()
        grabs = [
            (math.dist(press.at, _middle(plane).ahead(reach).point), seat, part)
            for seat, plane in enumerate(self._planes)
            for part, reach in (("plane", 0), ("handle", _HANDLE))
        ]
        gap, seat, part = min(grabs)
        if gap < _GRAB:
            self.seat, self._dragging = seat, part
            self.restate()
        for seat, plane in enumerate(self._planes if gap >= _GRAB else ()):
            if math.dist(press.at, plane.cross.ahead(-3).point) < 3.2:
                self._open_editor(seat)

    def drag(self, at: Point) -> None:
        middle = _middle(self._planes[self.seat])
        if self._dragging == "plane":
            self._place(at, middle.heading)
        elif self._dragging == "handle":
            self._place(middle.point, round(bearing(middle.point, at)))

    def release(self, at: Point) -> None:
        self.cancel()

    def cancel(self) -> None:
        self._dragging = None

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        middle = _middle(self._planes[self.seat])
        if self._editor:
            if key in (Qt.Key.Key_Escape, Qt.Key.Key_D):
                self._close_editor()
                return True
            return self._editor.key(key)
        if key in _MOVES:
            self._place(towards(middle.point, _MOVES[key], 1), middle.heading)
        elif key in _TURNS:
            self._place(middle.point, middle.heading + _TURNS[key])
        elif key == Qt.Key.Key_Space:
            self.seat = 1 - self.seat
            self.restate()
        elif key == Qt.Key.Key_D:
            self._open_editor(self.seat)
        else:
            return super().key(key, event)
        return True

    def draw_aids(self, pen: Pen) -> None:
        for seat, plane in enumerate(self._planes):
            ink, middle = pen.inks.seats[seat], _middle(plane)
            pen.circle(middle.point, 1, ink, FINE, dashes=(0.15, 0.15))
            pen.line([middle.ahead(1).point, middle.ahead(_HANDLE).point], ink, FINE)
            pen.circle(middle.ahead(_HANDLE).point, 0.45, ink, fill=pen.inks.marker if seat == self.seat else None)

    def _place(self, middle: Point, heading: float) -> None:
        nose = Pose(*middle, heading % 360).ahead(0.5)
        self._planes[self.seat] = flyable(self._paper, replace(self._planes[self.seat], nose=nose))
        self.restate()

    def _swap_starter(self) -> None:
        self._first = 1 - self._first
        self.restate()

    def _open_editor(self, seat: int) -> None:
        self._editor = DollEditor(self._blank.options, seat, self._planes[seat], partial(self._edited, seat))
        self.restate()

    def _edited(self, seat: int) -> None:
        if self._editor:
            self._editor.plane = self._planes[seat] = flyable(self._paper, self._editor.plane)
        self.restate()

    def _close_editor(self) -> None:
        self._editor = None
        self.desk.note.dismiss()


def _middle(plane: Plane) -> Pose:
    return plane.nose.ahead(-0.5)
