"""From each older format version to the next. A step works on plain JSON, so that later models cannot change it."""

from collections.abc import Callable

from msgspec import Raw

Fields = dict[str, Raw]  # A file's top level. Its values stay unparsed unless a step must look inside.


def _from_1(fields: Fields) -> Fields:
    return {"assists" if name == "favours" else name: value for name, value in fields.items()}


_STEPS: dict[int, Callable[[Fields], Fields]] = {1: _from_1}
VERSION = max(_STEPS) + 1


def upgraded(fields: Fields, version: int) -> Fields:
    for older in range(version, VERSION):
        fields = _STEPS[older](fields)
    return fields
