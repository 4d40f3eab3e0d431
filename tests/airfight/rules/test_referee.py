import math
import random
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samoloty.airfight.rules.flight import Course, Limits, fault_of, fly
from samoloty.airfight.rules.referee import judge_stroke
from samoloty.core.geometry import Pose, turn_between
from tests.support.strokes import arc, bends, hook, in_pixels, trembling

START = Pose(20, 15, 37)


def judge(points, speed=6, left=6, right=6, **more):
    return judge_stroke(points, START, speed=speed, left=left, right=right, **more)


def turned(verdict):
    return verdict.course.turn


@pytest.mark.parametrize("turn", [-180, -90, -20, 0, 45, 120, 180])
def test_a_legal_arc_is_flown_as_drawn(turn):
    stroke = arc(START, 6, turn)
    verdict = judge(stroke)
    assert not verdict.faults
    assert math.dist(verdict.flight.end.point, stroke[-1]) < 0.1
    assert turned(verdict) == pytest.approx(turn, abs=3)


def test_an_s_bend_at_the_limit_is_accepted():
    stroke = fly(START, Course(6, (30, -30))).points
    verdict = judge(stroke)
    assert not verdict.faults
    assert math.dist(verdict.flight.end.point, stroke[-1]) < 0.25


@pytest.mark.parametrize("per_square", [20, 100])
@pytest.mark.parametrize(
    ("arcs", "turn"), [([(5, 0), (1, 30)], 30), ([(4, 30), (2, -30)], 60), ([(1.5, 30), (1.5, -30)], 0)]
)
def test_a_last_bend_is_flown_as_drawn(arcs, turn, per_square):
    stroke = in_pixels(bends(START, *arcs), per_square)
    verdict = judge(stroke)
    assert not verdict.faults
    assert turned(verdict) == pytest.approx(turn, abs=5)
    assert math.dist(verdict.flight.end.point, stroke[-1]) < 0.1


def some_arcs(rng, speed=6, left=6, right=6):
    """Two or three legal arcs, each at least a square long."""
    count, hardest = rng.choice((2, 3)), (-5 * left, 5 * right)
    return [(rng.uniform(1, speed / count), rng.choice((*hardest, 0, rng.uniform(*hardest)))) for _ in range(count)]


def degrees_off(stroke, arcs, **limits):
    verdict = judge(stroke, **limits)
    assert not verdict.faults
    return abs(turned(verdict) - sum(length * rate for length, rate in arcs))


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


@pytest.mark.parametrize("step", [0.02, 0.12, 0.3])
@pytest.mark.parametrize(("per_square", "degrees"), [(10, 15), (20, 7), (100, 4)])
def test_legal_flights_end_on_the_heading_drawn_at_any_pixel_size_and_sampling_rate(per_square, degrees, step):
    rng = random.Random(1)
    flights = [some_arcs(rng) for _ in range(60)]
    assert p95(degrees_off(in_pixels(bends(START, *arcs, step=step), per_square), arcs) for arcs in flights) < degrees


def test_a_damaged_plane_ends_on_the_heading_drawn_too():
    rng, errors = random.Random(2), []
    for _ in range(100):
        limits = {"speed": rng.randint(3, 6), "left": rng.randint(0, 6), "right": rng.randint(0, 6)}
        arcs = some_arcs(rng, **limits)
        errors.append(degrees_off(in_pixels(bends(START, *arcs)), arcs, **limits))
    assert p95(errors) < 7


@pytest.mark.parametrize("length", [3, 4.5, 6])
@pytest.mark.parametrize(
    "rate",
    [lambda share: 30 * math.sin(math.tau * share), lambda share: 30 - 60 * share, lambda share: -30 * share],
    ids=["weave", "S", "spiral"],
)
def test_a_smoothly_changing_turn_ends_on_the_heading_drawn(rate, length):
    arcs = [(length / 50, rate((index + 0.5) / 50)) for index in range(50)]
    assert degrees_off(in_pixels(bends(START, *arcs)), arcs) < 12


@pytest.mark.parametrize("size", [0.1, 0.2, 0.3])
def test_a_hook_is_dropped_and_the_bend_before_it_kept(size):
    rng, errors = random.Random(3), []
    for _ in range(100):
        arcs = some_arcs(rng)
        stroke = bends(START, *arcs)
        errors.append(degrees_off(in_pixels(stroke + hook(stroke[-1], rng.uniform(0, 360), size)), arcs))
    assert statistics.median(errors) < 4
    assert p95(errors) < 13


def test_a_tremor_is_not_taken_for_a_last_bend():
    assert p95(degrees_off(in_pixels(trembling(arc(START, 5), seed)), []) for seed in range(60)) < 7


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("samples", [8, 60, 500])
def test_repeating_the_last_point_changes_nothing(samples, seed):
    stroke = in_pixels(trembling(arc(START, 2 + seed / 2, 15 * seed, samples), seed))
    assert judge(stroke) == judge([*stroke, stroke[-1]]) == judge(stroke + stroke[-1:] * 20)


@pytest.mark.parametrize("step", [0.005, 0.05, 0.25])
@pytest.mark.parametrize("arcs", [[(6.4, 0)], [(6.4, 30)], [(3.2, -30), (3.2, 30)], [(5.4, 0), (1, 30)]])
def test_the_length_told_is_the_strokes_own_and_pixel_steps_do_not_add_to_it(arcs, step):
    stroke = bends(START, *arcs, step=step)
    assert judge(stroke).length == pytest.approx(6.4, abs=0.03)
    assert judge(in_pixels(stroke, 20)).length == pytest.approx(6.4, abs=0.05)
    assert judge(in_pixels(stroke, 10)).length == pytest.approx(6.4, abs=0.1)


def test_a_stroke_that_runs_over_ends_on_the_heading_that_it_had_at_the_speed():
    assert turned(judge(bends(START, (2, 0), (2.4, 20)), speed=4)) == pytest.approx(40, abs=3)


@pytest.mark.parametrize(("aside", "faults"), [(0.45, ()), (0.55, ("too_tight_right",)), (-0.55, ("too_tight_left",))])
def test_a_stroke_may_stray_half_a_square_from_the_flight(aside, faults):
    stroke = [START.to_page((aside * (step / 50) ** 2, -step / 10)) for step in range(51)]
    assert judge(stroke, left=0, right=0).faults == faults


def test_a_stroke_that_doubles_back_along_the_flight_has_left_it():
    out = arc(START, 4, samples=40)
    verdict = judge(out + out[:24:-1], left=0, right=0)
    assert verdict.length < 6
    assert verdict.faults


@pytest.mark.parametrize(("length", "faults"), [(6.48, []), (6.52, ["too_long"]), (0.52, []), (0.48, ["too_short"])])
def test_length_has_half_a_square_of_tolerance_and_the_plane_gains_nothing_by_it(length, faults):
    verdict = judge(arc(START, length))
    assert list(verdict.faults) == faults
    assert verdict.flight.length == (6 if length > 6 else 1)


def test_at_full_speed_a_short_stroke_is_too_short_and_its_flight_carries_on():
    verdict = judge(arc(START, 4, 40), least=6)
    assert (verdict.faults, verdict.flight.length) == (("too_short",), 6)
    assert turned(verdict) == pytest.approx(60, abs=4)


@pytest.mark.parametrize(("turn", "fault"), [(150, "too_tight_right"), (-150, "too_tight_left")])
def test_a_turn_too_tight_names_its_side_and_shows_where(turn, fault):
    verdict = judge(arc(START, 6, turn), left=3, right=3)
    assert verdict.faults == (fault,)
    assert abs(turned(verdict)) == pytest.approx(90, abs=6)
    assert math.dist(verdict.stretches[0][0], START.point) > 1.5


def test_only_the_damaged_side_binds():
    assert not judge(arc(START, 6, -150), right=0).faults
    assert judge(arc(START, 6, 40), right=0).faults == ("too_tight_right",)


def test_the_stretch_past_the_speed_is_the_one_marked():
    (stretch,) = judge(arc(START, 8), speed=5).stretches
    assert math.dist(stretch[0], START.point) == pytest.approx(5, abs=0.15)


@pytest.mark.parametrize("heading", range(0, 360, 30))
@pytest.mark.parametrize(("turn", "right", "faults"), [(100, 6, ()), (170, 3, ("too_tight_right",))])
def test_a_hook_on_landing_or_lifting_changes_no_verdict_and_barely_turns_the_plane(heading, turn, right, faults):
    stroke = arc(START, 5.8, turn)
    plain = judge(stroke, right=right)
    for hooked in (hook(stroke[0], heading)[::-1] + stroke, stroke + hook(stroke[-1], heading)):
        verdict = judge(hooked, right=right)
        assert verdict.faults == plain.faults == faults
        assert abs(turn_between(verdict.flight.end.heading, plain.flight.end.heading)) < 8


@pytest.mark.parametrize("samples", [30, 60, 125, 250, 1000])
@pytest.mark.parametrize(("length", "faults"), [(5.5, ()), (6.8, ("too_long",))])
def test_one_curve_in_whole_pixels_at_any_sampling_rate_has_one_verdict_and_length(samples, length, faults):
    verdict = judge(in_pixels(arc(START, length, 110, samples)))
    assert verdict.faults == faults
    assert verdict.length == pytest.approx(length, rel=0.02)


@pytest.mark.parametrize("offset", [(0, -0.9), (0, 0.9), (0.6, 0), (-0.5, 0.5)])
def test_a_stroke_begun_near_the_nose_joins_it(offset):
    begun, end = START.to_page(offset), START.to_page((offset[0], -5.5))
    verdict = judge(arc(Pose(*begun, START.heading), math.dist(begun, end)))
    assert not verdict.faults
    assert verdict.flight.points[0] == START.point
    assert math.dist(verdict.flight.end.point, end) < 0.2


@given(st.integers(1, 6), st.integers(0, 6), st.integers(0, 6), st.floats(-0.9, 0.9), st.integers())
def test_a_trembling_hand_that_means_a_legal_flight_is_accepted(speed, left, right, bend, seed):
    turn = 5 * speed * bend * (right if bend > 0 else left)
    assert not judge(in_pixels(trembling(arc(START, speed, turn), seed)), speed, left, right).faults


def scribble(seed, count):
    rng = random.Random(seed)
    return [(20 + rng.uniform(-4, 4), 15 + rng.uniform(-4, 4)) for _ in range(count)]


@pytest.mark.parametrize(
    "stroke",
    [
        [],
        [START.point],
        [START.point] * 50,
        arc(START, 6, 720),
        arc(Pose(20, 15, 217), 4),
        arc(START, 3) + arc(START, 3)[::-1],
        scribble(1, 100_000),
        [(math.nan, 0), (math.inf, 1), (1e300, -1e300)],
    ],
    ids=["nothing", "dot", "resting", "loops", "backward", "there and back", "scribble", "not numbers"],
)
def test_what_is_no_flight_gets_a_fault_and_a_legal_flight(stroke):
    verdict = judge(stroke)
    assert verdict.faults
    assert fault_of(verdict.course, Limits(6, 6, 6)) is None


def test_100_000_points_of_a_fair_stroke_are_accepted():
    assert not judge(arc(START, 6, 90, 100_000)).faults


@given(st.integers(), st.integers(0, 30), st.integers(1, 6), st.integers(0, 6), st.integers(0, 6), st.booleans())
def test_every_flight_is_legal_whatever_is_drawn(seed, count, speed, left, right, full_speed):
    least = speed if full_speed else 1
    verdict = judge(scribble(seed, count), speed, left, right, least=least)
    assert fault_of(verdict.course, Limits(speed, left, right, least)) is None
    assert verdict.flight == fly(START, verdict.course)


@pytest.mark.parametrize(("back", "faulty"), [(0.7, False), (1, True)])
def test_a_stroke_may_slip_back_a_little_along_the_flight(back, faulty):
    stroke = [START.ahead(step / 10).point for step in (*range(40), *range(40, 39 - round(10 * back), -1))]
    assert bool(judge(stroke, left=0, right=0).faults) is faulty


def test_a_stroke_too_long_and_too_tight_has_both_faults_and_both_stretches():
    verdict = judge(bends(START, (1, 30), (2, -30), (1, 30), (4, 0)), left=0, right=0)
    assert verdict.faults[0] == "too_long" and verdict.faults[1:]
    assert len(verdict.stretches) == 2


def test_the_stretch_marked_begins_a_quarter_square_from_the_flight():
    (stretch,) = judge(arc(START, 5, 40), left=0, right=0).stretches
    assert [START.from_page(stretch[end])[0] for end in (0, -1)] == pytest.approx([0.28, 1.68], abs=0.04)


@pytest.mark.parametrize("heading", [0, 180, 350])
@pytest.mark.parametrize(
    ("first", "then", "sides"),
    [(30, -40, "left right"), (-30, 40, "right left"), (40, -24, "right left"), (40, -16, "right"), (-40, 16, "left")],
)
def test_the_worse_side_is_named_first_and_the_other_if_it_is_half_as_bad(heading, first, then, sides):
    start = Pose(20, 15, heading)
    verdict = judge_stroke(bends(start, (2.5, first), (2.5, then)), start, speed=6, left=0, right=0)
    assert verdict.faults == tuple(f"too_tight_{side}" for side in sides.split())
