"""Telling a screen reader what has just happened."""

import sys

from PySide6 import QtGui
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

# Orca 43 hears no announcements, but it reads out the focused widget's description whenever that changes.
_BY_DESCRIPTION = sys.platform == "linux"
_news: list[str] = []


def announce(widget: QWidget, text: str) -> None:
    if not (text and widget.isVisible() and QtGui.QAccessible.isActive()):
        return
    if _reader_is_on(widget.window().focusProxy()):
        _news.append(text)
        QTimer.singleShot(0, _tell_news)  # All that one step has to say goes together.
    else:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))


def announce_at_focus(text: str) -> None:
    if focused := QApplication.focusWidget():
        announce(focused, text)


def describe(widget: QWidget, announced: str) -> None:
    """Keep a sentence for when the focus comes, without having it read twice now."""
    if not _reader_is_on(widget):
        widget.setAccessibleDescription(announced)


def _reader_is_on(widget: QWidget | None) -> bool:
    return _BY_DESCRIPTION and widget is not None and widget.hasFocus() and QtGui.QAccessible.isActive()


def _tell_news() -> None:
    if _news and (focused := QApplication.focusWidget()):
        focused.setAccessibleDescription(" ".join(dict.fromkeys(_news)))
    _news.clear()
