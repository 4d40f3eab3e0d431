"""Strokes as hands make them."""

import math
import random

from samoloty.core.geometry import towards


def arc(start, length, turn=0.0, samples=60):
    return [start.along_arc(length * i / samples, turn * i / samples).point for i in range(samples + 1)]


def bends(start, *arcs, step=0.1):
    """Arcs joined end to end, each given as its length and its degrees a square."""
    points = [start.point]
    for length, rate in arcs:
        points += arc(start, length, length * rate, max(1, round(length / step)))[1:]
        start = start.along_arc(length, length * rate)
    return points


def in_pixels(points, per_square=18):
    return [(round(x * per_square) / per_square, round(y * per_square) / per_square) for x, y in points]


def trembling(points, seed, size=0.04):
    rng = random.Random(seed)
    phase, pace = rng.uniform(0, math.tau), rng.uniform(20, 40) / len(points)
    return [
        (x + size * math.sin(phase + pace * i) + rng.gauss(0, 0.01), y + size * math.cos(1.3 * pace * i))
        for i, (x, y) in enumerate(points)
    ]


def hook(point, heading, size=0.2):
    return [towards(point, heading, size * share) for share in (0.5, 1)]
