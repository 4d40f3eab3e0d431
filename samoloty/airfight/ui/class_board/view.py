"""One tab of the board: what it draws, says and offers, and what typing does there."""

from abc import ABC, abstractmethod
from typing import ClassVar

from samoloty.airfight.drawing.class_board.panel import Panel
from samoloty.airfight.rules.class_board.board import Board, Part
from samoloty.airfight.ui.class_board.keeper import Keeper
from samoloty.core.geometry import Point
from samoloty.drawing.pen import Pen
from samoloty.ui.widgets.buttons import Choice


class View(ABC):
    PART: ClassVar[Part]  # What Clear clears.
    TAKES_NUMBERS: ClassVar[bool] = False
    IS_SQUARED: ClassVar[bool] = True

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    @property
    def board(self) -> Board:
        return self._keeper.board

    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def panels(self) -> list[Panel]:
        """To print. The one on show comes first."""

    def draw(self, pen: Pen, typing: str) -> None:
        self.panels()[0](pen)

    def description(self) -> str:
        """For a screen reader."""
        return ""

    def warning(self) -> str:
        return ""

    def choices(self) -> list[Choice]:
        return []

    def take(self, words: list[str]) -> None:
        """All the numbers, or none of them: raises `BadNumber`."""
        return

    def enter(self) -> None:
        """Enter, after whatever was typed has been taken."""
        return

    def erase(self) -> None:
        """Backspace, with nothing typed."""
        return

    def move(self, across: int, down: int) -> None:
        return

    def tap(self, point: Point) -> None:
        return

    def start_over(self) -> None:
        """Its part has been cleared or brought back."""
        return
