"""Aiming at zones: a gun's window on the enemy, cut into thin shots."""

from dataclasses import dataclass

import numpy as np

from samoloty.airfight.pilots import aiming
from samoloty.airfight.pilots.harm import STRIPS, bearing_bin
from samoloty.airfight.pilots.poses import Array, Poses
from samoloty.airfight.pilots.repertoire import CORNERS
from samoloty.airfight.rules.doll import Zone
from samoloty.core.geometry import Pose

_SHOTS = 15
_APART = np.arange(_SHOTS) - np.arange(_SHOTS)[:, None] + _SHOTS - 1


@dataclass(frozen=True, slots=True)
class ShotSpread:
    """By pose, then by shot."""

    aims: Array  # Degrees from the heading.
    cells: Array  # Where each shot stands in a flattened table by bearing and strip.
    chances: Array  # By pose, the shot aimed at, and the shot that the ace's hand makes of it.

    def expected(self, table: Array) -> Array:
        """A table's value for each aim, with misses as nothing."""
        return np.asarray((self.chances @ table.take(self.cells)[..., None])[..., 0])


def shot_spread(noses: Poses, gun: Zone, target: Pose) -> ShotSpread:
    left, right = aiming.window(noses, gun, target)
    step = (right - left)[:, None] / _SHOTS
    aims = left[:, None] + step * (np.arange(_SHOTS) + 0.5)
    lines = Poses(noses.to_page(aiming.MUZZLES[gun])[:, None], noses.turn[:, None] * np.exp(1j * np.radians(aims)))
    enemy = Poses.of(target)
    across = lines.from_page(enemy.to_page(CORNERS[:, None, None])).real
    strips = (-across.min(axis=0) / np.ptp(across, axis=0) * STRIPS).clip(0, STRIPS - 1).astype(int)
    deviations = step * (np.arange(-_SHOTS, _SHOTS) + 0.5) / aiming.ERROR["ace"]
    chances = np.diff(aiming.share_below(deviations.astype(np.float32)))[:, _APART]
    return ShotSpread(aims, bearing_bin(lines.turn * enemy.turn.conj()) * STRIPS + strips, chances)
