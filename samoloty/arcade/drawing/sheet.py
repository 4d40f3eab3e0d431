"""A round as a page, drawn from its record alone: the field between the two dolls."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from samoloty.arcade.drawing.aircraft import damage_shade, draw_aircraft, draw_doll
from samoloty.arcade.drawing.trails import SQUARE, draw_hit, draw_trail, draw_triangle
from samoloty.arcade.rules import field
from samoloty.arcade.rules.aircraft import AIRCRAFT, Kind
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.records import Cause, Hit, Round
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.words import game_title
from samoloty.arcade.words.names import zone_name
from samoloty.arcade.words.results import contest_won, goal, reasons, round_name, verdict
from samoloty.core.geometry import Pose
from samoloty.core.lines import part_inside
from samoloty.drawing import lettering
from samoloty.drawing.decoration import lay_out_wreck
from samoloty.drawing.mounting import mounted
from samoloty.drawing.pages import Page
from samoloty.drawing.paper import draw_paper
from samoloty.drawing.pen import FINE, LINE, Pen
from samoloty.drawing.space import Space
from samoloty.words.language import date, tr
from samoloty.words.match import full_name, name_of, players
from samoloty.words.text import isolated

PAPER = Options().paper
_FIELD = QRectF(10, 6, field.WIDTH / SQUARE, field.HEIGHT / SQUARE)
_COLUMNS = (51.0, 2.0)  # By seat, on the side where it starts.
_COLUMN = 6.8
_FADES = 6  # The trail is drawn in this many parts, the oldest faintest.
_SECONDS_A_RULING = 1.2
_MOST_RULINGS = 24


def round_pages(rounds: Sequence[Round], mount: str | None) -> list[Page]:
    """The latest comes first, with the score as it stands; then the others as they were played."""
    return [mounted(sheet_page(played), mount) for played in (*rounds[-1:], *rounds[:-1])]


def sheet_page(played: Round) -> Page:
    return Page(PAPER.width, PAPER.height, partial(draw_sheet, played=played))


def draw_sheet(pen: Pen, played: Round) -> None:
    draw_paper(pen, PAPER)
    middle, inks = _FIELD.center().x(), pen.inks
    about = [game_title(), date(played.date), *goal(played.options), round_name(played.number)]
    pen.text((middle, 2.8), isolated(played.title) or players(played.seats), 1.7, align="centre", fit=_FIELD.width())
    pen.text((middle, 4.6), " · ".join(about), 0.85, inks.pencil, "centre")
    corners = [(_FIELD.left(), _FIELD.top()), (_FIELD.right(), _FIELD.top()), (_FIELD.right(), _FIELD.bottom())]
    dashes = (0.35, 0.25) if played.options.wrap else ()
    pen.shape([*corners, (_FIELD.left(), _FIELD.bottom())], inks.pencil, LINE, dashes=dashes)
    with pen.frame(Pose(_FIELD.left(), _FIELD.top(), 0), 1 / SQUARE):
        _draw_field(pen, played)
    space = Space(PAPER)
    for wreck in played.wrecks:
        at = _FIELD.left() + wreck.at.x / SQUARE, _FIELD.top() + wreck.at.y / SQUARE
        lay_out_wreck(space, PAPER, at, wreck.seat, parachutes=wreck.cause is not Cause.CREW)(pen)
    for seat, left in enumerate(_COLUMNS):
        with pen.frame(Pose(left, _FIELD.top(), 0)):
            _draw_column(pen, played, seat)
    won = [] if played.champion is None else [contest_won(played.seats, played.champion, played.score)]
    closing = " ".join([reasons(played), *won])
    ink = None if played.winner is None else inks.seats[played.winner]
    pen.text((middle, 37.7), verdict(played), 1.4, ink, "centre", _FIELD.width())
    pen.small_print((middle, 39.4), closing, 0.9, None, _FIELD.width())


def _draw_field(pen: Pen, played: Round) -> None:
    inks = pen.inks
    for hit in _rulings(played.hits):
        pen.line(
            part_inside(hit.fired_from, hit.at, (0, 0, field.WIDTH, field.HEIGHT)),
            inks.faded(inks.seats[1 - hit.seat], 0.6),
            0.1,
            (0.9, 0.7),
        )
    for part in range(_FADES):
        for seat, log in enumerate(played.logs):
            size = math.ceil(len(log.trail) / _FADES)
            strength = 1 - (_FADES - 1 - part) * min(0.07 + played.seconds / 1200, 0.15)
            draw_trail(pen, log.trail[part * size : (part + 1) * size + 1], seat, strength, 0.22)
    for hit in played.hits:
        draw_hit(pen, hit, 1)
    for seat, log in enumerate(played.logs):
        for heading in (45, 135):
            stroke = Pose(*log.trail[0].pose.point, heading)
            pen.line([stroke.ahead(-1.3).point, stroke.ahead(1.3).point], inks.seats[seat], 0.3)
        if all(wreck.seat != seat for wreck in played.wrecks):
            with pen.frame(log.trail[-1].pose, 2):
                draw_aircraft(pen, played.options.aircraft[seat], seat, 0.09)


def _rulings(hits: Sequence[Hit]) -> Iterator[Hit]:
    """The first hit of each burst of gunfire: a line for every bullet would bury the page."""
    straight = [hit for hit in hits if hit.kind in (Kind.BULLET, Kind.SHELL, Kind.FRAGMENT)]
    gap = max(_SECONDS_A_RULING, straight[-1].time / _MOST_RULINGS) if straight else 0
    due = [0.0, 0.0]
    for hit in straight:
        if hit.time >= due[hit.seat]:
            due[hit.seat] = hit.time + gap
            yield hit


def _draw_column(pen: Pen, played: Round, seat: int) -> None:
    inks, log, name = pen.inks, played.logs[seat], played.options.aircraft[seat]
    ink, middle = inks.seats[seat], _COLUMN / 2
    pen.text((middle, 0.5), (name_of if pen.least_text else full_name)(played.seats, seat), 1.2, ink, "centre", _COLUMN)
    pen.text((middle, 2), AIRCRAFT[name].name, 0.8, align="centre")
    beside = middle - lettering.width_of(AIRCRAFT[name].name, pen.legible(0.8)) / 2 - 0.6
    draw_triangle(pen, Pose(beside, 2, 90), seat, ink, LINE, 0.25)
    draw_doll(pen, name, seat, log.health, QRectF(0, 3.2, _COLUMN, 7.4))
    size = pen.legible(0.65)
    line, below = max(1, 1.1 * size), size if pen.least_text else 0  # In a class's type a zone takes two lines.
    for row, zone in enumerate(Zone):
        y, health = 12.5 + row * (line + below), log.health[zone]
        pen.text((0, y), zone_name(zone), size, fit=_COLUMN if below else _COLUMN - 3.2)
        pen.circle((_COLUMN - 4 * size, y + below), 0.415 * size, ink, FINE, damage_shade(pen, seat, health))
        pen.text((_COLUMN, y + below), f"{math.ceil(100 * health)}%", size, align="right")
    top = 13.5 + len(Zone) * (line + below)
    for y, label, count in ((top, tr("Shots"), log.shots), (top + line, tr("Hits"), log.hits)):
        pen.text((0, y), label, 0.65)
        pen.text((_COLUMN, y), str(count), 0.65, align="right")
    label_at, score_at = ((1.5, top + 3.4), (5.3, top + 3.2)) if below else ((middle, top + 4), (middle, top + 6.3))
    pen.text(label_at, tr("Score"), 0.8, align="centre")
    pen.text(score_at, str(played.score[seat]), 3, ink, "centre")
