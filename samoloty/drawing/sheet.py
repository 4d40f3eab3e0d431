"""The sheet of any recorded match. The screen, PDF, SVG, PNG and the printer all get it from here."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Final

from PySide6.QtCore import QRectF

from samoloty.core.doodles import showing
from samoloty.core.geometry import Pose
from samoloty.core.paper import Paper
from samoloty.core.record import AnyRecord
from samoloty.drawing.captions import lay_out_captions
from samoloty.drawing.free_pen import doodle_box, draw_doodles
from samoloty.drawing.paper import draw_paper
from samoloty.drawing.pen import Pen
from samoloty.drawing.space import Space
from samoloty.words.log import AnyTurnLog
from samoloty.words.match import title

Drawing = Callable[[Pen], None]
RECEDED = 0.3  # The strength of old ink while a game is on.


class Sheet[GameRecord: AnyRecord](ABC):
    """Each game has a subclass, which reads recorded steps and calls no rules.

    While the game is on, the latest turns stand out and the rest recede. A finished sheet is all in full ink.
    """

    CARD_ASPECT: float  # A card's height over its width.

    def __init__(self, record: GameRecord) -> None:
        self.record: Final = record

    @property
    @abstractmethod
    def log(self) -> AnyTurnLog: ...

    @abstractmethod
    def draw_trail(self, pen: Pen, index: int, strength: float) -> None:
        """The lines of one step. They depend on nothing after it, so the screen keeps them."""

    @abstractmethod
    def trail_box(self, index: int) -> QRectF | None:
        """A box around those lines, if the step left any."""

    @abstractmethod
    def draw_dolls(self, pen: Pen) -> None: ...

    @abstractmethod
    def doll_boxes(self) -> list[QRectF]:
        """Around each doll with its labels."""

    @abstractmethod
    def latest_steps(self) -> range:
        """Those of each player's latest turn."""

    @abstractmethod
    def lay_out(self, steps: range, space: Space, gauges: bool = True) -> Drawing:
        """The planes as they stand, with those steps' numbers, stars and wrecks in free places.

        `gauges` are any labels that a player needs beside a plane, and a story does not.
        """

    @abstractmethod
    def fight_box(self, steps: range) -> QRectF:
        """Around the planes and their flights in those steps."""

    @abstractmethod
    def plane_boxes(self) -> list[QRectF]:
        """Around each plane as it stands."""

    @abstractmethod
    def landmarks(self) -> list[Pose]:
        """What a ruler or a protractor is laid on: noses, guns and dots, each with the way that it points."""

    @abstractmethod
    def draw_card(self, pen: Pen, seat: int, box: QRectF) -> None:
        """One seat's enlarged doll and figures, fitted into a box of any size, upright or wide."""

    @abstractmethod
    def describe_card(self, seat: int) -> str:
        """The same in words, for a screen reader."""

    @property
    def old_ink(self) -> float:
        return 1 if self.record.state.ending else RECEDED

    def draw(self, pen: Pen) -> None:
        """The whole sheet, as it is printed."""
        draw_paper(pen, self.record.options.paper)
        for index in range(self.record.cursor):
            self.draw_trail(pen, index, max(self.old_ink, 0.5))  # A printer is paler than a screen.
        draw_doodles(pen, showing(self.record.doodles))
        self._laid_out(printed=True)(pen)

    def draw_present(self, pen: Pen) -> None:
        """For the screen: all but the trails and the doodles. While the game is on, its cost does not grow."""
        self._on_screen(pen)

    def draw_episode(self, pen: Pen, steps: range, space: Space) -> None:
        """Those steps alone, up to the cursor, with the turn before them faint."""
        for index in type(self)(self.record.at(steps.start)).latest_steps():
            self.draw_trail(pen, index, RECEDED)
        for index in steps:
            self.draw_trail(pen, index, 1)
        self.lay_out(steps, space, gauges=False)(pen)

    @cached_property
    def _on_screen(self) -> Drawing:
        return self._laid_out(printed=False)

    def _laid_out(self, printed: bool) -> Drawing:
        """Only a printed sheet says whose turn it is: on the screen, the sentence at the foot does."""
        record, log = self.record, self.log
        whole, space = printed or bool(record.state.ending), Space(record.options.paper)
        for box in (*self.doll_boxes(), *map(doodle_box, showing(record.doodles) if whole else ())):
            space.take(box)
        planes = self.lay_out(range(record.cursor) if whole else self.latest_steps(), space)
        paper, subtitles = record.options.paper, (log.subtitle(), *filter(None, [log.evening()]))
        if whole:
            captions = lay_out_captions(space, paper, title(record), subtitles, log.standing())
        else:
            captions = _heading_in_play(paper, title(record), subtitles)

        def draw(pen: Pen) -> None:
            captions(pen)
            self.draw_dolls(pen)
            for index in () if record.state.ending else self.latest_steps():
                self.draw_trail(pen, index, 1)
            planes(pen)

        return draw


@lru_cache(maxsize=4)
def _heading_in_play(paper: Paper, title: str, subtitles: tuple[str, ...]) -> Drawing:
    """It stays put, whatever flies over it."""
    return lay_out_captions(Space(paper), paper, title, subtitles, "")


AnySheet = Sheet[AnyRecord]
