import math

import numpy as np
import pytest

from samoloty.core.geometry import Pose
from samoloty.core.kit import Pack
from samoloty.drawing.exports import pdf
from samoloty.games import kit
from samoloty.irim.rules.manoeuvres import TURN_TABLE
from samoloty.words.language import use_language
from tests.drawing.test_export import assert_nothing_overlaps
from tests.drawing.test_kit import copied, counts, lines_mm
from tests.support.pdf import texts

TURNS = [turn for row in TURN_TABLE.values() for turn in row if turn.angle and not turn.is_break]


def pages(*choices):
    return texts(pdf(kit(Pack(*choices), "irim"), "kit"))


@pytest.mark.parametrize(
    ("size", "preset", "pairs", "total"),
    [
        ("A4", "standard", 1, 3),
        ("A4", "standard", 13, 31),
        ("A4", "wide", 5, 15),
        ("A5", "standard", 2, 8),
        ("A3", "wide", 5, 12),
    ],
)
def test_each_pair_gets_two_dolls_a_card_and_a_set_of_templates(size, preset, pairs, total):
    found = pages(size, preset, pairs)
    assert len(found) == total
    assert counts(found, "Player 1:", "Player 2:", "Irim: the rules", "5x30- straight") == [pairs] * 4


def test_with_nothing_chosen_there_is_room_for_four():
    sky, _, templates, dolls = pages()
    assert "pilot 2 of 2" in sky and "pilot 3 of 3" in sky
    assert dolls.count("altitude") == dolls.count("1–2: frame") == 4
    for turn in ("1x30", "1x60!!", "2x30", "2x60!", "2x90!", "3x30", "3x60-", "3x90-!!", "4x30", "4x60-!", "5x30-"):
        assert templates.count(turn) == 3


def test_the_card_is_enough_to_play_from():
    card = pages("A4", "standard", 1)[1]
    rules = ["3 3S0 3x30 3x60- 3x90-!!", "a11ce", "The turn table is ours", "The templates", "You need a die"]
    rules += ["Move, settle strain, fire", "never collide", "take the nearest", "speed 3", "after 40 turns"]
    assert [rule for rule in rules if rule not in card] == []


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("size", ["A5", "A4"])
def test_nothing_overlaps(language, size):
    use_language(language)
    assert_nothing_overlaps(pdf(kit(Pack(size, pairs=1), "irim"), "kit"))


def test_on_a_copy_the_dolls_circles_are_5_mm_and_the_gauges_boxes_no_smaller():
    sheet = copied(Pack(pairs=1), game="irim")
    rims = lines_mm(sheet[520:760, 2555])  # Down the frame's three.
    assert rims[1::2] - rims[::2] == pytest.approx([5] * 3, abs=0.15)
    sides = lines_mm(sheet[1845, 260:1040])  # Along the strain's ten, the narrowest.
    assert len(sides) == 20 and min(sides[1::2] - sides[::2]) > 5


def test_on_a_copy_each_template_has_its_turn_and_a_handle_and_the_arc_its_45_degrees():
    page = copied(Pack(pairs=1), 2, "irim")
    for place, turn in enumerate(TURNS):
        x, y = 2.5 + 4.2 * (place % 6), 6.2 + (2.9, 11.8)[place // 6]
        for across, down in turn.path_from(Pose(x, y, 0)):
            assert page[round(50 * down), round(50 * across)]
        left, right = lines_mm(page[round(50 * (y + 2.8)), round(50 * x) : round(50 * x) + 205])
        assert right - left > 15
    left, right = lines_mm(page[round(50 * (21.2 - 9.6)), 1380:2000])[[0, -1]]
    assert math.degrees(2 * math.atan((right - left) / 2 / 48)) == pytest.approx(45, abs=0.5)
    bands = 106 - 30 - lines_mm(page[300:1060, 1685])
    assert all(np.abs(bands - reach).min() < 0.2 for reach in (25, 50, 75))
