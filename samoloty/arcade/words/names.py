"""The names of the parts of an aircraft, and of what the keys do."""

from samoloty.arcade.rules.aircraft import Weapon
from samoloty.arcade.rules.airframe import Zone
from samoloty.words.language import tr


def zone_name(zone: Zone) -> str:
    return {
        Zone.HULL: tr("Hull"),
        Zone.ENGINE: tr("Engine"),
        Zone.CREW: tr("Crew"),
        Zone.TANK: tr("Tank"),
        Zone.WEAPONS: tr("Weapons"),
        Zone.LEFT: tr("Left steering"),
        Zone.RIGHT: tr("Right steering"),
    }[zone]


def weapon_name(weapon: Weapon) -> str:
    return {
        "gun": tr("Gun"),
        "guns": tr("Guns"),
        "inner_guns": tr("Inner guns"),
        "outer_guns": tr("Outer guns"),
        "rear_gun": tr("Rear gun"),
        "rear_guns": tr("Rear guns"),
        "flak_cannon": tr("Flak cannon"),
        "turret_cannon": tr("Turret cannon"),
        "rockets": tr("Rockets"),
        "light_rockets": tr("Light rockets"),
        "heavy_rockets": tr("Heavy rockets"),
        "missiles": tr("Missiles"),
        "bombs": tr("Bombs"),
    }[weapon.name]


def action_name(action: str) -> str:
    return {
        "left": tr("Turn left"),
        "right": tr("Turn right"),
        "throttle": tr("Throttle (hold)"),
        "boost": tr("Boost on or off"),
        "next_weapon": tr("Next weapon"),
        "fire": tr("Fire"),
    }[action]
