"""Sets of templates to cut out: six turns, a firing sector and a ruler.

None shows its radius, which the lesson asks for.
"""

from functools import partial

from PySide6.QtCore import QRectF

from samoloty.airfight.rules.flight import DEGREES_PER_HP
from samoloty.airfight.rules.gunnery import DOT_DISTANCE, SECTOR
from samoloty.core.geometry import Point, Pose, towards
from samoloty.core.paper import SQUARE_MM, PaperSize
from samoloty.drawing.kit import CUT, MARK, Cutouts, cutout_pages
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.pen import Pen
from samoloty.drawing.task import scale_note
from samoloty.words.language import tr

_WIDE, _HANDLE, _PITCH, _ROW = 5.0, 3.6, 6.1, 10.3
_RULER = 24


def template_pages(size: PaperSize, sets: int | None) -> list[Page]:
    """One full page if `sets` is None."""
    abreast = 6 if page_size(size)[0] > 6 * _PITCH else 3
    width, height = max(abreast * _PITCH - 1.1, _RULER + 1.6), 6 // abreast * _ROW + 6.3
    advice = tr("One set for each pair. Cut along the outlines. Each arc is 6 squares long, corner to corner.")
    return cutout_pages(Cutouts(width, height, advice, partial(_draw_set, abreast=abreast)), size, sets)


def _draw_set(pen: Pen, abreast: int) -> None:
    for place in range(6):
        with pen.frame(Pose(place % abreast * _PITCH, 5.8 + place // abreast * _ROW, 0)):
            _draw_turning(pen, place + 1)
    bottom = 6 // abreast * _ROW
    with pen.frame(Pose(0, bottom + 0.6, 0)):
        _draw_ruler(pen)
    with pen.frame(Pose(32, bottom + 1.7, 0) if abreast == 6 else Pose(22, 4, 0)):
        _draw_sector(pen)


def _draw_turning(pen: Pen, steering: int) -> None:
    """The arc starts and ends at a corner, which still shows when the template is flipped."""
    ink, rate = pen.inks.seats[0], DEGREES_PER_HP * steering
    poses = [Pose(0, 0, 0).along_arc(step / 8, rate * step / 8) for step in range(49)]
    x, y = poses[-1].point
    end: list[Point] = [(x, y + 0.5), (_WIDE, y + 0.5)] if steering < 4 else [(_WIDE, y)]
    handle: list[Point] = [(_WIDE, _HANDLE), (0.7, _HANDLE), (0.7, 0)]
    pen.shape([pose.point for pose in poses] + end + handle, ink, CUT)
    for square, tick in enumerate(poses[8::8], 1):
        if square < 6:
            pen.line([tick.point, tick.to_page((0.3, 0))], ink, MARK)
            pen.text(tick.to_page((0.72, 0)), str(square), 0.5, align="centre")
    pen.shape([(0.3, -0.62), (0.12, -0.1), (0.48, -0.1)], None, fill=ink)
    middle = (_WIDE + 0.7) / 2
    pen.text((middle, 0.95), tr("steering"), 0.62, align="centre")
    pen.text((middle, 2.3), str(steering), 1.9, pen.inks.seats[1], "centre")


def _draw_sector(pen: Pen) -> None:
    """The sector is the notch, so the dot stays in sight."""
    ink, gun = pen.inks.seats[0], (0.0, 0.0)
    left, right = (towards(gun, side * SECTOR, 2.4) for side in (-1, 1))
    pen.shape([gun, right, (3.5, right[1]), (3.5, 3.3), (-3.5, 3.3), (-3.5, left[1]), left], ink, CUT)
    for side in (-1, 1):
        tick = Pose(*towards(gun, side * SECTOR, DOT_DISTANCE), side * (SECTOR + 90))
        pen.line([tick.point, tick.ahead(0.35).point], ink, MARK)
        pen.text(tick.ahead(0.75).point, "1", 0.5, align="centre")
        pen.text((2.5 * side, -0.9), f"{SECTOR:.0f}°", 0.62, align="centre")
    pen.line([(0, 0.6), (0, 1.7)], ink, CUT)
    pen.shape([(0, 0.15), (-0.22, 0.75), (0.22, 0.75)], None, fill=ink)
    pen.text((0, 2.45), tr("firing sector"), 0.7, align="centre", fit=6.4)


def _draw_ruler(pen: Pen) -> None:
    ink = pen.inks.seats[0]
    pen.box(QRectF(0, 0, _RULER + 1.6, 3.4), ink, CUT)
    for half in range(2 * _RULER + 1):
        x = 0.8 + half / 2
        pen.line([(x, 0), (x, 0.3 if half % 2 else 0.6)], ink, MARK)
        if not half % 2:
            pen.text((x, 1.1), str(half // 2), 0.55, align="centre")
    pen.text((0.8 + _RULER / 2, 2.45), scale_note(SQUARE_MM), 0.75, align="centre")
