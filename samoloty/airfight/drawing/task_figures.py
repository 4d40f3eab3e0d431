"""The figure of each worksheet task. Solved, it also has the construction, lettered large for the key's half size."""

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.aids import ticks
from samoloty.airfight.drawing.doll import draw_doll, draw_zone
from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.flight import TRIANGLE, TRIANGLE_LENGTH, Flight, triangle
from samoloty.airfight.rules.gunnery import SECTOR
from samoloty.airfight.rules.tasks import flights, shots
from samoloty.airfight.words.plane import zone_name
from samoloty.airfight.words.tasks import PARTS, RAYS
from samoloty.core.geometry import Point, Pose, between, towards
from samoloty.core.lines import part_inside
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import Pen
from samoloty.drawing.plot import Plot
from samoloty.words.language import tr

# Millimetres to a square.
LENGTH_MM, LEGAL_MM, HIT_MM, ANGLE_MM, TRIANGLE_MM, DOLL_MM = 15, 10, 20, 10, 40, 10
FALL_SIZE, ZONE_SIZE = (24, 6), (24, 14)  # In the page's squares.
_SOLVED = 5.5  # The key's letters.
_SHADE = 0.55  # Any paler, and a photocopier turns a shaded triangle white.
_DOTTED, _DASHED = (0.5, 0.9), (2.4, 1.4)


def length(task: flights.Length, pen: Pen, solved: bool) -> None:
    plot = Plot(pen, LENGTH_MM)
    plot.grid(*flights.LENGTH_FIGURE)
    _flight(plot, task.start, task.flight)
    if solved:
        _ticks(plot, task.flight, numbered=True)


def legal(task: flights.Legal, pen: Pen, solved: bool) -> None:
    width, height = flights.ARC_FIGURE
    for index, arc in enumerate(task.arcs):
        plot = Plot(pen, LEGAL_MM, Plot(pen, LEGAL_MM).at((index * width, 0)))
        plot.grid(width, height)
        plot.label((0.5, 0.5), f"{PARTS[index]})", 5)
        _flight(plot, arc.start, arc.flight)
        plot.dot(arc.centre, pen.inks.seats[2])
        if solved:
            ink, middle = pen.inks.warning, arc.flight.points[len(arc.flight.points) // 2]
            plot.line([arc.centre, middle], ink, 0.5, _DASHED)
            _ticks(plot, arc.flight, numbered=False)
            plot.label(between(arc.centre, middle, 0.5), "r", _SOLVED, ink)


def fall(task: flights.Fall, pen: Pen, solved: bool) -> None:
    heading, columns = 4.2, flights.MOST_TURNS + 1
    cell, row = (FALL_SIZE[0] - heading) / columns, FALL_SIZE[1] / 3
    known = task.planes if solved else task.planes[:1]
    rows = {
        tr("after turn"): [tr("start"), *map(str, range(1, columns))],
        zone_name(Zone.FUEL): [str(plane.hp.fuel) for plane in known],
        tr("speed"): [str(plane.speed) for plane in known],
    }
    if solved:
        pen.box(QRectF(heading + task.turn * cell, 0, cell, 3 * row), None, fill=translucent(pen.inks.marker, 0.7))
    for index, (name, values) in enumerate(rows.items()):
        y = (index + 0.5) * row
        pen.box(QRectF(0, index * row, heading, row), pen.inks.pencil, 0.05)
        pen.text((0.4, y), name, 0.85, fit=heading - 0.8)
        for column in range(columns):
            pen.box(QRectF(heading + column * cell, index * row, cell, row), pen.inks.pencil, 0.05)
        for column, value in enumerate(values):
            ink = pen.inks.warning if index and column else None
            pen.text((heading + (column + 0.5) * cell, y), value, 1.0 if index else 0.85, ink, "centre", cell - 0.2)


def hit(task: shots.Hit, pen: Pen, solved: bool) -> None:
    plot = Plot(pen, HIT_MM)
    plot.grid(*shots.HIT_FIGURE)
    _planes(plot, task.nose, task.enemy)
    for ray, side, dot in zip(RAYS, (-1, 1), task.dots, strict=True):
        if solved:
            ruled = part_inside(dot.line.point, dot.line.ahead(10).point, (0, 0, *shots.HIT_FIGURE))
            plot.line(ruled or (), pen.inks.warning, 0.5)
        for letter, point in zip(ray, (dot.line.point, dot.point), strict=True):
            plot.label(Pose(*point, task.nose.heading).to_page((side * 0.2, 0)), letter, 4.2)
            plot.dot(point, pen.inks.seats[2])


def angle(task: shots.Angle, pen: Pen, solved: bool) -> None:
    plot, ahead = Plot(pen, ANGLE_MM), Pose(*task.gun, task.nose.heading)
    plot.grid(*shots.ANGLE_FIGURE)
    side = 1 if task.degrees > 0 else -1
    away = -1 if task.enemy.from_page(task.gun)[0] > 0 else 1  # From the line that the pupil will rule.
    if solved:
        pen.painter.save()
        pen.painter.setClipRect(QRectF(0, 0, *plot.at(shots.ANGLE_FIGURE)))
        plot.shape([task.gun, *ahead.rim(4.5, -SECTOR, SECTOR)], None, translucent(pen.inks.marker, 0.55))
        pen.painter.restore()
        plot.line([task.gun, task.enemy.point], pen.inks.warning, 0.5)
        plot.line(ahead.rim(2.6, 0, task.degrees), pen.inks.warning, 0.5)
        at = towards(task.gun, ahead.heading + task.degrees / 2, 3.5)
        plot.label(at, f"{abs(task.degrees)}°", _SOLVED, pen.inks.warning)
    plot.label(ahead.to_page((side * 0.25, 0.35)), "K", 4.2)
    plot.label(task.enemy.ahead(0.15).to_page((away * 0.4, 0)), "P", 4.2)
    with pen.frame(Pose(*plot.at(ahead.ahead(shots.ARM - 1.3).to_page((-side * 0.35, 0))), ahead.heading - 90)):
        pen.haloed_text((0, 0), tr("heading"), 0.75, pen.inks.text)
    _planes(plot, task.nose, task.enemy)
    tip = ahead.ahead(shots.ARM)
    plot.line([task.gun, tip.point], pen.inks.seats[3], 0.35)
    plot.shape([tip.point, tip.to_page((-0.1, 0.35)), tip.to_page((0.1, 0.35))], None, pen.inks.seats[3])
    plot.dot(task.gun, pen.inks.seats[2])
    plot.dot(task.enemy.point, pen.inks.seats[2])


def zone(task: shots.Struck, pen: Pen, solved: bool) -> None:
    ink = pen.inks.seats[1]
    pen.box(QRectF(0, 0, *ZONE_SIZE), pen.inks.text, 0.08)
    plane, doll = Plot(pen, TRIANGLE_MM, (4.6, 3.4)), Plot(pen, DOLL_MM, (16.6, 0.7))
    plane.shape(TRIANGLE, ink, pen.inks.faded(ink, 0.1))
    _between_dotted_lines(plane, 0.45, 0, TRIANGLE_LENGTH)
    _shot(plane, Pose(0, task.shot.y, task.shot.heading), 0.5, pen.inks.seats[0])
    with pen.frame(Pose(*doll.at((0, 0)), 0), doll.scale):
        if solved:
            draw_zone(pen, task.zone, pen.inks.marker, 1)
        draw_doll(pen, Hp(), Hp().fuel, ink, 0.03)
    _between_dotted_lines(doll, 3.3, shots.DOLL_NOSE, shots.DOLL_LENGTH)
    names: list[tuple[Zone, Point, Point]] = [
        (Zone.OIL, (0.3, 1.3), (1.3, 1.05)),
        (Zone.LEFT_WING, (-2.1, 2.85), (-2.1, 3.35)),
        (Zone.RIGHT_WING, (2.1, 2.85), (2.1, 3.35)),
        (Zone.FUEL, (0.28, 4.1), (1.3, 4.25)),
        (Zone.LEFT_TAIL, (-0.75, 5.2), (-1.15, 4.95)),
        (Zone.RIGHT_TAIL, (0.75, 5.2), (1.15, 4.95)),
    ]
    for name, spot, (x, y) in names:
        doll.line([spot, (x, y)], pen.inks.pencil, 0.18)
        if spot[0] == x:
            doll.text((x, y + 0.2), zone_name(name), 3.2, fit=2.6)
        else:
            doll.text((x * 1.05, y), zone_name(name), 3.2, "left" if x > 0 else "right", 2.3)
    if solved:
        _shot(doll, Pose(0, task.crossing.line.y, task.shot.heading), 3.3, pen.inks.warning)


def _flight(plot: Plot, start: Pose, flight: Flight) -> None:
    for nose, fill in ((start, plot.inks.paper), (flight.nose, plot.inks.faded(plot.inks.text, _SHADE))):
        plot.shape(triangle(nose), plot.inks.text, fill)
    plot.line(flight.points, plot.inks.seats[0], 0.6)


def _ticks(plot: Plot, flight: Flight, numbered: bool) -> None:
    for count, tick in ticks(flight):
        plot.line([tick.to_page((-0.18, 0)), tick.to_page((0.18, 0))], plot.inks.warning, 0.6)
        if numbered:
            plot.label(tick.to_page((0.5, 0)), str(count), _SOLVED, plot.inks.warning)


def _planes(plot: Plot, nose: Pose, enemy: Pose) -> None:
    plot.shape(triangle(nose), plot.inks.seats[0], plot.inks.paper)
    plot.shape(triangle(enemy), plot.inks.seats[1], plot.inks.faded(plot.inks.seats[1], _SHADE))


def _between_dotted_lines(plot: Plot, reach: float, top: float, extent: float) -> None:
    for y in (top, top + extent):
        plot.line([(-reach, y), (reach, y)], plot.inks.text, 0.25, _DOTTED)


def _shot(plot: Plot, middle: Pose, reach: float, colour: str) -> None:
    plot.line([middle.ahead(-reach).point, middle.ahead(reach).point], colour, 0.4)
    with plot.pen.frame(Pose(*plot.at(middle.ahead(reach).point), middle.heading)):
        plot.pen.shape([(0, -0.15), (-0.22, 0.6), (0.22, 0.6)], None, fill=colour)
