"""`*` and `?` in arguments, which Windows' shells leave to the program."""

import glob
from collections.abc import Iterable


def expanded(arguments: Iterable[str]) -> list[str]:
    """As a Unix shell does it: in order of name, and a pattern that matches nothing stays as it is."""
    return [name for argument in arguments for name in _matches(argument) or [argument]]


def _matches(argument: str) -> list[str]:
    if "*" not in argument and "?" not in argument:
        return []
    return sorted(glob.glob(argument.replace("[", "[[]")))  # noqa: PTH207  # Path.glob takes no absolute pattern.
