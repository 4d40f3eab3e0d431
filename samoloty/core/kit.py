"""What a teacher chooses for the paper kit, and the limits of that choice."""

from typing import NamedTuple

from samoloty.core.paper import PaperSize

MOST_PAIRS = 20  # As many rows as the class's tally has room for.


class Pack(NamedTuple):
    size: PaperSize = "A4"
    preset: str | None = None  # None for the game's first.
    pairs: int | None = None  # None for one of each page, to be copied.
