"""A small vocabulary for setting up the real-time world."""

from samoloty.arcade.rules.aircraft import AIRCRAFT, Kind
from samoloty.arcade.rules.field import STEPS_A_SECOND
from samoloty.arcade.rules.plane import Controls
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.rules.shots import Shot
from samoloty.arcade.rules.world import World
from samoloty.core.geometry import Pose

IDLE = Controls()
THROTTLE = Controls(throttle=True)
FIRE = Controls(throttle=True, fire=True)
EVERY_WEAPON = [(name, index) for name, aircraft in AIRCRAFT.items() for index in range(len(aircraft.weapons))]


def sky(first="spitfire", second="spitfire", seed=1, **options):
    """Seat 0 flies up the page from (80, 100) at half speed; seat 1 stands out of the way."""
    world = World(Options((first, second), **{"warm_up": 0, **options}), seed)
    put(world.planes[0], 80, 100, 0, speed=AIRCRAFT[first].top / 2)
    put(world.planes[1], 10, 10, 0)
    return world


def put(plane, x, y, heading, speed=0.0):
    plane.pose = plane.before = Pose(x, y, heading)
    plane.speed, plane.airborne = speed, speed > 0


def run(world, seconds, first=THROTTLE, second=IDLE):
    for _ in range(round(seconds * STEPS_A_SECOND)):
        world.step([first, second])


def press(world, **keys):
    world.step([Controls(throttle=True, **keys), IDLE])


def select(world, name):
    plane = world.planes[0]
    plane.selected = [weapon.name for weapon in plane.aircraft.weapons].index(name)
    return plane.weapon


def bullet(world, x, y, heading, carried=0.0, damage=3.0):
    """One of seat 0's."""
    world.shots.append(Shot(Kind.BULLET, 0, Pose(x, y, heading), carried, damage))


def causes(world):
    return {wreck.seat: wreck.cause for wreck in world.wrecks}
