"""Setting up a position: drag and turn the planes, shade the dolls, then play it, save it or print it."""

import math
from abc import ABC, abstractmethod
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from samoloty.core.geometry import Point, Pose, bearing, towards
from samoloty.core.record import AnyState
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import FINE, Pen
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.tools.tool import MOVING_KEYS, TURNING_KEYS, AnyDesk, Tool
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr

_HANDLE, _GRAB = 3.0, 1.4  # Squares: from the plane to its turning handle, and how near a press must be.


class Editor(Protocol):
    """What is shown on a note to change one doll."""

    seat: int

    def text(self, name: str) -> str: ...
    def picture(self) -> Picture: ...
    def choices(self) -> list[Choice]: ...
    def key(self, key: Qt.Key) -> bool: ...


class Position[State](Protocol):
    """What a tool may do with the position on the desk."""

    def preview(self, start: State) -> None:
        """Show a start without keeping it."""

    def change(self, start: State) -> None: ...

    def reset(self) -> None: ...

    def play(self) -> None: ...

    def save(self) -> None: ...

    def export(self, worksheet: list[Page]) -> None: ...

    def put_away(self) -> None:
        """Go back to the game. The position stays on the shelf."""


class Arranger[State: AnyState](Tool, ABC):
    seat: int
    DEGREES_A_KEY = 15

    def __init__(self, desk: AnyDesk, position: Position[State], start: State) -> None:
        super().__init__(desk)
        self.seat, self.start = 0, start  # While a plane is dragged, the start is ahead of the record's.
        self._position = position
        self._dragging: str | None = None
        self._editor: Editor | None = None

    @abstractmethod
    def middles(self) -> list[Pose]:
        """Of the planes, by seat."""

    @abstractmethod
    def moved(self, seat: int, middle: Pose) -> State:
        """The start with one plane put elsewhere."""

    @abstractmethod
    def doll_at(self, seat: int) -> Point: ...

    @abstractmethod
    def editor_for(self, seat: int) -> Editor: ...

    @abstractmethod
    def worksheet(self) -> list[Page]: ...

    def more_choices(self) -> list[Choice]:
        return []

    def change(self, start: State) -> None:
        self.start = start
        self._position.change(start)
        self.update_display()

    def prompt(self) -> str:
        return tr("Drag a plane or its handle. Tap a doll to shade it.")

    def choices(self) -> list[Choice]:
        position, drafts = self._position, self.desk.record.drafts
        choices = [
            Choice(tr("Close"), position.put_away),
            Choice(tr("Save…"), position.save),
            Choice(tr("Reset"), position.reset, enabled=bool(drafts and drafts.earlier)),
            *self.more_choices(),
            Choice(tr("Worksheet…"), lambda: position.export(self.worksheet())),
            Choice(tr("Play from here"), position.play, primary=True),
        ]
        # In the classroom there is no room for the first two, which the strip and its menu have.
        return choices[2:] if self.desk.preferences.classroom else choices

    def update_display(self) -> None:
        self.desk.canvas.redraw()
        if editor := self._editor:
            text = editor.text(self.name(editor.seat))
            choices = [*editor.choices(), Choice(tr("Done"), self._close_editor, primary=True)]
            self.desk.say(text, self.doll_at(editor.seat), choices, editor.picture())

    def press(self, press: Press) -> None:
        self._close_editor()
        grabs = [
            (math.dist(press.at, middle.ahead(reach).point), seat, part)
            for seat, middle in enumerate(self.middles())
            for part, reach in (("plane", 0), ("handle", _HANDLE))
        ]
        gap, seat, part = min(grabs)
        if gap < _GRAB:
            self.seat, self._dragging = seat, part
            self.update_display()
            return
        for seat in range(len(self.middles())):
            if math.dist(press.at, self.doll_at(seat)) < 3.2:
                self._open_editor(seat)

    def drag(self, at: Point) -> None:
        middle = self.middles()[self.seat]
        if self._dragging == "plane":
            self._place(at, middle.heading)
        elif self._dragging == "handle":
            self._place(middle.point, round(bearing(middle.point, at)))

    def release(self, at: Point) -> None:
        self.cancel()

    def cancel(self) -> None:
        if self._dragging:
            self._dragging = None
            self.change(self.start)

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        middle = self.middles()[self.seat]
        if self._editor:
            if key in (Qt.Key.Key_Escape, Qt.Key.Key_D):
                self._close_editor()
                return True
            return self._editor.key(key)
        if key in MOVING_KEYS:
            self._place(towards(middle.point, MOVING_KEYS[key], 1), middle.heading)
        elif key in TURNING_KEYS:
            self._place(middle.point, middle.heading + self.DEGREES_A_KEY * TURNING_KEYS[key])
        elif key == Qt.Key.Key_Space:
            self.seat = (self.seat + 1) % len(self.middles())
            self.update_display()
        elif key == Qt.Key.Key_D:
            self._open_editor(self.seat)
        elif key == Qt.Key.Key_Escape:
            self._position.put_away()
        else:
            return False
        return True

    def draw_aids(self, pen: Pen) -> None:
        for seat, middle in enumerate(self.middles()):
            ink = pen.inks.seats[seat]
            pen.circle(middle.point, 1, ink, FINE, dashes=(0.15, 0.15))
            pen.line([middle.ahead(1).point, middle.ahead(_HANDLE).point], ink, FINE)
            pen.circle(middle.ahead(_HANDLE).point, 0.45, ink, fill=pen.inks.marker if seat == self.seat else None)

    def _place(self, middle: Point, heading: float) -> None:
        self.start = self.moved(self.seat, Pose(*middle, heading % 360))
        if self._dragging:
            self._position.preview(self.start)
        else:
            self.change(self.start)

    def _open_editor(self, seat: int) -> None:
        self._editor = self.editor_for(seat)
        self.update_display()

    def _close_editor(self) -> None:
        self._editor = None
        self.desk.note.dismiss()
