"""Telling a mouse's wheel, which zooms, from two fingers on a trackpad, which pan."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QWheelEvent

from samoloty.ui.sheet.view import View

_NOTCH = 120
_ONE_SWIPE_MS = 300


class Scrolling:
    def __init__(self) -> None:
        self._fingers_seen = -math.inf

    def applied(self, event: QWheelEvent, view: View) -> View:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:  # Windows sends a pinch as the wheel with Ctrl.
            if event.phase() != Qt.ScrollPhase.NoScrollPhase:
                return view.panned(QPointF(event.pixelDelta()))
            if self._is_swipe(event):
                self._fingers_seen = event.timestamp()
                return view.panned(QPointF(event.angleDelta()))
        return view.zoomed(1.2 ** (event.angleDelta().y() / _NOTCH), event.position())

    def _is_swipe(self, event: QWheelEvent) -> bool:
        """On Windows only its steps give a trackpad away: sideways, or not whole notches, but for one now and then."""
        step, goes_on = event.angleDelta(), 0 <= event.timestamp() - self._fingers_seen < _ONE_SWIPE_MS
        return event.pixelDelta().isNull() and bool(step.x() or step.y() % _NOTCH or goes_on)
