"""Drawing a flight: the pencil, the live referee, and the verdict."""

import math
import threading
import time
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from samoloty.airfight.drawing.aids import draw_fan, draw_ghost
from samoloty.airfight.drawing.marks import draw_flight
from samoloty.airfight.rules.events import Flew
from samoloty.airfight.rules.flight import Course, crash_site, fly, reach
from samoloty.airfight.rules.model import Options, State
from samoloty.airfight.rules.orders import LONGEST_STROKE, Fly
from samoloty.airfight.ui import readout
from samoloty.airfight.ui.open_turn import NEAR_THE_NOSE, FaultyStroke, TurnTools
from samoloty.airfight.ui.sights import guns_that_bear
from samoloty.airfight.ui.sliding import Grip
from samoloty.airfight.ui.steering import Steering
from samoloty.airfight.ui.tool import DuelDesk, DuelTool
from samoloty.airfight.words import coaching
from samoloty.core.geometry import Point, Pose
from samoloty.core.lines import distance_to_line
from samoloty.drawing.pen import Pen, box_around
from samoloty.drawing.sheet import RECEDED
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr
lazy from samoloty.airfight import pilots  # They bring numpy.
lazy from samoloty.airfight.pilots import Advice
lazy from samoloty.airfight.pilots.open_flights import open_flights  # It brings numpy.
lazy from samoloty.airfight.rules import referee, zones
lazy from samoloty.airfight.rules.referee import Verdict, judge_stroke

_TAP = 0.3
_JUDGE_EVERY_MS = 20
_WARM_UP_MS = 200
_referee_loaded = threading.Event()


class Flying(DuelTool):
    def __init__(self, desk: DuelDesk, tools: TurnTools, state: State) -> None:
        """`state` is the one to fly from."""
        super().__init__(desk)
        self._tools, self.state, self.seat = tools, state, state.seat
        self.nose, self.limits = self.state.plane.nose, self.state.plane.limits(self.options)
        self._grip, self._steering = Grip(self), Steering(self.limits)
        self._stroke: list[Point] = []
        self._drawing, self._judged_at = False, 0.0
        self._judging = QTimer(singleShot=True)  # One for all moves: Windows has only 16 timers this fine.
        self._judging.timeout.connect(self._judge_so_far)
        self._verdict: Verdict | None = None
        self._offer: Course | None = None  # Shown as a ghost, and flown with one click.
        self._offer_before: Course | None = None
        self._live_box, self._tip = QRectF(), self.nose.point

    def enter(self) -> None:
        super().enter()
        if not _referee_loaded.is_set():  # numpy and shapely load while the player looks at the sheet.
            self.desk.later(_WARM_UP_MS, lambda: self.desk.think(_load_referee, bool))

    def leave(self) -> None:
        self._judging.stop()

    def prompt(self) -> str:
        if self.options.full_speed:
            text = tr("{name}, draw your flight from the nose: exactly %n square(s).", "", self.limits.speed)
        else:
            text = tr("{name}, draw your flight from the nose: up to %n square(s).", "", self.limits.speed)
        return text.format(name=self.name(self.seat))

    def choices(self) -> list[Choice]:
        if self._steering.course:
            return [Choice(tr("Fly it"), partial(self._ask_or_fly, self._steering.course), primary=True)]
        return [Choice(tr("Shoot first"), self._shoot_first)] if guns_that_bear(self.options, self.state) else []

    def keep_clear(self) -> list[QRectF]:
        drawn = [*fly(self.nose, self._offer).points, *self._stroke[:2000]] if self._offer else []
        return [box_around([*drawn, *reach(self.nose, self.limits)], 0.4), *super().keep_clear()]

    def press(self, press: Press) -> None:
        self._offer_before = self._offer
        self._wipe()
        if self._grip.take(press.at):
            return
        self._stroke, self._drawing = [press.at], True

    def drag(self, at: Point) -> None:
        if not self._drawing:
            self._grip.drag(at)
            return
        self.canvas.pencil(self._stroke[-1], at)
        self._stroke.append(at)
        if _referee_loaded.is_set() and self._joined and not self._by_eye:
            self._judge_soon()

    def release(self, at: Point) -> None:
        if not self._drawing:
            self._grip.release(at)
            return
        self._drawing = False
        # The stroke ends where the pen last moved to, so the triangle inked is the one that was shown.
        self._stroke += [at] if len(self._stroke) == 1 else []
        tapped = all(math.dist(point, at) < _TAP for point in self._stroke)
        if tapped and self._offer_before and self._is_on(self._offer_before, at):
            self._ask_or_fly(self._offer_before)
        elif tapped:
            self._tapped(at)
        elif not self._joined:
            self._point_at_the_nose()
        else:
            # A pen mostly rests before it lifts, and the live referee has then seen the whole stroke.
            live = self._verdict if self._tip is self._stroke[-1] else None
            verdict = self._verdict = live or self._judge()
            self._ask_or_fly(verdict.course)

    def cancel(self) -> None:
        self._grip.drop()
        self._wipe()

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key == Qt.Key.Key_Escape:
            self.desk.refresh()
        elif self._steering.key(key):
            self._stroke, self._verdict, self._offer = [], None, self._steering.course
            self.desk.note.dismiss()
            self.desk.prompt()
            self.canvas.redraw()
            if self._offer:
                self._propose(self._offer, coaching.course(self._offer, self.limits), [])
        else:
            return self._grip.key(key)
        return True

    def hint(self) -> None:
        self.desk.think(partial(_advice, self.options, self.state), self._show_hint)

    def draw_aids(self, pen: Pen) -> None:
        ink = pen.inks.seats[self.seat]
        if not self._by_eye or self._offer:
            draw_fan(pen, self.nose, self.limits, ink)
        astray = bool(self._stroke) and not self._drawing and not self._verdict
        pen.circle(self.nose.point, 0.6 if astray else 0.3, ink, 0.09 if astray else 0.04)
        self._grip.draw_aids(pen)
        if self._verdict and not self._drawing:
            readout.draw_reasons(pen, self._verdict, self.nose, self.limits)
        self.canvas.draw_pencil(pen, self._stroke)
        if self._offer:
            draw_ghost(pen, fly(self.nose, self._offer), ink, self.desk.preferences.explain)

    def draw_live(self, pen: Pen) -> None:
        self._grip.draw_live(pen)
        if self._verdict and self._drawing:
            readout.draw(pen, self, self._verdict, self._tip)

    @property
    def _by_eye(self) -> bool:
        return self.options.by_eye or self.desk.preferences.guess

    @property
    def _joined(self) -> bool:
        return math.dist(self._stroke[0], self.nose.point) <= NEAR_THE_NOSE

    def _is_on(self, course: Course, at: Point) -> bool:
        flight = fly(self.nose, course)
        ghost = (*flight.points, flight.nose.point)
        return distance_to_line(at, ghost) < 0.7 < math.dist(self.nose.point, at)

    def _judge(self) -> Verdict:
        limits = self.limits
        return judge_stroke(
            self._stroke, self.nose, speed=limits.speed, left=limits.left, right=limits.right, least=limits.least
        )

    def _judge_soon(self) -> None:
        """Just after a move is inked, when the next is farthest off; or else once the pen rests."""
        if 1000 * (time.perf_counter() - self._judged_at) < _JUDGE_EVERY_MS:
            self._judging.start(_JUDGE_EVERY_MS)
        elif not (self._judging.isActive() and self._judging.interval() == 1):
            self._judging.start(1)

    def _judge_so_far(self) -> None:
        if self._drawing:
            self._judged_at = time.perf_counter()
            self._verdict, self._tip = self._judge(), self._stroke[-1]
            box = readout.box(self, self._verdict, self._tip)
            self.canvas.repaint_box(box | self._live_box)
            self._live_box = box

    def _tapped(self, at: Point) -> None:
        """A tap is no flight, not even the shortest."""
        self._point_at_the_nose()

    def _point_at_the_nose(self) -> None:
        self.desk.say(tr("Start here, at the nose of your plane, and draw."), self.nose.point)
        self.canvas.redraw()

    def _show_hint(self, advice: Advice) -> None:
        if not self._drawing:
            self._wipe()
            self.desk.count_hint(self.seat)
            take = Choice(tr("Fly it"), partial(self._ask_or_fly, advice.course), primary=True)
            self._propose(advice.course, coaching.hint(advice), [take, Choice(tr("Draw my own"), self._wipe)])

    def _ask_or_fly(self, course: Course) -> None:
        if crash_site(fly(self.nose, course), self.options.paper) is None:
            self._fly(course)
            return
        crash = partial(self._fly, course)
        if _is_doomed(self.options, self.state):
            text = tr("Every flight now touches the edge: there is no way out.")
            self._propose(course, text, [Choice(tr("Crash"), crash, primary=True)])
        else:
            choices = [Choice(tr("Draw again"), self._wipe, primary=True), Choice(tr("Crash"), crash)]
            reasons = [fault.reason()] if (fault := self._fault_of(course)) else []
            text = tr("This flight touches the edge of the page: you would crash.")
            self._propose(course, " ".join([*reasons, text]), choices)

    def _propose(self, course: Course, text: str, choices: list[Choice]) -> None:
        self._offer = course
        self.desk.say(text, fly(self.nose, course).end.point, choices)
        self.canvas.redraw()

    def _fly(self, course: Course) -> None:
        """After a faulty stroke the legal flight is given too: it is free to redraw, and going on then takes it."""
        drawn = self._verdict.length if self._verdict and self._verdict.course == course else None
        fault, order = self._fault_of(course), Fly(course, drawn and min(round(drawn, 2), LONGEST_STROKE))
        self.desk.give(self.seat, order, instead=self.desk.record.state.flown)
        if fault and self.desk.record.state.flown and not self.desk.record.state.ending:
            self.desk.use(self._tools.due(fault))

    def _fault_of(self, course: Course) -> FaultyStroke | None:
        verdict = self._verdict
        is_faulty = verdict and verdict.faults and verdict.course == course
        return FaultyStroke(self._stroke, verdict, self.nose, self.limits) if verdict and is_faulty else None

    def _shoot_first(self) -> None:
        self.desk.use(self._tools.aiming())

    def _wipe(self) -> None:
        """Rub out the pencil and whatever was offered."""
        if self._stroke or self._offer:
            self.canvas.redraw()
        self._stroke, self._drawing, self._verdict, self._offer = [], False, None, None
        self.desk.note.dismiss()
        if self._steering.course:
            self._steering.clear()
            self.desk.prompt()


class Redrawing(Flying):
    """The flight just flown stays until a new one takes its place."""

    def __init__(self, desk: DuelDesk, tools: TurnTools) -> None:
        super().__init__(desk, tools, desk.record.state_after(desk.record.cursor - 1))
        self._grip.fixed = self.hides_latest_step = True

    def choices(self) -> list[Choice]:
        return super().choices() if self._steering.course else [Choice(tr("Keep the old flight"), self._keep)]

    def draw_aids(self, pen: Pen) -> None:
        for event in self.record.latest_events:
            if isinstance(event, Flew):
                draw_flight(pen, event, pen.inks.faded(pen.inks.seats[self.seat], RECEDED))
        super().draw_aids(pen)

    def _tapped(self, at: Point) -> None:
        self._keep()

    def _keep(self) -> None:
        self.desk.use(self._tools.due(self._tools.fault))


def _is_doomed(options: Options, state: State) -> bool:
    # Those are the flights that stay on the page, for as long as there are any.
    return crash_site(fly(state.plane.nose, open_flights(options, state).course(0)), options.paper) is not None


def _advice(options: Options, state: State) -> Advice:
    return pilots.advise(options, state, state.seat)


def _load_referee() -> None:
    # Each library sets itself up on first use, which should not be the player's first stroke or shot.
    referee.judge_stroke([(0, 0), (1, -3)], Pose(0, 0, 0), speed=6, left=6, right=6)
    zones.crossing_at(0, 0.5)
    _referee_loaded.set()
