import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shapely import Point, Polygon

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.flight import Course, Limits, fly, reach, triangle, turning_radius
from samoloty.airfight.rules.model import Cause
from samoloty.airfight.rules.orders import EndTurn, Fire, Fly, Slide
from samoloty.core.geometry import Pose
from samoloty.core.lines import length_of
from samoloty.core.paper import Paper
from samoloty.core.rules import Refused
from tests.airfight.duels import act, dogfight, duel


def refusal(match, order, seat=None):
    with pytest.raises(Refused) as refused:
        match.give(match.state.seat if seat is None else seat, order)
    return refused.value.reason


def test_the_crosses_lie_9_squares_from_the_short_sides_and_6_out_of_line():
    assert [plane.nose for plane in duel().state.planes] == [Pose(9, 12, 90), Pose(33, 18, 270)]
    upright = duel(paper=Paper("A3", landscape=False)).state.planes
    assert [plane.nose for plane in upright] == [Pose(27, 75, 0), Pose(33, 9, 180)]


def test_player_1_starts_unless_they_toss_for_it():
    assert {duel(seed).state.seat for seed in range(20)} == {0}
    assert {duel(seed, toss_for_start=True).state.seat for seed in range(20)} == {0, 1}


def test_a_doll_slides_along_its_side_until_its_first_flight():
    match = act(duel(), Slide(20))
    assert match.state.plane.cross == match.state.plane.nose == Pose(9, 20, 90)
    assert refusal(match, Slide(1)) == "off_the_page"
    assert refusal(act(match, Fly(Course(3, (0,)))), Slide(12)) == "already_airborne"


def test_the_triangle_stands_on_the_flights_end_and_the_next_flight_starts_at_its_nose():
    match = act(duel(), Fly(Course(6, (0,))))
    assert triangle(match.state.plane.nose) == tuple(map(pytest.approx, [(16, 12), (15, 11.7), (15, 12.3)]))
    act(match, EndTurn(), Fly(Course(1, (0,))), EndTurn(), Fly(Course(2, (0,))))
    assert match.record.steps[-1].events[0].flight.points[0] == (16, 12)


def test_a_player_flies_once_a_turn_and_players_alternate():
    match = duel()
    assert refusal(match, EndTurn()) == "fly_first"
    assert refusal(match, Fly(Course(2, (0,))), seat=1) == "not_your_turn"
    assert refusal(act(match, Fly(Course(2, (0,)))), Fly(Course(2, (0,)))) == "already_flown"
    assert act(match, EndTurn()).awaited == (1,)


def test_a_flight_is_at_most_the_speed_and_at_least_1_square():
    match = dogfight({"engine": 5, "lost_speed": 1}, flown=False)
    assert refusal(match, Fly(Course(4.01, (0,)))) == "too_long"
    assert refusal(match, Fly(Course(0.99, (0,)))) == "too_short"
    assert act(match, Fly(Course(4, (0,)))).state.flown


def test_at_full_speed_a_flight_is_exactly_the_speed():
    assert refusal(duel(full_speed=True), Fly(Course(5.9, (0,)))) == "too_short"


@pytest.mark.parametrize(("steering", "turn", "radius"), [(6, 180, 1.91), (3, 90, 3.82), (0, 0, math.inf)])
def test_each_hp_of_steering_turns_5_degrees_a_square(steering, turn, radius):
    assert fly(Pose(0, 0, 0), Course(6, (5 * steering,))).end.heading == pytest.approx(turn)
    assert turning_radius(steering) == pytest.approx(radius, abs=0.005)


def test_right_wing_0_and_right_tail_2_turn_10_degrees_right_and_30_left():
    match = dogfight({"right_wing": 0, "right_tail": 2}, flown=False)
    assert refusal(match, Fly(Course(6, (0, 10.1, 0)))) == "too_tight_right"
    assert refusal(match, Fly(Course(6, (-30.1, 0)))) == "too_tight_left"
    assert act(match, Fly(Course(6, (10, -30)))).state.flown


@pytest.mark.parametrize(("y", "length"), [(3, 6), (3, 3), (3, 2), (0.3, 1)])
def test_a_flight_or_triangle_that_touches_the_edge_crashes_there_and_fires_no_more(y, length):
    match = act(dogfight({"nose": Pose(20, y, 0 if y > 1 else 90)}, flown=False), Fly(Course(length, (0,))))
    ending = match.state.ending
    assert (ending.winner, ending.cause, ending.wrecks[0].at[1]) == (1, Cause.EDGE, pytest.approx(0, abs=1e-6))
    assert refusal(match, Fire(Zone.LEFT_GUN, 0)) == "over"


def test_a_hair_from_the_edge_is_no_crash():
    assert act(dogfight({"nose": Pose(20, 3, 0)}, flown=False), Fly(Course(1.99, (0,)))).awaited


@given(st.integers(1, 6), st.integers(0, 6), st.integers(0, 6), st.floats(-1, 1), st.floats(0.2, 1))
def test_every_steady_turn_is_as_long_as_ordered_and_ends_in_the_fan(speed, left, right, bend, share):
    start, length = Pose(5, 5, 30), speed * share
    flight = fly(start, Course(length, (5 * bend * (right if bend > 0 else left),)))
    assert length_of(flight.points) == pytest.approx(length, rel=0.002)
    assert Polygon(reach(start, Limits(speed, left, right))).distance(Point(flight.end.point)) < 0.02


def test_the_fan_is_no_wider_than_the_tightest_turns_and_no_longer_than_the_speed():
    fan = Polygon(reach(Pose(0, 0, 0), Limits(6, 3, 6))).buffer(0)
    assert (fan.bounds, fan.area) == (
        pytest.approx((-3.82, -6, 4.91, 0), abs=0.01),
        pytest.approx(9 * math.pi, abs=0.1),
    )


def test_a_flight_is_recorded_in_quarter_squares_and_ends_on_its_exact_heading():
    flight = fly(Pose(0, 0, 0), Course(1, (12.345,)))
    assert (len(flight.points), flight.end.heading) == (5, 12.345)
    assert len(fly(Pose(0, 0, 0), Course(1, (0,) * 4)).points) == 5


def test_a_curve_that_leaves_the_page_ends_on_the_heading_that_it_had_at_the_edge():
    (flew,) = dogfight({"nose": Pose(20, 2, 0)}, flown=False).give(0, Fly(Course(6, (15,)))).events
    assert (flew.flight.length, flew.flight.end.heading) == (pytest.approx(2.1, abs=0.01), pytest.approx(31.6, abs=1))
    assert flew.flight.end.point == flew.flight.points[-1]
