"""The pilots' geometry on arrays agrees with the referee's."""

import random
from statistics import NormalDist

import numpy as np
import pytest

from samoloty.airfight.pilots import aiming, edge, harm, ranges
from samoloty.airfight.pilots.poses import Poses
from samoloty.airfight.pilots.repertoire import dense
from samoloty.airfight.pilots.shot_spread import shot_spread
from samoloty.airfight.rules import zones
from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.flight import Limits, crash_site, fault_of, fly
from samoloty.airfight.rules.gunnery import SECTOR, gun_at
from samoloty.airfight.rules.model import Options, Plane, State
from samoloty.core.geometry import Pose, turn_between
from samoloty.core.paper import Paper

LIMITS = [Limits(6, 6, 6), Limits(6, 6, 6, 6), Limits(4, 0, 3), Limits(1, 5, 1), Limits(3, 0, 0)]


def encounter(rng, farthest=8):
    """A shooter, and a target somewhere ahead of it or on top of it."""
    nose = Pose(20, 15, rng.uniform(0, 360))
    return nose, Pose(*nose.to_page((rng.uniform(-2, 2), rng.uniform(-farthest, 2))), rng.uniform(0, 360))


@pytest.mark.parametrize("limits", LIMITS)
def test_every_flight_of_the_dense_set_is_legal_and_ends_where_the_referee_says(limits):
    start, flights = Pose(20, 15, 77), dense(limits)
    noses = Poses.of(start).then(flights.noses)
    for index in range(len(flights.lengths)):
        assert fault_of(flights.course(index), limits) is None
        nose = Poses.of(fly(start, flights.course(index)).nose)
        assert abs(nose.place[0] - noses.place[index]) + abs(nose.turn[0] - noses.turn[index]) < 1e-3


def test_the_dense_set_has_s_bends_at_every_half_square_of_length():
    flights = dense(Limits(6, 6, 6))
    s_bends = (flights.rates.min(axis=1) == -30) & (flights.rates.max(axis=1) == 30)
    assert set(flights.lengths[s_bends]) == {half / 2 for half in range(2, 13)}


def test_a_flight_has_room_just_when_the_referee_sees_no_crash():
    rng, paper, flights, crashes = random.Random(1), Paper(), dense(Limits(6, 6, 6)), 0
    for _ in range(500):
        start = Pose(rng.choice([2, 40]), rng.uniform(1, 28), rng.uniform(0, 360))
        index = rng.randrange(len(flights.lengths))
        room = edge.room(paper, Poses.of(start).to_page(flights.outlines[index])).min()
        crashed = crash_site(fly(start, flights.course(index)), paper) is not None
        assert crashed == (room < 0) or abs(room) < 0.005
        crashes += crashed
    assert 100 < crashes < 400


def test_the_window_holds_just_the_shots_that_the_referee_calls_hits():
    rng, hits = random.Random(2), 0
    for _ in range(1500):
        (nose, target), gun, aim = encounter(rng, 2), rng.choice(GUNS), rng.uniform(-SECTOR, SECTOR)
        left, right = aiming.window(Poses.of(nose), gun, target)
        hit = zones.miss_distance(target, gun_at(nose, gun), nose.heading + aim) == 0
        assert hit == (left[0] < aim < right[0])
        hits += hit
    assert hits > 100


def test_the_chance_of_a_hit_is_the_share_of_shaken_shots_that_hit():
    rng, nose, target = random.Random(3), Pose(10, 15, 90), Pose(21, 17, 200)
    aims = {gun: np.mean(aiming.window(Poses.of(nose), gun, target)) for gun in GUNS}
    volleys = [
        any(not zones.miss_distance(target, gun_at(nose, gun), aiming.shaken(nose, aims[gun], 3, rng)) for gun in GUNS)
        for _ in range(2000)
    ]
    chance = aiming.hit_chance(Poses.of(nose), list(GUNS), Plane(target, target, airborne=True), 3)[0]
    assert 0.5 < chance < 0.9
    assert np.mean(volleys) == pytest.approx(chance, abs=0.03)


def test_a_shaken_shot_stays_in_the_sector():
    rng = random.Random(4)
    offs = [turn_between(350, aiming.shaken(Pose(5, 5, 350), 44, 6, rng)) for _ in range(200)]
    assert max(offs) == pytest.approx(SECTOR)
    assert min(offs) < 35


def test_the_normal_distribution_is_as_exact_as_promised():
    deviations = np.linspace(-6, 6, 241)
    assert aiming.share_below(deviations) == pytest.approx([NormalDist().cdf(x) for x in deviations], abs=2e-4)


def test_the_fan_finds_the_fuel_where_the_referee_does():
    rng, agreed = random.Random(5), []
    for _ in range(150):
        (nose, target), gun = encounter(rng), rng.choice(GUNS)
        if not aiming.gun_chance(Poses.of(nose), gun, target, 3)[0]:
            continue
        # With no disputes left, the suggested zone stands.
        planes = tuple(Plane(pose, pose, airborne=True, disputes=1) for pose in (nose, target))
        on_fuel = harm.of_hits(Options(disputes=1), State(planes), 0).opens_leak
        shots = shot_spread(Poses.of(nose), gun, target)
        for aim, cell in zip(shots.aims[0], shots.cells[0], strict=True):
            crossed = zones.zones_on_line(target, gun_at(nose, gun), nose.heading + aim)
            agreed.append((crossed[:1] == (Zone.FUEL,), bool(on_fuel.take(cell))))
    assert agreed.count((True, True)) > 100
    assert np.mean([referee == table for referee, table in agreed]) > 0.95


def test_the_tables_for_looking_ahead_are_near_the_exact_chance():
    rng, errors = random.Random(6), []
    for _ in range(300):
        nose, target = encounter(rng, 20)
        shooter, enemy = Poses.of(nose), Poses.of(target)
        in_sector, _ = ranges.facing(shooter, enemy.to_page(aiming.MIDDLE))
        rough = in_sector * ranges.hit_chance()[ranges.cell_of(shooter, enemy)]
        errors.append(abs(rough[0] - np.mean([aiming.gun_chance(shooter, gun, target, 3) for gun in GUNS])))
    assert np.mean(errors) < 0.04
