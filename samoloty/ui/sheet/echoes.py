"""Events that only repeat what the sheet hears in another way."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QInputDevice, QMouseEvent, QTouchEvent


def is_echo(event: QEvent) -> bool:
    """Windows follows a tap with a click. A Mac's trackpad sends its raw touches beside its clicks and gestures."""
    if isinstance(event, QTouchEvent):
        return event.deviceType() == QInputDevice.DeviceType.TouchPad
    return _is_click_of_a_tap(event)


def _is_click_of_a_tap(event: QEvent) -> bool:
    return isinstance(event, QMouseEvent) and event.deviceType() == QInputDevice.DeviceType.TouchScreen


class EchoGuard(QObject):
    """Guards a window from one touch on the sheet until the next touch, which may be a button's and need its click.

    The click after a tap would otherwise move the focus, or press whatever the tap has just put under the finger.
    """

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.TouchBegin:
            window.removeEventFilter(self)
        return _is_click_of_a_tap(event)
