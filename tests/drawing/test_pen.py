"""The pen's quick ways on pixels look like the plain ones."""

import math
import random

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from samoloty.drawing import lettering
from samoloty.drawing.pen import FINE, Pen, polygon
from tests.support.screen import array_of

INK, TINT = "#204080", "#20204080"


def drawn(scale, draw):
    image = QImage(round(10 * scale), round(6 * scale), QImage.Format.Format_RGB32)
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        draw(Pen(painter))
    return array_of(image)[..., :3].astype(int)


def loop(seed):
    rng = random.Random(seed)
    wide, high = rng.uniform(2, 4.5), rng.uniform(1, 2.5)
    return [(5 + wide * math.cos(turn / 10), 3 + high * math.sin(turn / 10)) for turn in range(62)]


def ink_of(pixels):
    return (255 - pixels).sum()


@pytest.mark.parametrize("scale", [20, 60, 150])
@pytest.mark.parametrize("seed", range(3))
def test_a_thread_is_a_line_and_a_tint_is_a_shape(qapp, scale, seed):
    points = loop(seed)
    for quick, plain in (
        (lambda pen: pen.thread(polygon(points), INK), lambda pen: pen.line(points, INK, FINE)),
        (lambda pen: pen.tint(points, INK, TINT), lambda pen: pen.shape(points, INK, FINE, TINT)),
    ):
        quick, plain = drawn(scale, quick), drawn(scale, plain)
        assert ink_of(quick) == pytest.approx(ink_of(plain), rel=0.06)
        assert (np.abs(quick - plain).max(axis=2) > 130).sum() < 20  # A thread's two ends are flat.


@pytest.mark.parametrize("scale", [20, 31.4, 47, 90])
def test_a_text_is_as_wide_on_pixels_as_it_was_measured(qapp, scale):
    text = "HHHH żółw HHHH"
    inked = np.flatnonzero(drawn(scale, lambda pen: pen.text((1, 3), text, 0.8)).min(axis=(0, 2)) < 200)
    assert (inked[-1] - inked[0]) / scale == pytest.approx(lettering.width_of(text, 0.8), abs=0.15)
