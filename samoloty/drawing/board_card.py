"""A player's card for a class: large type first, and the doll in the room that is left."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Pose
from samoloty.drawing import lettering
from samoloty.drawing.pen import Pen

# In units of the type size.
_WIDTH, _HEIGHT = 13.0, 9.3  # With room for more, the type grows.
_PAD, _HEAD, _PITCH, _FIGURES = 0.35, 1.3, 1.04, 7.7
_FEWEST_FIGURES = 3
_MORE = " · …"

Figure = tuple[str, str, bool]  # A label, its value, and whether that is alarming.


class BoardCard(NamedTuple):
    name: str
    ink: str
    emblem: Callable[[Pen], None]  # About the origin, one unit high.
    doll: Callable[[Pen], None]
    doll_box: QRectF
    figures: Sequence[Figure]  # The last ones make way for the troubles.
    troubles: Sequence[str]  # The gravest first: the last ones go if the card is too low.
    total: str = ""

    def draw(self, pen: Pen, box: QRectF) -> None:
        size = pen.legible(min(box.width() / _WIDTH, box.height() / _HEIGHT))
        right, bottom = box.width() / size - _PAD, box.height() / size - _PAD / 2
        with pen.frame(Pose(box.left(), box.top(), 0), size):
            self._draw_head(pen, right)
            rows = int((bottom - _HEAD) / _PITCH)
            rows -= self._draw_troubles(pen, right, bottom, max(1, rows - _FEWEST_FIGURES))
            rows, column = max(rows, _FEWEST_FIGURES), right - _FIGURES
            beside = 0  # The rows that the doll stands beside: those before the first that needs the whole width.
            for row, (label, value, alarming) in enumerate(self.figures[:rows]):
                y, room = _HEAD + _PITCH * (row + 0.5), right - lettering.width_of(value, 1) - 0.2
                wide = row >= _FEWEST_FIGURES and column + lettering.width_of(label, 1) > room
                beside += not wide and beside == row
                left = _PAD if wide else column
                pen.text((left, y), label, 1, pen.inks.pencil, fit=room - left)
                pen.text((right, y), value, 1, pen.inks.warning if alarming else None, "right")
            self._draw_doll(pen, QRectF(_PAD / 2, _HEAD, column - _PAD, _PITCH * beside))

    def _draw_head(self, pen: Pen, right: float) -> None:
        with pen.frame(Pose(_PAD + 0.45, 0.75, 0), 0.9):
            self.emblem(pen)
        pen.text((right, 0.75), self.total, 1, align="right")
        pen.text((_PAD + 1.15, 0.75), self.name, 1.1, self.ink, fit=right - lettering.width_of(self.total, 1) - 1.8)

    def _draw_doll(self, pen: Pen, room: QRectF) -> None:
        scale = min(room.width() / self.doll_box.width(), room.height() / self.doll_box.height())
        corner = room.center() - self.doll_box.center() * scale
        with pen.frame(Pose(corner.x(), corner.y(), 0), scale):
            self.doll(pen)

    def _draw_troubles(self, pen: Pen, right: float, bottom: float, most: int) -> int:
        """Returns how many rows they take."""
        if not self.troubles:
            return 0
        lines = _in_lines(self.troubles, right - _PAD)
        shown = len(self.troubles)
        while len(lines) > most and shown > 1:  # The doll still shows them all.
            shown -= 1
            lines = _in_lines([*self.troubles[: shown - 1], self.troubles[shown - 1] + _MORE], right - _PAD)
        band = QRectF(_PAD / 2, bottom - _PITCH * len(lines), right, _PITCH * len(lines))
        pen.box(band, None, fill=pen.inks.faded(pen.inks.marker, 0.6), rounding=0.3)
        for row, line in enumerate(lines):
            pen.text((band.center().x(), band.top() + _PITCH * (row + 0.45)), line, 1, None, "centre", right - _PAD)
        return len(lines)


def _in_lines(troubles: Sequence[str], width: float) -> list[str]:
    """No trouble is broken over two."""
    lines = [troubles[0]]
    for trouble in troubles[1:]:
        joined = f"{lines[-1]} · {trouble}"
        lines[-1:] = [joined] if lettering.width_of(joined, 1) <= width else [lines[-1], trouble]
    return lines
