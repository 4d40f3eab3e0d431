"""Handing freed memory back to the system."""

import sys
lazy import ctypes


def give_back() -> None:
    """Linux's C library keeps the holes that a closed game's pictures leave; other systems return them unasked."""
    if sys.platform == "linux":
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
