"""How a hit's line is carried over from the triangle to the doll, drawn in the doll's frame."""

from samoloty.airfight.rules.doll import OUTLINES
from samoloty.airfight.rules.flight import TRIANGLE
from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pen import FINE, Pen
from samoloty.words.language import tr

_DOLL = [corner for outlines in OUTLINES.values() for outline in outlines for corner in outline]
_TRIANGLE_SCALE = 1.5
TRIANGLE_AT = Pose(-3.75, 1.7, 0)  # To the doll's left.


def draw_carrying(pen: Pen, line: Pose, target_ink: str, shot_ink: str, explained: bool = True) -> None:
    """The triangle beside the doll, with the line the same share of the way across. Explained, each has two guides."""
    left, right = _span(line, _DOLL)
    share = -left / (right - left)
    corners = [TRIANGLE_AT.to_page((x * _TRIANGLE_SCALE, y * _TRIANGLE_SCALE)) for x, y in TRIANGLE]
    middle = Pose(*TRIANGLE_AT.to_page((0, 0.62 * _TRIANGLE_SCALE)), line.heading)
    left, right = _span(middle, corners)
    through = Pose(*middle.to_page((left + share * (right - left), 0)), line.heading)
    pen.shape(corners, target_ink, 0.05, pen.inks.faded(target_ink, 0.08))
    pen.line([through.ahead(-1.05).point, through.ahead(1.05).point], shot_ink, 0.05, (0.22, 0.1))
    if explained:
        _draw_guides(pen, line, _DOLL, 1.2)
        _draw_guides(pen, middle, corners, 0.5)
        text = ("{share}%" if pen.least_text else tr("{share}% across")).format(share=round(100 * share))
        pen.text(TRIANGLE_AT.to_page((0, -0.9)), text, 0.45, None, "centre", 2.1)
        return
    for (x, y), doll_y in (
        (corners[0], 0.65),
        (TRIANGLE_AT.to_page((0, _TRIANGLE_SCALE)), 6.0),
    ):  # Nose to nose, tail to tail.
        pen.line([(x, y + (0.15 if doll_y > y else -0.15)), (-2.2, doll_y), (-1.1, doll_y)], pen.inks.grid, FINE)


def _span(view: Pose, corners: list[Point]) -> tuple[float, float]:
    across = [view.from_page(corner)[0] for corner in corners]
    return min(across), max(across)


def _draw_guides(pen: Pen, view: Pose, corners: list[Point], length: float) -> None:
    ordered = sorted(corners, key=lambda corner: view.from_page(corner)[0])
    for corner in (ordered[0], ordered[-1]):
        guide = Pose(*corner, view.heading)
        pen.line([guide.ahead(-length).point, guide.ahead(length).point], pen.inks.pencil, FINE, (0.07, 0.1))
