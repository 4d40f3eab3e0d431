"""A tool is what the pointer and the keys do at one moment. Here is all that it may ask of the desk."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Never, Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from samoloty.core.geometry import Point
from samoloty.core.record import AnyRecord
from samoloty.drawing.pen import Pen
from samoloty.drawing.sheet import AnySheet
from samoloty.ui.preferences import Preferences
from samoloty.ui.sheet.framing import Frame
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.sheet.view import View
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.picture import Picture
from samoloty.words.match import name_of, short_name

# For whatever is moved about the sheet by keys: each arrow's bearing, and each Page key's way round.
MOVING_KEYS = {Qt.Key.Key_Up: 0, Qt.Key.Key_Right: 90, Qt.Key.Key_Down: 180, Qt.Key.Key_Left: 270}
TURNING_KEYS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class ToolCanvas(Protocol):
    """The sheet on screen, as a tool sees it."""

    @property
    def view(self) -> View: ...

    @property
    def sheet(self) -> AnySheet: ...

    @property
    def animating(self) -> bool: ...

    def skip_animation(self) -> None: ...

    def redraw(self) -> None:
        """Have `draw_aids` called again."""

    def repaint_box(self, box: QRectF | None = None) -> None:
        """Have `draw_live` called again, within a box of the page or everywhere."""

    def pencil(self, a: Point, b: Point, ink: str | None = None, width: float = 0) -> None:
        """Add a piece of a stroke, in pencil or in ink, which stays until the next `redraw`."""

    def draw_pencil(self, pen: Pen, points: list[Point]) -> None: ...


class ToolNote(Protocol):
    """The slip on the sheet, as a tool sees it."""

    @property
    def asks(self) -> bool:
        """Whether it has buttons."""

    def dismiss(self) -> None: ...


class ToolStage(Protocol):
    """The fixed place beside the sheet, for a hit, a coin or dice."""

    def present(self, text: str, picture: Picture, lines: int = 3) -> None: ...

    def dismiss(self) -> None: ...


class ToolDesk[GameRecord: AnyRecord, Order](Protocol):
    """The desk, as a tool sees it. A tool reads the record and gives orders; only the desk changes the match."""

    @property
    def record(self) -> GameRecord: ...

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats whose order is due and not yet sealed."""

    @property
    def preferences(self) -> Preferences: ...

    @property
    def canvas(self) -> ToolCanvas: ...

    @property
    def note(self) -> ToolNote: ...

    @property
    def stage(self) -> ToolStage: ...

    def allows(self, seat: int, order: Order) -> bool: ...

    def give(self, seat: int, order: Order, instead: bool = False) -> None:
        """Carry out an order, or say why not. With `instead`, in place of the last step, if that is free to undo."""

    def count_hint(self, seat: int) -> None: ...

    def refresh(self) -> None:
        """Put this tool down, and take up the one that is due."""

    def use(self, tool: Tool) -> None: ...

    def pass_on(self, press: Press) -> None:
        """Let the tool now in hand have a press that the one before it took."""

    def prompt(self) -> None:
        """Read the tool's sentence and buttons again."""

    def say(
        self,
        text: str,
        at: Point,
        choices: Sequence[Choice] = (),
        picture: Picture | None = None,
        clear: Sequence[QRectF] = (),
    ) -> None:
        """Lay a note on the sheet near `at`, off the planes, the dolls, the boxes in `clear` and the tool's own."""

    def ask_text(self, at: Point, longest: int, then: Callable[[str], None]) -> None:
        """Let a line be typed on the sheet. Nothing follows if it stays empty or is cancelled."""

    def dock[DockedKind: Docked](self, kind: type[DockedKind]) -> DockedKind:
        """The one widget of that kind under the sheet. It is made when first asked for, and outlasts the tool."""

    def later(self, milliseconds: int, act: Callable[[], object]) -> None:
        """Act after a while, if the same tool is still in hand."""

    def think[Answer](self, work: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        """Work on another thread, and go on with the answer if the same tool is still in hand."""


AnyDesk = ToolDesk[AnyRecord, Never]  # For a tool that gives no orders.


class Docked(QWidget):
    """Controls under the sheet."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self.desk = desk

    @abstractmethod
    def follow(self) -> None:
        """Called whenever the desk reads its tool's sentence again."""


class Tool:
    """The base of all tools, with no answer to any input. A tool holds only what is half done, until the next step."""

    seat: int | None = None  # Who is acting.
    hint: Callable[[], None] | None = None  # A tool that can give one defines this method.
    keeps_view = False  # Whether the view stays where it is, rather than follow the fight.
    hides_sheet = False  # Under a blank page, where a note has no planes to keep off.
    hides_doodles = False
    hides_latest_step = False  # For a tool that draws that step its own way.

    def __init__(self, desk: AnyDesk) -> None:
        self.desk = desk

    def name(self, seat: int) -> str:
        return name_of(self.desk.record.seats, seat)

    def short_name(self, seat: int) -> str:
        return short_name(self.desk.record.seats, seat)

    def enter(self) -> None:
        """Called when the tool is taken up."""
        self.update_display()

    def update_display(self) -> None:
        """Lay out the tool's note or controls, if it has any. Called again when the preferences change."""

    def leave(self) -> None:
        """Called when the tool is put down."""

    def prompt(self) -> str:
        """The sentence at the foot of the window."""
        return ""

    def choices(self) -> list[Choice]:
        """The buttons beside that sentence."""
        return []

    def keep_clear(self) -> list[QRectF]:
        """The parts of the page that a note should not cover."""
        return []

    def frame(self) -> Frame | None:
        """What the tool needs in view, where that is not what the game shows by itself."""
        return None

    def press(self, press: Press) -> None: ...

    def drag(self, at: Point) -> None: ...

    def release(self, at: Point) -> None: ...

    def hover(self, at: Point) -> None: ...

    def cancel(self) -> None:
        """Forget the press, which will have no release."""

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        """Whether the key was used. Enter never comes here: it takes the primary choice."""
        return False

    def draw_aids(self, pen: Pen) -> None:
        """Drawn once into the picture, and again on `canvas.redraw()`."""

    def draw_live(self, pen: Pen) -> None:
        """Drawn at every repaint, so it must be light. Ask for one with `canvas.repaint_box()`."""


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


class Message(Tool):
    """Only a sentence and its buttons, worded afresh when the language changes."""

    def __init__(self, desk: AnyDesk, sentence: Callable[[], str], buttons: Callable[[], list[Choice]]) -> None:
        super().__init__(desk)
        self._sentence, self._buttons = sentence, buttons

    def prompt(self) -> str:
        return self._sentence()

    def choices(self) -> list[Choice]:
        return self._buttons()
