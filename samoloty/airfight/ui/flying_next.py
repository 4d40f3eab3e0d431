"""The next player's flight, begun while the turn before is still open. Flying it ends that turn."""

from samoloty.airfight.rules.flight import Course
from samoloty.airfight.ui.flying import Flying
from samoloty.airfight.ui.open_turn import OpenTurn, TurnTools
from samoloty.airfight.ui.sights import after_the_turn, guns_that_bear
from samoloty.airfight.ui.tool import DuelDesk
from samoloty.core.geometry import Point
from samoloty.drawing.pen import Pen
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class FlyingNext(Flying):
    def __init__(self, desk: DuelDesk, tools: TurnTools) -> None:
        super().__init__(desk, tools, after_the_turn(desk.record.options, desk.record.state))
        self._turn = OpenTurn(desk, tools)
        self._passing_up_a_shot = bool(guns_that_bear(self.options, desk.record.state))
        self.hides_latest_step = bool(tools.fault)

    def update_display(self) -> None:
        self._turn.tell()

    def choices(self) -> list[Choice]:
        """The sentence speaks to the next player, so the open turn's buttons say whose they are."""
        own = super().choices()
        if any(choice.primary for choice in own):
            return own
        whose = self.short_name(1 - self.state.seat)
        return [*own, *(each._replace(label=f"{each.label} ({whose})") for each in self._turn.choices())]

    def press(self, press: Press) -> None:
        if not self._turn.takes(press):
            super().press(press)

    def cancel(self) -> None:
        super().cancel()
        if self._passing_up_a_shot:
            self.desk.later(0, lambda: self.desk.use(self._tools.aiming()))

    def hint(self) -> None:
        self._turn.end()
        self.desk.use(flying := self._tools.flying())
        assert flying.hint
        flying.hint()

    def draw_aids(self, pen: Pen) -> None:
        self._turn.draw(pen)
        super().draw_aids(pen)

    def _tapped(self, at: Point) -> None:
        """On the enemy, with a shot still to take: that is a newcomer's way to fire, and ends nothing."""
        if self._passing_up_a_shot:
            self.desk.use(self._tools.aiming())
            self.desk.say(tr("Do not point at the enemy: put a dot on the arc by your gun."), at)
        else:
            super()._tapped(at)

    def _fly(self, course: Course) -> None:
        self._turn.end()
        super()._fly(course)

    def _shoot_first(self) -> None:
        self._turn.end()
        super()._shoot_first()
