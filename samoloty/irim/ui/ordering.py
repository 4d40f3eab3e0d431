"""Making an order: throttle, pitch, and one of the turns that fan out on the sheet."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from samoloty.core import lines
from samoloty.core.geometry import Point
from samoloty.drawing.pen import Pen
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.manoeuvres import Angle
from samoloty.irim.rules.orders import Pitch, Throttle
from samoloty.irim.ui.draft import Draft, Turn
from samoloty.irim.ui.pad import Pad
from samoloty.irim.ui.reach import draw_reach, reach_box
from samoloty.irim.ui.sights import craft_boxes, desk_frame
from samoloty.irim.ui.tool import SortieDesk
from samoloty.irim.ui.turn_arcs import TurnArcs
from samoloty.irim.words import coaching
from samoloty.ui.sheet.framing import Frame
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.theme import CLASSROOM_EM, LEAST_IN_CLASS
from samoloty.ui.tools.tool import Tool
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr
lazy from samoloty.irim import pilots  # They bring numpy.
lazy from samoloty.irim.pilots import Advice

_THROTTLE_KEYS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
_PITCH_KEYS = {Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}
_TURN_KEYS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}


class Ordering(Tool):
    desk: SortieDesk
    seat: int

    def __init__(self, desk: SortieDesk, seat: int) -> None:
        super().__init__(desk)
        self.seat = seat
        self.record = desk.record
        self.draft = Draft(self.record.options.paper, self.record.state.craft[seat])
        self.picked: Angle | None = None
        self._armed: Angle | None = None  # Ordered if the press ends on it.
        self._pressing = self.shows_reach = False
        self._arcs: TurnArcs | None = None

    @property
    def arcs(self) -> TurnArcs:
        # In the classroom the turns are buttons too, so their labels need not grow and hide the fight.
        view, classroom = self.desk.canvas.view, self.desk.preferences.classroom
        if not self._arcs or self._arcs.view != view:
            self._arcs = TurnArcs(
                self.draft,
                view,
                craft_boxes(self.record, view.sight),
                LEAST_IN_CLASS / CLASSROOM_EM if classroom else 1,
            )
        return self._arcs

    @property
    def turn(self) -> Turn | None:
        return None if self.picked is None else self.arcs.turns[self.picked]

    def enter(self) -> None:
        self.desk.dock(Pad).drafter = self
        self.desk.think(lines.load, bool)

    def update_display(self) -> None:
        self._arcs = None  # The type size may have changed.

    def leave(self) -> None:
        self.desk.dock(Pad).drafter = None

    def prompt(self) -> str:
        text = tr("{name}, pick throttle and pitch, then a turn on the sheet. Speed for the turn: {speed}.")
        return self.draft.told(self.turn) or text.format(name=self.name(self.seat), speed=self.draft.speed)

    def choices(self) -> list[Choice]:
        ready = bool(self.turn and not self.turn.barred)
        return [
            Choice(tr("Enemy reach"), self._toggle_reach, checked=self.shows_reach),
            Choice(tr("Give the order"), self._ask_or_give, primary=True, enabled=ready),
        ]

    def keep_clear(self) -> list[QRectF]:
        return [self.arcs.box, *craft_boxes(self.record, self.desk.canvas.view.sight)]

    def frame(self) -> Frame:
        own = desk_frame(self.record, self.seat)
        return own._replace(needed=own.needed | reach_box(self.record, self.seat)) if self.shows_reach else own

    def command(self, command: Throttle | Pitch) -> None:
        if reason := self.draft.bars(command):
            self._tell(coaching.why_not(reason))
            return
        self._redraft(replace(self.draft, **{"throttle" if isinstance(command, Throttle) else "pitch": command}))
        if self.draft.fault:
            self._tell(coaching.why_not(self.draft.fault))

    def choose(self, angle: Angle) -> None:
        """Once to see it, and again to order it."""
        if angle == self.picked or self.arcs.turns[angle].barred:
            self._pick(angle)
            self._ask_or_give()
        else:
            self._pick(angle)

    def hover(self, at: Point) -> None:
        # What was pointed at last stays, so that the pointer can travel to the button.
        if not self.desk.note.asks and not self.desk.canvas.animating:
            self._point_at(at)

    def press(self, press: Press) -> None:
        angle = self.arcs.angle_at(press.at)
        # The second half of a double click may come after the computer's answer, and must not order the next turn.
        self._pressing = not (press.again and (press.device == "mouse" or self.picked is None))
        self._armed = angle if press.device == "mouse" or angle == self.picked else None
        if self._pressing:
            self.desk.note.dismiss()
            self._point_at(press.at)

    def drag(self, at: Point) -> None:
        if self._pressing:
            self._point_at(at)

    def release(self, at: Point) -> None:
        angle = self.arcs.angle_at(at)
        if self._pressing and angle is not None and (angle == self._armed or self.arcs.turns[angle].barred):
            self.choose(angle)

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key in _THROTTLE_KEYS:
            self._step_command(list(Throttle), self.draft.throttle, _THROTTLE_KEYS[key])
        elif key in _PITCH_KEYS:
            self._step_command(list(Pitch), self.draft.pitch, _PITCH_KEYS[key])
        elif key in _TURN_KEYS:
            self._step_turn(_TURN_KEYS[key])
        elif key == Qt.Key.Key_Space:
            self._pick(0 if self.arcs.turns else None)
        elif key == Qt.Key.Key_Escape:
            self.picked = None
            self._redraft(Draft(self.draft.paper, self.draft.craft))
        else:
            return False
        return True

    def hint(self) -> None:
        self.desk.think(partial(_advice, self.record, self.seat), self._show_hint)

    def draw_aids(self, pen: Pen) -> None:
        if not self.desk.canvas.animating:
            if self.shows_reach:
                draw_reach(pen, self.record, self.seat)
            self.arcs.draw(pen, self.seat, self.picked, with_arc=not self.desk.preferences.guess)

    def _toggle_reach(self) -> None:
        self.shows_reach = not self.shows_reach
        self.desk.use(self)  # So that the view makes room for it.

    def _step_command(self, commands: list[Throttle] | list[Pitch], present: Throttle | Pitch, by: int) -> None:
        index = next(index for index, command in enumerate(commands) if command is present) + by
        if 0 <= index < len(commands):
            self.command(commands[index])

    def _step_turn(self, by: int) -> None:
        """Keys stop short of a turn that is not allowed, and say why, so that Enter always has an order to give."""
        if turns := list(self.arcs.turns.values()):
            here = turns.index(self.turn if self.turn and not self.turn.barred else self.arcs.turns[0])
            there = turns[min(max(here + by, 0), len(turns) - 1)]
            self._pick((turns[here] if there.barred else there).order.angle)
            if there.barred:
                self._tell(coaching.why_not(there.barred))

    def _point_at(self, at: Point) -> None:
        if (angle := self.arcs.angle_at(at)) not in (None, self.picked):
            self._pick(angle)

    def _redraft(self, draft: Draft) -> None:
        self.draft, self._arcs = draft, None
        self._pick(self.picked if self.picked in self.arcs.turns else None)

    def _pick(self, angle: Angle | None) -> None:
        self.picked = angle
        self.desk.canvas.skip_animation()
        self.desk.note.dismiss()
        self.desk.prompt()
        self.desk.canvas.redraw()

    def _tell(self, text: str, *choices: Choice) -> None:
        self.desk.say(text, self.draft.craft.pose.point, choices)

    def _ask_or_give(self) -> None:
        turn = self.turn
        assert turn, "a turn is picked before it is ordered"
        give = partial(self.desk.give, self.seat, turn.order)
        if turn.barred:
            self._tell(coaching.why_not(turn.barred))
        elif turn.leaves:
            again = Choice(tr("Pick again"), partial(self._pick, None), primary=True)
            self._tell(coaching.leaving(), again, Choice(tr("Withdraw"), give))
        else:
            give()

    def _show_hint(self, advice: Advice) -> None:
        self.desk.count_hint(self.seat)
        self.picked = advice.order.angle
        self._redraft(replace(self.draft, throttle=advice.order.throttle, pitch=advice.order.pitch))
        take = Choice(tr("Fly it"), self._ask_or_give, primary=True)
        self._tell(coaching.hint(advice.aim), take, Choice(tr("Pick my own"), partial(self._pick, None)))


def _advice(record: Sortie, seat: int) -> Advice:
    return pilots.advise(record.options, record.state, seat)
