"""Setting up a position of Airfight."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.model import State
from samoloty.airfight.rules.setup import flyable
from samoloty.airfight.ui.doll_editor import DollEditor
from samoloty.airfight.ui.tool import DuelDesk, planes_of
from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pages import Page
from samoloty.ui.tools.arranging import Arranger, Position
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr
lazy from samoloty.airfight.drawing.worksheet import worksheet  # It brings all the printed matter.


def start_from(record: Duel) -> State:
    first, second = (flyable(record.options.paper, replace(plane, disputes=0)) for plane in record.state.planes)
    return State((first, second), record.state.seat, record.state.seat)


class Arranging(Arranger[State]):
    desk: DuelDesk

    def __init__(self, desk: DuelDesk, position: Position[State]) -> None:
        super().__init__(desk, position, desk.record.start)
        self.seat, self._paper = self.start.seat, desk.record.options.paper

    def middles(self) -> list[Pose]:
        return [plane.nose.ahead(-0.5) for plane in self.start.planes]

    def moved(self, seat: int, middle: Pose) -> State:
        plane = replace(self.start.planes[seat], nose=middle.ahead(0.5))
        return self.start.with_plane(seat, flyable(self._paper, plane))

    def doll_at(self, seat: int) -> Point:
        return self.start.planes[seat].cross.ahead(-3).point

    def editor_for(self, seat: int) -> DollEditor:
        def edited() -> None:
            editor.plane = flyable(self._paper, editor.plane)
            self.change(self.start.with_plane(seat, editor.plane))

        editor = DollEditor(self.desk.record.options, seat, self.start.planes[seat], edited)
        return editor

    def worksheet(self) -> list[Page]:
        return worksheet(self.desk.record)

    def more_choices(self) -> list[Choice]:
        return [Choice(tr("Who starts"), self._swap_starter)]

    def keep_clear(self) -> list[QRectF]:
        return planes_of(self.start)

    def _swap_starter(self) -> None:
        self.seat = 1 - self.start.seat
        self.change(State(self.start.planes, self.seat, self.seat))
        self.desk.say(tr("{name} flies first.").format(name=self.name(self.seat)), self.start.plane.nose.point)
