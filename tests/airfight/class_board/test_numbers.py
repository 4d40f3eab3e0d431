import itertools
import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samoloty.airfight.drawing.class_board.panel import stacked
from samoloty.airfight.rules.class_board.board import Board, Boards
from samoloty.airfight.rules.class_board.guesses import Round, fresh_flight
from samoloty.airfight.rules.class_board.tallies import COLUMNS, Tally, pooled, running, tosses
from samoloty.airfight.rules.flight import triangle
from samoloty.airfight.words.class_board import BadNumber, doubt, percent, read_count, read_guess
from samoloty.airfight.words.tallies import tables
from samoloty.core.lines import length_of
from samoloty.drawing.pen import box_around

PAIRS = (Tally(6, 2, 1, 3, 2, 1, 1, 7, 3), Tally(3, 1, 2, 6, 1, 1, 2, 4, 6))


@pytest.mark.parametrize(("text", "value"), [("4,5", 4.5), ("4.5", 4.5), ("5,", 5), (",5", 0.5), ("3,25", 3.25)])
def test_a_guess_takes_a_comma_or_a_point(text, value):
    assert read_guess(text) == value


@pytest.mark.parametrize(
    ("read", "text", "said"),
    [
        *((read_guess, text, "is not a number") for text in ("abc", "4,5,6", "nan", "1e1", ",", "²", "1_0")),
        *((read_guess, text, "from 0.1 to 20") for text in ("0", "-3", "45", "9" * 5000)),
        *((read_count, text, "whole number from 0 to 99") for text in ("2,5", "-1", "100", "9" * 5000)),
    ],
    ids=lambda value: str(value)[:10] if isinstance(value, str) else "",
)
def test_a_bad_number_is_refused_in_one_short_sentence(read, text, said):
    with pytest.raises(BadNumber, match=said) as refusal:
        read(text)
    assert len(str(refusal.value)) < 70


@given(st.text() | st.text("0123456789,.-"))
def test_any_text_is_a_guess_in_range_or_a_refusal(text):
    try:
        assert 0.1 <= read_guess(text) <= 20
    except BadNumber as refusal:
        assert str(refusal)


def test_the_counts_are_pooled_and_not_the_pairs_shares():
    sums = pooled(PAIRS)
    assert sums == ((9, 12), (3, 12), (8, 16), (5, 8), (11, 20))
    assert sums.if_independent == 0.75 and percent(sums.either_gun.value) == "63%"
    assert running(tosses([*PAIRS, Tally(heads=3), Tally(heads=0, tails=0)])) == [(7, 10), (11, 20)]
    assert pooled([]).if_independent is None and sum(len(columns) for _, columns in tables()) == COLUMNS


@pytest.mark.parametrize(
    ("tally", "said"),
    [
        (PAIRS[0], ""),
        (Tally(both_hit=3, heads=4), ""),
        (Tally(1, 5, 1, 5, 2), "Pair 3: more hits from both guns (4) than hits in all (2)."),
        (Tally(5, 1, 5, 0, 0, 0, 1), "Pair 3: more misses from both guns (2) than misses in all (1)."),
        (Tally(heads=12), "Pair 3: heads and tails add up to 12, not 10."),
        (Tally(heads=4, tails=5), "Pair 3: heads and tails add up to 9, not 10."),
    ],
)
def test_counts_that_cannot_all_be_right_are_named(tally, said):
    assert doubt(2, tally) == said


@given(st.integers())
def test_a_fresh_flight_is_as_long_as_it_says_and_fits_its_eight_squares(seed):
    flight = fresh_flight(random.Random(seed))
    box = box_around([*flight.points, *triangle(flight.nose)])
    assert length_of(flight.points) == pytest.approx(Round(flight).truth, abs=0.01)
    assert max(box.width(), box.height()) < 7.2


def test_guesses_equally_far_to_either_side_are_both_nearest():
    played = Round(fresh_flight(random.Random(1)))
    low, high = round(played.truth - 0.1, 1), round(played.truth + 0.1, 1)
    assert Round(played.flight, (high, 9, low, low)).nearest == [low, high]


@given(st.lists(st.floats(0, 3), max_size=40))
def test_dots_keep_their_place_and_their_room_and_a_few_never_overlap(xs):
    dots = stacked(xs, 10, 7, 0.3)
    assert [x for x, _ in dots] == xs and all(3.29 < y < 9.7 for _, y in dots)
    assert len(xs) > 10 or all(math.dist(*two) > 0.599 for two in itertools.combinations(dots, 2))


def test_bringing_back_loses_neither_the_old_counts_nor_the_new():
    old, new = Board(tallies=PAIRS), Board().with_count(0, 0, 5)
    cleared = Boards(old).clearing("tallies")
    assert cleared.shown == Board()
    assert Boards(new, cleared.cleared).restoring("tallies") == Boards(old, new)
