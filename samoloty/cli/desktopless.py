"""What the commands share: Qt without a display, and files whose troubles become one line."""

import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication
lazy from PySide6.QtGui import QGuiApplication  # Reading a log needs none of its system libraries.

from samoloty.cli.starting import Failure
from samoloty.core.record import AnyRecord
from samoloty.games import load
from samoloty.saves.files import write_whole
from samoloty.saves.format import BadFile
from samoloty.words.files import cannot_open, cannot_write
from samoloty.words.language import system_language, use_language

# Windows always has a desktop, and without it Qt finds none of the system's fonts.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def start_qt(language: str | None, drawing: bool) -> None:
    if not QCoreApplication.instance():
        if drawing:
            QGuiApplication(["samoloty", "-platform", _PLATFORM])
        else:
            QCoreApplication(["samoloty"])
    use_language(language or system_language())


def read(path: Path) -> AnyRecord:
    try:
        return load(path)
    except BadFile as error:
        raise Failure(cannot_open(path, error)) from error


def write(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise Failure(cannot_write(path, error)) from error
