"""The colours of the paper and of what is put on it. They never follow the desktop's theme."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor


class Inks(NamedTuple):
    paper: str
    grid: str
    text: str
    pencil: str
    marker: str  # A highlighter, for what needs looking at.
    warning: str
    seats: tuple[str, ...]

    def faded(self, colour: str, strength: float) -> str:
        """An opaque mix with the paper, so that drawing over a mark again changes nothing."""
        return _mixed(colour, self.paper, strength)


COLOUR = Inks(
    "#fffefa", "#cfe0f0", "#2b2f38", "#63676f", "#ffd84d", "#a64500", ("#173a9b", "#c62d1f", "#1b6e3c", "#7a3494")
)
BLACK_AND_WHITE = Inks("#ffffff", "#d2d2d2", "#000000", "#555555", "#d8d8d8", "#000000", ("#000000", "#404040") * 2)
WOOD = "#adf3dfa2"  # Of a ruler, through which the sheet shows.


def translucent(colour: str, opacity: float) -> str:
    return f"#{round(255 * opacity):02x}{colour[1:]}"


@cache
def _mixed(colour: str, other: str, share: float) -> str:
    a, b = QColor(colour), QColor(other)
    channels = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    return "#" + "".join(f"{round(x * share + y * (1 - share)):02x}" for x, y in channels)
