"""Where a key lies on the keyboard, whatever the layout makes of it. A place goes by its key on a US keyboard."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

CTRL = "⌘" if sys.platform == "darwin" else "Ctrl"  # What Qt's Ctrl is called here.

_MAC_A = 0x100  # Its true code is 0, which elsewhere stands for no place at all.
_ROWS = {0x02: "1234567890-=", 0x10: "QWERTYUIOP", 0x1E: "ASDFGHJKL", 0x2C: "ZXCVBNM,."}
_PC = {name: first + along for first, row in _ROWS.items() for along, name in enumerate(row)}
_PC |= {"Left Shift": 0x2A, "Right Shift": 0x36, "Left Ctrl": 0x1D}
_MAC = {name: code for code, name in enumerate("ASDFHGZXCV BQWERYT123465=97-80 OU IP LJ K  , NM.") if name != " "}
_MAC |= {"A": _MAC_A, "Left Shift": 0x38, "Right Shift": 0x3C, "Left Ctrl": 0x3B, "Right Ctrl": 0x3E}
_X11 = {name: code + 8 for name, code in _PC.items()} | {"Right Ctrl": 105}  # Wayland's too.
PLACES = {"win32": _PC | {"Right Ctrl": 0xE01D}, "darwin": _MAC}.get(sys.platform, _X11)
_US_KEYS = {code: Qt.Key(ord(name)) for name, code in PLACES.items() if len(name) == 1}


def place_of(event: QKeyEvent) -> int:
    """0 for a key that came from no keyboard."""
    if sys.platform == "darwin":
        return event.nativeVirtualKey() or (_MAC_A if event.nativeModifiers() else 0)
    return event.nativeScanCode()


def is_character(key: int) -> bool:
    return Qt.Key.Key_Space < key < Qt.Key.Key_Escape


def latin_key(event: QKeyEvent) -> Qt.Key:
    """A command's key goes by its letter, as in any program, and by its place where the layout has another script."""
    key = Qt.Key(event.key())
    return _US_KEYS.get(place_of(event), key) if is_character(key) and key > Qt.Key.Key_AsciiTilde else key


def is_shortcut(event: QKeyEvent) -> bool:
    return is_character(event.key()) and bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
