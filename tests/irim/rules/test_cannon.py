import pytest
from msgspec.structs import replace

from samoloty.core.geometry import towards
from samoloty.irim.rules.events import Damaged, Fired, LostTrack
from samoloty.irim.rules.model import Altitude, Cause, Component, Ending, Fate, Hits
from samoloty.irim.rules.orders import Fly, Pitch, Throttle
from tests.irim.sorties import WIDE, Turn, ahead, craft


def dice(shooter, enemy, *orders):
    return sum(len(volley.dice) for volley in Turn([shooter, enemy], *orders).of(Fired, 0))


def hit_on(victim, *rolls, **more):
    """The victim, in seat 1, takes one hit for each damage roll."""
    cannon = [6] * len(rolls) + [1] * (3 - len(rolls))
    return Turn([craft(), victim], cannon=cannon, damage=rolls, **more)


@pytest.mark.parametrize(("off_nose", "count"), [(0, 3), (22.5, 3), (-22.5, 3), (22.6, 0), (-22.6, 0), (180, 0)])
def test_the_arc_is_22_and_a_half_degrees_to_each_side_limits_included(off_nose, count):
    assert dice(craft(heading=60), craft(*towards((30, 30), 60 + off_nose, 4), heading=60)) == count


def test_craft_on_the_very_same_spot_neither_collide_nor_fire():
    turn = Turn([craft(), ahead(6, heading=180)])
    assert turn.craft[0].pose.point == pytest.approx(turn.craft[1].pose.point)
    assert (turn.of(Fired), turn.of(Damaged), turn.state.flying) == ([], [], (0, 1))


@pytest.mark.parametrize(("distance", "count"), [(0.1, 3), (5, 3), (5.01, 2), (10, 2), (10.01, 1), (15, 1), (15.01, 0)])
def test_dice_are_3_within_5_and_2_within_10_and_1_within_15(distance, count):
    assert dice(craft(heading=30), craft(*towards((30, 30), 30, distance), heading=30)) == count


def test_two_levels_apart_or_more_is_one_band_worse():
    assert [dice(craft(altitude=Altitude.MIN), ahead(4, altitude=level)) for level in Altitude] == [3, 3, 2, 2, 2]


def test_range_and_altitude_are_measured_after_the_move():
    assert dice(craft(), ahead(6), Fly(Throttle.UP)) == 3
    assert dice(craft(), ahead(4, altitude=Altitude.LOW), Fly(Throttle.UP, Pitch.CLIMB)) == 2


def test_destroyed_guns_roll_one_die_fewer():
    assert [dice(craft(guns=hits), ahead(4)) for hits in range(4)] == [3, 3, 3, 2]
    assert dice(craft(guns=3), ahead(4, altitude=Altitude.MAX)) == 1


def test_at_7_units_2_dice_hit_on_5_and_next_turn_on_3():
    first = Turn([craft(), ahead(7)], cannon=[4, 5], damage=[3])
    assert first.of(Fired) == [Fired(0, 1, 7, needed=5, dice=(4, 5), track=2)]
    second = Turn(first.craft, cannon=[2, 3], damage=[4])
    assert second.of(Fired) == [Fired(0, 1, 7, needed=3, dice=(2, 3), track=4)]
    assert [len(turn.of(Damaged, 1)) for turn in (first, second)] == [1, 1]


def test_from_track_4_every_die_hits():
    (volley,) = Turn([craft(target=1, track=6), ahead(4)], damage=[3, 4, 5]).of(Fired)
    assert (volley.dice, volley.needed, volley.hits) == ((1, 1, 1), 1, 3)


def test_at_12_units_and_two_levels_apart_there_are_no_dice_and_the_track_resets():
    turn = Turn([craft(target=1, track=3), ahead(12, altitude=Altitude.MAX)])
    assert (turn.of(Fired), turn.of(LostTrack)) == ([], [LostTrack(0, 1)])
    assert (turn.first.target, turn.first.track) == (None, 0)


def test_track_grows_by_1_less_from_the_guns_second_hit():
    assert [Turn([craft(guns=hits), ahead(4)]).first.track for hits in range(4)] == [3, 3, 2, 1]
    assert Turn([craft(guns=2), ahead(14)]).first.track == 0


def test_a_craft_keeps_its_target_though_another_is_nearer():
    (volley,) = Turn([craft(target=2, track=1), ahead(4), ahead(9)]).of(Fired, 0)
    assert (volley.target, volley.needed) == (2, 4)


def test_a_craft_that_lost_its_target_takes_the_nearest_with_no_track():
    (volley,) = Turn([craft(target=1, track=3), ahead(-4, x=50), ahead(9), ahead(7)]).of(Fired, 0)
    assert (volley.target, volley.needed, volley.track) == (3, 5, 2)


def test_of_two_equally_near_it_takes_the_earlier_seat():
    left, right = ahead(7, x=29), ahead(7, x=31)
    assert Turn([craft(), left, right]).first.target == Turn([craft(), right, left]).first.target == 1


def test_an_enemy_against_which_no_die_is_left_is_not_a_target():
    assert Turn([craft(), ahead(11, altitude=Altitude.MIN), ahead(14)]).first.target == 2


def test_allies_are_never_targets():
    options = replace(WIDE, sides=("Arkand", " arkand", "Qamar"))
    assert Turn([craft(), ahead(4), ahead(12)], options=options).first.target == 2


def test_all_fire_from_the_state_before_this_turns_damage():
    turn = Turn([craft(frame=2), ahead(10, heading=180, frame=2)], cannon=[6] * 6, damage=[1, 1])
    assert [len(volley.dice) for volley in turn.of(Fired)] == [3, 3]
    assert turn.ending == Ending((), Cause.DESTROYED)


@pytest.mark.parametrize(
    ("die", "component"), list(enumerate(["frame", "frame", "thrusters", "controls", "guns", "cockpit"], 1))
)
def test_a_damage_roll_picks_the_component(die, component):
    assert hit_on(ahead(4), die).craft[1].hits == Hits(**{component: 1})


def test_each_hit_and_each_point_of_overstrain_is_one_roll():
    turn = Turn([craft(), ahead(4, strain=4)], cannon=[5, 4, 6], damage=[3, 4, 5])
    assert [roll.by for roll in turn.of(Damaged)] == [0, 0, None]
    assert turn.craft[1].strain == 3


def test_a_roll_on_a_destroyed_component_moves_to_one_that_is_not():
    moved = [hit_on(ahead(4, guns=3, thrusters=3), 5, redirect=[roll]).of(Damaged)[0] for roll in (1, 2, 3)]
    assert {roll.rolled for roll in moved} == {Component.GUNS}
    assert [roll.component for roll in moved] == [Component.FRAME, Component.CONTROLS, Component.COCKPIT]


def test_a_component_destroyed_earlier_in_the_same_turn_redirects_too():
    assert hit_on(ahead(4, guns=2), 5, 5, redirect=[2]).craft[1].hits == Hits(guns=3, thrusters=1)


def test_the_frames_third_hit_destroys_the_craft_and_its_remaining_rolls_lapse():
    turn = hit_on(ahead(4, frame=1), 1, 2, 6)
    assert (turn.craft[1].fate, turn.craft[1].hits) == (Fate.DESTROYED, Hits(frame=3))
    assert turn.ending == Ending((0,), Cause.DESTROYED)
