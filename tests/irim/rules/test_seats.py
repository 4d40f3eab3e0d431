"""The rules hold in every seat."""

import math

import pytest
from msgspec.structs import astuple, replace

from samoloty.core.dice import Dice
from samoloty.core.geometry import Pose
from samoloty.core.paper import Paper
from samoloty.core.rules import Outcome, Refused
from samoloty.irim import rules
from samoloty.irim.rules import flight, setup
from samoloty.irim.rules.events import Damaged, Fired, Flew, LostTrack, Overruled, Overstrained
from samoloty.irim.rules.model import Altitude, Component, Fate, Hits, State
from samoloty.irim.rules.orders import AgreeDraw, Fly, Overrule, Pitch, Resign, Throttle
from tests.irim.sorties import WIDE, Scripted, Turn, ahead, craft, new_match

any_seat = pytest.mark.parametrize("seat", range(4))
any_two_seats = pytest.mark.parametrize(("seat", "other"), [(0, 3), (1, 0), (2, 1), (3, 2)])
GAUGES = Hits(frame=2, guns=3), 5, Altitude.MIN, -1, 4


def fleet(placed):
    """Four craft. Those not placed in a seat fly abreast, far from the fight."""
    return tuple(placed.get(seat, craft(60 + 6 * seat, 55)) for seat in range(4))


def match_of(placed):
    match = new_match(4, options=WIDE)
    match.record = replace(match.record, start=State(fleet(placed)))
    return match


def refusal(match, seat, order):
    with pytest.raises(Refused) as refused:
        match.give(seat, order)
    return refused.value.reason


@any_seat
def test_an_order_is_checked_against_the_pilots_own_craft_and_flown_by_it(seat):
    match, order = match_of({seat: craft(bank=1)}), Fly(Throttle.UP, Pitch.CLIMB, 30)
    assert refusal(match, seat, Fly(angle=-30)) == "banked_right"
    *_, step = (match.give(each, order if each == seat else Fly(angle=-30)) for each in range(4))
    flew = step.events[seat]
    assert astuple(flew) == (seat, Throttle.UP, Pitch.CLIMB, flew.manoeuvre, flew.path, False)
    assert [plane.pose.heading for plane in step.state.craft] == [30 if each == seat else 330 for each in range(4)]


@any_two_seats
def test_a_volley_and_its_damage_name_the_shooter_and_the_target(seat, other):
    turn = Turn(fleet({seat: craft(), other: ahead(7.125, guns=1, strain=4)}), cannon=[6, 1], damage=[5, 3])
    assert turn.events[4:] == (
        Fired(seat, other, 7.125, needed=5, dice=(6, 1), track=2),
        Damaged(other, seat, 5, Component.GUNS, Component.GUNS, hits=2),
        Overstrained(other, 3, 2),
        Damaged(other, None, 3, Component.THRUSTERS, Component.THRUSTERS, hits=1),
    )
    assert (turn.craft[seat].target, turn.craft[other].hits) == (other, Hits(guns=2, thrusters=1))


@any_two_seats
def test_a_track_is_told_as_lost_only_if_there_was_one_and_its_target_got_away(seat, other):
    def lost(track, distance):
        return Turn(fleet({seat: craft(target=other, track=track), other: ahead(distance)})).of(LostTrack)

    assert (lost(1, 16), lost(0, 16), lost(1, 14)) == ([LostTrack(seat, other)], [], [])


@any_two_seats
def test_a_craft_that_is_out_neither_holds_a_track_nor_is_tracked(seat, other):
    state = (
        match_of({seat: craft(target=other, track=2), other: craft(target=seat, track=3)}).give(seat, Resign()).state
    )
    assert [(plane.target, plane.track) for plane in state.craft] == [(None, 0)] * 4
    assert (state.craft[seat].fate, len(state.flying)) == (Fate.RESIGNED, 3)


@any_seat
def test_a_craft_that_withdraws_stays_where_it_crossed_the_edge(seat):
    turn = Turn(fleet({seat: craft(y=2, heading=0)}), *[Fly(angle=30)] * 4)
    assert [flew.withdrew for flew in turn.of(Flew)] == [each == seat for each in range(4)]
    assert astuple(turn.craft[seat].pose) == pytest.approx((30.36, 0, 22.5), abs=0.01)


def test_a_craft_that_grazes_one_edge_withdraws_only_where_it_crosses_another():
    grazing = craft(82, 9 / math.pi * (1 - math.cos(math.pi / 6)), 60)
    assert Turn(fleet({1: grazing}), Fly(), Fly(angle=60)).craft[1].pose.point == pytest.approx((84, 0.06), abs=0.01)


@any_seat
def test_the_last_pilot_flying_wins(seat):
    match = match_of({})
    assert rules.outcome(match.state) is None
    for other in {0, 1, 2, 3} - {seat}:
        match.give(other, Resign())
    assert rules.outcome(match.state) == Outcome((seat,), "resigned", 1)


@any_two_seats
def test_overruling_sets_the_damage_and_gauges_of_the_craft_named(seat, other):
    step = match_of({other: craft()}).give(seat, Overrule(other, *GAUGES))
    assert step.events == (Overruled(other),)
    assert step.state == State(fleet({other: craft(frame=2, guns=3, speed=5, altitude=1, bank=-1, strain=4)}))


@any_two_seats
def test_overruling_neither_destroys_a_craft_nor_brings_one_back(seat, other):
    match = match_of({other: craft(fate=Fate.WITHDREW)})
    assert refusal(match, seat, Overrule(other, *GAUGES)) == "out_of_the_fight"
    assert refusal(match, seat, Overrule(seat, Hits(frame=3), *GAUGES[1:])) == "out_of_the_fight"
    assert match.give(other, AgreeDraw()).state.ending.cause == "agreed"


def test_each_seat_each_turn_and_each_roll_has_a_die_of_its_own():
    def rolls(seat, other, turn):
        state = State(fleet({seat: craft(target=other, track=4), other: ahead(4, guns=3, cockpit=3)}), turn)
        events = [
            e for seed in range(8) for e in rules.play(WIDE, state, dict.fromkeys(range(4), Fly()), Dice(seed))[0]
        ]
        return (
            tuple(event.dice for event in events if isinstance(event, Fired)),
            tuple(event.die for event in events if isinstance(event, Damaged)),
        )

    cannon, damage = zip(rolls(0, 1, 1), rolls(2, 3, 1), rolls(0, 1, 2), strict=True)
    assert len(set(cannon)) == len(set(damage)) == 3
    assert {die for volley in cannon[0] for die in volley} == set(damage[0]) == {1, 2, 3, 4, 5, 6}


def test_a_roll_that_moves_is_keyed_by_the_turn_the_seat_and_its_number_like_any_other():
    class Keeping(Scripted):
        def roll(self, sides, *key):
            keys.append(key)
            return super().roll(sides, *key)

    keys, state = [], State(fleet({2: craft(guns=3, strain=5)}), turn=7)
    rules.play(WIDE, state, dict.fromkeys(range(4), Fly()), Keeping(damage=[3, 5], redirect=[1]))
    assert keys == [("damage", 7, 2, 0), ("damage", 7, 2, 1), ("redirect", 7, 2, 1)]


def test_the_orders_offered_have_every_pitch():
    assert {order.pitch for order in flight.legal_orders(craft())} == set(Pitch)


def test_a_prepared_craft_flies_on_the_sheet_with_no_track_on_a_heading_that_turns_can_give():
    wreck = craft(-5, 70, 350, frame=3, guns=2, speed=5, target=1, track=3, fate=Fate.DESTROYED)
    assert setup.flyable(Paper("A4"), wreck) == craft(1, 41, 0, frame=2, guns=2, speed=5)
    assert setup.flyable(Paper("A4"), craft(heading=310, frame=1)).pose == Pose(30, 30, 300)
    assert setup.flyable(Paper("A4"), craft(frame=1)) == craft(frame=1)
