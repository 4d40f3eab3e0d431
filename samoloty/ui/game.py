"""What each turn-based game gives the desk, and what the desk may ask of its window."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from PySide6.QtWidgets import QWidget

from samoloty.core.match import Refused
from samoloty.core.record import AnyRecord
from samoloty.drawing.pen import Pen

if TYPE_CHECKING:
    from samoloty.drawing.pages import Page
    from samoloty.ui.desk import Desk
    from samoloty.ui.preferences import Preferences
    from samoloty.ui.tools.tool import Tool


class Game(Protocol):
    """A game's `ui.<game>.game` module."""

    @property
    def RESIGN(self) -> Any: ...

    @property
    def AGREE_DRAW(self) -> Any: ...

    @property
    def TEACHING(self) -> dict[str, Callable[["Desk"], "Tool"]]:
        """Those of the tools "arrange" and "overrule" that the game has."""

    def tool_for(self, desk: "Desk") -> "Tool":
        """The tool for an unfinished match as it stands."""

    def remark(self, desk: "Desk") -> None:
        """Say on the sheet whatever the latest step deserves. The tool may then say something else."""

    def explain(self, pen: Pen, record: AnyRecord) -> None:
        """Draw the latest verdict as a construction."""

    def animation_ms(self, record: AnyRecord, watched: bool) -> int:
        """How long the latest step takes to show, or 0. It is `watched` in a replay or from a computer pilot."""

    def animate(self, pen: Pen, record: AnyRecord, share: float) -> None:
        """Draw the latest step a share of the way through, over the sheet as it was before."""

    def refusal(self, refused: Refused) -> str: ...


def game_of(game: str) -> Game:
    return cast(Game, import_module(f"samoloty.{game}.ui.game"))


class Host(Protocol):
    """The window."""

    @property
    def preferences(self) -> "Preferences": ...

    def play(self, record: AnyRecord) -> None:
        """Put the present match on the shelf, and go on with this one."""

    def show_screen(self, screen: "Screen") -> None:
        """Put the present match on the shelf, and show a game that is not a match."""

    def export_pdf(self) -> None: ...

    def export_pages(self, pages: list["Page"], title: str) -> None: ...

    def save_record(self, record: AnyRecord) -> None: ...


class Screen(QWidget):
    """What fills the window: a desk, or the real-time game. Subclasses fill in all of this."""

    def title(self) -> str:
        return ""

    def pages(self, mount: str | None) -> list["Page"]:
        """For export and print; the sheet comes first."""
        return []

    def restyle(self) -> None:
        """The language, the theme or classroom mode has changed."""

    def leave(self) -> None:
        """It is about to be deleted."""
