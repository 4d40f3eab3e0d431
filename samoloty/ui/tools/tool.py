"""A tool: what the pointer and the keys do at one moment, with its sentence, its buttons and its aids."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from samoloty.core.geometry import Point
from samoloty.drawing.pen import Pen
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.picture import Picture
from samoloty.words.match import name_of

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk

Answer = TypeVar("Answer")


class Tool:
    """This one does nothing. A tool holds only what is half done, and is dropped when a step is played."""

    seat: int | None = None  # Who is acting.
    hint: Callable[[], None] | None = None  # A tool that can give one defines this method.

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk

    def name(self, seat: int) -> str:
        return name_of(self.desk.match.record.seats, seat)

    def short_name(self, seat: int) -> str:
        """For a button."""
        name = self.name(seat)
        return name if len(name) <= 12 else f"{name[:9].rstrip()}…"

    def enter(self) -> None:
        self.update_display()

    def update_display(self) -> None:
        """Lay the tool's note on the sheet, if it has one. Called again when the language changes."""

    def leave(self) -> None: ...

    def prompt(self) -> str:
        return ""

    def choices(self) -> list[Choice]:
        return []

    def keep_clear(self) -> list[QRectF]:
        """The parts of the page that a note should not cover."""
        return []

    def press(self, press: Press) -> None: ...

    def drag(self, at: Point) -> None: ...

    def release(self, at: Point) -> None: ...

    def hover(self, at: Point) -> None: ...

    def cancel(self) -> None:
        """The press will have no release."""

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        """Whether the key was used. Enter never comes here: it takes the primary choice."""
        return False

    def draw_aids(self, pen: Pen) -> None:
        """Drawn once into the picture, and again on `canvas.redraw()`."""

    def draw_live(self, pen: Pen) -> None:
        """Drawn at every repaint, so it must be light. Ask for one with `canvas.repaint_box()`."""

    def later(self, milliseconds: int, act: Callable[[], object]) -> None:
        """Act after a while, if this tool is still in hand."""
        QTimer.singleShot(milliseconds, self.desk, lambda: self.desk.tool is self and act())

    def think(self, work: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        """Work on another thread, and go on with the answer if this tool is still in hand."""

        def deliver(answer: Answer) -> None:
            if self.desk.tool is self:
                then(answer)

        self.desk.background.run(work, deliver)


class Aside(Tool):
    """A tool that interrupts the match. Esc puts it down."""

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key == Qt.Key.Key_Escape:
            self.put_down()
        return key == Qt.Key.Key_Escape

    def put_down(self) -> None:
        self.desk.refresh()

    def ask(self, text: str, choices: list[Choice], picture: Picture | None = None) -> None:
        middle = self.desk.canvas.view.visible.center()
        self.desk.say(text, (middle.x(), middle.y()), choices, picture)
