"""Rough, quick gunnery for looking ahead: tables by where the guns stand round the target, in bearing and range."""

from functools import cache, lru_cache

import numpy as np

from samoloty.airfight.pilots import aiming
from samoloty.airfight.pilots.harm import BEARINGS, STRIPS, Harm, bearing_bin
from samoloty.airfight.pilots.poses import FORWARD, Array, Poses
from samoloty.airfight.pilots.repertoire import CORNERS, sparse
from samoloty.airfight.rules.flight import TRIANGLE_LENGTH, Limits
from samoloty.airfight.rules.gunnery import SECTOR

_STEP = 0.5
_RANGES = np.arange(_STEP / 2, 40, _STEP, dtype=np.float32)
_TURNS = np.exp(2j * np.pi * np.arange(BEARINGS) / BEARINGS).astype(np.complex64)
_POINT_BLANK = _RANGES < 1
_SECTOR_SLOPE = float(np.tan(np.radians(SECTOR)))
DISTANCE = np.tile(_RANGES, BEARINGS)


def cell_of(noses: Poses, targets: Poses) -> Array:
    """Where each shooter stands in the tables."""
    sight = (targets.to_page(aiming.MIDDLE) - _between_guns(noses)) * (targets.turn * FORWARD).conj()
    step = np.minimum(abs(sight) / _STEP, len(_RANGES) - 1).astype(np.int32)
    return np.asarray(bearing_bin(sight) * len(_RANGES) + step)


def facing(noses: Poses, middles: Array) -> tuple[Array, Array]:
    """Whether the triangle round each middle is in the sector, and the cosine of its angle from the heading."""
    sight = (middles - _between_guns(noses)) * (noses.turn * FORWARD).conj()
    distance = abs(sight) + 1e-6
    # From close by, a corner within the sector is as good as the middle.
    return abs(sight.imag) - _SECTOR_SLOPE * sight.real < 0.6 / (1 + 0.3 * distance), sight.real / distance


def of_shots(hits: Harm) -> Harm:
    """From what a hit does to what one well-aimed shot does."""
    return Harm(_best_aimed(hits.now), _best_aimed(hits.once_leaking), _best_aimed(hits.opens_leak))


@cache
def hit_chance() -> Array:
    return _best_aimed(np.ones((BEARINGS, STRIPS), np.float32))


@lru_cache(maxsize=256)
def threat(limits: Limits) -> Array:
    """The target's best chance of hitting back after a flight within these limits, by where the shooter stands."""
    spots = (aiming.MIDDLE - FORWARD * _TURNS[:, None] * _RANGES).reshape(-1, 1)
    noses = sparse(limits).noses.rough()
    steps = np.minimum(abs(spots - _between_guns(noses)) / _STEP, len(_RANGES) - 1).astype(np.int32)
    by_range = hit_chance().reshape(BEARINGS, -1).mean(axis=0)
    return np.asarray((facing(noses, spots)[0] * by_range[steps]).max(axis=1))


def _between_guns(noses: Poses) -> Array:
    return noses.to_page(-FORWARD * TRIANGLE_LENGTH)


def _best_aimed(by_strip: Array) -> Array:
    table = (_spread() @ by_strip[..., None]).reshape(BEARINGS, STRIPS, -1).max(axis=1)
    # With the guns on top of the target, the sector seldom lets them pick a strip.
    return np.asarray(np.where(_POINT_BLANK, (table + by_strip.mean()) / 2, table).ravel())


@cache
def _spread() -> Array:
    """The chance of passing through each strip: by bearing, by the strip aimed at and the range, and by strip."""
    widths = np.ptp((CORNERS * _TURNS[:, None].conj()).real, axis=1)
    from_aim = (np.arange(STRIPS + 1) - np.arange(STRIPS)[:, None] - 0.5) / STRIPS
    slopes = widths[:, None, None, None] * from_aim[:, None, :] / _RANGES[:, None]
    below = aiming.share_below(np.degrees(np.arctan(slopes.astype(np.float32))) / aiming.ERROR["ace"])
    return np.diff(below).reshape(BEARINGS, -1, STRIPS)
