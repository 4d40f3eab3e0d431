"""Reading the heading on which a stroke ends: keeping a last bend that was meant, and dropping a slip of the pen.

No one amount of smoothing does both. So the stroke is compared with every simple flight (one, two or three arcs,
or a smooth weave), each with and without its last few marks, and the readings are averaged by how probable they
are (Bayesian model averaging). A bend counts once it stands out from the stroke's own noise, and a tail is
dropped as far as no simple flight explains it.

The stroke comes unrolled: `drift` is the integral of its heading, in radians, over the distance `along` it. On
those axes every bend adds its own curve to the drift, so each comparison is a small linear problem.
"""

import math
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from samoloty.airfight.rules.stroke import Array

# What a player may mean.
_JOINT_SPACING = 0.25  # An arc may begin this often.
_LEAST_ARC = 0.5  # Squares. A shorter one could not be told from a hook.
_WEAVES = np.linspace(0.5, 3.25, 12)  # Radians of phase a square: from a slow spiral to a swing in every square.
_USUAL_RATE = 0.6  # Radians a square, about a hard turn.

# What a hand adds, as multiples of the stroke's own noise.
_WOBBLE = 1.3
_WOBBLE_LENGTH = 0.35  # Squares.
_ASKEW = 2.0  # For each square: the stroke does not set off quite on the plane's heading.
_ASIDE = 10.0  # The whole stroke may run beside the flight.
_LANDING = 3.0  # The pen lands near the nose, not on it.

# In squares.
_USUAL_NOISE = 0.015
_LEAST_NOISE = 0.01  # A finer screen does not make a finer hand.
_LONGEST_HOOK = 0.5
_HOOK_SCATTER = 0.6  # The width over which a hook's marks may fall.

_USUAL_MARKS = 4  # The usual noise counts as this many marks, which steadies a short stroke.
_HOOK_ODDS = 0.5  # Of each cut against none, before the marks are seen.


def last_heading(along: Array, drift: Array, end: float) -> float:
    """The heading where the stroke ends, or at `end` if it runs on. `along` rises from 0, at the nose."""
    joints = np.arange(_LEAST_ARC, along[-1] - _LEAST_ARC, _JOINT_SPACING)
    flights, odds = _simple_flights(len(joints))
    # Dividing by a Cholesky factor leaves each mark with only what the marks before it did not foretell,
    # so that leaving out a hook is leaving out the last rows.
    hand = np.linalg.cholesky(_hand(along))
    rows = np.linalg.solve(hand, np.column_stack((_drifts(along, joints), drift)))
    # No cut is longer than a hook, however far apart the marks are.
    sure = max(2, int(np.searchsorted(along, along[-1] - _LONGEST_HOOK)) + 1)
    noise = _noise(rows[:sure])
    kept = np.arange(sure, len(along) + 1)
    sizes, evidence = _fitted(np.array([rows[:count].T @ rows[:count] for count in kept]) / noise**2, flights)
    evidence += np.log(odds) + _hook_evidence(noise * np.diag(hand)[sure:])[:, None]
    headings = (_headings(np.minimum(along[kept - 1], end), joints)[:, flights] * sizes).sum(axis=-1)
    return float(np.average(headings, weights=np.exp(evidence - evidence.max())))


def _drifts(along: Array, joints: Array) -> Array:
    """A column for each bend: none, an arc from the nose, an arc from each joint, and each weave in two phases."""
    since, phase = np.maximum(along[:, None] - np.append(0, joints), 0), np.outer(along, _WEAVES)
    weaves = (1 - np.cos(phase)) / _WEAVES**2, (phase - np.sin(phase)) / _WEAVES**2
    return _USUAL_RATE * np.column_stack((0 * along, since**2 / 2, *weaves))


def _headings(along: Array, joints: Array) -> Array:
    """The slopes of `_drifts`."""
    since, phase = np.maximum(along[:, None] - np.append(0, joints), 0), np.outer(along, _WEAVES)
    return _USUAL_RATE * np.column_stack((0 * along, since, np.sin(phase) / _WEAVES, (1 - np.cos(phase)) / _WEAVES))


@cache
def _simple_flights(joints: int) -> tuple[NDArray[np.intp], Array]:
    """Each flight as three columns of `_drifts`, and its odds. The four kinds are equally likely."""
    none, from_nose = 0, 1
    arcs, weaves = range(2, 2 + joints), range(2 + joints, 2 + joints + len(_WEAVES))
    kinds = (
        [(from_nose, none, none)],
        [(from_nose, arc, none) for arc in arcs],
        [
            (from_nose, one, other)
            for one, other in combinations(arcs, 2)
            if (other - one) * _JOINT_SPACING > _LEAST_ARC
        ],
        [(from_nose, weave, weave + len(_WEAVES)) for weave in weaves],
    )
    odds = [1 / len(kind) for kind in kinds for _ in kind]
    return np.array([each for kind in kinds for each in kind]), np.array(odds)


def _hand(along: Array) -> Array:
    """The covariance of the marks' errors."""
    wobble = _WOBBLE**2 * np.exp(-(((along[:, None] - along) / _WOBBLE_LENGTH) ** 2) / 2)
    own = np.diag(np.where(along > 0, 1, 1 + _LANDING**2))
    return np.asarray(own + wobble + _ASKEW**2 * np.outer(along, along) + _ASIDE**2)


def _noise(rows: Array) -> float:
    """The scatter that is left when all the bends together have been fitted."""
    bends, drift = rows[:, :-1], rows[:, -1]
    unexplained = np.linalg.inv(np.eye(len(rows)) + bends @ bends.T / _USUAL_NOISE**2)
    left = unexplained @ drift
    variance = (left @ left + _USUAL_MARKS * _USUAL_NOISE**2) / (np.trace(unexplained) + _USUAL_MARKS)
    return math.sqrt(variance + _LEAST_NOISE**2)


def _fitted(products: Array, flights: NDArray[np.intp]) -> tuple[Array, Array]:
    """For each cut and each flight, the sizes of its bends and the log of the probability that it gives the marks.

    `products` holds, for each cut, every column times every other, with the stroke's own drift last.
    """
    normal = products[:, flights[:, :, None], flights[:, None, :]] + np.eye(3)
    goal = products[:, flights, -1]
    sizes = np.linalg.solve(normal, goal[..., None])[..., 0]
    misses = products[:, -1, -1, None] - (sizes * goal).sum(axis=-1)
    return np.asarray(sizes, dtype=float), -(misses + np.log(np.linalg.det(normal))) / 2


def _hook_evidence(errors: Array) -> Array:
    """For each cut, longest first, the log of the odds that what it drops is a hook, which may go anywhere."""
    each = np.log(math.sqrt(math.tau) * errors / _HOOK_SCATTER)
    return np.append(np.cumsum(each[::-1])[::-1] + math.log(_HOOK_ODDS), 0)
