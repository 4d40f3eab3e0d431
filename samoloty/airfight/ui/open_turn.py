"""A turn whose flight is flown: it can be ended, and until then the flight can be redrawn."""

import math
from typing import NamedTuple, Protocol

from samoloty.airfight.drawing.aids import draw_ghost
from samoloty.airfight.rules.flight import Limits
from samoloty.airfight.rules.orders import EndTurn, Fly
from samoloty.airfight.ui import readout
from samoloty.airfight.ui.showing import explain
from samoloty.airfight.ui.tool import DuelDesk, DuelTool
from samoloty.airfight.words import refusals
from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pen import Pen, box_around
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.tools import computer
from samoloty.ui.tools.tool import Tool
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr
lazy from samoloty.airfight.rules.referee import Verdict

NEAR_THE_NOSE = 1.1  # Squares; it takes in the whole triangle.
_ON_THE_NEXT_NOSE = 0.45
_PACE, _PACE_AFTER_A_FAULT = 1.2, 5  # Shares of a computer pilot's wait.


class FaultyStroke(NamedTuple):
    points: list[Point]
    verdict: "Verdict"  # noqa: UP037  # NamedTuple would look a bare name up at once, and so load numpy.
    nose: Pose
    limits: Limits

    def reason(self) -> str:
        return " ".join(refusals.fault(fault, self.verdict.length, self.limits) for fault in self.verdict.faults)


class TurnTools(Protocol):
    """The tools of one turn, which hand over to each other."""

    @property
    def fault(self) -> FaultyStroke | None:
        """The stroke that the latest flight stands in for."""

    def due(self, fault: FaultyStroke | None = None) -> Tool: ...

    def flying(self) -> Tool: ...

    def redrawing(self) -> Tool: ...

    def flying_next(self) -> Tool: ...

    def aiming(self) -> Tool: ...


class OpenTurn:
    def __init__(self, desk: DuelDesk, tools: TurnTools) -> None:
        self._desk, self._tools, self._record = desk, tools, desk.record
        record = self._record
        self.may_redraw = bool(record.cursor) and isinstance(record.steps[record.cursor - 1].orders[0][1], Fly)

    def end(self) -> None:
        self._desk.give(self._record.state.seat, EndTurn())

    def choices(self, primary: bool = True) -> list[Choice]:
        redraw = [Choice(tr("Redraw"), lambda: self._desk.use(self._tools.redrawing()))] if self.may_redraw else []
        if self._tools.fault:  # Enter must not throw the shots away with it.
            return [*redraw, Choice(tr("Take the legal flight"), self._desk.refresh, primary)]
        return [*redraw, Choice(tr("End turn"), self.end, primary)]

    def takes(self, press: Press, within: float = NEAR_THE_NOSE) -> bool:
        """Whether the press, so near the old nose, begins the flight anew."""
        record = self._record
        gap = math.dist(press.at, record.state_after(max(0, record.cursor - 1)).plane.nose.point)
        # After a fault the old nose has a ring of its own, and the nearer ring wins.
        favoured = 0 if self._tools.fault else _ON_THE_NEXT_NOSE
        is_the_next_ones = math.dist(press.at, record.state.enemy.nose.point) < max(gap, favoured)
        if not self.may_redraw or gap > within or (1 - record.state.seat in record.people and is_the_next_ones):
            return False
        self._desk.use(self._tools.redrawing())
        self._desk.pass_on(press)
        return True

    def tell(self) -> None:
        if fault := self._tools.fault:
            clear = [box_around([*fault.verdict.flight.points, *fault.points[:2000]], 1.1)]
            text = fault.reason() + " " + tr("Go on with the dashed flight, or draw again.")
            self._desk.say(text, fault.verdict.flight.end.point, clear=clear)

    def draw(self, pen: Pen) -> None:
        if fault := self._tools.fault:
            readout.draw_reasons(pen, fault.verdict, fault.nose, fault.limits)
            self._desk.canvas.draw_pencil(pen, fault.points)
            draw_ghost(
                pen, fault.verdict.flight, pen.inks.seats[self._record.state.seat], self._desk.preferences.explain
            )
            pen.circle(fault.nose.point, 0.3, pen.inks.seats[self._record.state.seat], 0.04)
        elif self._desk.preferences.guess and self.may_redraw:
            explain(pen, self._record)  # The guess is made: now measure it.


class NothingLeft(DuelTool):
    """No shot, and no person to fly next: the turn ends by itself, after a moment in which to redraw."""

    def __init__(self, desk: DuelDesk, tools: TurnTools) -> None:
        super().__init__(desk)
        self._turn, self._fault = OpenTurn(desk, tools), tools.fault
        self.hides_latest_step = bool(tools.fault)

    def enter(self) -> None:
        super().enter()
        if not (self.record.undone or self.desk.preferences.guess or self.desk.preferences.explain):
            self.desk.later(round(computer.PACE_MS * (_PACE_AFTER_A_FAULT if self._fault else _PACE)), self._end)

    def update_display(self) -> None:
        self._turn.tell()

    def prompt(self) -> str:
        return tr("{name}, that is all for this turn.").format(name=self.name(self.seat))

    def choices(self) -> list[Choice]:
        return self._turn.choices()

    def press(self, press: Press) -> None:
        self._turn.takes(press)

    def draw_aids(self, pen: Pen) -> None:
        self._turn.draw(pen)

    def _end(self) -> None:
        computer.when_watched(self.desk, self._turn.end)
