"""A pupil's thread, ruler and protractor, laid on the pixels of the PDF. Its text gives the scales and limits."""

import math
import re

import numpy as np
import pytest
import shapely
from PySide6.QtGui import QColor

from samoloty import games
from samoloty.core.worksheets import Plan
from samoloty.drawing.exports import pdf
from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR
from tests.support.pdf import pixels, texts

PER_MM, GROUPS = 8, 4
BLUE, RED, GREEN, PURPLE = COLOUR.seats


def printed(topic, groups=GROUPS):
    """For each group: its page as pixels, its text, and the text of its key."""
    made = pdf(games.worksheets(Plan(2027, groups, (topic,))), "")
    words = texts(made)
    assert len(words) == 2 * groups
    return [
        (pixels(made, page, 5 * PER_MM)[: 135 * PER_MM], words[page], words[groups + page]) for page in range(groups)
    ]


def inked(page, colour):
    """In millimetres."""
    rows, columns = np.nonzero(abs(page - QColor(colour).getRgb()[:3]).max(axis=2) < 24)
    return (np.column_stack([columns, rows]) + 0.5) / PER_MM


def marks(page, colour):
    """The separate marks of one ink, from left to right."""
    blots = shapely.union_all(shapely.buffer(shapely.points(inked(page, colour)), 0.3, quad_segs=2))
    return sorted(shapely.get_parts(blots), key=lambda blot: blot.centroid.x)


def dots(page):
    return [np.array(mark.centroid.coords[0]) for mark in marks(page, GREEN)]


def thread(mark):
    """A band about a curve is twice its length round, and a circle more for its ends."""
    return (mark.buffer(2).simplify(0.1).length - 2 * math.pi * 2.55) / 2


def numbers(pattern, text):
    return [float(found) for found in re.search(pattern.replace("#", r"([\d.]+)"), text).groups()]


def cross(a, b):
    return a[0] * b[1] - a[1] * b[0]


def test_a_thread_gives_the_length_and_a_straight_ruler_does_not():
    for page, text, key in printed("length"):
        (square,), (flight,) = numbers("1 square = # mm", text), marks(page, BLUE)
        (answer,) = numbers("Length in squares: #", key)
        assert thread(flight) == pytest.approx(answer * square, abs=1)
        assert round(2 * 2 * shapely.minimum_bounding_radius(flight.buffer(-0.3)) / square) / 2 < answer


def test_thread_and_ruler_give_each_flights_verdict():
    for page, text, key in printed("legal"):
        square, speed, left, right = numbers(
            "1 square = # mm.*at most # squares.*least # squares.*least # squares", text
        )
        for part, flight, centre in zip("abc", marks(page, BLUE), dots(page), strict=True):
            length, radius = thread(flight) / square, (flight.distance(shapely.Point(centre)) + 0.55) / square
            side, least = ("left", left) if centre[0] < flight.centroid.x else ("right", right)  # It flies upwards.
            faults = ["too long a flight"] * (length > speed) + [f"too tight to the {side}"] * (radius < least)
            assert len(faults) < 2 and f"{part}) {[*faults, 'legal'][0]}" in key
            assert abs(length - speed) * square > 7 and abs(radius - least) * square > 5
            assert [length, radius] == pytest.approx(numbers(rf"{part}\) length #, radius #", key), abs=0.12)


def test_a_ruler_through_gun_and_dot_hits_as_the_key_says_even_if_it_slips_a_millimetre():
    for page, _, key in printed("hit"):
        enemy, own = (shapely.MultiPoint(inked(page, ink)).convex_hull for ink in (RED, BLUE))
        spots = sorted(dots(page), key=lambda spot: spot[0])  # It flies to the right, so the guns come first.
        guns, aims = (sorted(pair, key=lambda spot: spot[1]) for pair in (spots[:2], spots[2:]))
        for ray, gun, dot in zip(("KL", "MN"), guns, aims, strict=True):
            assert math.dist(gun, dot) == pytest.approx(20, abs=0.2) and own.distance(shapely.Point(dot)) > 1.5
            for slip in (-1, 0, 1):
                hits = enemy.intersects(shapely.LineString([gun, gun + 10 * (dot + np.array([0, slip]) - gun)]))
                assert f"{ray}: {'hit' if hits else 'miss'}" in key


def test_a_protractor_gives_the_angle():
    for page, text, key in printed("angle"):
        arrow = inked(page, PURPLE)
        gun, nose = sorted(dots(page), key=lambda spot: np.linalg.norm(arrow - spot, axis=1).min())
        heading, line = arrow.mean(axis=0) - gun, nose - gun
        degrees = abs(math.degrees(math.atan2(cross(heading, line), heading @ line)))
        assert degrees == pytest.approx(numbers("#°, so", key)[0], abs=0.5)
        assert ("may aim there" in key) == (degrees < numbers("at most #°", text)[0])
        assert min(np.linalg.norm(line), np.linalg.norm(arrow - gun, axis=1).max()) > 57  # Past a protractor's rim.


def test_a_proportion_gives_the_zone():
    for page, _, key in printed("zone", 6):
        shot, red = inked(page, BLUE), inked(page, RED)
        triangle, doll = red[red[:, 0] < 122], red[red[:, 0] > 122]
        share = (np.median(shot[:, 1]) - triangle[:, 1].min()) / np.ptp(triangle[:, 1])
        head = shot[abs(shot[:, 1] - np.median(shot[:, 1])) > 0.5]
        side = "left" if head[:, 0].mean() > triangle[:, 0].mean() else "right"
        ruled = (page[:, 122 * PER_MM : 192 * PER_MM].max(axis=2) < 70).sum(axis=1) > 12 * PER_MM
        nose, tail = (y for y in np.nonzero(np.diff(ruled.astype(int)) == 1)[0] / PER_MM if 38 < y < 102)
        y = nose + share * (tail - nose)
        width = np.ptp(doll[abs(doll[:, 1] - y) < 0.3][:, 0])
        wings = doll[abs(doll[:, 0] - doll[:, 0].mean()) > 20][:, 1].mean()
        behind = "fuel" if width < 12 else f"{side} tail"
        assert f"Which zone is hit? {f'{side} wing' if width > 40 else 'oil' if y < wings else behind} The" in key


def test_the_printed_rule_gives_the_turn_of_the_fall():
    for _, text, key in printed("fall"):
        fuel, speed = numbers("fuel # speed #", text)
        turn = 0
        while speed:
            fuel, turn = max(0, fuel - 2), turn + 1
            speed -= not fuel
        assert f"In turn {turn} " in key


@pytest.mark.parametrize("inks", [COLOUR, BLACK_AND_WHITE])
def test_the_grid_and_the_check_bar_are_true_and_survive_a_photocopier(inks):
    made = pdf(games.worksheets(Plan(1, 1, ("length",))), "", inks)
    copy = pixels(made, 0, 5 * PER_MM).mean(axis=2) < 0.7 * 255
    figure = copy[38 * PER_MM : 93 * PER_MM]
    lines = np.nonzero(np.diff((figure.mean(axis=0) > 0.6).astype(int)) == 1)[0] / PER_MM
    assert np.diff(lines) == pytest.approx([15] * 8, abs=0.3)
    bar = np.nonzero(copy[round(285.5 * PER_MM), : 66 * PER_MM])[0]
    assert np.ptp(bar) / PER_MM == pytest.approx(50, abs=0.3)
