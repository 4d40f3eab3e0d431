"""The widget that shows the sheet.

Its picture has three layers, so that the pen never waits: old ink (kept), the present with the aids (redrawn
once a step), and what follows the pointer (redrawn only where it changed).
"""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from samoloty.core.geometry import Point
from samoloty.drawing.inks import COLOUR
from samoloty.drawing.pen import Pen, box_around
from samoloty.drawing.sheet import AnySheet
from samoloty.ui.sheet.pointer import Pointer, PointerTarget
from samoloty.ui.sheet.trails import Look, Trails
from samoloty.ui.sheet.view import View
from samoloty.ui.theme import Role

_SETTLE_MS = 90
_PENCIL_PIXELS = 1.8


class Overlay(PointerTarget, Protocol):
    def draw_aids(self, pen: Pen) -> None: ...
    def draw_live(self, pen: Pen) -> None: ...


class Canvas(QWidget):
    moved = Signal()  # The view changed.
    animated = Signal()  # An animation has run out or was skipped, so the next sheet should be shown.

    target: Overlay

    def __init__(self, sheet: AnySheet) -> None:
        super().__init__()
        self.sheet = sheet
        self.view = View(sheet.record.options.paper, 1, 1)
        self.pointer = Pointer(self)
        self.weight = 1.0
        self.underlay: Callable[[Pen], None] | None = None  # Drawn with the aids, whatever the tool.
        self.aids_hidden = False
        self._animation: Callable[[Pen, float], None] | None = None
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.valueChanged.connect(self._next_frame)
        self.clock.finished.connect(self.skip_animation)
        self._trails = Trails()
        self._picture, self._picture_look = QImage(), self._look()
        self._outdated = True
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self.redraw)
        self._resting, self._rested = QTimer(self, singleShot=True, interval=_SETTLE_MS), False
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
        return not (self._outdated or self._settling.isActive() or self._trails.stale)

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
        self._settling.stop()
        self._outdated = True
        self.update()

    def repaint_box(self, box: QRectF | None = None) -> None:
        """Draw what follows the pointer again, within a box of the page or everywhere."""
        self.update(self.rect() if box is None else self.view.pixels(box))

    def look_at(self, view: View) -> None:
        """The view never moves under the pen, where it would bend the stroke."""
        if view == self.view or self.pointer.down:
            return
        self.view = view
        if self.sheet.record.cursor and not self._outdated:
            self._settling.start()  # Until the view rests, the last picture is stretched.
            self.update()
        else:
            self.redraw()
        self.moved.emit()

    def pencil(self, a: Point, b: Point) -> None:
        """Add to the picture itself, so that a long stroke costs no more than a short one."""
        if self._settling.isActive():
            self.redraw()
        if not self._outdated:
            with self._picture_look.pen_on(self._picture) as pen:
                self.draw_pencil(pen, [a, b])
        self.repaint_box(box_around((a, b), 2 * self.weight / self.view.scale))

    def draw_pencil(self, pen: Pen, points: list[Point]) -> None:
        for start in range(0, len(points) - 1, 50):  # Qt slows sharply on one long line that crosses itself.
            pen.line(points[start : start + 51], pen.inks.pencil, _PENCIL_PIXELS / self.view.scale)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate):
            self.pointer.cancel()
        elif kind in (QEvent.Type.MouseButtonPress, QEvent.Type.TabletPress, QEvent.Type.TouchBegin):
            self.skip_animation()
        return self.pointer.handle(event) or super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pointer.cancel()
        self.look_at(self.view._replace(width=self.width(), height=self.height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._look()
        stretching = self._settling.isActive()
        if not stretching and (self._outdated or look != self._picture_look):
            self._compose(look)
        with QPainter(self) as painter:
            if stretching:
                self._stretch(painter, look)
            else:
                painter.drawImage(0, 0, self._picture)
            painter.setTransform(self.view.transform)
            pen = Pen(painter, weight=self.weight)
            if self._animation:
                self._animation(pen, self.clock.currentTime() / self.clock.duration())
            self.target.draw_live(pen)

    def _next_frame(self) -> None:
        self.update()

    def _catch_up(self) -> None:
        self._rested = True
        self.redraw()

    def _look(self) -> Look:
        return Look(self.view, self.devicePixelRatioF(), self.palette().color(Role.Dark).name(), self.weight)

    def _compose(self, look: Look) -> None:
        self._trails.bring_to(self.sheet, look, in_haste=not self._rested)
        self._rested = False
        if self._trails.stale:
            self._resting.start()
        self._picture = look.fitting(self._picture)
        with QPainter(self._picture) as painter:
            painter.drawImage(0, 0, self._trails.image)
        with look.pen_on(self._picture, look.view.page) as pen:
            self.sheet.draw_present(pen)
            pen.painter.setClipping(False)
            if self.underlay:
                self.underlay(pen)
            if not self.aids_hidden:
                self.target.draw_aids(pen)
        self._picture_look, self._outdated = look, False

    def _stretch(self, painter: QPainter, look: Look) -> None:
        look.draw_desk(painter)
        page, before = self.view.transform.mapRect(self.view.page).toAlignedRect(), self._picture_look.view
        painter.fillRect(page, QColor(COLOUR.paper))
        painter.setClipRect(page)
        painter.drawImage(self.view.transform.mapRect(before.visible).toRect(), self._picture)
        painter.setClipping(False)
