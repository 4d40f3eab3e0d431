"""Setting up a position of Airfight."""

from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.kit import worksheet
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.model import State
from samoloty.airfight.rules.setup import flyable, new_record
from samoloty.airfight.ui.doll_editor import DollEditor
from samoloty.airfight.ui.tool import planes_of
from samoloty.core.dice import new_seed
from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pages import Page
from samoloty.ui.tools.arranging import Arranger
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk


class Arranging(Arranger):
    def __init__(self, desk: "Desk") -> None:
        played: Duel = desk.match.record
        super().__init__(desk, played.state.seat)
        self._blank = new_record(played.seats, played.options, new_seed())
        self._paper = played.options.paper
        self._planes = [flyable(self._paper, replace(plane, disputes=0)) for plane in played.state.planes]
        self._first = self.seat

    @property
    def record(self) -> Duel:
        return replace(self._blank, start=State((self._planes[0], self._planes[1]), self._first, self._first))

    def middles(self) -> list[Pose]:
        return [plane.nose.ahead(-0.5) for plane in self._planes]

    def put(self, seat: int, middle: Pose) -> None:
        self._planes[seat] = flyable(self._paper, replace(self._planes[seat], nose=middle.ahead(0.5)))

    def doll_at(self, seat: int) -> Point:
        return self._planes[seat].cross.ahead(-3).point

    def editor_for(self, seat: int) -> DollEditor:
        def edited() -> None:
            editor.plane = self._planes[seat] = flyable(self._paper, editor.plane)
            self.update_display()

        editor = DollEditor(self._blank.options, seat, self._planes[seat], edited)
        return editor

    def worksheet(self) -> list[Page]:
        return worksheet(self.record)

    def more_choices(self) -> list[Choice]:
        return [Choice(tr("Who starts"), self._swap_starter)]

    def keep_clear(self) -> list[QRectF]:
        return planes_of(self.record.state)

    def _swap_starter(self) -> None:
        self._first = 1 - self._first
        self.update_display()
