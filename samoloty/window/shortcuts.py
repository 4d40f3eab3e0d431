"""The menus' keys on any layout and system."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import QKeyCombination
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from samoloty.ui.key_places import latin_key

# A Mac keeps F11 for showing the desktop. The first is the one that the menu shows.
CLASSROOM_KEYS = "Ctrl+Shift+F; F11" if sys.platform == "darwin" else "F11; Ctrl+Shift+F"


def trigger_by_place(actions: Iterable[QAction], event: QKeyEvent) -> bool:
    """Qt finds Ctrl+Z on a Cyrillic layout only where a Latin one is installed beside it."""
    if (key := latin_key(event)) == event.key():
        return False
    pressed = QKeySequence(QKeyCombination(event.modifiers(), key))
    action = next((action for action in actions if pressed in action.shortcuts()), None)
    if action and (action.autoRepeat() or not event.isAutoRepeat()):
        action.trigger()
    return action is not None
