"""The seam between the window and whatever fills it."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from typing import Literal, NamedTuple, Protocol

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QWidget

from samoloty.core.record import AnyRecord
from samoloty.drawing.pages import Page
from samoloty.ui.preferences import Preferences

ScreenCommand = Literal[
    "save",
    "resign",
    "glide",
    "phones",
    "undo",
    "redo",
    "hint",
    "replay",
    "in",
    "out",
    "fit",
    "pen",
    "laser",
    "arrange",
    "overrule",
]


class Offer(NamedTuple):
    """What a command does just now."""

    act: Callable[[], object]
    enabled: bool = True
    checked: bool = False


class Screen(QWidget):
    """What fills the window: a desk, the real-time game or the class board."""

    changed = Signal()  # Its title or its offers.
    asked = Signal()  # It has put up buttons, which a notice must not cover.

    def title(self) -> str:
        return ""

    def game_name(self) -> str:
        """Of the game that it shows."""
        return ""

    def pages(self, mount: str | None) -> list[Page]:
        """For export and print; the sheet comes first."""
        return []

    def poster(self, size: str) -> Page | None:
        """The fight enlarged to fill that paper, if this game has such a thing."""
        return None

    def offers(self) -> dict[ScreenCommand, Offer]:
        """The commands that it answers; the rest are disabled."""
        return {}

    def place_for_notice(self, height: int) -> QRect:
        """A strip where a message from the window hides least."""
        return QRect(0, 0, self.width(), height)

    def invite(self, seats: Collection[int]) -> None:
        """Let those seats play from their phones, in a game where they can."""

    def settle(self) -> None:
        """Take in whatever is still being typed, because a command is about to read the game."""

    def restyle(self) -> None:
        """Follow a change of the preferences."""

    def leave(self) -> None:
        """Stop whatever runs by itself, because another screen takes its place."""


class MatchScreen(Screen):
    """A screen whose record belongs on the shelf."""

    recorded = Signal()  # The record has changed.

    @property
    @abstractmethod
    def record(self) -> AnyRecord: ...

    @abstractmethod
    def retitle(self, title: str) -> None:
        """Change the record's title, and nothing else."""

    @abstractmethod
    def play_back(self, cursor: int) -> None:
        """Show the steps from that cursor on as a replay, and then go on with the game."""

    @abstractmethod
    def refresh(self) -> None:
        """Take up the game as it stands, also after `leave`."""


class Host(Protocol):
    """What a screen may ask of its window."""

    @property
    def preferences(self) -> Preferences: ...

    def play(self, record: AnyRecord, on_phones: Collection[int] = ()) -> None:
        """Go on with this match or position. The present one stays on the shelf."""

    def show_screen(self, screen: Screen) -> None:
        """Show something that is not kept. The present match waits."""

    def go_back(self) -> None:
        """From a lesson or a position, to the match that was open before it."""

    def export_pdf(self) -> None: ...

    def export_pages(self, pages: list[Page], title: str) -> None: ...

    def save_record(self, record: AnyRecord) -> None: ...


class Form(QWidget):
    """A game's page of the New game dialog."""

    @abstractmethod
    def start(self, host: Host) -> None:
        """Begin the game that the form describes."""
