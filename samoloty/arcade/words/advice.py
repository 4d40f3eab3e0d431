"""The one thing that a player most needs to know at this moment."""

import math
from typing import NamedTuple

from samoloty.arcade.rules import field
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.plane import Plane
from samoloty.arcade.rules.world import World
from samoloty.words.language import tr

LOW_FUEL = 0.15
_EDGE_WARNING = 1.0  # Seconds of flight.
_WEAPONS_FREE = 2.5  # Seconds for which it is announced.


class Advice(NamedTuple):
    text: str
    urgent: bool = False
    action: str = ""  # Whose key to show with it.


def advice(world: World, plane: Plane) -> Advice | None:
    return _alarm(world, plane) or _news(world, plane)


def _alarm(world: World, plane: Plane) -> Advice | None:
    if not plane.hp[Zone.CREW]:
        return Advice(tr("The crew is hit: out of control!"), True)
    if world.collision_ahead():
        return Advice(tr("Collision! Turn away!"), True)
    if not plane.fuel:
        return Advice(tr("Out of fuel!"), True)
    if plane.near_stall:
        if plane.throttle:
            return Advice(tr("The engine is failing!"), True)
        return Advice(tr("Stall warning! Hold"), True, "throttle")
    if not world.options.wrap and not field.holds(plane.pose.ahead(plane.speed * _EDGE_WARNING).point):
        return Advice(tr("The edge! Turn!"), True)
    if world.time < plane.jammed_until:
        return Advice(tr("Jammed!"), True)
    return Advice(tr("Low on fuel!"), True) if plane.fuel < LOW_FUEL * plane.aircraft.fuel else None


def _news(world: World, plane: Plane) -> Advice | None:
    wait = world.options.warm_up - world.time
    if not plane.airborne:
        return Advice(tr("To take off, hold"), action="throttle")
    if wait > 0:
        return Advice(tr("Weapons unlock in {seconds}").format(seconds=math.ceil(wait)))
    if not any(plane.rounds):
        return Advice(tr("Out of ammunition"))
    if wait > -_WEAPONS_FREE and not plane.shots:
        return Advice(tr("Weapons free! Fire with"), action="fire")
    return None
