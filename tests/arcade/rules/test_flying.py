import msgspec
import pytest

from samoloty.arcade.rules.aircraft import AIRCRAFT
from samoloty.arcade.rules.plane import Controls
from samoloty.arcade.rules.records import Cause
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.rules.world import World
from tests.arcade.skies import FIRE, IDLE, THROTTLE, causes, press, put, run, sky

each_aircraft = pytest.mark.parametrize("name", AIRCRAFT)


@each_aircraft
def test_a_plane_takes_off_on_passing_its_stall_speed_well_within_the_warm_up(name):
    world = World(Options((name, name)), 1)
    plane = world.planes[0]
    while plane.speed <= plane.aircraft.stall:
        assert not plane.airborne
        press(world)
    assert plane.airborne
    assert world.time < 2.5


def test_planes_start_standing_at_opposite_ends_and_standing_is_safe():
    world = World(Options(), 1)
    run(world, 10, IDLE)
    assert [plane.pose.x for plane in world.planes] == [145, 15]
    assert not world.wrecks


def test_weapons_are_locked_during_the_warm_up():
    world = World(Options(warm_up=4), 1)
    run(world, 3.95, FIRE)
    assert world.planes[0].airborne
    assert not world.shots
    run(world, 0.1, FIRE)
    assert world.shots


def test_weapons_are_locked_until_take_off():
    world = World(Options(warm_up=0), 1)
    run(world, 3, Controls(fire=True))
    assert not world.planes[0].shots


@each_aircraft
def test_the_throttle_brings_a_plane_to_its_top_speed_and_no_further(name):
    world = sky(name)
    run(world, 30)
    assert 0.99 < world.planes[0].speed / AIRCRAFT[name].top <= 1


@each_aircraft
def test_without_throttle_a_plane_stalls_after_at_least_two_seconds_of_warning(name):
    world = sky(name)
    warned = []
    while not world.wrecks:
        warned += [world.time] * world.planes[0].near_stall
        world.step([IDLE, IDLE])
    assert causes(world) == {0: Cause.STALL}
    assert 2 < world.time - warned[0] < world.time


@each_aircraft
def test_the_turn_rate_grows_with_speed_up_to_the_aircraft_s_figure(name):
    plane, aircraft = sky(name).planes[0], AIRCRAFT[name]
    assert plane.turn_rate_at(1) == pytest.approx(aircraft.turn / 2)
    plane.speed = aircraft.top
    assert plane.turn_rate_at(-1) == pytest.approx(-aircraft.turn)


@each_aircraft
def test_a_tap_at_top_speed_turns_little_enough_to_aim(name):
    world = sky(name)
    world.planes[0].speed = AIRCRAFT[name].top
    run(world, 0.07, Controls(turn=1, throttle=True))
    run(world, 0.5)
    assert 0.5 < world.planes[0].pose.heading < 4


def test_boost_toggles_and_spends_its_seconds_only_while_on():
    world = sky()
    plane = world.planes[0]
    press(world, boost=True)
    run(world, 2)
    press(world, boost=True)
    run(world, 2)
    assert not plane.boosting
    assert plane.boost == pytest.approx(8, abs=0.05)


def test_boost_gives_half_as_much_speed_again_and_then_runs_out():
    world = sky()
    plane = world.planes[0]
    plane.speed = 60
    press(world, boost=True)
    run(world, 9.9)
    assert plane.speed == pytest.approx(60)
    run(world, 0.5)
    press(world, boost=True)
    assert not plane.boosting
    assert plane.speed < 59


def test_the_fortress_has_no_boost():
    world = sky("fortress")
    press(world, boost=True)
    assert not world.planes[0].boosting


@each_aircraft
def test_fuel_lasts_about_two_minutes_under_throttle_and_longer_without(name):
    world = sky(name, name)
    run(world, 100)
    assert 0 < world.planes[0].fuel < world.planes[1].fuel
    run(world, 45)
    assert causes(world) == {0: Cause.FUEL}


@pytest.mark.parametrize(("heading", "arrival"), [(0, (80, 110)), (90, (10, 60)), (180, (80, 10)), (270, (150, 60))])
def test_each_edge_wraps_and_breaks_the_trail(heading, arrival):
    world = sky()
    put(world.planes[0], 160 - arrival[0], 120 - arrival[1], heading, speed=40)
    run(world, 0.5)
    assert world.planes[0].pose.point == pytest.approx(arrival)
    assert [mark.joined for mark in world.trails[0][1:]].count(False) == 1


def test_a_fatal_edge_brings_a_plane_down_on_the_edge():
    world = sky(wrap=False)
    run(world, 5)
    assert causes(world) == {0: Cause.EDGE}
    assert world.wrecks[0].at.point == pytest.approx((80, 0))


@each_aircraft
@pytest.mark.parametrize("gap", [20, 20.7, 21.4, 22.1])
def test_planes_that_meet_head_on_at_full_boost_both_go_down(name, gap):
    world = sky(name, name)
    for plane, y, heading in zip(world.planes, (gap / 2, 120 - gap / 2), (0, 180), strict=True):
        put(plane, 80, y, heading, speed=1.5 * AIRCRAFT[name].top)  # They meet across an edge.
    run(world, 1, THROTTLE, THROTTLE)
    assert causes(world) == {0: Cause.RAMMED, 1: Cause.RAMMED}


def test_planes_that_pass_wing_tip_to_wing_tip_fly_on():
    world = sky()
    put(world.planes[1], 83.5, 80, 180, speed=20)
    run(world, 1, THROTTLE, THROTTLE)
    assert not world.wrecks


@pytest.mark.parametrize("bad", [{"warm_up": 11}, {"multiplier": 0.4}, {"aircraft": ["spitfire", "zeppelin"]}])
def test_options_out_of_range_are_refused(bad):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(bad, Options)
