import math
import random

import pytest

from samoloty.arcade.rules.aircraft import AIRCRAFT
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.damage import strike
from samoloty.arcade.rules.plane import Controls
from samoloty.arcade.rules.records import Cause
from samoloty.core.geometry import Pose, turn_between
from tests.arcade.skies import FIRE, IDLE, THROTTLE, bullet, causes, press, put, run, sky

each_aircraft = pytest.mark.parametrize("name", AIRCRAFT)


def damaged(zone, share):
    world = sky()
    plane = world.planes[0]
    strike(plane, zone, share * plane.aircraft.hp[zone], random.Random(1))
    return world, plane


@each_aircraft
def test_the_zones_divide_the_whole_outline(name):
    airframe = AIRCRAFT[name].airframe
    assert airframe.outline.geom_type == "Polygon"
    assert min(airframe.areas[zone].area for zone in Zone) > 0.02 * airframe.outline.area
    assert sum(area.area for area in airframe.areas.values()) == pytest.approx(airframe.outline.area)
    assert airframe.areas[Zone.LEFT].bounds[2] < 0 < airframe.areas[Zone.RIGHT].bounds[0]


@each_aircraft
def test_shots_from_all_sides_reach_every_zone(name):
    world, rng = sky(second=name, multiplier=0.5), random.Random(2)
    put(world.planes[1], 30, 60, 25)
    for _ in range(400):
        muzzle = Pose(30 + rng.uniform(-1.5, 1.5), 60 + rng.uniform(-1.5, 1.5), rng.uniform(0, 360)).ahead(-8)
        bullet(world, muzzle.x, muzzle.y, muzzle.heading, damage=0.01)
    run(world, 0.2)
    assert {hit.zone for hit in world.hits} == set(Zone)


def test_a_shot_reaches_an_inner_zone_only_if_it_goes_deep_enough():
    airframe = AIRCRAFT["spitfire"].airframe
    entry = Pose(*airframe.entry((0, 9), (0, -9)), 0)
    assert [airframe.zone_reached(entry, depth) for depth in (0, 0.5, 1.6)] == [Zone.HULL, Zone.HULL, Zone.CREW]


def test_a_shot_that_would_come_out_of_a_wing_tip_still_harms_it():
    airframe = AIRCRAFT["spitfire"].airframe
    assert airframe.zone_reached(Pose(*airframe.entry((-1.5, 9), (-1.5, -9)), 0), 5) is Zone.LEFT


@each_aircraft
def test_no_shot_tunnels_through_a_plane_at_top_closing_speed(name):
    """Out to the wing tips, which are a small fraction of what a shot covers in a step."""
    rng, aircraft = random.Random(3), AIRCRAFT[name]
    fastest = 1.5 * max(each.top for each in AIRCRAFT.values())
    for _ in range(40):
        world = sky(second=name)
        target = Pose(rng.choice([0.5, 40, 159.5]), rng.choice([0.5, 40, 119.5]), rng.uniform(0, 360))
        put(world.planes[1], target.x, target.y, target.heading, speed=1.5 * aircraft.top)
        x, y = target.to_page((rng.uniform(-0.48, 0.48) * aircraft.airframe.span, -rng.uniform(10, 30)))
        bullet(world, x % 160, y % 120, target.heading + 180, carried=fastest)
        run(world, 0.25, THROTTLE, THROTTLE)
        assert len(world.hits) == 1
        assert 3 < math.dist(world.hits[0].at, world.hits[0].fired_from) < 30


def test_a_shot_just_wide_of_the_wing_misses():
    world = sky()
    bullet(world, 11.75, 30, 0)
    run(world, 0.5)
    assert not world.hits


@pytest.mark.parametrize("multiplier", [0.5, 1, 2])
def test_every_hit_also_costs_the_hull_half_its_damage_times_the_multiplier(multiplier):
    world = sky(multiplier=multiplier)
    bullet(world, 11.5, 30, 0, damage=4)
    run(world, 0.5)
    plane = world.planes[1]
    lost = {zone: plane.aircraft.hp[zone] - hp for zone, hp in plane.hp.items() if hp < plane.aircraft.hp[zone]}
    assert lost == {Zone.RIGHT: 4 * multiplier, Zone.HULL: 2 * multiplier}


@pytest.mark.parametrize(("zone", "cause"), [(Zone.HULL, Cause.HULL), (Zone.TANK, Cause.TANK)])
def test_a_plane_explodes_when_its_hull_or_tank_is_destroyed(zone, cause):
    world, _ = damaged(zone, 1)
    press(world)
    assert causes(world) == {0: cause}


def test_power_falls_in_proportion_to_the_engine():
    world, plane = damaged(Zone.ENGINE, 0.4)
    run(world, 30)
    assert plane.speed == pytest.approx(24, abs=0.1)


def test_a_plane_with_too_little_engine_left_stalls():
    world, _ = damaged(Zone.ENGINE, 0.9)
    run(world, 15)
    assert causes(world) == {0: Cause.ENGINE}


def test_without_a_crew_a_plane_obeys_no_key_and_goes_down_within_seconds():
    ends = []
    for keys in (IDLE, Controls(turn=1, throttle=True, fire=True, boost=True)):
        world, plane = damaged(Zone.CREW, 1)
        run(world, 2, keys)
        assert not plane.down
        run(world, 2, keys)
        assert (causes(world), plane.shots) == ({0: Cause.CREW}, 0)
        ends.append(plane.pose)
    assert ends[0] == ends[1]


@pytest.mark.parametrize("share", [0, 0.25, 0.5])
def test_the_tank_leaks_and_smokes_in_proportion(share):
    world, plane = damaged(Zone.TANK, share)
    run(world, 10)
    assert plane.aircraft.fuel - plane.fuel == pytest.approx(10 + 40 * share)
    assert world.trails[0][-1].smoke == share


def test_a_hit_on_the_weapons_destroys_ammunition():
    _, plane = damaged(Zone.WEAPONS, 0.5)
    assert plane.rounds == [300, 300, 75]


@pytest.mark.parametrize(("share", "chance"), [(0, 0), (0.5, 0.375), (1, 0.75)])
def test_the_chance_to_jam_rises_to_three_in_four(share, chance):
    world, plane = damaged(Zone.WEAPONS, share)
    plane.rounds[0], jams = 10_000, set()
    while len(jams) + plane.shots / 2 < 300:
        world.step([FIRE, IDLE])
        world.shots.clear()
        jams |= {plane.jammed_until} - {0}
    assert len(jams) / 300 == pytest.approx(chance, abs=0.07)


@pytest.mark.parametrize(("zone", "side"), [(Zone.LEFT, -1), (Zone.RIGHT, 1)])
def test_damaged_steering_slows_the_turn_to_its_own_side_in_proportion(zone, side):
    def turned(share, turn):
        world, plane = damaged(zone, share)
        run(world, 0.5, Controls(turn=turn, throttle=True))
        return turn_between(0, plane.pose.heading)

    assert turned(0, side) * side > 30
    assert turned(0.75, side) == pytest.approx(turned(0, side) / 4)
    assert turned(1, side) == 0
    assert turned(1, -side) == turned(0, -side)
