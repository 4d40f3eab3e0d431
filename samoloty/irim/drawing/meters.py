"""The signs for a craft's altitude, speed, bank, strain and track."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pen import FINE, LINE, Pen
from samoloty.drawing.stamps import stamp
from samoloty.irim.rules.model import Altitude, Craft

_CELL, _CELLS = 0.36, 5
METER_WIDTH = _CELL * _CELLS
_METER = QRectF(-0.2, -0.55, METER_WIDTH + 0.4, 1.1)


def draw_meters(pen: Pen, craft: Craft, left: float, rows: Sequence[float], ink: str) -> None:
    cap = craft.hits.strain_cap
    meters: list[tuple[object, Callable[[Pen], None]]] = [
        (craft.altitude, lambda pen: draw_ladder(pen, (0, 0), craft.altitude, ink)),
        (craft.speed, lambda pen: _draw_speed(pen, craft.speed, ink)),
        (craft.bank, lambda pen: _draw_bank(pen, craft.bank, ink)),
        ((craft.strain, cap), lambda pen: _draw_strain(pen, craft.strain, cap, ink)),
        (craft.track, lambda pen: _draw_track(pen, craft.track, ink)),
    ]
    for row, (reading, draw) in enumerate(meters):
        with pen.frame(Pose(left, rows[row], 0)):
            stamp(pen, _METER, (draw_meters, row, reading, ink), draw)


def draw_ladder(pen: Pen, at: Point, altitude: int, colour: str, cell: float = _CELL) -> None:
    """Rising steps, shaded up to the altitude. `at` is the middle of its left side."""
    for level in Altitude:
        height = cell * (0.3 + 0.32 * level)
        step = QRectF(at[0] + cell * (level - 1), at[1] + 0.9 * cell - height, 0.75 * cell, height)
        pen.box(step, None, fill=_lit(pen, colour, level <= altitude))


def draw_chevron(pen: Pen, at: Point, colour: str, size: float = 0.22) -> None:
    """The sign of speed."""
    x, y = at
    pen.line([(x, y - size), (x + size, y), (x, y + size)], colour, 0.45 * size / pen.weight)


def _draw_speed(pen: Pen, speed: int, ink: str) -> None:
    for cell in range(_CELLS):
        draw_chevron(pen, (_CELL * cell + 0.03, 0), _lit(pen, ink, cell < speed))


def _draw_bank(pen: Pen, bank: int, ink: str) -> None:
    with pen.frame(Pose(2.4 * _CELL, 0, 24 * bank)):
        pen.line([(-0.75, 0), (0.75, 0), (0, 0), (0, -0.28)], ink, LINE * 1.5)
        pen.circle((0, 0), 0.14, None, fill=ink)


def _draw_strain(pen: Pen, strain: int, cap: int, ink: str) -> None:
    for cell in range(_CELLS):
        colour = pen.inks.warning if cap <= cell < strain else _lit(pen, ink, cell < strain)
        pen.text((_CELL * cell + 0.14, 0), "!", 0.75, colour, "centre")
    pen.line([(_CELL * cap - 0.04, y) for y in (-0.32, 0.32)], pen.inks.pencil, FINE)


def _draw_track(pen: Pen, track: int, ink: str) -> None:
    for cell in range(4):
        pen.circle((0.17 + 0.45 * cell, 0), 0.15, None, fill=_lit(pen, ink, cell < track))


def _lit(pen: Pen, ink: str, lit: bool) -> str:
    return ink if lit else pen.inks.faded(ink, 0.2)
