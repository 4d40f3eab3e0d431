"""What is remembered between runs, and where."""

import os
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QSettings, QStandardPaths


def home() -> Path:
    """The folder for the shelf, the settings and the error log."""
    usual = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)) / "samoloty"
    return Path(os.environ.get("SAMOLOTY_HOME") or usual)


def settings() -> QSettings:
    return QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)


class Preferences(Struct):
    language: str = ""  # Empty follows the system, as does the theme.
    theme: str = ""
    animations: bool = True
    classroom: bool = False
    explain: bool = False
    guess: bool = False
    lessons_offered: bool = False

    @classmethod
    def load(cls) -> "Preferences":
        stored, preferences = settings(), cls()
        for name in cls.__struct_fields__:
            default = getattr(preferences, name)
            setattr(preferences, name, stored.value(name, default, type(default)))
        return preferences

    def remember(self, name: str, value: str | bool) -> None:
        setattr(self, name, value)
        settings().setValue(name, value)
