import random

import pytest
from msgspec.structs import replace

from samoloty.airfight.rules import possible
from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.flight import Course, fault_of
from samoloty.airfight.rules.model import Cause, Options
from samoloty.airfight.rules.orders import AgreeDraw, EndTurn, Fire, Fly, Overrule, Resign
from samoloty.airfight.rules.setup import PRESETS
from tests.airfight.duels import act, circle_on, dogfight, duel, hit, random_options, random_order
from tests.airfight.rules.test_flight import refusal


def test_if_nobody_hits_the_last_turns_are_glided_and_it_is_a_draw_after_turn_23():
    match = duel()
    circle_on(match, 36)
    assert [plane.hp.fuel for plane in match.state.planes] == [0, 0]
    assert circle_on(match, 100)[0] == [5, 4, 3, 2, 1]
    assert (match.state.turn, match.state.ending.winner, len(match.state.ending.wrecks)) == (23, None, 2)


def test_one_hit_on_the_fuel_after_3_turns_brings_a_plane_down_after_turn_15():
    match = dogfight({"fuel": 15}, {"fuel": 15})
    match.record = replace(match.record, start=replace(match.state, turn=4))
    assert hit(match, "fuel").state.planes[1].hp.fuel == 14
    circle_on(match, 2)
    assert match.state.planes[1].hp.fuel == 12
    circle_on(match, 12)
    assert (match.state.turn, match.state.planes[1].hp.fuel) == (11, 0)
    circle_on(match, 100)
    assert (match.state.turn, match.state.ending.winner, match.state.ending.cause) == (15, 0, Cause.FUEL)


@pytest.mark.parametrize(("dry_engine", "engine"), [(True, 5), (False, 6)])
def test_oil_hit_once_is_gone_after_11_turns_and_a_dry_engine_suffers_in_the_12th(dry_engine, engine):
    match = hit(dogfight(dry_engine=dry_engine), "oil")
    assert match.state.planes[1].hp.oil == 11
    circle_on(match, 22)
    assert (match.state.planes[1].hp.oil, match.state.planes[1].hp.engine) == (0, 6)
    circle_on(match, 2)
    assert match.state.planes[1].hp.engine == engine


def test_while_there_is_oil_it_takes_the_engines_hit():
    enemy = hit(dogfight(multiplier=2), "engine").state.enemy
    assert (enemy.hp.oil, enemy.oil_leak, enemy.hp.engine) == (10, True, 6)
    assert hit(dogfight(enemy={"oil": 1}, multiplier=3), "engine").state.enemy.hp.engine == 6
    assert hit(dogfight(enemy={"oil": 0}), "engine").state.enemy.speed == 5


def test_with_no_propeller_the_next_flights_are_at_6_down_to_1():
    match = hit(dogfight(multiplier=3), "propeller")
    assert circle_on(match, 100)[1] == [6, 5, 4, 3, 2, 1]
    assert match.state.ending.cause is Cause.PROPELLER


def test_damage_left_over_is_lost():
    match = dogfight(enemy={"left_gun": 1}, multiplier=3)
    before = match.state.enemy
    assert hit(match, "left_gun").state.enemy == replace(before, hp=replace(before.hp, left_gun=0))


def test_leaks_neither_add_up_nor_close():
    match = hit(hit(dogfight(), "fuel"), "fuel")
    circle_on(match, 4)
    assert match.state.planes[1].hp.fuel == 12


def test_gliding_costs_1_speed_even_with_both_causes():
    assert act(dogfight({"fuel": 0, "propeller": 0}), EndTurn()).state.planes[0].speed == 5


@pytest.mark.parametrize(
    ("enemy", "zone", "cause"),
    [
        ({"crew": 1}, "crew", Cause.CREW),
        ({"oil": 0, "engine": 1}, "engine", Cause.ENGINE),
        ({"oil": 0, "fuel": 0, "engine": 3, "lost_speed": 2}, "engine", Cause.STALL),
    ],
)
def test_a_hit_that_takes_crew_engine_or_speed_to_0_ends_the_duel_at_once(enemy, zone, cause):
    match = hit(dogfight(enemy=enemy), zone)
    assert (match.state.ending.winner, match.state.ending.cause) == (0, cause)
    assert refusal(match, Fire(Zone.RIGHT_GUN, 90)) == "over"


@pytest.mark.parametrize("own", [{"engine": 1}, {"engine": 1, "fuel": 0}, {"engine": 3, "lost_speed": 2}])
def test_a_dry_engine_can_seize(own):
    match = act(dogfight({"oil": 0} | own, dry_engine=True), EndTurn())
    assert (match.state.ending.winner, match.state.ending.cause) == (1, Cause.DRY_ENGINE)


def test_only_the_starters_crash_makes_the_other_plane_wear_too():
    spent = {"fuel": 0, "lost_speed": 5}
    assert act(dogfight(spent, {"fuel": 0, "lost_speed": 4}), EndTurn()).state.ending.winner == 1
    match = dogfight(spent, spent)
    match.record = replace(match.record, start=replace(match.state, starter=1))
    assert act(match, EndTurn()).state.ending.winner == 1


@pytest.mark.parametrize(
    ("own", "smoke"),
    [
        ({}, None),
        ({"fuel_leak": True}, "fuel"),
        ({"fuel_leak": True, "oil_leak": True}, "oil"),
        ({"fuel_leak": True, "oil_leak": True, "oil": 0}, "fuel"),
        ({"fuel_leak": True, "fuel": 0}, None),
    ],
)
def test_a_leak_smokes_until_its_store_is_empty(own, smoke):
    assert dogfight(own, flown=False).give(0, Fly(Course(2, (0,)))).events[0].smoke == smoke


def test_players_may_resign_or_agree_a_draw():
    assert duel().give(1, Resign()).state.ending.winner == 0
    assert duel().give(0, AgreeDraw()).state.ending.winner is None


def test_overruling_sets_any_hp_that_the_doll_can_hold():
    match = dogfight(enemy={"fuel_leak": True})
    assert refusal(match, Overrule(1, Hp(fuel=19), False, False)) == "impossible_hp"
    enemy = act(match, Overrule(1, Hp(crew=2), True, False)).state.enemy
    assert (enemy.hp.crew, enemy.oil_leak, enemy.fuel_leak) == (2, True, False)
    assert act(match, Overrule(1, Hp(crew=0), False, False)).state.ending.winner == 0


def test_the_presets():
    assert PRESETS["original"].take_backs and PRESETS["original"].disputes is None
    assert PRESETS["quick"] == Options(multiplier=2, dry_engine=True)
    assert PRESETS["tournament"] == Options(full_speed=True, disputes=1, take_backs=False)


@pytest.mark.parametrize("first", range(0, 1000, 250))
def test_in_1000_random_duels_there_is_always_a_next_action_and_each_ends_once(first):
    for seed in range(first, first + 250):
        rng = random.Random(seed)
        match = duel(seed, **random_options(rng))
        options = match.record.options
        while match.awaited:
            before = match.state
            seat, order = random_order(options, before, rng)
            after = match.give(seat, order).state
            assert not isinstance(order, Fly) or not fault_of(order.course, before.plane.limits(options))
            for old, new in zip(before.planes, after.planes, strict=True):
                assert old is new or all(0 <= new.hp[zone] <= old.hp[zone] for zone in Zone)
            assert after.turn <= 30
        assert [bool(step.state.ending) for step in match.record.steps].count(True) == 1
        possible.verify(match.record)
