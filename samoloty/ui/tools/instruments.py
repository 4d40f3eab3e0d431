"""The ruler and the protractor that lie on the sheet beside the free pen. No record knows of them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt

from samoloty.core.geometry import Point, Pose, bearing, towards, turn_between
from samoloty.drawing import instruments
from samoloty.drawing.pen import Pen, box_around
from samoloty.ui.theme import em, least_text
from samoloty.ui.tools.tool import MOVING_KEYS, TURNING_KEYS, ToolCanvas

Kind = Literal["ruler", "protractor"]
# In type sizes, which are the same on the screen at any zoom.
_KNOB, _SNAP, _ALONG_THE_EDGE = 1.1, 0.6, 1.1
_SNAP_DEGREES = 3


class Instrument(ABC):
    """Its `pose` is its zero; at heading 0 its scale starts out to the right. It turns about the zero."""

    pose: Pose

    def __init__(self, canvas: ToolCanvas) -> None:
        self._canvas = canvas

    @property
    def type_size(self) -> float:
        return (least_text() or 0.95 * em()) / self._canvas.view.scale

    @property
    def knob(self) -> Point:
        """At the far end, or as far out as is in view."""
        (far, aside), rim = self._knob_place(), _KNOB * self.type_size
        seen = self._canvas.view.visible.adjusted(rim, rim, -rim, -rim)
        places = [self.pose.to_page((far * share / 20, aside)) for share in range(20, 3, -1)]
        return next((place for place in places if seen.contains(QPointF(*place))), places[0])

    @property
    def box(self) -> QRectF:
        """Around all that is drawn."""
        own = self._own_box()
        corners = [(x, y) for x in (own.left(), own.right()) for y in (own.top(), own.bottom())]
        return box_around([*map(self.pose.to_page, corners), self.knob], 1.3 * self.type_size)

    def has_knob_at(self, at: Point) -> bool:
        return math.dist(at, self.knob) <= 1.4 * _KNOB * self.type_size

    @abstractmethod
    def covers(self, at: Point) -> bool: ...

    def draw(self, pen: Pen, in_hand: bool) -> None:
        with pen.frame(self.pose):
            self._draw_scale(pen)
        pen.circle(self.pose.point, 0.22 * self.type_size, pen.inks.warning, 1.5 * pen.pixel / pen.weight)
        instruments.draw_knob(pen, self.knob, _KNOB * self.type_size, in_hand)

    @abstractmethod
    def _own_box(self) -> QRectF: ...

    @abstractmethod
    def _knob_place(self) -> Point: ...

    @abstractmethod
    def _draw_scale(self, pen: Pen) -> None: ...


class Ruler(Instrument):
    def __init__(self, canvas: ToolCanvas) -> None:
        """As long as suits the view, and low in it."""
        super().__init__(canvas)
        seen = canvas.view.visible & canvas.view.page
        self.length = min(max(round(0.65 * seen.width()), 3), 30)
        self.pose = Pose(round(seen.center().x() - self.length / 2), round(seen.top() + 0.72 * seen.height()), 0)

    def covers(self, at: Point) -> bool:
        return self._own_box().contains(QPointF(*self.pose.from_page(at)))

    def guides(self, at: Point) -> bool:
        """Whether a pen put down there rests against the marked edge."""
        (x, y), own = self.pose.from_page(at), self._own_box()
        return own.left() <= x <= own.right() and -_ALONG_THE_EDGE <= y / self.type_size <= 0.3

    def on_edge(self, at: Point) -> Point:
        return self.pose.to_page((min(max(self.pose.from_page(at)[0], 0), self.length), 0))

    def _own_box(self) -> QRectF:
        return instruments.ruler_box(self.length, self.type_size)

    def _knob_place(self) -> Point:
        return self.length - 0.6 * self.type_size, 3.2 * self.type_size

    def _draw_scale(self, pen: Pen) -> None:
        instruments.draw_ruler(pen, self.length, self.type_size, upside_down=90 < self.pose.heading % 360 < 270)


class Protractor(Instrument):
    def __init__(self, canvas: ToolCanvas) -> None:
        super().__init__(canvas)
        seen = canvas.view.visible & canvas.view.page
        self.radius = 0.36 * min(canvas.view.width, canvas.view.height) / canvas.view.scale
        self.pose = Pose(round(seen.center().x()), round(seen.top() + 0.58 * seen.height()), 0)

    def covers(self, at: Point) -> bool:
        return instruments.protractor_outline(self.radius, self.type_size).contains(QPointF(*self.pose.from_page(at)))

    def _own_box(self) -> QRectF:
        return instruments.protractor_outline(self.radius, self.type_size).boundingRect()

    def _knob_place(self) -> Point:
        return self.radius + _KNOB * self.type_size, 1.2 * self.type_size

    def _draw_scale(self, pen: Pen) -> None:
        instruments.draw_protractor(pen, self.radius, self.type_size, self.pose.heading)


class Instruments:
    """Those that are out, and the hand that moves them."""

    def __init__(self, canvas: ToolCanvas) -> None:
        self._canvas = canvas
        self.out: dict[Kind, Instrument] = {}  # The last lies on top, and has the keys.
        self._grip: tuple[Point, Pose, bool] | None = None  # Where it was taken, how it lay, and whether by the knob.

    def toggle(self, kind: Kind) -> None:
        self.cancel()
        if not self.out.pop(kind, None):
            self.out[kind] = Ruler(self._canvas) if kind == "ruler" else Protractor(self._canvas)
        self._canvas.repaint_box()

    def ruler_against(self, at: Point) -> Ruler | None:
        ruler = self.out.get("ruler")
        on_a_knob = any(each.has_knob_at(at) for each in self.out.values())
        return ruler if isinstance(ruler, Ruler) and ruler.guides(at) and not on_a_knob else None

    def take(self, at: Point) -> bool:
        """Whether there is one to take. A knob can be reached through the other instrument."""
        topmost = list(reversed(self.out.items()))
        found = [(kind, True) for kind, each in topmost if each.has_knob_at(at)]
        found += [(kind, False) for kind, each in topmost if each.covers(at)]
        if found:
            kind, by_knob = found[0]
            self._pick_up(kind)
            self._grip = at, self._in_hand.pose, by_knob
        return bool(found)

    def drag(self, at: Point, landmarks: Sequence[Pose]) -> None:
        if not self._grip:
            return
        start, lay, by_knob = self._grip
        if by_knob:
            heading = lay.heading + turn_between(bearing(lay.point, start), bearing(lay.point, at))
            self._lay(lay.point, self._aimed(heading, landmarks))
        else:
            zero = lay.x + at[0] - start[0], lay.y + at[1] - start[1]
            nearest = min((mark.point for mark in landmarks), key=lambda point: math.dist(point, zero), default=zero)
            self._lay(nearest if math.dist(nearest, zero) <= _SNAP * self._in_hand.type_size else zero, lay.heading)

    def let_go(self) -> None:
        self._grip = None

    def cancel(self) -> None:
        if self._grip:
            self._lay(self._grip[1].point, self._grip[1].heading)
        self._grip = None

    def key(self, key: Qt.Key, fine: bool, landmarks: Sequence[Pose]) -> bool:
        if not self.out:
            return False
        pose = self._in_hand.pose
        if key in MOVING_KEYS:
            self._lay(towards(pose.point, MOVING_KEYS[key], 0.1 if fine else 1), pose.heading)
        elif key in TURNING_KEYS:
            self._lay(pose.point, pose.heading + TURNING_KEYS[key] * (1 if fine else 5))
        elif key == Qt.Key.Key_Space:
            self._pick_up(next(iter(self.out)))
        elif key == Qt.Key.Key_N and landmarks:
            marks = list({mark.point: mark for mark in landmarks}.values())
            here = next((index for index, mark in enumerate(marks) if mark.point == pose.point), -1)
            mark = marks[(here + 1) % len(marks)]
            self._lay(mark.point, mark.heading - 90)
        else:
            return False
        return True

    def draw(self, pen: Pen) -> None:
        for each in self.out.values():
            each.draw(pen, each is self._in_hand)

    @property
    def _in_hand(self) -> Instrument:
        return next(reversed(self.out.values()))

    def _pick_up(self, kind: Kind) -> None:
        self.out[kind] = self.out.pop(kind)
        self._canvas.repaint_box()

    def _aimed(self, heading: float, landmarks: Sequence[Pose]) -> float:
        """Along the landmark that its zero is on, or at another one, if that is close; else to a whole degree."""
        zero = self._in_hand.pose.point
        along = [mark.heading - back for mark in landmarks if mark.point == zero for back in (90, 270)]
        at = [bearing(zero, mark.point) - 90 for mark in landmarks if math.dist(mark.point, zero) > 0.9]
        # A protractor is laid along a heading, and a ruler from one point to another.
        for ways in (at, along) if isinstance(self._in_hand, Ruler) else (along, at):
            if near := [way for way in ways if abs(turn_between(heading, way)) <= _SNAP_DEGREES]:
                return min(near, key=lambda way: abs(turn_between(heading, way)))
        return round(heading)

    def _lay(self, zero: Point, heading: float) -> None:
        """Its zero stays on the page, so that it cannot be lost."""
        instrument = self._in_hand
        before, instrument.pose = instrument.box, Pose(*self._canvas.view.paper.nearest(zero), heading % 360)
        self._canvas.repaint_box(before | instrument.box)
