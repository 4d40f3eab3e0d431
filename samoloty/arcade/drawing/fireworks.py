"""What flies and flashes in a player's view, in field units: shots, bursts, smoke and explosions."""

import math
import random
from collections import defaultdict

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from samoloty.arcade.drawing.camera import Camera
from samoloty.arcade.drawing.sheet import PAPER
from samoloty.arcade.drawing.stamps import Stamp
from samoloty.arcade.drawing.trails import SQUARE
from samoloty.arcade.rules.aircraft import BALLISTICS, Kind
from samoloty.arcade.rules.field import HEIGHT, STEP, WIDTH
from samoloty.arcade.rules.records import Cause, Wreck
from samoloty.arcade.rules.shots import Shot
from samoloty.core.geometry import ORIGIN, Point, Pose, towards
from samoloty.drawing.decoration import draw_burst, lay_out_wreck
from samoloty.drawing.pen import Pen
from samoloty.drawing.space import Space

FLASH = 0.16  # Seconds that a hit shows.
_STREAK = 0.012  # Seconds of flight that a bullet's dash shows.
_PUFF, _BLAST = 0.35, 0.7  # Seconds that a burst and an explosion last.
_MOST_FLASHES = 6
_BLINKING_STEPS = 45
_DASH_WIDTHS = {Kind.BULLET: 0.2, Kind.FRAGMENT: 0.2, Kind.SHELL: 0.45, Kind.SHRAPNEL: 0.45}
_RING = [(*towards((0, 0), at, 1), *towards((0, 0), at + 15, 1)) for at in range(0, 360, 30)]
_ROCKET = ((0, -1.1), (0.28, -0.5), (0.28, 0.4), (0.6, 0.9), (-0.6, 0.9), (-0.28, 0.4), (-0.28, -0.5))
_BOMB = (
    (0, -1.0),
    (0.5, -0.7),
    (0.55, 0),
    (0.2, 0.7),
    (0.55, 1.2),
    (-0.55, 1.2),
    (-0.2, 0.7),
    (-0.55, 0),
    (-0.5, -0.7),
)


def draw_shots(pen: Pen, camera: Camera, seen: QRectF) -> None:
    """Written out flat, because this loop is most of a crowded frame."""
    dashes: defaultdict[tuple[int, float], list[QLineF]] = defaultdict(list)
    back = camera.behind * STEP
    left, top, width, height = seen.left(), seen.top(), seen.width(), seen.height()
    across, down = (WIDTH, HEIGHT) if camera.world.options.wrap else (math.inf, math.inf)
    for shot in camera.world.shots:
        x, y = (shot.x - shot.vx * back - left) % across, (shot.y - shot.vy * back - top) % down
        if x > width or y > height:
            continue
        x, y = x + left, y + top
        if weight := _DASH_WIDTHS.get(shot.kind):
            dashes[shot.owner, weight].append(QLineF(x, y, x + shot.vx * _STREAK, y + shot.vy * _STREAK))
        else:
            _draw_ordnance(pen, shot, Pose(x, y, shot.heading))
    pen.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # Nobody sees the edge of a bullet.
    for (seat, weight), lines in dashes.items():
        pen.pieces(lines, pen.inks.seats[seat], weight)
    pen.painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def draw_flame(pen: Pen, nozzle: Pose, length: float, steps: int) -> None:
    reach = length * (1.2 if steps // 2 % 2 else 0.9)
    Stamp(reach / 2 + 0.5, _draw_tongue, (reach,)).press(pen, nozzle.ahead(-reach / 2))


def draw_puff(pen: Pen, at: Point, smoke: float, age: float) -> None:
    """`age` runs from 0 to 1."""
    size, opacity = 0.4 + (0.5 + smoke) * age, (0.3 + 0.7 * smoke) * (1 - age)
    Stamp(1.5, _draw_cloud).press(pen, Pose(*at, 0), size, opacity)


def draw_flashes(pen: Pen, camera: Camera, seen: QRectF) -> None:
    inks, world = pen.inks, camera.world
    for burst in world.bursts:
        if (age := camera.age(burst.time) / _PUFF) < 1 and seen.contains(*(at := camera.place(burst.at))):
            size = (2.5 if burst.kind is Kind.BOMB else 1) * (0.4 + math.sqrt(age))
            _star(2, inks.seats[burst.owner], None).press(pen, Pose(*at, 997 * burst.time), size, 1 - age)
    for hit in world.hits[-_MOST_FLASHES:]:
        if camera.age(hit.time) < FLASH:
            star = _star(3 if BALLISTICS[hit.kind].homing else 0.9, inks.warning, inks.marker)
            star.press(pen, Pose(*camera.place(hit.at), 997 * hit.time))
    for wreck in world.wrecks:
        if seen.contains(*(at := camera.place(wreck.at.point))):
            _draw_explosion(pen, wreck, at, camera.age(wreck.time))


def _star(radius: float, colour: str, fill: str | None) -> Stamp:
    return Stamp(1.2 * radius, _draw_star, (radius, colour, fill))


def _draw_star(pen: Pen, radius: float, colour: str, fill: str | None) -> None:
    with pen.frame(ORIGIN, SQUARE):
        draw_burst(pen, (0, 0), radius / SQUARE, colour, fill)


def _draw_cloud(pen: Pen) -> None:
    for heading in range(0, 360, 72):
        pen.circle(towards((0, 0), heading, 0.7), 0.7, None, fill=pen.inks.pencil)


def _draw_scribble(pen: Pen, seat: int, parachutes: bool) -> None:
    middle = PAPER.width / 2, PAPER.height / 2  # The doodle keeps clear of a page's edges, and here there are none.
    with pen.frame(Pose(-middle[0] * SQUARE, -middle[1] * SQUARE, 0), SQUARE):
        lay_out_wreck(Space(PAPER), PAPER, middle, seat, parachutes)(pen)


def _draw_explosion(pen: Pen, wreck: Wreck, at: Point, age: float) -> None:
    inks, share = pen.inks, min(age / _BLAST, 1)
    scribble = Stamp(10, _draw_scribble, (wreck.seat, wreck.cause is not Cause.CREW), smooth=True)
    scribble.press(pen, Pose(*at, 0), math.sqrt(share))
    if 0 < share < 1:
        swell = math.sin(math.pi * math.sqrt(share))
        with pen.frame(Pose(*at, 40 * share)):
            _draw_star(pen, 12 * swell, inks.warning, inks.marker)
        with pen.frame(Pose(*at, -60 * share)):
            _draw_star(pen, 6.5 * swell, inks.warning, inks.paper)
    wobble, spread = random.Random(wreck.time), 1 - math.exp(-3 * age)
    pieces = [towards(at, wobble.uniform(0, 360), wobble.uniform(5, 16) * spread) for _ in range(24)]
    dashes = [QLineF(*piece, *towards(piece, wobble.uniform(0, 900) * spread, 0.8)) for piece in pieces]
    pen.pieces(dashes, inks.seats[wreck.seat], 0.25)


def _draw_ordnance(pen: Pen, shot: Shot, pose: Pose) -> None:
    ink = pen.inks.seats[shot.owner]
    if shot.kind is Kind.BOMB:
        radius = 1.6 + 2 * shot.steps * STEP  # The ring closes as the fuse burns.
        x, y = pose.point
        ring = [QLineF(x + a * radius, y + b * radius, x + c * radius, y + d * radius) for a, b, c, d in _RING]
        pen.pieces(ring, pen.inks.warning, 0.16)
        blink = shot.steps < _BLINKING_STEPS and shot.steps // 5 % 2
        Stamp(1.5, Pen.shape, (_BOMB, ink, 0.12, pen.inks.marker if blink else ink), smooth=True).press(pen, pose)
    else:
        size = 1.25 if shot.kind is Kind.MISSILE else 0.9
        draw_flame(pen, pose.ahead(-0.9 * size), 2.2, shot.steps)
        Stamp(1.3, Pen.shape, (_ROCKET, ink, 0.1, ink)).press(pen, pose, size)


def _draw_tongue(pen: Pen, reach: float) -> None:
    half = [(0.2, -reach / 2), (0.38, -reach / 6)]
    pen.shape([*half, (0, reach / 2), *((-x, y) for x, y in half[::-1])], pen.inks.warning, 0.08, pen.inks.marker)
