"""Setting up a position of Skies Over Irim."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pages import Page
from samoloty.irim.drawing.sheet import card_box
from samoloty.irim.drawing.worksheet import worksheet
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.manoeuvres import LEAST_TURN
from samoloty.irim.rules.model import State
from samoloty.irim.rules.setup import flyable
from samoloty.irim.ui.craft_editor import CraftEditor
from samoloty.irim.ui.sights import craft_boxes
from samoloty.irim.ui.tool import SortieDesk
from samoloty.ui.tools.arranging import Arranger, Position


def start_from(record: Sortie) -> State:
    return State(tuple(flyable(record.options.paper, craft) for craft in record.state.craft))


class Arranging(Arranger[State]):
    DEGREES_A_KEY = LEAST_TURN
    desk: SortieDesk

    def __init__(self, desk: SortieDesk, position: Position[State]) -> None:
        super().__init__(desk, position, desk.record.start)
        self._paper = desk.record.options.paper

    def middles(self) -> list[Pose]:
        return [craft.pose for craft in self.start.craft]

    def moved(self, seat: int, middle: Pose) -> State:
        return self.start.with_craft(seat, flyable(self._paper, replace(self.start.craft[seat], pose=middle)))

    def doll_at(self, seat: int) -> Point:
        card = card_box(self._paper, seat)
        return card.left() + card.height() / 2, card.center().y()

    def editor_for(self, seat: int) -> CraftEditor:
        def edited() -> None:
            self.change(self.start.with_craft(seat, editor.craft))

        editor = CraftEditor(seat, self.start.craft[seat], edited)
        return editor

    def worksheet(self) -> list[Page]:
        return worksheet(self.desk.record)

    def keep_clear(self) -> list[QRectF]:
        return craft_boxes(self.desk.record)
