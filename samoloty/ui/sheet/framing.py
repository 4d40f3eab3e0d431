"""Choosing the view that shows the fight, with as little movement as will do."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from samoloty.ui.sheet.view import MARGIN, View

_ROOMY_PIXELS = 36  # To a square, on a laptop. With fewer, nothing is shown that is not needed.
_LAPTOP_HEIGHT = 650  # Of the sheet's part of the window.
_FEWEST_SQUARES = 10.5  # Up the screen. Any closer, and one loses one's place on the page.
_SLACK = 0.72  # A view is left alone while it is at least this share of the closest that would do.
_ROOM_TO_GROW = 0.92  # Zooming in stops this short, so that the next turn need not zoom out again.
_RIM = 8  # Pixels.
_BEYOND_THE_EDGE = 0.4  # Squares of desk that show where the page ends.


class Frame(NamedTuple):
    """What a moment of the game needs in view."""

    needed: QRectF
    wanted: QRectF = QRectF()  # Also this, if the squares stay roomy.
    turn: tuple[int, int] = (0, 0)  # A player's own zoom holds for as long as this stays the same.
    low: bool = False  # For a child at a wall board: as large as will do, and at the foot of the view.


def framed(view: View, frame: Frame) -> View:
    desk = view.page.adjusted(*(_BEYOND_THE_EDGE * way for way in (-1, -1, 1, 1)))
    needed, both = frame.needed & desk, (frame.needed | frame.wanted) & desk
    roomy = _ROOMY_PIXELS * view.height / _LAPTOP_HEIGHT if view.height > 1.2 * _LAPTOP_HEIGHT else _ROOMY_PIXELS
    box = both if _closest(view, both) >= roomy else needed
    closest, whole = _closest(view, box), view.fitted()
    if closest < 1.1 * whole.scale:
        return whole
    least = min(closest, max(_SLACK * closest, roomy))
    scale = min(view.scale, closest) if view.scale >= least else max(least, _ROOM_TO_GROW * closest)
    scale = view.showing(view.middle, closest if frame.low else scale).scale
    # A change of scale moves everything anyway, and may as well put the fight in the middle.
    x, y = view.middle if scale == view.scale else (box.center().x(), box.center().y())
    x = _placed(x, view.width / 2 / scale, box.left(), box.right(), view.paper.width, scale)
    y = _placed(y, view.height / 2 / scale, box.top(), box.bottom(), view.paper.height, scale)
    if frame.low:
        y = box.bottom() + (_RIM - view.height / 2) / scale
    return view.showing((x, y), scale)


def _closest(view: View, box: QRectF) -> float:
    """The largest scale at which the box fits."""
    room = (view.width - 2 * _RIM) / box.width(), (view.height - 2 * _RIM) / box.height()
    return view.showing(view.middle, min(*room, view.height / _FEWEST_SQUARES)).scale


def _placed(middle: float, half: float, low: float, high: float, page: float, scale: float) -> float:
    """Along one axis: the nearest middle from which the stretch shows, and no more desk than it must."""
    margin, rim = MARGIN / scale, _RIM / scale
    middle = min(max(middle, half - margin), page + margin - half) if 2 * (half - margin) < page else page / 2
    return min(max(middle, high + rim - half), low - rim + half)
