"""Finding empty paper for a label, a star or a parachute."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product, repeat

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point
from samoloty.core.paper import Paper

_CELL = 2.0  # Squares. Boxes are filed by cell, so that a full page is as quick to ask as an empty one.


class Space:
    """A page with what is on it: `solid` things that nothing may overprint, and lines that are better avoided."""

    def __init__(self, paper: Paper, within: QRectF | None = None) -> None:
        self._page = QRectF(0, 0, paper.width, paper.height)
        self._page &= within or self._page
        self._solid: defaultdict[tuple[int, int], list[QRectF]] = defaultdict(list)
        self._ink: defaultdict[tuple[int, int], int] = defaultdict(int)  # By half square.

    def take(self, box: QRectF) -> None:
        for cell in _cells(box, _CELL):
            self._solid[cell].append(box)

    def add_line(self, points: Iterable[Point]) -> None:
        """Its points must lie close together."""
        for x, y in points:
            self._ink[int(2 * x), int(2 * y)] += 1

    def is_free(self, box: QRectF) -> bool:
        near = (other for cell in _cells(box, _CELL) for other in self._solid.get(cell, ()))
        return self._page.contains(box) and not any(map(box.intersects, near))

    def place(self, boxes: Sequence[QRectF]) -> QRectF | None:
        """Take the least inked of the free boxes, and of equal ones the first; None if none is free."""
        best, least = None, math.inf
        for box in filter(self.is_free, boxes):
            if (ink := self._inked(box)) < least:
                best, least = box, ink
            if not ink:
                break
        if best:
            self.take(best)
        return best

    def place_somehow(self, boxes: Sequence[QRectF]) -> QRectF:
        """Likewise, but where none is free, the one that hides least."""
        if not (box := self.place(boxes)):
            self.take(box := min(boxes, key=lambda each: (not self._page.contains(each), self._covered(each))))
        return box

    def _covered(self, box: QRectF) -> float:
        near = {id(other): other for cell in _cells(box, _CELL) for other in self._solid.get(cell, ())}
        return covered(box, near.values())

    def _inked(self, box: QRectF) -> int:
        return sum(map(self._ink.get, _cells(box, 0.5), repeat(0)))


def spot(middle: Point, width: float, height: float | None = None) -> QRectF:
    """A box about a point."""
    height = height or width
    return QRectF(middle[0] - width / 2, middle[1] - height / 2, width, height)


def middle_of(box: QRectF) -> Point:
    return box.center().x(), box.center().y()


def covered(box: QRectF, others: Iterable[QRectF]) -> float:
    """How much a label put there would hide."""
    return math.fsum((part := box & other).width() * part.height() for other in others)


def _cells(box: QRectF, size: float) -> Iterator[tuple[int, int]]:
    columns = range(math.floor(box.left() / size), math.floor(box.right() / size) + 1)
    return product(columns, range(math.floor(box.top() / size), math.floor(box.bottom() / size) + 1))
