"""The widget that shows the sheet.

Its picture has three layers, so that the pen never waits: old ink (kept), the present with the aids (redrawn
once a step), and what follows the pointer (redrawn only where it changed).
"""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from samoloty.core.geometry import Point
from samoloty.drawing.pen import Pen, box_around
from samoloty.drawing.sheet import AnySheet
from samoloty.ui.sheet.doodle_layer import DoodleLayer
from samoloty.ui.sheet.echoes import EchoGuard, is_echo
from samoloty.ui.sheet.look import Look
from samoloty.ui.sheet.pointer import Pointer, PointerTarget
from samoloty.ui.sheet.trails import Trails
from samoloty.ui.sheet.view import View
from samoloty.ui.theme import Role, least_text

_SETTLE_MS = 90
_PENCIL_PIXELS = 1.8


class Overlay(PointerTarget, Protocol):
    def draw_aids(self, pen: Pen) -> None: ...
    def draw_live(self, pen: Pen) -> None: ...


class Canvas(QWidget):
    moved = Signal()  # The view changed, for whatever reason.
    steered = Signal()  # A player zoomed or panned.
    resized = Signal()
    pressed = Signal()  # Before the press reaches its target.
    lifted = Signal()
    animated = Signal()  # An animation has run out or was skipped, so the next sheet should be shown.
    target: Overlay

    def __init__(self, sheet: AnySheet) -> None:
        super().__init__()
        self.sheet = sheet
        self.view = View(sheet.record.options.paper, 1, 1)
        self.pointer = Pointer(self)
        self._echo_guard = EchoGuard(self)
        self.weight = 1.0
        self.underlay: Callable[[Pen], None] | None = None  # Drawn with the aids, whatever the tool.
        self.aids_hidden = self.doodles_hidden = False
        self._animation: Callable[[Pen, float], None] | None = None
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.valueChanged.connect(self._next_frame)
        self.clock.finished.connect(self.skip_animation)
        self._trails, self._doodles = Trails(), DoodleLayer()
        self._picture, self._picture_look = QImage(), self._look()
        self._outdated = True
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)  # While it runs, the picture is stretched.
        self._settling.timeout.connect(self._settle)
        self._resting = QTimer(self, singleShot=True)
        self._resting.timeout.connect(self._catch_up)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setMouseTracking(True)
        self.setTabletTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumSize(300, 200)

    @property
    def at_rest(self) -> bool:
        """Whether the picture is exact, and not a quick stand-in."""
        return self._trails.is_exact and not (self._outdated or self._settling.isActive())

    @property
    def has_picture(self) -> bool:
        return not self._picture.isNull()

    @property
    def animating(self) -> bool:
        return self._animation is not None

    def show_sheet(self, sheet: AnySheet) -> None:
        self.clock.stop()
        self.sheet, self._animation = sheet, None
        self.redraw()

    def animate(self, sheet: AnySheet, draw: Callable[[Pen, float], None], milliseconds: int) -> None:
        """Show a sheet, and over it what `draw` draws for each share of the time. Any press skips to the end."""
        self.show_sheet(sheet)
        self._animation = draw
        self.clock.setDuration(milliseconds)
        self.clock.start()

    def skip_animation(self) -> None:
        if self._animation:
            self.animated.emit()

    def redraw(self) -> None:
        """Draw the present and the aids again."""
        self._outdated = True
        self.update()

    def repaint_box(self, box: QRectF | None = None) -> None:
        """Draw what follows the pointer again, within a box of the page or everywhere."""
        self.update(self.rect() if box is None else self.view.pixels(box))

    def look_at(self, view: View) -> None:
        """At a player's wish. The view never moves under the pen, where it would bend the stroke."""
        if view != self.view and not self.pointer.down:
            self.show_view(view)
            self.steered.emit()

    def show_view(self, view: View, at_rest: bool = False) -> None:
        """Unless it is `at_rest`, more views may follow at once, so the last picture is stretched for now."""
        changed, self.view = view != self.view, view
        if at_rest or not self.has_picture:
            self._settle()
        elif changed:
            self._settling.start()
            self.update()
        if changed:
            self.moved.emit()

    def pencil(self, a: Point, b: Point, ink: str | None = None, width: float = 0) -> None:
        """Add to the picture itself, so that a long stroke costs no more than a short one."""
        self._settle()
        if not self._outdated:
            with self._picture_look.pen_on(self._picture) as pen:
                pen.line([a, b], ink, width) if ink else self.draw_pencil(pen, [a, b])
        self.repaint_box(box_around((a, b), (width + 2 / self.view.scale) * self.weight))

    def draw_pencil(self, pen: Pen, points: list[Point]) -> None:
        for start in range(0, len(points) - 1, 50):  # Qt slows sharply on one long line that crosses itself.
            pen.line(points[start : start + 51], pen.inks.pencil, _PENCIL_PIXELS / self.view.scale)

    def event(self, event: QEvent) -> bool:
        if is_echo(event):
            event.accept()
            return True
        kind = event.type()
        if kind == QEvent.Type.TouchBegin:
            self.window().windowHandle().installEventFilter(self._echo_guard)
        if kind in (QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate):
            self.pointer.cancel()
        elif kind == QEvent.Type.DevicePixelRatioChange:
            self._take_new_size()
        elif kind in (QEvent.Type.MouseButtonPress, QEvent.Type.TabletPress, QEvent.Type.TouchBegin):
            self.skip_animation()
        return self.pointer.handle(event) or super().event(event)

    def begin_press(self) -> None:
        self.pressed.emit()

    def end_press(self) -> None:
        self.lifted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._take_new_size()

    def hideEvent(self, event: QHideEvent) -> None:
        """The pictures go at once: Python's collector sees only small objects here, and may not come for hours."""
        if not event.spontaneous():
            self._trails, self._doodles, self._picture, self._outdated = Trails(), DoodleLayer(), QImage(), True
            self._settling.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._look()
        stretching = self._settling.isActive()
        if stretching and self._outdated:
            self._compose(self._picture_look)  # Only the new step need be drawn on that one.
        elif not stretching and (self._outdated or look != self._picture_look):
            self._compose(look)
        with QPainter(self) as painter:
            if stretching:
                look.draw_stretched(painter, self._picture, self._picture_look.view)
            else:
                painter.drawImage(0, 0, self._picture)
            pen = look.pen(painter)
            if self._animation:
                self._animation(pen, self.clock.currentTime() / self.clock.duration())
            self.target.draw_live(pen)

    def _take_new_size(self) -> None:
        self.pointer.cancel()
        self.show_view(
            self.view._replace(width=self.width(), height=self.height(), pixel_ratio=self.devicePixelRatioF())
        )
        self.resized.emit()

    def _next_frame(self) -> None:
        self.update()

    def _settle(self) -> None:
        self._settling.stop()
        if self._picture_look.view != self.view:
            self.redraw()

    def _catch_up(self) -> None:
        if self.pointer.down or self._settling.isActive():
            self._resting.start(_SETTLE_MS)
        elif self._trails.catch_up(self.sheet, self._look()):
            self.redraw()
        else:
            self._resting.start(0)

    def _look(self) -> Look:
        return Look(self.view, self.palette().color(Role.Dark).name(), self.weight, least_text())

    def _compose(self, look: Look) -> None:
        self._picture = look.fitting(self._picture)
        with QPainter(self._picture) as painter:
            self._trails.draw(painter, self.sheet, look)
            if not self.doodles_hidden:
                self._doodles.draw(painter, self.sheet.record, look)
        with look.pen_on(self._picture, look.view.page) as pen:
            self.sheet.draw_present(pen)
            pen.painter.setClipping(False)
            if self.underlay:
                self.underlay(pen)
            if not self.aids_hidden:
                self.target.draw_aids(pen)
        if self._trails.is_exact:
            self._resting.stop()
        else:  # A view has come to rest already, but more undoing may follow.
            self._resting.start(_SETTLE_MS if look == self._picture_look else 0)
        self._picture_look, self._outdated = look, False
