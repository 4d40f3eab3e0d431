"""Both Shifts and both Ctrls on Windows, where Qt drops the press of one while the other is held."""

import ctypes
import sys
from collections.abc import Callable
from ctypes.wintypes import MSG

from PySide6.QtCore import QAbstractNativeEventFilter, QByteArray, QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

_PRESSES, _RELEASES = (0x100, 0x104), (0x101, 0x105)  # WM_KEYDOWN and WM_KEYUP, without and with Alt.
_KEYS = {0x10: Qt.Key.Key_Shift, 0x11: Qt.Key.Key_Control}
_SIDED_KEYS = {0x2A: 0xA0, 0x36: 0xA1, 0x1D: 0xA2, 0xE01D: 0xA3}  # By place: VK_LSHIFT and so on.
_EXTENDED = 1 << 24


def _is_down(sided_key: int) -> bool:
    return sys.platform == "win32" and bool(ctypes.windll.user32.GetKeyState(sided_key) & 0x8000)


class SidedKeys(QAbstractNativeEventFilter):
    """Reads them from Windows' own messages, and sends them to `receiver` as Qt would elsewhere."""

    def __init__(self, receiver: QObject, is_down: Callable[[int], bool] = _is_down) -> None:
        super().__init__()
        self._receiver, self._is_down = receiver, is_down
        self._held: dict[int, Qt.Key] = {}
        # Of two Shifts held together, Windows reports the release of the last alone.
        self._watch = QTimer(receiver, interval=15)
        self._watch.timeout.connect(self._release_what_is_up)

    def listen(self) -> None:
        if sys.platform == "win32" and (application := QCoreApplication.instance()):
            application.installNativeEventFilter(self)

    def stop(self) -> None:
        self._held.clear()
        if application := QCoreApplication.instance():
            application.removeNativeEventFilter(self)

    def nativeEventFilter(self, kind: QByteArray | bytes | bytearray | memoryview, address: int) -> tuple[bool, int]:
        return self._takes(MSG.from_address(int(address))), 0  # PySide takes a lone True for False.

    def _takes(self, message: MSG) -> bool:
        """Presses are kept from Qt, or each would count twice. It needs the releases, to know that nothing is held."""
        if message.message not in (*_PRESSES, *_RELEASES) or message.wParam not in _KEYS:
            return False
        place = (message.lParam >> 16 & 0xFF) | (0xE000 if message.lParam & _EXTENDED else 0)
        if place not in _SIDED_KEYS:
            return False
        if message.message in _RELEASES:
            self._release(place)
            return False
        repeated, self._held[place] = place in self._held, _KEYS[message.wParam]
        self._watch.start()
        self._send(QEvent.Type.KeyPress, self._held[place], place, repeated)
        return True

    def _release_what_is_up(self) -> None:
        for place in [place for place in self._held if not self._is_down(_SIDED_KEYS[place])]:
            self._release(place)
        if not self._held:
            self._watch.stop()

    def _release(self, place: int) -> None:
        if key := self._held.pop(place, None):
            self._send(QEvent.Type.KeyRelease, key, place, repeated=False)

    def _send(self, kind: QEvent.Type, key: Qt.Key, place: int, repeated: bool) -> None:
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, place, 0, 0, "", repeated)
        QCoreApplication.sendEvent(self._receiver, event)
