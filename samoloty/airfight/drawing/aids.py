"""The referee's constructions. The screen and the rulebook's figures show them; a sheet never does."""

from collections.abc import Iterable
from functools import cache

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.flight import Flight, Limits, reach, triangle, turning_radius
from samoloty.airfight.rules.gunnery import DOT_DISTANCE, FARTHEST_DOT, NEAREST_DOT, SECTOR, gun_at
from samoloty.core.geometry import ORIGIN, Point, Pose
from samoloty.core.lines import edge_along, poses_along
from samoloty.core.paper import Paper
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import FINE, LINE, Pen
from samoloty.words.language import number


def draw_fan(pen: Pen, nose: Pose, limits: Limits, colour: str) -> None:
    pen.tint(reach(nose, limits), pen.inks.faded(colour, 0.4), translucent(colour, 0.07))


def ticks(flight: Flight) -> Iterable[tuple[int, Pose]]:
    """One for each whole square, numbered. The chords fall a hair short of the arcs, which must not cost the last."""
    return enumerate(poses_along(flight.points, 0.998), 1)


def draw_ticks(pen: Pen, flight: Flight, colour: str, numbered: bool = False) -> None:
    for count, tick in ticks(flight):
        pen.line([tick.to_page((-0.2, 0)), tick.to_page((0.2, 0))], colour, 0.05)
        if numbered:
            pen.text(tick.to_page((0.6, 0.1)), str(count), 0.55 * pen.weight**0.5, colour, "centre")


def draw_ghost(pen: Pen, flight: Flight, colour: str, numbered: bool = False) -> None:
    """A flight that is not flown yet."""
    pen.line(flight.points, translucent(colour, 0.75), LINE, (0.2, 0.12))
    draw_ticks(pen, flight, colour, numbered)
    pen.shape(triangle(flight.nose), colour, 0.05, translucent(colour, 0.15))


def draw_tightest_circle(pen: Pen, nose: Pose, steering: int, side: int, colour: str) -> None:
    """`side` is -1 for left and 1 for right."""
    if not steering:
        return
    radius = turning_radius(steering)
    centre = nose.to_page((side * radius, 0))
    pen.circle(centre, radius, colour, FINE, dashes=(0.15, 0.15))
    pen.line([nose.point, centre], colour, FINE)
    pen.circle(centre, 0.07, None, fill=colour)
    label = nose.to_page((side * min(radius + 0.1, 4), 0.7))
    pen.tag(label, f"r = {number(radius)}", 0.55 * pen.weight**0.5, colour)


def draw_sector(pen: Pen, nose: Pose, gun: Zone, colour: str, width: float = FINE, power: float = 1) -> None:
    """Where the dot may go, and the arc that it snaps to; `power` times as large, about the gun."""
    width /= power
    with pen.frame(Pose(*gun_at(nose, gun), nose.heading), power):
        rim = _arc(FARTHEST_DOT)
        pen.shape(rim + _arc(NEAREST_DOT)[::-1], None, fill=translucent(colour, 0.1))
        pen.line([rim[0], (0, 0), rim[-1]], pen.inks.faded(colour, 0.55), width)
        pen.line(_arc(DOT_DISTANCE), colour, 1.4 * width)


@cache
def _arc(radius: float) -> list[Point]:
    """Across the sector, in the gun's frame."""
    return ORIGIN.rim(radius, -SECTOR, SECTOR)


def draw_training_line(pen: Pen, paper: Paper, muzzle: Point, bearing: float) -> None:
    pen.line([muzzle, edge_along(paper, muzzle, bearing)], pen.inks.pencil, FINE, (0.1, 0.15))
