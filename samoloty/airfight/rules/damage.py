"""What hits and wear do to a plane."""

from msgspec.structs import replace

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.model import Cause, Options, Plane

_MOST_FROM_A_STURDY_PROPELLER = 2


def zone_struck(plane: Plane, chosen: Zone) -> Zone:
    return Zone.OIL if chosen is Zone.ENGINE and plane.hp.oil else chosen


def hp_a_hit(options: Options, zone: Zone) -> int:
    sturdy = options.sturdy_propeller and zone is Zone.PROPELLER
    return min(options.multiplier, _MOST_FROM_A_STURDY_PROPELLER) if sturdy else options.multiplier


def after_hit(options: Options, plane: Plane, chosen: Zone) -> Plane:
    zone = zone_struck(plane, chosen)
    return replace(
        plane,
        hp=plane.hp.less(zone, hp_a_hit(options, zone)),
        oil_leak=plane.oil_leak or zone is Zone.OIL,
        fuel_leak=plane.fuel_leak or zone is Zone.FUEL,
    )


def after_wear(options: Options, plane: Plane) -> Plane:
    hp = plane.hp.less(Zone.FUEL, 1 + plane.fuel_leak).less(Zone.OIL, plane.oil_leak)
    if options.dry_engine and not plane.hp.oil:
        hp = hp.less(Zone.ENGINE, 1)
    worn = replace(plane, hp=hp)
    return replace(worn, lost_speed=worn.lost_speed + worn.gliding)


def downed_by_damage(plane: Plane) -> Cause | None:
    if not plane.hp.crew:
        return Cause.CREW
    if not plane.hp.engine:
        return Cause.ENGINE
    return None if plane.speed else Cause.STALL


def downed_by_wear(plane: Plane) -> Cause | None:
    if plane.speed:
        return None
    if not plane.hp.engine or not plane.gliding:
        return Cause.DRY_ENGINE
    return Cause.PROPELLER if plane.hp.fuel else Cause.FUEL
