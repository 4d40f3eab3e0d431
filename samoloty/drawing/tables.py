"""Ruled tables to fill in by hand."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from samoloty.drawing import lettering
from samoloty.drawing.pen import Pen

_SIZE = 0.66


def draw_table(pen: Pen, box: QRectF, title: str, columns: Sequence[str], rows: Sequence[str], stub: float = 0) -> None:
    """The title goes above the box. `stub` is the width of the column that holds the rows' names."""
    head, left, right = 1.3, box.left(), box.right()
    width, height = (box.width() - stub) / len(columns), (box.height() - head) / len(rows)
    pen.text((left, box.top() - 0.7), title, 0.72, fit=box.width())
    # One size for all the headings, however long one of them is.
    size = min(_SIZE, *((width - 0.3) / lettering.width_of(name, 1) for name in columns))
    for place, name in enumerate(columns):
        x = left + stub + place * width
        pen.line([(x, box.top()), (x, box.bottom())], pen.inks.text, 0.035)
        pen.text((x + width / 2, box.top() + head / 2), name, size, align="centre")
    for place, name in enumerate(rows):
        y = box.top() + head + place * height
        pen.line([(left, y), (right, y)], pen.inks.text, 0.035)
        if name:
            pen.text((left + stub / 2, y + height / 2), name, _SIZE, align="centre", fit=stub - 0.4)
    pen.box(box, pen.inks.text, 0.07)
