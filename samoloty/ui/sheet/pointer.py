"""Mouse, pen and finger, made into one stream of presses on the page, and into zooming and panning."""

import math
import time
from typing import Literal, NamedTuple, Protocol

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtGui import (
    QEventPoint,
    QGuiApplication,
    QInputEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QSinglePointEvent,
    QTabletEvent,
    QTouchEvent,
    QWheelEvent,
)

from samoloty.core.geometry import Point
from samoloty.ui.sheet.scrolling import Scrolling
from samoloty.ui.sheet.view import View

Device = Literal["mouse", "pen", "finger"]
_PALM_SECONDS = 0.8  # For this long after the pen was last near, a touch is the hand that holds it.
_PALM_PIXELS = 80
_DOUBLE_TAP_PIXELS = 12
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TabletPress)
_RELEASES = (QEvent.Type.MouseButtonRelease, QEvent.Type.TabletRelease)


class Press(NamedTuple):
    at: Point
    device: Device
    again: bool  # The second half of a double click.


class PointerTarget(Protocol):
    def press(self, press: Press) -> None: ...
    def drag(self, at: Point) -> None: ...
    def release(self, at: Point) -> None: ...
    def hover(self, at: Point) -> None: ...
    def cancel(self) -> None: ...


class Surface(Protocol):
    @property
    def view(self) -> View: ...
    @property
    def target(self) -> PointerTarget: ...
    def look_at(self, view: View) -> None: ...
    def begin_press(self) -> None: ...
    def end_press(self) -> None: ...


class Pointer:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self.down: Device | None = None  # One device at a time owns the stroke.
        self._pan_from: QPointF | None = None
        self._pen_seen = -math.inf
        self._last_press = 0, QPointF()
        self._view_before_touch: View | None = None  # None while touches are being ignored.
        self._pinch: QLineF | None = None
        self._scrolling = Scrolling()

    def handle(self, event: QEvent) -> bool:
        if isinstance(event, QTabletEvent):
            self._pen(event)
        elif isinstance(event, QMouseEvent):
            self._point(event, "mouse")
        elif isinstance(event, QTouchEvent):
            self._touch(event)
        elif isinstance(event, QWheelEvent):
            self._wheel(event)
        elif isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._surface.look_at(self._surface.view.zoomed(1 + event.value(), event.position()))
        else:
            return False
        event.accept()
        return True

    def cancel(self) -> None:
        """Drop the stroke in hand: it spends nothing."""
        self._pan_from = None
        if self.down:
            self.down = None
            self._surface.target.cancel()
            self._surface.end_press()

    def press_again(self, press: Press) -> None:
        """Go on with a press whose first target has made way for another."""
        self.down = press.device
        self._surface.begin_press()
        self._surface.target.press(press)

    def _pen(self, event: QTabletEvent) -> None:
        if self._view_before_touch:
            self.cancel()  # The palm landed first.
            self._surface.look_at(self._view_before_touch)
            self._view_before_touch = None
        self._point(event, "pen")
        self._pen_seen = time.monotonic()

    def _point(self, event: QSinglePointEvent, device: Device) -> None:
        if self.down not in (None, device):
            return  # Some drivers send each pen event again as the mouse.
        # On Windows a pen on the paper holds either Left or, with its barrel button, Right. Qt reports the change
        # from one to the other as a press or a release of Left, so the buttons still held must bear that out.
        position, held = event.position(), event.buttons()
        of_left, left_held = event.button() == Qt.MouseButton.LeftButton, bool(held & Qt.MouseButton.LeftButton)
        if event.type() in _PRESSES and of_left and left_held:
            self._press(event, position, device)
        elif event.type() in _PRESSES and not self.down:
            self._pan_from = position
        elif event.type() in _RELEASES:
            self._pan_from = None
            if not held or (of_left and not left_held):
                self._release(position)
        elif self.down:
            self._surface.target.drag(self._surface.view.to_page(position))
        elif self._pan_from is not None:
            self._surface.look_at(self._surface.view.panned(position - self._pan_from))
            self._pan_from = position
        else:
            self._surface.target.hover(self._surface.view.to_page(position))

    def _press(self, event: QInputEvent, position: QPointF, device: Device) -> None:
        self.cancel()
        then, there = self._last_press
        soon = 0 < event.timestamp() - then < QGuiApplication.styleHints().mouseDoubleClickInterval()
        again = soon and device != "mouse" and QLineF(there, position).length() < _DOUBLE_TAP_PIXELS
        self.down, self._last_press = device, (event.timestamp(), position)
        again |= event.type() == QEvent.Type.MouseButtonDblClick
        self._surface.begin_press()
        self._surface.target.press(Press(self._surface.view.to_page(position), device, again))

    def _release(self, position: QPointF) -> None:
        if self.down:
            self.down = None
            self._surface.target.release(self._surface.view.to_page(position))
            self._surface.end_press()

    def _touch(self, event: QTouchEvent) -> None:
        fingers = [point for point in event.points() if point.ellipseDiameters().width() < _PALM_PIXELS]
        if event.type() == QEvent.Type.TouchBegin:
            is_palm = self.down or not fingers or time.monotonic() - self._pen_seen < _PALM_SECONDS
            self._view_before_touch, self._pinch = None if is_palm else self._surface.view, None
        if not self._view_before_touch:
            return
        if len(fingers) > 1:
            self.cancel()
            self._pinch_to(QLineF(fingers[0].position(), fingers[1].position()))
        elif not fingers or event.type() == QEvent.Type.TouchCancel:
            self.cancel()
        elif event.type() == QEvent.Type.TouchBegin:
            self._press(event, fingers[0].position(), "finger")
        elif fingers[0].state() == QEventPoint.State.Released:
            self._release(fingers[0].position())
        elif self.down:
            self._surface.target.drag(self._surface.view.to_page(fingers[0].position()))
        else:
            self._pinch = None
        if event.type() in (QEvent.Type.TouchEnd, QEvent.Type.TouchCancel):
            self._view_before_touch = None

    def _pinch_to(self, span: QLineF) -> None:
        if (before := self._pinch) and before.length() > 1 and span.length() > 1:
            view = self._surface.view.zoomed(span.length() / before.length(), before.center())
            self._surface.look_at(view.panned(span.center() - before.center()))
        self._pinch = span

    def _wheel(self, event: QWheelEvent) -> None:
        if not self.down:
            self._surface.look_at(self._scrolling.applied(event, self._surface.view))
