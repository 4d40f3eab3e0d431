"""The chance that a shot hits, for a hand with a Gaussian error."""

import random

import numpy as np

from samoloty.airfight.pilots.poses import Array, Poses
from samoloty.airfight.pilots.repertoire import CORNERS
from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.gunnery import SECTOR, gun_at
from samoloty.airfight.rules.model import Plane
from samoloty.core.geometry import ORIGIN, Pose
from samoloty.core.record import Level

ERROR: dict[Level, float] = {"rookie": 6.0, "veteran": 3.0, "ace": 3.0}  # Standard deviations, in degrees.
FAIR_CHANCE = 0.15
MUZZLES = {gun: complex(*gun_at(ORIGIN, gun)) for gun in GUNS}
MIDDLE = complex(CORNERS.mean())


def share_below(deviations: Array) -> Array:
    """The normal distribution, to within 0.0002. numpy has no erf."""
    return np.asarray(0.5 + 0.5 * np.tanh(deviations * (0.7978846 + 0.0356774 * deviations * deviations)))


def window(noses: Poses, gun: Zone, target: Pose) -> tuple[Array, Array]:
    """From each nose, the leftmost and rightmost legal shots that hit, in degrees from the heading."""
    enemy, muzzles = Poses.of(target), Poses(noses.to_page(MUZZLES[gun]), noses.turn)
    middle = enemy.to_page(MIDDLE)
    corners = enemy.to_page(CORNERS[:, None])
    beside = np.angle((corners - muzzles.place) * (middle - muzzles.place).conj(), deg=True)
    left, right = beside.min(axis=0), beside.max(axis=0)
    inside = right - left >= 180
    towards = muzzles.bearing_of(middle)
    towards -= 360 * np.round((towards + (left + right) / 2) / 360)
    return (
        np.where(inside, -SECTOR, np.clip(towards + left, -SECTOR, SECTOR)),
        np.where(inside, SECTOR, np.clip(towards + right, -SECTOR, SECTOR)),
    )


def gun_chance(noses: Poses, gun: Zone, target: Pose, error: float) -> Array:
    """When aiming at the middle of the window."""
    left, right = window(noses, gun, target)
    return np.asarray(2 * share_below((right - left) / (2 * error)) - 1)


def hit_chance(noses: Poses, guns: list[Zone], enemy: Plane, error: float) -> Array:
    """Of at least one hit."""
    missing = np.ones(len(noses.place))
    for gun in guns if enemy.airborne else ():
        missing *= 1 - gun_chance(noses, gun, enemy.nose, error)
    return 1 - missing


def shaken(nose: Pose, aim: float, error: float, rng: random.Random) -> float:
    """The bearing that comes of aiming so many degrees from the heading."""
    return (nose.heading + min(max(rng.gauss(aim, error), -SECTOR), SECTOR)) % 360
