"""Finding the legal course nearest to a stroke: least squares over pieces of arc, each within its limit.

Places are complex numbers in the plane's frame: the real part runs ahead and the imaginary part to its right.
"""

import math

import numpy as np
import shapely
from msgspec import Struct
from numpy.typing import NDArray

from samoloty.airfight.rules.flight import DEGREES_PER_HP, Course, Limits
from samoloty.airfight.rules.last_heading import last_heading
from samoloty.airfight.rules.stroke import HOOK, Array, points_at
from samoloty.core.geometry import Pose

Places = NDArray[np.complex128]

_PIECES_A_SQUARE = 3
_STIFFNESS = 0.15  # The cost of changing the rate of turn: enough to ride out a tremor.
_SLIP = 0.3  # Running ahead of the pen or behind it matters less than running beside it.
_LIFT = 0.2  # The last of a stroke is the least trustworthy.
_AIM = 1.5  # Ending a radian off the stroke's last heading is as bad as missing a target by this many squares.
_LEAST_ADVANCE = 0.04  # Squares along the flight, from one mark to the next.


class _Track(Struct, frozen=True):
    """What the pieces should follow, and how far each may turn, in radians."""

    targets: Places  # One for each piece's end.
    trust: Array
    drawn: Array  # The share of each piece that the stroke reaches.
    piece: float
    low: float
    high: float


def nearest_course(marks: Array, stroke: shapely.LineString, start: Pose, limits: Limits) -> Course:
    """The course that keeps close to the cleaned stroke, and ends on the heading that its marks show."""
    length = min(max(round(stroke.length, 3), limits.least), limits.speed)
    if stroke.length < 0.01:
        return Course(length, (0.0,))
    track = _track(stroke, start, limits, length)
    turns = _improved(_pursuit(track), track)
    along, drift = _unrolled(_places(marks, start), turns, track.piece)
    if len(along) > 1:
        turns = _improved(turns, track, last_heading(along, drift, limits.speed))
    rates = np.degrees(turns / track.piece).round(3).clip(-DEGREES_PER_HP * limits.left, DEGREES_PER_HP * limits.right)
    return Course(length, tuple(rates.tolist()))


def _track(stroke: shapely.LineString, start: Pose, limits: Limits, length: float) -> _Track:
    pieces = math.ceil(length * _PIECES_A_SQUARE)
    piece = length / pieces
    drawn = np.clip(stroke.length / piece - np.arange(pieces), 0, 1)
    trust = np.where(drawn > 0.99, 1.0, 0.0)
    trust[0] = 1  # Even the shortest stroke points somewhere.
    trust[-1] *= _LIFT
    low, high = (math.radians(DEGREES_PER_HP * hp) * piece for hp in (-limits.left, limits.right))
    return _Track(_places(points_at(stroke, np.linspace(piece, length, pieces)), start), trust, drawn, piece, low, high)


def _places(points: Array, start: Pose) -> Places:
    offsets = points - start.point
    return np.asarray((offsets[:, 0] + 1j * offsets[:, 1]) * np.exp(1j * math.radians(90 - start.heading)))


def _traced(turns: Array, piece: float) -> tuple[Places, Places]:
    """Each piece's end and direction."""
    directions = np.exp(1j * (np.cumsum(turns) - turns / 2))
    return np.cumsum(piece * directions), directions


def _pursuit(track: _Track) -> Array:
    """A first guess: keep turning towards the stroke's own direction."""
    turns, heading = np.zeros(len(track.targets)), 0.0
    for index, wanted in enumerate(np.unwrap(np.angle(np.diff(track.targets[track.trust > 0], prepend=0))).tolist()):
        turns[index] = turn = min(max(wanted - heading, track.low), track.high)
        heading += turn
    return turns


def _unrolled(marks: Places, turns: Array, piece: float) -> tuple[Array, Array]:
    """Each mark's distance along a flight near to it, and its drift: that flight's own, plus the gap between them.

    Marks that make no way along the flight, as when the pen rests or slips back, say nothing of a heading.
    """
    ends, directions = _traced(turns, piece)
    corners, headings = np.append(0, ends), np.cumsum(turns) - turns / 2
    line = shapely.linestrings(corners.real, corners.imag)
    nearest = shapely.line_locate_point(line, shapely.points(marks.real, marks.imag))
    index = np.minimum(nearest / piece, len(turns) - 1).astype(int)
    past_end = (marks - ends[index]) / directions[index]
    along = (index + 1) * piece + past_end.real
    drift = piece * np.cumsum(headings)[index] + headings[index] * past_end.real + past_end.imag
    along[0] = 0  # The nose, free of rounding.
    farthest = np.maximum.accumulate(along)
    telling = (np.diff(farthest, prepend=-1) > _LEAST_ADVANCE) & (farthest < piece * len(turns) + HOOK)
    return along[telling], drift[telling]


def _improved(turns: Array, track: _Track, heading: float | None = None) -> Array:
    """One Gauss-Newton step towards the targets, and towards ending on the heading if there is one.

    Bending a piece swings everything after it about that piece's middle.
    """
    ends, directions = _traced(turns, track.piece)
    middles = ends - track.piece * directions / 2
    swing = np.tril(1j * (ends[:, None] - middles[None, :])) * (track.trust / directions)[:, None]
    error = (track.targets - ends) * track.trust / directions
    bends = np.diff(np.eye(len(turns)), axis=0) * (_STIFFNESS / track.piece)
    aim, off_aim = (0.0, 0.0) if heading is None else (_AIM, heading - float(track.drawn @ turns))
    slopes = np.vstack((swing.imag, _SLIP * swing.real, bends, aim * track.drawn))
    misses = np.concatenate((error.imag, _SLIP * error.real, -bends @ turns, [aim * off_aim]))
    normal = slopes.T @ slopes + 1e-6 * np.eye(len(turns))
    return _bounded_minimum(normal, slopes.T @ misses + normal @ turns, turns, track.low, track.high)


def _bounded_minimum(normal: Array, goal: Array, guess: Array, low: float, high: float) -> Array:
    """Minimise x·normal·x/2 - goal·x with every x within the bounds, by the active-set method.

    It is ours because scipy, which has one, would swell the portable build and is slow to import.
    """
    x = guess.copy()
    held = (x <= low) | (x >= high)
    for _ in range(3 * len(x)):
        step = np.zeros(len(x))
        step[~held] = np.linalg.solve(normal[~held][:, ~held], (goal - normal @ x)[~held])
        outside = (x + step < low) | (x + step > high)
        if outside.any():
            room = np.full(len(x), np.inf)
            room[outside] = (np.where(step > 0, high, low) - x)[outside] / step[outside]
            first = room.argmin()
            x = np.clip(x + room[first] * step, low, high)
            x[first], held[first] = high if step[first] > 0 else low, True
            continue
        x += step
        pull = goal - normal @ x
        freed = held & (((pull > 1e-9) & (x < high)) | ((pull < -1e-9) & (x > low)))
        if not freed.any():
            break
        held &= ~freed
    return x
