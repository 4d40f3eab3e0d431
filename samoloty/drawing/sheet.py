"""The sheet of any recorded match. The screen, PDF, SVG, PNG and the printer all get it from here."""

from abc import ABC, abstractmethod
from typing import Generic

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point
from samoloty.core.record import AnyRecord, GameRecord_co
from samoloty.drawing.paper import draw_captions, draw_paper
from samoloty.drawing.pen import Pen
from samoloty.words.log import AnyLog
from samoloty.words.match import title


class Sheet(ABC, Generic[GameRecord_co]):
    """Each game has a subclass, which reads recorded steps and calls no rules."""

    def __init__(self, record: GameRecord_co) -> None:
        self.record = record

    @property
    @abstractmethod
    def log(self) -> AnyLog: ...

    @abstractmethod
    def draw_trail(self, pen: Pen, index: int) -> None:
        """The lasting, faded marks of one step. They depend on nothing after it, so the screen keeps them."""

    @abstractmethod
    def trail_box(self, index: int) -> QRectF | None:
        """A box around those marks, if the step left any."""

    @abstractmethod
    def draw_planes(self, pen: Pen) -> list[Point]:
        """All that depends on the cursor: dolls, the latest moves in full ink, wrecks. Its cost must not grow.

        Returns where any wrecks lie, so that the captions can make way.
        """

    @abstractmethod
    def draw_card(self, pen: Pen, seat: int, box: QRectF) -> None:
        """One seat's enlarged doll and figures, fitted into a box of any size, upright or wide."""

    @abstractmethod
    def describe_card(self, seat: int) -> str:
        """The same in words, for a screen reader."""

    def draw(self, pen: Pen) -> None:
        """The whole sheet, as it is printed."""
        draw_paper(pen, self.record.options.paper)
        for index in range(self.record.cursor):
            self.draw_trail(pen, index)
        self.draw_present(pen, printed=True)

    def draw_present(self, pen: Pen, printed: bool = False) -> None:
        """Only a printed sheet says whose turn it is: on the screen, the sentence at the foot does."""
        wrecks, log = self.draw_planes(pen), self.log
        standing = log.standing() if printed or self.record.state.ending else ""
        draw_captions(pen, self.record.options.paper, title(self.record), log.subtitle(), standing, wrecks)


AnySheet = Sheet[AnyRecord]
