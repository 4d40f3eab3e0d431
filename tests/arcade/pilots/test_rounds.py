import random

import msgspec
import pytest

from samoloty.arcade.pilots import Pilot
from samoloty.arcade.pilots.rounds import Contest, play_out
from samoloty.arcade.rules import field
from samoloty.arcade.rules.aircraft import AIRCRAFT, Kind
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.plane import Controls
from samoloty.arcade.rules.records import Cause, Round
from samoloty.arcade.rules.setup import PRESETS, Options
from samoloty.core.geometry import bearing, turn_between
from samoloty.core.record import LEVELS, Seat
from tests.arcade.follower import results
from tests.arcade.skies import IDLE, THROTTLE, press, put, select, sky

PEOPLE = (Seat(), Seat())


def finish(contest, keys=(IDLE, IDLE)):
    while not contest.world.over:
        contest.step(keys)
    return contest.round()


def mashed(seed, keys_seed):
    """A round of random keys."""
    rng = random.Random(keys_seed)
    options = Options((rng.choice(list(AIRCRAFT)), rng.choice(list(AIRCRAFT))), 0, 2, rng.random() < 0.7)
    contest = Contest((Seat(), Seat(pilot="veteran")), options, seed)
    while not contest.world.over:
        keys = Controls(rng.choice([-1, 0, 1]), *(rng.random() < chance for chance in (0.9, 0.7, 0.1, 0.2)))
        for _ in range(11):
            contest.step((keys, IDLE))
    return contest


def fly_by_pilot(world, level, seconds):
    pilot = Pilot(level, world, world.planes[0], random.Random(1))
    for _ in range(round(seconds * 60)):
        world.step([pilot.controls(), THROTTLE if world.planes[1].airborne else IDLE])


def test_the_same_seed_and_keys_give_the_same_round_and_another_seed_another():
    assert mashed(5, 1).round() == mashed(5, 1).round() != mashed(6, 1).round()


@pytest.mark.parametrize("seed", range(8))
def test_any_keys_end_in_a_result_with_a_plain_record_that_stays_on_the_field(seed):
    contest = mashed(seed, seed)
    played = contest.round()
    assert msgspec.json.decode(msgspec.json.encode(played), type=Round) == played
    assert sum(played.score) == len(played.wrecks) > 0
    assert all(field.holds(mark.pose.point) for log in played.logs for mark in log.trail)
    assert all(0 <= share <= 1 for log in played.logs for share in log.health.values())
    assert all(log.hits <= log.shots for log in played.logs)
    assert all(min(plane.rounds) >= 0 for plane in contest.world.planes)


def test_the_score_carries_across_rounds_and_after_a_ramming_both_score():
    contest = Contest(PEOPLE, Options(), 1)
    contest.world.planes[1].hp[Zone.HULL] = 0
    assert (finish(contest).winner, contest.score) == (0, (1, 0))
    contest.next_round()
    assert (contest.world.time, contest.world.hits, contest.score) == (0, [], (1, 0))
    put(contest.world.planes[1], 120, 70, 90)
    played = finish(contest, (THROTTLE, THROTTLE))
    assert (played.winner, played.score, played.wrecks[0].cause) == (None, (2, 1), Cause.RAMMED)


def test_a_survivor_whose_crew_is_dead_only_draws():
    contest = Contest(PEOPLE, Options(), 1)
    contest.world.planes[0].hp[Zone.HULL] = contest.world.planes[1].hp[Zone.CREW] = 0
    played = finish(contest)
    assert (played.winner, len(played.wrecks)) == (None, 2)


def test_two_who_never_take_off_draw_when_the_fuel_is_gone():
    played = finish(Contest(PEOPLE, Options(), 1))
    assert (played.winner, played.wrecks[0].cause) == (None, Cause.FUEL)


def test_simulations_default_to_two_spitfires():
    assert next(iter(PRESETS.values())).aircraft == ("spitfire", "spitfire")


def test_the_ace_beats_the_rookie_from_either_seat():
    seats = [("ace", "rookie"), ("rookie", "ace")] * 5
    reports = [play_out(levels, Options(), 7000 + seed) for seed, levels in enumerate(seats)]
    assert sum(report.outcome.winners == (index % 2,) for index, report in enumerate(reports)) >= 9


@pytest.mark.parametrize("name", AIRCRAFT)
@pytest.mark.parametrize("other", AIRCRAFT)
def test_every_aircraft_can_beat_every_aircraft(name, other):
    assert any(play_out(("ace", "rookie"), Options((name, other)), seed).outcome.winners == (0,) for seed in range(4))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", AIRCRAFT)
def test_a_pilot_takes_off_and_keeps_clear_of_stalls_and_fatal_edges(level, name):
    contest = Contest((Seat(pilot=level), Seat(pilot=level)), Options((name, name), warm_up=10, wrap=False), 3)
    for _ in range(600):
        contest.step()
    assert all(plane.airborne and not plane.down for plane in contest.world.planes)


def test_a_pilot_leads_a_crossing_target():
    world = sky()
    put(world.planes[1], 60, 50, 90, speed=30)
    fly_by_pilot(world, "ace", 0.8)
    plane, enemy = world.planes
    assert turn_between(bearing(plane.pose.point, enemy.pose.point), plane.pose.heading) > 5


@pytest.mark.parametrize(("enemy", "kind"), [((80, 50, 0), Kind.ROCKET), ((80, 119, 0), Kind.BULLET)])
def test_a_pilot_picks_rockets_for_an_enemy_ahead_and_the_rear_gun_for_one_behind(enemy, kind):
    world = sky("bf110")
    put(world.planes[1], *enemy, speed=17)
    fly_by_pilot(world, "ace", 0.45)
    assert world.shots[0].kind is kind
    assert (abs(turn_between(world.shots[0].heading, 0)) > 90) == (kind is Kind.BULLET)


def test_an_ace_dodges_a_missile_that_hits_a_plane_flying_straight():
    def hit(dodging):
        world = sky("f16", "spitfire")
        put(world.planes[1], 80, 55, 0, speed=35)
        select(world, "missiles")
        world.planes[0].speed = 60
        press(world, fire=True)
        put(world.planes[0], 10, 10, 0)
        pilot = Pilot("ace", world, world.planes[1], random.Random(1))
        for _ in range(75):
            keys = pilot.controls()
            world.step([IDLE, keys if dodging else THROTTLE])
        return any(hit.kind is Kind.MISSILE for hit in world.hits)

    assert (hit(dodging=False), hit(dodging=True)) == (True, False)


@pytest.mark.parametrize(("level", "result"), [("rookie", "won"), ("ace", "lost")])
def test_whoever_aims_at_the_ring_beats_the_rookie_but_not_the_ace(level, result):
    assert results(level, "allowing", range(300, 305))[result] >= 4
