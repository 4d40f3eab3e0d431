"""The rulebook's figures, worked out from the rules' own tables."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose
from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.kit import Manual
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import FINE, Pen
from samoloty.drawing.squared import squared
from samoloty.irim.drawing.aids import draw_arc
from samoloty.irim.drawing.doll import circle_of, draw_doll
from samoloty.irim.drawing.marks import draw_crane, draw_dart
from samoloty.irim.drawing.meters import draw_ladder
from samoloty.irim.rules import flight, setup
from samoloty.irim.rules.gunnery import BAND, MOST_DICE
from samoloty.irim.rules.manoeuvres import ANGLES, TURN_TABLE, Manoeuvre
from samoloty.irim.rules.model import DESTROYED, IMPAIRED, Altitude, Component, Craft, Hits
from samoloty.irim.rules.orders import Fly, Pitch, Throttle
from samoloty.irim.words.craft import (
    altitude_name,
    banking,
    component_name,
    effect,
    faces_of,
    pitch_name,
    signed,
    throttle_name,
)
from samoloty.irim.words.rulebook import rulebook
from samoloty.words.language import tr

_WIDTH, _HEIGHT = 14, 7


def either_way(manoeuvre: Manoeuvre) -> str:
    return manoeuvre.notation.replace("R", "x")


def _orders(pen: Pen) -> None:
    ink, pencil = pen.inks.seats[0], pen.inks.pencil
    for x, text in ((0.3, tr("Throttle")), (7, tr("Pitch"))):
        pen.text((x, 0.6), text, 0.75, ink, fit=2.6)
    for x, text in ((5.0, tr("speed")), (10.6, tr("speed")), (12.8, tr("altitude"))):
        pen.text((x, 0.6), text, 0.55, pencil, "centre", 2.1)
    for row, throttle in enumerate(Throttle):
        pen.text((0.3, 1.6 + 0.9 * row), throttle_name(throttle), 0.65, fit=3.8)
        pen.text((5.0, 1.6 + 0.9 * row), signed(flight.THRUST[throttle]), 0.65, align="centre")
    pen.text((5.7, 4.3), "!", 0.75, pen.inks.warning)
    for row, pitch in enumerate(Pitch):
        pen.text((7, 1.6 + 0.9 * row), pitch_name(pitch), 0.65, fit=2.9)
        for x, change in ((10.6, -flight.CLIMB[pitch]), (12.8, flight.CLIMB[pitch])):
            pen.text((x, 1.6 + 0.9 * row), signed(change), 0.65, align="centre")
    for level in Altitude:
        draw_ladder(pen, (2.7 * level - 2.0, 5.6), level, ink)
        pen.text((2.7 * level - 1.15, 6.45), altitude_name(level), 0.6, align="centre", fit=2.5)


def _turns(pen: Pen) -> None:
    ink, columns = pen.inks.seats[0], [angle for angle in ANGLES if angle >= 0]
    pen.text((1.2, 0.6), tr("speed"), 0.55, pen.inks.pencil, "centre", 2.1)
    for column, angle in enumerate(columns):
        pen.text((3.4 + 2.8 * column, 0.6), f"{angle}°", 0.6, pen.inks.pencil, "centre")
    for speed, turns in TURN_TABLE.items():
        y = 0.6 + 1.1 * speed
        pen.line([(0.2, y - 0.55), (_WIDTH - 0.2, y - 0.55)], pen.inks.grid, FINE)
        pen.text((1.2, y), str(speed), 0.8, ink, "centre")
        for turn in turns:
            x = 3.4 + 2.8 * columns.index(turn.angle)
            if turn.is_break:
                # With an outline, since a copier drops the highlighter.
                marked = pen.inks.faded(pen.inks.marker, 0.6)
                pen.box(QRectF(x - 1.3, y - 0.45, 2.6, 0.9), pen.inks.pencil, FINE, marked, 0.2)
            pen.text((x, y), either_way(turn), 0.75, align="centre")
    pen.text((11.8, 6.8), tr("breaks"), 0.5, pen.inks.pencil, "centre", 4)


def _strain(pen: Pen) -> None:
    pen = squared(pen, _WIDTH, _HEIGHT)
    ink, craft = pen.inks.seats[0], Craft(Pose(1.2, 6, 0))
    draw_dart(pen, craft.pose, 0, ink)
    for order in (Fly(angle=90), Fly(Throttle.UP), Fly(Throttle.OVER, Pitch.CLIMB, -30)):
        manoeuvre, start, craft = flight.manoeuvre_of(craft, order), craft.pose, flight.after(craft, order)
        pen.line(manoeuvre.path_from(start), ink)
        draw_crane(pen, craft.pose, 0, ink, 0.7, craft.bank)
        x, y = craft.pose.point
        pen.text((x - 1.6, y - 1), manoeuvre.notation, 0.65, ink, "centre")
        pen.text((x + 0.3, y + 1.1), banking(craft.bank), 0.5, align="centre", fit=2.8)
        pen.text((x + 0.3, y + 1.75), f"{tr('strain')} {craft.strain}", 0.5, pen.inks.warning, "centre", 2.8)
    pen.text((8.4, 1.3), f"{throttle_name(Throttle.OVER)} !", 0.5, pen.inks.pencil, "centre")


def _cannon(pen: Pen) -> None:
    scale = 0.54
    with pen.frame(Pose(0, 0, 0), scale):
        pen = squared(pen, _WIDTH / scale, _HEIGHT / scale)
        craft = Craft(Pose(2, 6, 90))
        draw_arc(pen, craft, pen.inks.seats[0], 0.9)
        draw_crane(pen, craft.pose, 0, pen.inks.seats[0], 1.3)
        draw_crane(pen, Pose(10, 4.2, 50), 1, pen.inks.seats[1], 1.3)
        for band in range(1, MOST_DICE + 1):
            pen.text((1.6 + 0.92 * BAND * band, 6.9 + 0.38 * BAND * band), str(BAND * band), 1, align="centre")
        for row, text in enumerate((tr("track: hits on"), "0: 5+", "1: 4+", "2: 3+", "3: 2+", "4: 1+")):
            pen.text((21.7, 2.4 + 1.55 * row), text, 1.1, None if row else pen.inks.pencil, "centre", 7.6)


def _damage(pen: Pen) -> None:
    ink, scale, middle = pen.inks.seats[0], 0.68, Pose(2.1, 3.6, 0)
    with pen.frame(middle, scale):
        draw_doll(pen, Hits(), ink)
    for x, text in ((8.0, tr("second hit")), (11.1, tr("third hit"))):
        pen.text((x, 0.45), text, 0.5, pen.inks.pencil, fit=2.8)
    shifts = {Component.FRAME: (-0.62, 0.3), Component.GUNS: (-0.6, -0.5), Component.CONTROLS: (0.1, 0.62)}
    for row, component in enumerate(Component):
        y, faces = 1.5 + 1.2 * row, faces_of(component)
        (x, down), (dx, dy) = circle_of(component, IMPAIRED), shifts.get(component, (0.85, 0.45 * (4 - row * 2) / 2))
        pen.tag((middle.x + x * scale + dx, middle.y + down * scale + dy), faces, 0.42)
        pen.line([(4.3, y - 0.6), (_WIDTH - 0.1, y - 0.6)], pen.inks.grid, FINE)
        pen.text((4.75, y), faces, 0.6, ink, "centre", 0.9)
        _cell(pen, (5.35, y), component_name(component), 2.5, ink)
        for x, hits in ((8.0, IMPAIRED), (11.1, DESTROYED)):
            _cell(pen, (x, y), effect(component, hits), 2.85)


def _cell(pen: Pen, at: Point, text: str, width: float, colour: str | None = None) -> None:
    above = (len(lettering.wrapped(text, 0.46, width)) - 1) * 0.46 * lettering.LINE_SPACING / 2
    pen.paragraph((at[0], at[1] - above), text, 0.46, width, colour)


def _start(pen: Pen) -> None:
    for pilots, corner, width in ((2, (0.1, 1.85), 4.7), (3, (5.2, 0.1), 4.7), (4, (9.2, 3.55), 4.7)):
        paper = setup.usual_paper(pilots)
        with pen.frame(Pose(*corner, 0), width / paper.width):
            _starting_page(pen, paper, setup.starts(paper, pilots))


def _starting_page(pen: Pen, paper: Paper, poses: Sequence[Pose]) -> None:
    """Marks are in hundredths of the page's width, so that they look alike on any paper."""
    unit, pencil, middle = paper.width / 100, pen.inks.pencil, paper.width / 2
    pen.box(QRectF(0, 0, paper.width, paper.height), pencil, 0.5 * unit)
    if len(poses) > 2:
        top = Pose(middle, setup.FROM_EDGE, 90)
        around = math.tau * (paper.height / 2 - setup.FROM_EDGE)
        pen.line([top.along_arc(around * step / 60, 6 * step).point for step in range(61)], pencil, 0.3 * unit)
    gap = Pose(middle, 0, 180) if len(poses) > 2 else Pose(0, paper.height / 2, 90)
    pen.line([gap.point, gap.ahead(setup.FROM_EDGE).point], pencil, 0.5 * unit)
    pen.text(
        gap.ahead(0.45 * setup.FROM_EDGE).to_page((-8 * unit, 0)), f"{setup.FROM_EDGE:.0f}", 7 * unit, pencil, "centre"
    )
    for seat, pose in enumerate(poses):
        draw_crane(pen, pose, seat, pen.inks.seats[seat], 6 * unit)
        pen.text(pose.ahead(12 * unit).point, str(seat + 1), 8 * unit, pen.inks.seats[seat], "centre")


FIGURES = {
    draw.__name__.lstrip("_"): Page(_WIDTH, _HEIGHT, draw)
    for draw in (_orders, _turns, _strain, _cannon, _damage, _start)
}


def manual() -> Manual:
    return Manual(rulebook(), FIGURES)
