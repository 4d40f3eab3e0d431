"""What all of Airfight's tools know."""

from PySide6.QtCore import QRectF

from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.flight import triangle
from samoloty.airfight.rules.model import State
from samoloty.airfight.rules.orders import Order
from samoloty.drawing.pen import box_around
from samoloty.ui.tools.tool import Tool, ToolDesk

DuelDesk = ToolDesk[Duel, Order]


class DuelTool(Tool):
    desk: DuelDesk
    seat: int

    def __init__(self, desk: DuelDesk) -> None:
        super().__init__(desk)
        self.record = desk.record
        self.state, self.options = self.record.state, self.record.options
        self.seat = self.state.seat
        self.canvas = desk.canvas

    def keep_clear(self) -> list[QRectF]:
        return planes_of(self.state)


def planes_of(state: State) -> list[QRectF]:
    return [box_around(triangle(plane.nose), 0.8) for plane in (state.plane, state.enemy)]
