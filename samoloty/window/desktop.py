"""What Wayland and macOS do in their own way with a window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtGui import QFileOpenEvent, QGuiApplication
from PySide6.QtWidgets import QWidget

_FRAME_AND_PANELS = QSize(16, 120)


def may_hang_off_the_screen(window: QWidget) -> bool:
    """Wayland does not tell how much room its panels leave. Only a maximised window is sure to get it right."""
    room = window.screen().availableSize() - _FRAME_AND_PANELS
    return QGuiApplication.platformName().startswith("wayland") and window.size().boundedTo(room) != window.size()


class FileOpener(QObject):
    """On macOS a double-clicked file comes as an event to the application, and not as an argument."""

    def __init__(self, open_file: Callable[[Path], object], parent: QObject) -> None:
        super().__init__(parent)
        self._open_file = open_file

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        self._open_file(Path(event.file()))
        return True
