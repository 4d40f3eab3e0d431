"""Setting up a position of Skies Over Irim."""

from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from samoloty.core.dice import new_seed
from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pages import Page
from samoloty.irim.drawing.kit import worksheet
from samoloty.irim.drawing.sheet import card_box
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.manoeuvres import LEAST_TURN
from samoloty.irim.rules.model import State
from samoloty.irim.rules.setup import flyable, new_record
from samoloty.irim.ui.craft_editor import CraftEditor
from samoloty.irim.ui.showing import craft_boxes
from samoloty.ui.tools.arranging import Arranger

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk


class Arranging(Arranger):
    DEGREES_A_KEY = LEAST_TURN

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk, 0)
        played: Sortie = desk.match.record
        self._blank = new_record(played.seats, played.options, new_seed())
        self._paper = played.options.paper
        self._craft = [flyable(self._paper, craft) for craft in played.state.craft]

    @property
    def record(self) -> Sortie:
        return replace(self._blank, start=State(tuple(self._craft)))

    def middles(self) -> list[Pose]:
        return [craft.pose for craft in self._craft]

    def put(self, seat: int, middle: Pose) -> None:
        self._craft[seat] = flyable(self._paper, replace(self._craft[seat], pose=middle))

    def doll_at(self, seat: int) -> Point:
        card = card_box(self._paper, seat)
        return card.left() + card.height() / 2, card.center().y()

    def editor_for(self, seat: int) -> CraftEditor:
        def edited() -> None:
            self._craft[seat] = editor.craft
            self.update_display()

        editor = CraftEditor(seat, self._craft[seat], edited)
        return editor

    def worksheet(self) -> list[Page]:
        return worksheet(self.record)

    def keep_clear(self) -> list[QRectF]:
        return craft_boxes(self.record)
