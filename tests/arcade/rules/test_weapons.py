import math

import pytest

from samoloty.arcade.rules.aircraft import Kind
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.field import STEP
from samoloty.core.geometry import turn_between
from tests.arcade.skies import EVERY_WEAPON, FIRE, IDLE, THROTTLE, press, put, run, select, sky

each_weapon = pytest.mark.parametrize(("name", "index"), EVERY_WEAPON)


def armed_with(name, index, **more):
    world = sky(name, **more)
    plane = world.planes[0]
    plane.selected = index
    return world, plane, plane.weapon


@each_weapon
def test_a_weapon_fires_a_round_from_each_barrel_at_its_own_rate(name, index):
    world, plane, weapon = armed_with(name, index)
    run(world, 3.5, FIRE)
    volleys = math.floor((3.5 - STEP) / weapon.reload) + 1
    assert plane.shots == weapon.rounds - plane.rounds[index] == volleys * len(weapon.barrels)


@each_weapon
def test_a_weapon_harms_an_enemy_where_it_is_meant_to(name, index):
    world, plane, weapon = armed_with(name, index, second="fortress")
    behind = weapon.turret or weapon.kind is Kind.BOMB
    put(world.planes[1], 80, 106 if behind else 78, 0)
    run(world, 0.3, FIRE)
    while world.shots and not world.hits:
        press(world)
    assert world.hits[0].seat == 1
    assert world.planes[1].hp[Zone.HULL] < 350
    assert 0 < plane.hits <= plane.shots


@each_weapon
def test_a_shot_leaves_at_its_speed_above_the_plane_s_with_its_weapon_s_damage(name, index):
    world, plane, weapon = armed_with(name, index)
    press(world, fire=True)
    extra = {Kind.BULLET: 100, Kind.SHELL: 100, Kind.ROCKET: 30, Kind.MISSILE: 30, Kind.BOMB: 0}[weapon.kind]
    assert {(shot.speed, shot.damage) for shot in world.shots} == {(plane.speed + extra, weapon.damage)}


@pytest.mark.parametrize(("name", "seconds"), [("gun", 1), ("light_rockets", 3), ("missiles", 5)])
def test_a_shot_that_hits_nothing_flies_for_its_time(name, seconds):
    world = sky("f16")
    world.planes[1].down = True
    select(world, name)
    press(world, fire=True)
    run(world, seconds - 0.05)
    assert world.shots
    run(world, 0.1)
    assert not world.shots


def test_the_weapon_key_goes_round_and_passes_over_empty_weapons():
    world = sky("bf110")
    plane = world.planes[0]
    plane.rounds[2] = 0
    seen = []
    for _ in range(4):
        press(world, next_weapon=True)
        seen.append(plane.selected)
    assert seen == [1, 3, 0, 1]


def test_a_last_round_leaves_one_barrel_and_the_next_weapon_takes_over():
    world = sky()
    plane = world.planes[0]
    plane.rounds = [1, 0, 2]
    run(world, 1, FIRE)
    assert (plane.shots, plane.rounds, plane.selected) == (3, [0, 0, 0], 2)


def test_changing_weapons_does_not_shorten_a_reload():
    world = sky("f16")
    select(world, "missiles")
    press(world, fire=True)
    for _ in range(4):
        press(world, next_weapon=True)
    run(world, 1, FIRE)
    assert world.planes[0].rounds[3] == 3


def test_a_flak_shell_that_only_passes_near_bursts_and_its_fragments_strike():
    world = sky(second="fortress")
    put(world.planes[1], 83.3, 70, 180)
    select(world, "flak_cannon")
    run(world, 0.6, FIRE)
    assert Kind.FRAGMENT in {hit.kind for hit in world.hits}
    assert all(math.dist(burst.at, (83.3, 70)) < 6 for burst in world.bursts)


def test_a_flak_shell_that_meets_nothing_bursts_after_its_second():
    world = sky()
    select(world, "flak_cannon")
    press(world, fire=True)
    run(world, 1)
    assert [shot.kind for shot in world.shots] == [Kind.FRAGMENT] * 6


@pytest.mark.parametrize(("name", "rate"), [("light_rockets", 22), ("heavy_rockets", 22), ("missiles", 80)])
@pytest.mark.parametrize("side", [-1, 1])
def test_rockets_and_missiles_steer_toward_the_enemy_at_a_limited_rate(name, rate, side):
    world = sky("f16")
    put(world.planes[1], 80 + 50 * side, 100, 0)
    select(world, name)
    press(world, fire=True)
    shot = world.shots[0]
    start = shot.heading
    run(world, 0.5)
    assert turn_between(start, shot.heading) == pytest.approx(side * rate / 2)


@pytest.mark.parametrize(
    ("name", "weapon", "enemy", "heading"),
    [
        ("bf110", "rear_gun", (90, 119), 152),
        ("fortress", "rear_guns", (70, 119), 208),
        ("fortress", "rear_guns", (110, 100), 140),  # The end of its arc.
        ("fortress", "turret_cannon", (110, 100), 90),
        ("fortress", "turret_cannon", (60, 80), 315),
    ],
)
def test_a_self_aiming_gun_swings_toward_the_enemy_within_its_arc(name, weapon, enemy, heading):
    headings = []
    for seed in range(40):
        world = sky(name, seed=seed)
        put(world.planes[1], *enemy, 0)
        select(world, weapon)
        press(world, fire=True)
        headings += [turn_between(heading, shot.heading) for shot in world.shots]
    assert sum(headings) / len(headings) == pytest.approx(0, abs=5)


def test_a_bomb_coasts_slows_and_bursts_after_its_time_into_a_ring():
    world = sky("fortress")
    select(world, "bombs")
    press(world, fire=True)
    (bomb,) = world.shots
    run(world, 2.45)
    assert world.shots == [bomb]
    assert 5 < 100 - bomb.y < 12
    assert bomb.speed < 1
    run(world, 0.2)
    assert len({round(shot.heading) for shot in world.shots}) == 48
    assert len({round(math.dist((shot.x, shot.y), (bomb.x, bomb.y)), 6) for shot in world.shots}) == 1


def test_a_bomb_hurts_the_plane_that_dropped_it_too():
    world = sky("fortress")
    select(world, "bombs")
    press(world, fire=True)
    run(world, 2.4)
    put(world.planes[0], 80, 85, 0, speed=10)
    run(world, 1)
    assert {(hit.seat, hit.kind) for hit in world.hits} == {(0, Kind.SHRAPNEL)}
    assert world.planes[0].hits == 0


def test_a_plane_flies_through_its_own_bullets_unharmed():
    world = sky()
    run(world, 0.1, FIRE)
    put(world.planes[0], 80, 40, 180, speed=20)
    run(world, 1, THROTTLE, IDLE)
    assert not world.hits
