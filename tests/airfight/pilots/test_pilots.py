"""How the computer pilots fly, shoot, argue and advise."""

import math
import random
from collections import Counter
from statistics import stdev

import pytest
from msgspec.structs import replace

from samoloty.airfight import pilots, rules
from samoloty.airfight.pilots import advise, aiming, decide, objection
from samoloty.airfight.pilots.advice import Why
from samoloty.airfight.pilots.poses import Poses
from samoloty.airfight.rules import setup, zones
from samoloty.airfight.rules.doll import GUNS, Hp, Zone
from samoloty.airfight.rules.events import Shot
from samoloty.airfight.rules.flight import DEGREES_PER_HP, Course, crash_site, fly
from samoloty.airfight.rules.gunnery import gun_at
from samoloty.airfight.rules.model import Cause, Hit, Options, Plane, State
from samoloty.airfight.rules.orders import Claim, Dispute, EndTurn, Fire, Fly, Settle, Toss
from samoloty.core.geometry import Pose
from samoloty.core.match import Match
from samoloty.core.paper import Paper
from samoloty.core.pilots import play_out
from samoloty.core.record import LEVELS, Seat

ORIGINAL = Options()
UNARMED = {"left_gun": 0, "right_gun": 0}


def plane_at(x, y, heading, **hp):
    return Plane(Pose(x, y, heading), Pose(x, y, heading), Hp(**hp), airborne=True)


def duel(levels, seed, options=ORIGINAL, start=None):
    record = setup.new_record([Seat(pilot=level) for level in levels], options, seed)
    return play_out(rules, pilots, replace(record, start=start or record.start))


def random_options(rng):
    flags = {flag: rng.random() < 0.5 for flag in ("dry_engine", "either_order", "full_speed", "free_arguing")}
    paper = Paper(rng.choice(["A5", "A4", "A3"]), rng.random() < 0.5)
    fuel = (rng.choice([3, 7, 60]), rng.choice([3, 7]))
    return Options(paper, fuel, rng.choice([1, 2, 3]), disputes=rng.choice([None, 1, 3]), **flags)


def random_plane(rng, options, seat):
    nose = Pose(rng.uniform(0, 20), rng.uniform(0, 20), rng.uniform(0, 360))
    hp = Hp(*(rng.randint(0, options.full_hp(seat)[zone]) for zone in Zone))
    plane = Plane(nose, nose, hp, oil_leak=rng.random() < 0.3, fuel_leak=rng.random() < 0.3)
    return setup.flyable(options.paper, plane) if rng.random() < 0.8 else setup.opening(options).planes[seat]


def dogfight(rng):
    return State(tuple(plane_at(rng.uniform(14, 28), rng.uniform(9, 21), rng.uniform(0, 360)) for _ in range(2)))


def random_course(rng, limits):
    hardest = (-DEGREES_PER_HP * limits.left, DEGREES_PER_HP * limits.right)
    rates = tuple(rng.choice([*hardest, rng.uniform(*hardest)]) for _ in range(rng.randint(1, 3)))
    return Course(rng.choice([limits.least, limits.speed, rng.uniform(limits.least, limits.speed)]), rates)


def chance_after(course, state):
    return aiming.hit_chance(Poses.of(fly(state.plane.nose, course).nose), list(GUNS), state.enemy, 3)[0]


@pytest.mark.parametrize("seed", range(30))
def test_pilots_give_only_legal_orders_under_any_options_from_any_position(seed):
    rng = random.Random(seed)
    options = random_options(rng)
    start = State((random_plane(rng, options, 0), random_plane(rng, options, 1)))
    assert duel((LEVELS[seed % 3], rng.choice(LEVELS)), seed, options, start).state.ending


def test_the_same_seed_gives_the_same_duel():
    first, again, other = (duel(("ace", "rookie"), seed, Options(fuel=(3, 3))).steps for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(("better", "worse"), [("ace", "veteran"), ("veteran", "rookie")])
def test_each_level_beats_the_one_below(better, worse):
    seatings = [(better, worse), (worse, better)]
    assert sum(duel(seatings[seed % 2], seed).state.ending.winner == seed % 2 for seed in range(12)) >= 8


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("full_speed", [False, True])
@pytest.mark.parametrize("steering", [(6, 6), (0, 4), (3, 2)])
def test_no_level_is_lured_off_the_page_by_an_enemy_in_the_corner(level, full_speed, steering):
    left, right = steering
    parts = {"left_wing": left // 2, "left_tail": left - left // 2, "right_wing": right // 2, "right_tail": right // 2}
    assert flown_alone(level, Options(full_speed=full_speed), plane_at(20, 15, 40, **parts)).cause is Cause.FUEL


def flown_alone(level, options, plane):
    """How it ends when the enemy hangs in a corner and never takes a turn."""
    match = Match(rules, setup.new_record([Seat(), Seat()], options, 1))
    plane = replace(plane, hp=replace(plane.hp, **UNARMED))
    state, rng = State((plane, plane_at(40.5, 1, 45))), random.Random(1)
    while not state.ending:
        match.record = replace(match.record, start=replace(state, seat=0, starter=1), cursor=0)
        while match.awaited == (0,):
            match.give(0, decide(level, options, match.state, 0, rng))
        state = match.state
    return state.ending


@pytest.mark.parametrize("level", LEVELS)
def test_a_crippled_plane_flies_to_where_it_has_room_to_circle(level):
    crippled = plane_at(5.1, 9.6, 97, left_wing=0, left_tail=1, right_wing=0, right_tail=0, fuel=3)
    assert flown_alone(level, Options(full_speed=True), crippled).cause is Cause.FUEL


@pytest.mark.parametrize("level", LEVELS)
def test_a_doomed_plane_puts_off_the_crash(level):
    rudderless = plane_at(33, 15, 90, left_wing=0, left_tail=0, right_wing=0, right_tail=0)
    record = duel((level, level), 1, start=State((rudderless, plane_at(10, 15, 0, **UNARMED))))
    assert (record.state.ending.cause, record.state.turn) == (Cause.EDGE, 5)


def test_no_random_flight_gives_a_much_better_chance_than_the_veterans():
    rng = random.Random(1)
    for _ in range(25):
        state = dogfight(rng)
        courses = [random_course(rng, state.plane.limits(ORIGINAL)) for _ in range(100)]
        best = max(chance_after(course, state) for course in courses)
        assert chance_after(decide("veteran", ORIGINAL, state, 0, rng).course, state) > best - 0.02


@pytest.mark.parametrize(("level", "error"), [("rookie", 6), ("veteran", 3), ("ace", 3)])
def test_each_level_aims_with_its_error(level, error):
    rng, state = random.Random(1), State((plane_at(10, 15, 90), plane_at(14, 15, 0)), flown=True)
    assert stdev(decide(level, ORIGINAL, state, 0, rng).bearing for _ in range(400)) == pytest.approx(error, rel=0.1)


def test_the_ace_aims_at_the_fuel():
    rng, state = random.Random(1), State((plane_at(10, 15, 90), plane_at(11, 14.5, 0)), flown=True)
    shots = [decide("ace", ORIGINAL, state, 0, rng) for _ in range(50)]
    lines = [zones.zones_on_line(state.enemy.nose, gun_at(state.plane.nose, shot.gun), shot.bearing) for shot in shots]
    assert lines.count((Zone.FUEL,)) > 40


@pytest.mark.parametrize("level", LEVELS)
def test_no_shot_is_wasted_on_an_enemy_behind_or_without_a_triangle(level):
    for enemy in (plane_at(5, 15, 0), replace(plane_at(13, 15, 0), airborne=False)):
        state = State((plane_at(10, 15, 90), enemy), flown=True)
        assert decide(level, ORIGINAL, state, 0, random.Random(1)) == EndTurn()


@pytest.mark.parametrize("level", LEVELS)
def test_with_either_order_both_guns_fire_before_a_flight_that_would_overshoot(level):
    start = State((plane_at(20, 15, 90), plane_at(21, 14.5, 0)))
    record = duel((level, "rookie"), 1, Options(either_order=True, full_speed=True, disputes=1), start)
    orders = [type(step.orders[0][1]) for step in record.steps]
    assert [order for order in orders if order in (Fire, Fly)][:3] == [Fire, Fire, Fly]
    assert any(isinstance(event, Shot) and event.crossing for event in record.steps[0].events)


def hit_by(bearing, share, **changes):
    target = replace(plane_at(14, 15, 0), **changes)
    return State((plane_at(10, 15, 90), target), flown=True, hit=Hit(zones.crossing_at(bearing, share)))


@pytest.mark.parametrize("level", LEVELS)
def test_the_shooter_disputes_a_hit_that_passes_on_to_the_fuel(level):
    state = hit_by(180, 0.5)
    assert [objection(level, ORIGINAL, state, seat) for seat in (0, 1)] == [Dispute(), None]


def test_the_target_disputes_a_hit_on_the_fuel_if_there_is_anything_else_to_claim():
    state = hit_by(90, 0.65)
    assert state.hit.crossing.zones == (Zone.FUEL,)
    assert objection("veteran", ORIGINAL, state, 1) is None
    assert objection("veteran", Options(free_arguing=True), state, 1) == Dispute()


def test_nobody_disputes_over_little_or_without_a_dispute_left_or_twice():
    wing, nose = hit_by(90, 0.35), hit_by(180, 0.5)
    assert [objection(level, ORIGINAL, wing, seat) for level in LEVELS for seat in (0, 1)] == [None] * 6
    assert objection("ace", Options(disputes=1), nose.with_plane(0, replace(nose.plane, disputes=1)), 0) is None
    assert objection("ace", ORIGINAL, replace(nose, hit=replace(nose.hit, disputed=True)), 0) is None


def test_the_ace_disputes_over_leaking_fuel_only_in_a_close_race():
    ahead = hit_by(90, 0.5, fuel_leak=True)
    ahead = replace(ahead, hit=Hit(replace(ahead.hit.crossing, zones=(Zone.LEFT_GUN, Zone.FUEL), near=())))
    level = ahead.with_plane(0, replace(ahead.plane, fuel_leak=True))
    assert [objection("ace", ORIGINAL, state, 0) for state in (ahead, level)] == [None, Dispute()]


def test_pilots_take_the_suggestion_or_name_their_claims_and_toss():
    rng, state = random.Random(1), hit_by(180, 0.5)
    assert decide("rookie", ORIGINAL, state, 0, rng) == Settle(Zone.PROPELLER)
    state = replace(state, hit=replace(state.hit, disputed=True))
    assert decide("rookie", ORIGINAL, state, 0, rng) == Claim(Zone.FUEL)
    state = replace(state, hit=replace(state.hit, claims=(Zone.FUEL,)))
    assert decide("rookie", ORIGINAL, state, 1, rng) == Claim(Zone.ENGINE)
    state = replace(state, hit=replace(state.hit, claims=(Zone.FUEL, Zone.ENGINE)))
    assert decide("rookie", ORIGINAL, state, 0, rng) == Toss()


def test_the_hint_is_the_aces_flight_and_does_not_change_on_asking_again():
    state = dogfight(random.Random(1))
    assert advise(ORIGINAL, state, 0) == advise(ORIGINAL, state, 0)
    assert Fly(advise(ORIGINAL, state, 0).course) == decide("ace", ORIGINAL, state, 0, random.Random(0))


def test_the_hints_reason_is_true_of_its_flight():
    rng, seen = random.Random(2), Counter()
    places = [(36, 6), (41.5, 6), (20, 25), (15, 40)]
    unarmed = [State((plane_at(x, 15, 90, **UNARMED), plane_at(enemy, 15, 90))) for x, enemy in places]
    for state in [*(dogfight(rng) for _ in range(40)), *unarmed, setup.opening(ORIGINAL)]:
        advice = advise(ORIGINAL, state, 0)
        rules.check(ORIGINAL, state, 0, Fly(advice.course))
        assert reason_holds(advice, state, rng), advice
        seen[advice.why] += 1
    assert set(seen) >= set(Why) - {Why.POSITION}


def reason_holds(advice, state, rng):
    flight = fly(state.plane.nose, advice.course)
    flown = replace(state.with_plane(0, replace(state.plane, nose=flight.nose, airborne=True)), flown=True)
    match advice.why:
        case Why.DOOMED:
            return crash_site(flight, ORIGINAL.paper)
        case Why.FUEL_SHOT:
            turns = [replace(flown, unfired=(gun,)) for gun in GUNS * 10]
            shots = [shot for turn in turns if (shot := decide("ace", ORIGINAL, turn, 0, rng)) != EndTurn()]
            hits = [zones.crossing_of(state.enemy.nose, gun_at(flight.nose, shot.gun), shot.bearing) for shot in shots]
            return sum(Zone.FUEL in hit.zones + hit.near for hit in hits if hit) >= 2
        case Why.SHOT:
            return advice.chance == pytest.approx(chance_after(advice.course, state)) and advice.chance >= 0.15
        case Why.OUT_OF_FIRE:
            reply = State(flown.planes, seat=1)
            return chance_after(decide("veteran", ORIGINAL, reply, 1, rng).course, reply) < 0.15
        case Why.OFF_THE_EDGE:
            return not ORIGINAL.paper.holds(state.plane.nose.ahead(7).point, 3)
        case Why.CLOSING_IN:
            before, after = (math.dist(nose.point, state.enemy.nose.point) for nose in (state.plane.nose, flight.nose))
            return after < before
    return advice.chance < 0.15
