"""What the panels share: their size, their type, axes, dot plots, and the printed page."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QRectF

from samoloty.airfight.words.class_board import percent
from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen
from samoloty.words.language import tr

WIDTH, HEIGHT = 40, 21
BOX = QRectF(0, 0, WIDTH, HEIGHT)
# The smallest is 18 px on a panel of 924 by 485. Nothing on a panel is shrunk to fit.
SMALL, TEXT, HEADING = 0.78, 0.95, 1.3
THICK = 0.13
Panel = Callable[[Pen], None]


def draw_heading(pen: Pen, text: str, y: float = 1.3) -> None:
    pen.text((1, y), text, HEADING, pen.inks.seats[0])


def draw_squared(pen: Pen) -> None:
    draw_grid(pen, BOX)


def percents(step: int) -> dict[float, str]:
    return {value / 100: percent(value / 100) for value in range(0, 101, step)}


def draw_axis(pen: Pen, start: Point, length: float, labels: Mapping[float, str]) -> None:
    """Level, with a tick and its label at each share of its length."""
    x, y = start
    pen.line([start, (x + length, y)], pen.inks.text)
    for share, label in labels.items():
        pen.line([(x + share * length, y), (x + share * length, y + 0.3)], pen.inks.text)
        pen.text((x + share * length, y + 0.85), label, SMALL, align="centre")


def stacked(xs: Sequence[float], floor: float, room: float, radius: float) -> list[Point]:
    """Each dot keeps its x and takes the lowest free level. The levels close up if the pile outgrows its room."""
    placed: list[tuple[float, int]] = []
    for x in xs:
        taken = {level for other, level in placed if abs(other - x) < 2 * radius}
        placed.append((x, min(set(range(len(taken) + 1)) - taken)))
    top = max((level for _, level in placed), default=0)
    pitch = min(2.15 * radius, (room - 2.4 * radius) / max(top, 1))
    return [(x, floor - 1.4 * radius - level * pitch) for x, level in placed]


def printed(panel: Panel, size: str) -> Page:
    width, height = page_size(size, landscape=True)
    scale = width / (WIDTH + 4)

    def draw(pen: Pen) -> None:
        with pen.frame(Pose(2 * scale, (height - (HEIGHT - 2) * scale) / 2, 0), scale):
            pen.text((0, -1.5), tr("Class board"), HEADING)
            panel(pen)
            pen.box(BOX, pen.inks.text, 0.05)

    return Page(width, height, draw)
