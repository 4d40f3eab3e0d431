import math
from itertools import product

import pytest

from samoloty.core.geometry import EPSILON
from samoloty.core.lines import length_of, until_edge
from samoloty.core.paper import Paper
from samoloty.core.rules import Refused
from samoloty.irim.rules import flight
from samoloty.irim.rules.events import Damaged, Flew, Overstrained
from samoloty.irim.rules.manoeuvres import MANOEUVRES
from samoloty.irim.rules.model import SPEEDS, Altitude
from samoloty.irim.rules.orders import Fly, Pitch, Throttle
from samoloty.irim.rules.reasons import Reason
from tests.irim.sorties import alone, craft

OVER = Fly(Throttle.OVER)


def refusal(plane, order):
    with pytest.raises(Refused) as refused:
        alone(plane, order)
    return refused.value.reason


def angles(plane):
    return {order.angle for order in flight.legal_orders(plane)}


@pytest.mark.parametrize(
    ("speed", "turns"),
    [
        (1, "1L60!! 1L30 1S0 1R30 1R60!!"),
        (2, "2L90! 2L60! 2L30 2S0 2R30 2R60! 2R90!"),
        (3, "3L90-!! 3L60- 3L30 3S0 3R30 3R60- 3R90-!!"),
        (4, "2L90!! 4L60-! 4L30 4S0 4R30 4R60-! 2R90!!"),
        (5, "2L90!!! 5L30- 5S0 5R30- 2R90!!!"),
    ],
)
def test_the_turn_table_reads_in_the_games_notation(speed, turns):
    assert [turn.notation for turn in MANOEUVRES[speed].values()] == turns.split()


def test_only_speeds_4_and_5_have_breaks():
    assert [speed for speed in SPEEDS if any(turn.is_break for turn in MANOEUVRES[speed].values())] == [4, 5]


def test_3l60_from_10_20_ends_as_in_the_worked_example():
    after = alone(craft(10, 20), Fly(angle=-60)).first
    assert after.pose.point == pytest.approx((8.568, 17.519), abs=5e-4)
    assert (after.pose.heading, after.speed, after.bank) == (300, 2, 0)


@pytest.mark.parametrize(("speed", "angle"), [(speed, angle) for speed in SPEEDS for angle in MANOEUVRES[speed]])
def test_the_path_is_a_circular_arc_as_long_as_the_leading_number(speed, angle):
    (flew,) = alone(craft(speed=speed), Fly(angle=angle), damage=[6]).of(Flew, 0)
    length = int(flew.manoeuvre.notation[0])
    assert length_of(flew.path) == pytest.approx(length, rel=1e-3)
    if angle:
        radius = length / math.radians(angle)
        assert [math.dist(point, (30 + radius, 30)) for point in flew.path] == pytest.approx(
            [abs(radius)] * len(flew.path), abs=1e-3
        )


@pytest.mark.parametrize(
    ("throttle", "speed", "strain"),
    [(Throttle.DOWN, 2, 0), (Throttle.STEADY, 3, 0), (Throttle.UP, 4, 0), (Throttle.OVER, 5, 1)],
)
def test_throttle_changes_the_speed_before_the_move(throttle, speed, strain):
    after = alone(craft(), Fly(throttle)).first
    assert (after.speed, after.strain, after.pose.y) == (speed, strain, 30 - speed)


@pytest.mark.parametrize(
    ("pitch", "speed", "altitude"),
    [(Pitch.DIVE, 4, Altitude.LOW), (Pitch.STEADY, 3, Altitude.MED), (Pitch.CLIMB, 2, Altitude.HIGH)],
)
def test_pitch_trades_speed_for_altitude(pitch, speed, altitude):
    after = alone(craft(), Fly(pitch=pitch)).first
    assert (after.speed, after.altitude) == (speed, altitude)


def test_the_turns_on_offer_are_those_of_the_speed_after_throttle_and_pitch():
    assert refusal(craft(speed=2), Fly(Throttle.DOWN, angle=90)) is Reason.NO_SUCH_TURN
    assert refusal(craft(speed=4), Fly(pitch=Pitch.DIVE, angle=60)) is Reason.NO_SUCH_TURN
    assert alone(craft(speed=1), Fly(Throttle.UP, angle=90)).of(Flew, 0)[0].manoeuvre.notation == "2R90!"


def test_speed_stays_within_1_to_5_and_altitude_within_min_to_max():
    assert refusal(craft(speed=1), Fly(Throttle.DOWN)) is Reason.TOO_SLOW
    assert refusal(craft(speed=1), Fly(pitch=Pitch.CLIMB)) is Reason.TOO_SLOW
    assert refusal(craft(speed=4), OVER) is Reason.TOO_FAST
    assert refusal(craft(altitude=Altitude.MAX), Fly(pitch=Pitch.CLIMB)) is Reason.TOO_HIGH
    assert refusal(craft(altitude=Altitude.MIN), Fly(pitch=Pitch.DIVE)) is Reason.TOO_LOW


def test_up_and_climb_at_speed_5_is_legal():
    after = alone(craft(speed=5), Fly(Throttle.UP, Pitch.CLIMB)).first
    assert (after.speed, after.altitude) == (5, Altitude.HIGH)


def test_steady_steady_straight_is_legal_in_every_condition():
    for speed, altitude, bank, thrusters, controls in product(SPEEDS, Altitude, (-1, 0, 1), range(4), range(4)):
        plane = craft(speed=speed, altitude=altitude, bank=bank, thrusters=thrusters, controls=controls)
        assert Fly() in flight.legal_orders(plane)


@pytest.mark.parametrize(("speed", "angle"), list(product((2, 3, 4, 5), (-90, 90))))
def test_a_90_degree_turn_or_a_break_banks_the_craft_at_speed_2(speed, angle):
    after = alone(craft(speed=speed), Fly(angle=angle), damage=[6]).first
    assert (after.bank, after.speed) == (angle // 90, 2)


def test_a_banked_craft_makes_no_turn_of_any_size_to_the_other_side():
    assert angles(craft(bank=1)) == {0, 30, 60, 90}
    assert refusal(craft(bank=1), Fly(angle=-30)) is Reason.BANKED_RIGHT
    assert refusal(craft(bank=-1), Fly(angle=30)) is Reason.BANKED_LEFT


def test_straight_flight_or_a_softer_turn_levels_the_craft():
    assert [alone(craft(bank=1), Fly(angle=angle)).first.bank for angle in (0, 30, 60, 90)] == [0, 0, 0, 1]


def test_control_surfaces_lose_90_degrees_at_the_second_hit_and_60_at_the_third():
    assert [max(angles(craft(controls=hits))) for hits in range(4)] == [90, 90, 60, 30]
    assert refusal(craft(speed=5, controls=2), Fly(angle=-90)) is Reason.CONTROLS_IMPAIRED
    assert refusal(craft(controls=3), Fly(angle=-60)) is Reason.CONTROLS_DESTROYED


def test_thrusters_lose_overthrottle_at_the_second_hit_and_up_at_the_third():
    offered = [{order.throttle for order in flight.legal_orders(craft(thrusters=hits))} for hits in range(4)]
    assert offered[0] == offered[1] == set(Throttle)
    assert offered[2:] == [set(Throttle) - {Throttle.OVER}, {Throttle.DOWN, Throttle.STEADY}]
    assert refusal(craft(thrusters=2), OVER) is Reason.THRUSTERS_IMPAIRED
    assert refusal(craft(thrusters=3), Fly(Throttle.UP)) is Reason.THRUSTERS_DESTROYED


def test_overthrottle_and_a_break_cost_4_strain_and_2_damage_rolls():
    turn = alone(craft(), Fly(Throttle.OVER, angle=90), damage=[3, 4])
    assert (turn.first.speed, turn.first.bank, turn.first.strain) == (2, 1, 4)
    assert turn.of(Overstrained) == [Overstrained(0, 4, 2)]
    assert [roll.by for roll in turn.of(Damaged)] == [None, None]


def test_strain_3_with_no_gain_falls_to_2_and_does_no_damage():
    turn = alone(craft(strain=3), Fly())
    assert (turn.first.strain, turn.of(Damaged), turn.of(Overstrained)) == (2, [], [])


def test_strain_is_shed_only_without_a_gain_and_never_below_0():
    assert alone(craft(strain=1), OVER).first.strain == 2
    assert alone(craft(), Fly()).first.strain == 0


def test_strain_still_above_the_cap_does_damage_again():
    turn = alone(craft(strain=4), Fly(), damage=[5])
    assert (turn.first.strain, len(turn.of(Damaged))) == (3, 1)


def test_the_cockpits_second_hit_doubles_strain_and_its_third_adds_1_that_is_not_doubled():
    assert [alone(craft(cockpit=hits), OVER, damage=[5]).first.strain for hits in range(4)] == [1, 1, 2, 3]


def test_a_destroyed_cockpits_strain_is_a_gain_so_none_is_shed():
    assert alone(craft(cockpit=3, strain=1), Fly()).first.strain == 2


def test_the_cap_is_1_if_the_frame_had_two_hits_before_this_turn():
    assert alone(craft(frame=2, strain=1), OVER, damage=[5]).of(Overstrained) == [Overstrained(0, 2, 1)]
    turn = alone(craft(frame=1, strain=2), OVER, damage=[1])
    assert (turn.first.hits.frame, len(turn.of(Damaged))) == (2, 1)


def test_a_line_along_the_very_edge_leaves_the_page_at_its_corner():
    assert until_edge(Paper("A3"), [(83.0, -1e-12), (85.0, -1e-12)], -EPSILON)[-1] == (84, 0)
