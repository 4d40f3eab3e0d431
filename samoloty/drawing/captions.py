"""A sheet's title and result, written where the paper is empty."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF

from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.pen import Pen
from samoloty.drawing.space import Space

_TITLE, _SUBTITLE, _RESULT = 1.1, 0.58, 0.85
_MARGIN = 0.8
_CORNERS = 10.0  # Left free at each end of a landscape page, where the dolls are.


def lay_out_captions(
    space: Space, paper: Paper, title: str, subtitles: Sequence[str], result: str
) -> Callable[[Pen], None]:
    """By choice the title is at the top and the result at the foot, both in the middle."""
    room = paper.width - 2 * (_CORNERS if paper.landscape else 1.5)
    width = min(
        room, max(lettering.width_of(title, _TITLE), *(lettering.width_of(each, _SUBTITLE) for each in subtitles))
    )
    head = space.place_somehow(_places(paper, width, 1.4 + 0.8 * len(subtitles), from_the_top=True))
    size = _RESULT if lettering.width_of(result, _RESULT) <= 2 * room else 0.6
    lines = lettering.wrapped(result, size, room)
    width, pitch = max(lettering.width_of(line, size) for line in lines), size * lettering.LINE_SPACING
    foot = space.place_somehow(_places(paper, width, pitch * len(lines), from_the_top=False)) if result else QRectF()

    def draw(pen: Pen) -> None:
        pen.text((head.center().x(), head.top() + 0.7), title, _TITLE, align="centre", fit=room)
        for row, line in enumerate(subtitles):
            ink = None if row else pen.inks.pencil
            pen.small_print((head.center().x(), head.top() + 1.8 + 0.8 * row), line, _SUBTITLE, ink, room)
        # Where it would have to grow into more lines, a class has the sentence at the foot.
        if result and len(lettering.wrapped(result, pen.legible(size), room)) == len(lines):
            pen.paragraph((foot.center().x(), foot.top() + pitch / 2), result, size, room, align="centre")

    return draw


def _places(paper: Paper, width: float, height: float, from_the_top: bool) -> list[QRectF]:
    """The best first: along its own edge, then along the other, then further in."""
    spare = max(0, paper.width - width - 2 * _MARGIN)
    lefts = [_MARGIN + spare * share for share in (0.5, 0.25, 0.75, 0, 1)]
    tops = [
        _MARGIN + inset if at_the_top else paper.height - _MARGIN - height - inset
        for inset in (0, 2.5, 5)
        for at_the_top in (from_the_top, not from_the_top)
    ]
    return [QRectF(left, top, max(width, 0.1), height) for top in tops for left in lefts]
