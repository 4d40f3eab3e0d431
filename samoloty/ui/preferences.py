"""What is remembered between runs, and where."""

import os
import re
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

from samoloty.saves.files import write_whole

# We store no such values, and Qt trusts the sizes inside them: a damaged one makes it abort.
_SERIALISED_OBJECT = re.compile(rb'^[^=\n]*=(.*,)?\s*"?@(Variant|DateTime)\(.*$', re.MULTILINE)


def home() -> Path:
    """The folder for the shelf, the settings and the error log."""
    usual = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)) / "samoloty"
    return Path(os.environ.get("SAMOLOTY_HOME") or usual)


def recall[Value: (str, bool, QByteArray)](name: str, default: Value) -> Value:
    """A stored setting, or the default where it is missing or damaged."""
    stored = settings.value(name) if (settings := _settings()) else None
    if isinstance(stored, type(default)):
        return stored
    return stored == "true" if isinstance(default, bool) and stored in ("true", "false") else default


def remember(name: str, value: str | bool | QByteArray) -> None:
    if settings := _settings():
        settings.setValue(name, value)


def recall_data[Data](name: str, kind: type[Data]) -> Data | None:
    """None if nothing sound is stored."""
    try:
        return msgspec.json.decode(recall(name, ""), type=kind)
    except msgspec.DecodeError, RecursionError, UnicodeError:
        return None


def remember_data(name: str, value: object) -> None:
    remember(name, msgspec.json.encode(value).decode())


def _settings() -> QSettings | None:
    """None without a home, which QSettings would silently make anew."""
    path = home() / "settings.ini"
    try:
        text = path.read_bytes() if path.is_file() else b""
        if (sound := _SERIALISED_OBJECT.sub(b"", text)) != text:
            write_whole(path, sound)
        return QSettings(str(path), QSettings.Format.IniFormat) if path.parent.is_dir() else None
    except OSError:
        return None


class Preferences(NamedTuple):
    language: str = ""  # Empty follows the system, as does the theme.
    theme: str = ""
    animations: bool = True
    classroom: bool = False
    explain: bool = False
    guess: bool = False
    follow: bool = True

    @classmethod
    def load(cls) -> Self:
        return cls._make(recall(name, default) for name, default in cls._field_defaults.items())

    def store(self, before: Self) -> None:
        """Only what has changed, so that another window's choices stay."""
        for name, value in self._asdict().items() - before._asdict().items():
            remember(name, value)
