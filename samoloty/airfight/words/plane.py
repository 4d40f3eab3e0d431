"""A plane's zones and condition in words."""

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.endurance import turns_aloft
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.model import Plane
from samoloty.words.language import tr


def zone_name(zone: Zone) -> str:
    return {
        Zone.PROPELLER: lambda: tr("propeller"),
        Zone.ENGINE: lambda: tr("engine"),
        Zone.OIL: lambda: tr("oil"),
        Zone.CREW: lambda: tr("crew"),
        Zone.LEFT_GUN: lambda: tr("left gun"),
        Zone.RIGHT_GUN: lambda: tr("right gun"),
        Zone.LEFT_WING: lambda: tr("left wing"),
        Zone.RIGHT_WING: lambda: tr("right wing"),
        Zone.FUEL: lambda: tr("fuel"),
        Zone.LEFT_TAIL: lambda: tr("left tail"),
        Zone.RIGHT_TAIL: lambda: tr("right tail"),
    }[zone]()


def troubles(plane: Plane) -> list[str]:
    """What the doll's circles cannot show."""
    found = []
    if plane.oil_leak:
        found.append(tr("oil leak"))
    if plane.fuel_leak:
        found.append(tr("fuel leak"))
    if plane.gliding:
        found.append(tr("gliding"))
    if plane.lost_speed:
        found.append(tr("speed lost: {lost}").format(lost=plane.lost_speed))
    return found


def endurance(record: Duel, seat: int) -> list[str]:
    """Nothing once the duel is over."""
    turns = turns_aloft(record.options, record.state.planes[seat])
    return [] if record.state.ending else [tr("can stay up %n turn(s)", "", turns)]


def handling(plane: Plane) -> str:
    text = tr("speed {speed}, steering {left} left, {right} right")
    return text.format(speed=plane.speed, left=plane.left, right=plane.right)


def condition(plane: Plane) -> str:
    """All of it, for a screen reader."""
    return ", ".join([handling(plane), *troubles(plane), *(f"{zone_name(zone)} {plane.hp[zone]}" for zone in Zone)])
