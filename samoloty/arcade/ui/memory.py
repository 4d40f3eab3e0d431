"""The keys and the last set-up, kept in the settings file."""

from typing import TypeVar

import msgspec

from samoloty.ui.preferences import settings

Value = TypeVar("Value")


def recall(name: str, kind: type[Value]) -> Value | None:
    """None if nothing sound is stored."""
    try:
        return msgspec.json.decode(str(settings().value(f"arcade/{name}", "")), type=kind)
    except msgspec.DecodeError:
        return None


def remember(name: str, value: object) -> None:
    settings().setValue(f"arcade/{name}", msgspec.json.encode(value).decode())
