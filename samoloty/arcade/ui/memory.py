"""The keys and the last set-up, kept in the settings file."""

from typing import TypeVar

import msgspec

from samoloty.ui import preferences

Value = TypeVar("Value")


def recall(name: str, kind: type[Value]) -> Value | None:
    """None if nothing sound is stored."""
    try:
        return msgspec.json.decode(preferences.recall(f"arcade/{name}", ""), type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None


def remember(name: str, value: object) -> None:
    preferences.remember(f"arcade/{name}", msgspec.json.encode(value).decode())
