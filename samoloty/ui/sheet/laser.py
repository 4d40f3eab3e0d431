"""A laser pointer: a bright spot with a tail that fades, over the sheet and the cards. It leaves all else as it is."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from samoloty.core.geometry import Point
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import Pen, box_around
from samoloty.ui.sheet.canvas import Canvas, Overlay
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.theme import em

_TAIL_SECONDS = 1.5
_FRAME_MS = 30
_RED = "#ff1744"


class _Glass(QWidget):
    """Lies over the whole of its parent."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        parent.installEventFilter(self)
        self.setGeometry(parent.rect())
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False


class _Beam(_Glass):
    """The spot and its tail, in the screen's pixels."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._spot: Point | None = None
        self._tail: list[tuple[float, Point, Point]] = []

    def shine(self, widget: QWidget, position: QPointF, with_tail: bool) -> None:
        there = self.mapFromGlobal(widget.mapToGlobal(position))
        before, self._spot = self._spot, (there.x(), there.y())
        if with_tail:
            if not self._tail:
                QTimer.singleShot(_FRAME_MS, self, self._fade)
            self._tail.append((time.monotonic(), before or self._spot, self._spot))
        self._repaint([before or self._spot, self._spot])

    def paintEvent(self, event: QPaintEvent) -> None:
        size, now = 0.25 * em(), time.monotonic()
        with QPainter(self) as painter:
            pen = Pen(painter)
            for drawn, a, b in self._tail:
                # In steps, because the pen keeps a small store of the widths that it has used.
                pen.line([a, b], _RED, size * max(0.1, round(1 - (now - drawn) / _TAIL_SECONDS, 1)))
            if self._spot:
                pen.circle(self._spot, 3 * size, None, fill=translucent(_RED, 0.3))
                pen.circle(self._spot, 1.4 * size, None, fill=_RED)

    def _fade(self) -> None:
        self._repaint([point for _, *ends in self._tail for point in ends])
        self._tail = [piece for piece in self._tail if time.monotonic() - piece[0] < _TAIL_SECONDS]
        if self._tail:
            QTimer.singleShot(_FRAME_MS, self, self._fade)

    def _repaint(self, points: list[Point]) -> None:
        self.update(box_around(points, em()).toAlignedRect())


class _OverTheCards(_Glass):
    """Takes the pointer there, so that pointing at a zone does not choose it. Qt makes pen and finger into a mouse."""

    def __init__(self, panel: QWidget, beam: _Beam) -> None:
        super().__init__(panel)
        self._beam = beam
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._beam.shine(self, event.position(), with_tail=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._beam.shine(self, event.position(), with_tail=bool(event.buttons()))


class PanelLaser:
    """Shines on one widget of a screen, and keeps the pointer from it."""

    def __init__(self, screen: QWidget, panel: QWidget) -> None:
        self._beam = _Beam(screen)
        self._over_the_cards = _OverTheCards(panel, self._beam)

    def switch_off(self) -> None:
        for glass in (self._beam, self._over_the_cards):
            glass.hide()
            glass.deleteLater()


class Laser(PanelLaser):
    """The canvas's target too, for as long as it is on."""

    def __init__(self, screen: QWidget, canvas: Canvas, panel: QWidget, tool: Callable[[], Overlay]) -> None:
        super().__init__(screen, panel)
        self._canvas, self._tool = canvas, tool

    def press(self, press: Press) -> None:
        self.hover(press.at)

    def hover(self, at: Point) -> None:
        self._beam.shine(self._canvas, self._canvas.view.to_screen(at), with_tail=False)

    def drag(self, at: Point) -> None:
        self._beam.shine(self._canvas, self._canvas.view.to_screen(at), with_tail=True)

    def release(self, at: Point) -> None:
        self.hover(at)

    def cancel(self) -> None: ...

    def draw_aids(self, pen: Pen) -> None:
        self._tool().draw_aids(pen)

    def draw_live(self, pen: Pen) -> None:
        self._tool().draw_live(pen)
