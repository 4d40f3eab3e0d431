"""Finding the legal course nearest to a cleaned stroke: least squares over pieces of arc, each within its limit."""

import math

import numpy as np

from samoloty.airfight.rules.flight import DEGREES_PER_HP, Course, Limits
from samoloty.airfight.rules.stroke import Array, lengths_along, points_at
from samoloty.core.geometry import Pose

_PIECES_A_SQUARE = 2
_ROUNDS = 3
_STIFFNESS = 0.7  # The cost of changing the rate of turn: hands wobble, and mean smooth curves.
_SLIP = 0.3  # Running ahead of the pen or behind it matters less than running beside it.
_LIFT = 0.2  # The last of a stroke is the least trustworthy.


def nearest_course(stroke: Array, start: Pose, limits: Limits) -> Course:
    drawn = min(float(lengths_along(stroke)[-1]), limits.speed)
    length = min(max(drawn, limits.least), limits.speed)
    if drawn < 0.01:
        return Course(length, (0.0,))
    pieces = max(2, math.ceil(length * _PIECES_A_SQUARE))
    piece = length / pieces
    marks = np.linspace(piece, length, pieces)
    # Complex numbers in the plane's frame: the real part runs ahead and the imaginary part to its right.
    offsets = points_at(stroke, marks) - start.point
    targets = (offsets[:, 0] + 1j * offsets[:, 1]) * np.exp(1j * math.radians(90 - start.heading))
    trust = np.where(marks <= max(drawn, piece) + 1e-6, 1.0, 0.0)
    trust[-1] *= _LIFT
    low, high = (math.radians(DEGREES_PER_HP * hp) * piece for hp in (-limits.left, limits.right))
    turns = _pursuit(targets[trust > 0], pieces, piece, low, high)
    for _ in range(_ROUNDS):
        turns = _improved(turns, targets, trust, piece, low, high)
    ends, directions = _traced(turns, piece)
    # Smoothing cuts the stroke's corners, so the flight is trimmed to end level with the pen.
    trim = float(np.clip(((targets[-1] - ends[-1]) / directions[-1]).real, -piece / 2, piece / 2))
    rates = np.clip(np.degrees(turns / piece).round(3), -DEGREES_PER_HP * limits.left, DEGREES_PER_HP * limits.right)
    return Course(min(max(round(length + trim, 3), limits.least), limits.speed), tuple(rates.tolist()))


def _traced(turns: Array, piece: float) -> tuple[np.ndarray, np.ndarray]:
    """Each piece's end and direction."""
    directions = np.exp(1j * (np.cumsum(turns) - turns / 2))
    return np.cumsum(piece * directions), directions


def _pursuit(targets: np.ndarray, pieces: int, piece: float, low: float, high: float) -> Array:
    """A first guess: keep turning towards the stroke's own direction."""
    turns, heading = np.zeros(pieces), 0.0
    for index, wanted in enumerate(np.unwrap(np.angle(np.diff(targets, prepend=0))).tolist()):
        turns[index] = turn = min(max(wanted - heading, low), high)
        heading += turn
    return turns


def _improved(turns: Array, targets: np.ndarray, trust: Array, piece: float, low: float, high: float) -> Array:
    """One Gauss-Newton step. Bending a piece swings everything after it about that piece's middle."""
    ends, directions = _traced(turns, piece)
    middles = ends - piece * directions / 2
    swing = np.tril(1j * (ends[:, None] - middles[None, :])) * (trust / directions)[:, None]
    error = (targets - ends) * trust / directions
    bends = np.diff(np.eye(len(turns)), axis=0) * (_STIFFNESS / piece)
    slopes = np.vstack((swing.imag, _SLIP * swing.real, bends))
    misses = np.concatenate((error.imag, _SLIP * error.real, -bends @ turns))
    normal = slopes.T @ slopes + 1e-6 * np.eye(len(turns))
    return _bounded_minimum(normal, slopes.T @ misses + normal @ turns, turns, low, high)


def _bounded_minimum(normal: Array, goal: Array, guess: Array, low: float, high: float) -> Array:
    """Minimise x·normal·x/2 - goal·x with every x within the bounds, by the active-set method."""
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
