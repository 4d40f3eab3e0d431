import pytest
from hypothesis import given
from hypothesis import strategies as st

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.gunnery import DOT_DISTANCE, aim, gun_at, ready_guns
from samoloty.airfight.rules.orders import EndTurn, Fire, Fly, Settle
from samoloty.airfight.rules.zones import crossing_at, zones_on_line
from samoloty.core.geometry import Pose, towards
from samoloty.core.rules import Refused
from tests.airfight.duels import act, dogfight, duel
from tests.airfight.rules.test_flight import refusal

LEFT, RIGHT = Zone.LEFT_GUN, Zone.RIGHT_GUN
NOSE = Pose(20, 15, 90)


@pytest.mark.parametrize("nose", [Pose(0, 0, 0), Pose(17.3, 9.1, 123.4), Pose(5, 20, 270)])
@pytest.mark.parametrize(
    ("through", "bearing", "zones"),
    [
        ((-0.21, 0.70), 113, "fuel"),
        ((0.01, 0), 180, "propeller engine crew fuel right_tail"),
        ((0.01, 1), 0, "right_tail fuel crew engine propeller"),
        ((-0.27, 1), 0, "left_wing"),
        ((0.12, 1), 0, "right_gun"),
        ((0, 0.2), 90, "oil engine"),
        ((0, 0.4), 90, "left_wing left_gun crew right_gun right_wing"),
        ((0, 0.9), 270, "right_tail left_tail"),
        ((0, 1), 0, "left_tail right_tail fuel crew engine propeller"),  # A tie: left before right.
        ((0.3, 1), 0, "right_wing"),  # Grazing a corner.
        ((0.301, 1), 0, ""),
    ],
)
def test_the_line_is_carried_over_to_the_doll(nose, through, bearing, zones):
    gun = nose.to_page(towards(through, bearing, -7))
    assert list(zones_on_line(nose, gun, (nose.heading + bearing) % 360)) == zones.split()


def test_a_line_is_not_ruled_backwards():
    assert not zones_on_line(Pose(0, 0, 0), (0, 5), 180)


@given(st.floats(0, 360), st.floats(0, 1))
def test_every_hit_crosses_some_zone(bearing, share):
    crossing = crossing_at(bearing, share)
    assert crossing.zones
    assert not set(crossing.zones) & set(crossing.near)


def test_the_guns_are_the_base_corners():
    assert gun_at(NOSE, LEFT) == pytest.approx((19, 14.7))
    assert gun_at(NOSE, RIGHT) == pytest.approx((19, 15.3))


@pytest.mark.parametrize(("off", "distance"), [(44.9, DOT_DISTANCE), (45, 1), (-45, 1), (0, 0.5), (10, 1.5)])
def test_a_dot_in_the_sector_gives_its_bearing(off, distance):
    assert aim(NOSE, LEFT, towards((19, 14.7), 90 + off, distance)) == pytest.approx(90 + off)


@pytest.mark.parametrize(
    ("off", "distance", "reason"), [(45.1, 1, "outside_sector"), (0, 0.49, "dot_too_near"), (0, 1.51, "dot_too_far")]
)
def test_a_dot_anywhere_else_says_why(off, distance, reason):
    with pytest.raises(Refused) as refused:
        aim(NOSE, LEFT, towards((19, 14.7), 90 + off, distance))
    assert (refused.value.reason, refused.value.amount) == (reason, pytest.approx(off or distance))


def test_a_miss_costs_1_hp_is_ruled_to_the_edge_and_says_by_how_much():
    match = act(dogfight(enemy={"nose": Pose(24, 15.7, 0)}), Fire(LEFT, 90))
    (shot,) = match.record.steps[-1].events
    assert (shot.end, shot.missed_by) == ((42, 14.7), pytest.approx(1))
    assert (match.state.plane.hp.left_gun, match.state.hit) == (11, None)


def test_each_gun_fires_at_most_once_within_its_sector_while_it_has_hp():
    match = dogfight({"right_gun": 0})
    assert refusal(match, Fire(LEFT, 135.1)) == "outside_sector"
    assert refusal(match, Fire(RIGHT, 90)) == "gun_empty"
    assert refusal(act(match, Fire(LEFT, 50)), Fire(LEFT, 50)) == "gun_spent"


def test_by_default_the_flight_comes_first():
    assert refusal(dogfight(flown=False), Fire(LEFT, 90)) == "fly_first"


def test_with_either_order_the_shots_come_all_before_the_flight_or_all_after():
    before = act(dogfight(flown=False, either_order=True), Fire(LEFT, 50), Fly(Course(2, (0,))))
    assert refusal(before, Fire(RIGHT, 90)) == "gun_spent"
    after = act(dogfight(flown=False, either_order=True), Fly(Course(1, (0,))), Fire(LEFT, 50), Fire(RIGHT, 130))
    assert after.state.unfired == ()


def test_a_plane_that_has_not_flown_neither_fires_nor_is_hit():
    assert refusal(duel(either_order=True), Fire(LEFT, 90)) == "not_airborne"
    match = act(dogfight(enemy={"airborne": False}), Fire(LEFT, 90))
    assert match.state.hit is None


def test_a_hit_waits_to_be_settled():
    match = act(dogfight(), Fire(LEFT, 90))
    assert refusal(match, EndTurn()) == refusal(match, Fire(RIGHT, 90)) == "settle_hit_first"
    assert refusal(match, Settle(None)) == "out_of_order"


def test_the_suggestion_is_the_first_zone_with_hp_left():
    state = act(dogfight(enemy={"left_wing": 0, "left_gun": 0}), Fire(LEFT, 90)).state
    assert state.hit.crossing.suggestion(state.enemy.hp) is Zone.CREW


def test_with_no_hp_on_the_line_the_hit_does_no_harm():
    match = act(dogfight(enemy={"nose": Pose(24, 14, 0), "fuel": 0}), Fire(LEFT, 90))
    before = match.state.enemy
    assert match.state.hit.crossing.suggestion(before.hp) is None
    assert act(match, Settle(None)).state.enemy == before


def test_a_gun_is_ready_while_it_has_hp_and_has_not_fired():
    match = dogfight({"right_gun": 0})
    assert ready_guns(match.record.options, match.state) == [LEFT]
    assert ready_guns(match.record.options, act(match, Fire(LEFT, 50)).state) == []


def test_a_bearing_is_recorded_from_0_to_360():
    assert dogfight({"nose": Pose(20, 15, 0)}).give(0, Fire(LEFT, -10)).events[0].line.heading == 350


def test_the_zones_near_a_line_are_those_within_a_quarter_square_the_nearest_first():
    near = [crossing_at(0, (2.5 + x) / 5).near for x in (0.44, 0.46)]
    assert [sorted(zones) for zones in near] == [["crew", "engine", "propeller", "right_gun"], ["right_gun"]]
    assert near[0][0] is RIGHT
