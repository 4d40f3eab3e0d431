"""A page, and the paper that it needs."""

from collections.abc import Callable
from typing import NamedTuple

from samoloty.core.paper import SIZES_MM, SQUARE_MM
from samoloty.drawing.pen import Pen

_ROUNDING = 0.2  # Squares. Printers give their paper in whole points or worse.


class Page(NamedTuple):
    """Sizes are in squares."""

    width: float
    height: float
    draw: Callable[[Pen], None]


def page_size(name: str, landscape: bool = False) -> tuple[float, float]:
    short, long = (side / SQUARE_MM for side in SIZES_MM[name])
    return (long, short) if landscape else (short, long)


def fits(page: Page, paper: tuple[float, float]) -> bool:
    """At true scale, turned if need be."""
    sides = zip(sorted((page.width, page.height)), sorted(paper), strict=True)
    return all(side <= room + _ROUNDING for side, room in sides)
