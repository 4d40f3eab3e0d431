"""The page that a game is played on."""

from typing import Literal

from msgspec import Struct

from samoloty.core.geometry import EPSILON, Point

SQUARE_MM = 5.0
PaperSize = Literal["A5", "A4", "A3"]
SIZES_MM = {"A5": (148.0, 210.0), "A4": (210.0, 297.0), "A3": (297.0, 420.0), "Letter": (215.9, 279.4)}


class Paper(Struct, frozen=True, forbid_unknown_fields=True):
    size: PaperSize = "A5"
    landscape: bool = True

    @property
    def width(self) -> float:
        return SIZES_MM[self.size][self.landscape] / SQUARE_MM

    @property
    def height(self) -> float:
        return SIZES_MM[self.size][not self.landscape] / SQUARE_MM

    def holds(self, point: Point, margin: float = EPSILON) -> bool:
        """Whether a point is on the page and clear of its edge."""
        return margin < point[0] < self.width - margin and margin < point[1] < self.height - margin

    def nearest(self, point: Point, margin: float = 0) -> Point:
        return min(max(point[0], margin), self.width - margin), min(max(point[1], margin), self.height - margin)
