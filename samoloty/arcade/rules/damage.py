"""What a hit takes from a plane. What the loss then does is in `plane` and `gunnery`."""

import random

from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.plane import Plane

HULL_SHARE = 0.5
AMMUNITION_SHARE = 0.5  # Lost by the time the zone is destroyed. Losing all would leave nothing to jam.


def strike(plane: Plane, zone: Zone, damage: float, rng: random.Random) -> None:
    lost = min(damage, plane.hp[zone])
    plane.hp[zone] -= lost
    plane.hp[Zone.HULL] = max(plane.hp[Zone.HULL] - HULL_SHARE * damage, 0)
    if zone is Zone.WEAPONS:
        share = AMMUNITION_SHARE * lost / plane.aircraft.hp[zone]
        for index, weapon in enumerate(plane.aircraft.weapons):
            # Rounded by chance, or a rack of four missiles would never lose one.
            plane.rounds[index] = max(plane.rounds[index] - int(weapon.rounds * share + rng.random()), 0)
