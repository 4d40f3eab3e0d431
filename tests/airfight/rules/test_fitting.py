"""The referee's mathematics, against answers that are known exactly. Its tuned weights are left free."""

import math
from itertools import product

import numpy as np
import pytest
from shapely import LineString

from samoloty.airfight.rules import fitting, last_heading
from samoloty.airfight.rules.flight import Course, Limits
from samoloty.airfight.rules.stroke import cleaned, lengths_along, marks_of
from samoloty.core.geometry import Pose
from tests.airfight.rules.test_referee import START, judge
from tests.support.strokes import arc

ORIGIN = Pose(0, 0, 0)
ALONG, JOINTS = np.linspace(0, 5, 501), np.array([1.0, 2.5])


def test_the_best_turns_within_the_limits_are_found_from_any_first_guess():
    rng = np.random.default_rng(1)
    for _ in range(150):
        slopes = rng.normal(size=(7, 5))
        normal, goal, guess = slopes.T @ slopes, rng.normal(size=5) * 2, rng.choice([-0.2, 0.1, 0.5], 5)
        best = fitting._bounded_minimum(normal, goal, guess, -0.2, 0.5)
        assert np.clip(best + goal - normal @ best, -0.2, 0.5) == pytest.approx(best, abs=1e-8)  # No way down is left.


def test_one_step_of_fitting_all_but_recovers_a_steady_turn():
    turns = np.full(12, 0.15)
    track = fitting._Track(fitting._traced(turns, 0.5)[0], np.ones(12), np.ones(12), 0.5, -1, 1)
    assert fitting._improved(turns + 0.001 * np.cos(np.arange(12)), track) == pytest.approx(turns, abs=2e-5)


def test_marks_are_unrolled_along_the_flight_but_not_those_that_rest_slip_back_or_run_on():
    marks = np.array([0.01, 0.5 + 0.1j, 0.51, 0.3, 1.2 - 0.1j, 2.1, 3.5])
    along, drift = fitting._unrolled(marks, np.zeros(4), 0.5)
    assert (along, drift) == (pytest.approx([0, 0.5, 1.2, 2.1]), pytest.approx([0, 0.1, -0.1, 0]))


def test_marks_on_a_steady_turn_unroll_to_a_parabola():
    turns = np.full(4, 0.5)
    ends, directions = fitting._traced(turns, 1)
    along, drift = fitting._unrolled(np.array([0, *(ends - directions / 2), ends[-1]]), turns, 1)
    assert along == pytest.approx([0, 0.5, 1.5, 2.5, 3.5, 4])
    assert drift == pytest.approx(0.5 * along**2 / 2, abs=0.07)


def test_the_first_guess_follows_the_stroke_and_its_last_piece_is_trusted_least():
    track = fitting._track(LineString(arc(ORIGIN, 3, 60)), ORIGIN, Limits(6, 6, 6), 3)
    assert track.trust.tolist() == [1] * (len(track.trust) - 1) + [fitting._LIFT]
    assert np.cumsum(fitting._pursuit(track)) == pytest.approx(np.angle(np.diff(track.targets, prepend=0)))


def test_of_a_stroke_shorter_than_a_piece_only_the_first_piece_is_trusted():
    trust = fitting._track(LineString(arc(ORIGIN, 0.1)), ORIGIN, Limits(6, 6, 6), 1).trust
    assert np.flatnonzero(trust).tolist() == [0]


def test_every_bend_starts_from_the_nose_and_its_heading_is_the_slope_of_its_drift():
    drifts, headings = last_heading._drifts(ALONG, JOINTS), last_heading._headings(ALONG, JOINTS)
    assert not drifts[0].any() and not headings[:, 0].any()
    assert np.gradient(drifts, ALONG, axis=0, edge_order=2) == pytest.approx(headings, abs=0.005)


def test_the_simple_flights_are_one_two_or_three_arcs_or_a_weave_and_each_kind_is_as_likely():
    flights, odds = last_heading._simple_flights(5)
    weaves = len(last_heading._WEAVES)
    arcs = [[1, 0, 0], *([1, joint, 0] for joint in range(2, 7)), [1, 2, 5], [1, 2, 6], [1, 3, 6]]
    assert flights.tolist() == arcs + [[1, 7 + weave, 7 + weaves + weave] for weave in range(weaves)]
    assert np.add.reduceat(odds, [0, 1, 6, 9]) == pytest.approx([1, 1, 1, 1])


def test_a_hands_wobble_is_alike_all_along_the_stroke_and_only_the_landing_is_looser():
    along = np.arange(5) * last_heading._WOBBLE_LENGTH
    rest = last_heading._hand(along) - last_heading._ASKEW**2 * np.outer(along, along) - last_heading._ASIDE**2
    wobble = [[last_heading._WOBBLE**2 * math.exp(-((i - j) ** 2) / 2) for i in range(5)] for j in range(5)]
    assert rest - wobble == pytest.approx(np.diag([1 + last_heading._LANDING**2, 1, 1, 1, 1]))


def test_a_flights_evidence_is_the_log_likelihood_of_the_marks_over_all_sizes_of_its_bends():
    rows = np.random.default_rng(2).normal(size=(8, 4))
    bends, drift = rows[:, :3], rows[:, 3]
    spread = np.eye(8) + bends @ bends.T
    _, evidence = last_heading._fitted(np.array([rows.T @ rows]), np.array([[0, 1, 2]]))
    assert evidence.item() == pytest.approx(
        -(drift @ np.linalg.solve(spread, drift) + np.linalg.slogdet(spread)[1]) / 2
    )


def test_a_cut_is_as_likely_as_a_hook_times_the_odds_of_each_mark_that_it_drops():
    errors = np.array([0.2, 0.3, 0.5]) * last_heading._HOOK_SCATTER / math.sqrt(math.tau)
    odds = np.exp(last_heading._hook_evidence(errors))
    assert odds == pytest.approx([*(last_heading._HOOK_ODDS * np.array([0.03, 0.15, 0.5])), 1])


@pytest.mark.parametrize("scatter", [0, 0.05])
def test_a_strokes_noise_is_what_no_bend_explains(scatter):
    rng = np.random.default_rng(3)
    bends = rng.normal(size=(200, 3))
    drift = bends @ [1, -2, 3] + scatter * (-1) ** np.arange(200)
    noise = last_heading._noise(np.column_stack((bends, drift)))
    assert noise == pytest.approx(math.hypot(scatter, last_heading._LEAST_NOISE), rel=0.04)


def test_a_dot_is_flown_as_the_least_flight_straight_on():
    assert judge([START.point]).course == Course(1, (0,))


@pytest.mark.parametrize(("length", "side"), list(product((0.2, 0.45, 0.7), (-1, 1))))
def test_even_the_shortest_stroke_points_somewhere(length, side):
    assert 5 < side * judge(arc(Pose(*START.point, START.heading + 20 * side), length)).course.turn <= 30


@pytest.mark.parametrize("point", [(math.nan, 15), (20, math.inf), (1e7, 15), (20, 1e7)])
def test_a_point_that_is_no_place_is_passed_over(point):
    stroke = arc(START, 5, 60)
    assert judge([*stroke[:20], point, *stroke[20:]]) == judge(stroke)


def test_points_close_together_are_one_mark_at_their_middle():
    assert marks_of([(0, 0), (0.04, -1), (-0.04, -1), (0, -2)], ORIGIN).tolist() == [[0, 0], [0, -1], [0, -2]]


def test_a_wide_gap_between_points_is_a_straight_line_of_marks():
    assert marks_of([(0, 0), (0, -4)], ORIGIN).tolist() == [[0, -y] for y in range(5)]


@pytest.mark.parametrize(
    ("begun", "joined"),
    [((0, 0), 0.375), ((0.5, 0), 0.875), ((0, -0.5), 0.5), ((0, 0.5), 0.625), ((0.25, 0.75), 1), ((1.5, 0), 1.375)],
)
def test_a_stroke_begun_beside_or_behind_the_nose_gets_room_to_join_the_planes_line(begun, joined):
    x, y = begun
    marks = marks_of([(x, y - step / 8) for step in range(40)], ORIGIN)
    assert next(mark for mark in marks[1:].tolist() if mark[0] == x) == [x, -joined]


def test_a_stroke_that_never_gets_clear_of_the_nose_runs_straight_to_its_end():
    assert marks_of([(0, 0), (0.15, 0), (0, -0.15), (0, -0.3)], ORIGIN).tolist() == [[0, 0], [0, -0.3]]


def test_cleaning_cuts_off_a_hook_and_leaves_points_a_tenth_of_a_square_apart():
    line = cleaned(np.array([(0, 0), (0.2, -1.8), (0, -2.05)]))
    assert (line[:, 0], lengths_along(line)) == (pytest.approx([0] * 22), pytest.approx(np.linspace(0, 2.05, 22)))
    assert not cleaned(np.array([(0, 0), (0.1, -0.1), (0, -0.3)]))[:, 0].any()
