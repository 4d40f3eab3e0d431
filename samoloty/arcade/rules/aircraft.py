"""The aircraft and their weapons, as the data file gives them."""

from enum import StrEnum, auto

import msgspec
from msgspec import Struct

from samoloty.arcade.rules.airframe import Airframe, Zone
from samoloty.core.assets import RESOURCES


class Kind(StrEnum):
    BULLET = auto()
    SHELL = auto()
    ROCKET = auto()
    MISSILE = auto()
    BOMB = auto()
    FRAGMENT = auto()  # Of a shell.
    SHRAPNEL = auto()  # Of a bomb: it spares nobody.


class _Data(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Ballistics(_Data, frozen=True):
    speed: float
    life: float
    depth: float
    homing: float = 0  # Degrees a second.
    drag: float = 0  # The share of its speed that it loses in a second.
    fuse: float = 0  # It bursts on passing this near the enemy.
    fragments: int = 0
    share: float = 1  # For a fragment: how much of the weapon's damage it does.


class Turret(_Data, frozen=True):
    """The mount of a self-aiming gun, which swings `arc` degrees to each side of `facing`."""

    facing: float
    arc: float


class Weapon(_Data, frozen=True):
    name: str
    kind: Kind
    barrels: tuple[float, ...]  # How far right of the centre line each is. Each spends a round.
    rounds: int
    damage: float
    reload: float
    scatter: float  # The most degrees that a shot strays.
    turret: Turret | None = None


class Aircraft(_Data, frozen=True):
    name: str
    stall: float
    top: float
    turn: float  # Degrees a second, at top speed.
    acceleration: float  # From standing.
    rudder: float  # Seconds to swing fully out.
    turn_drag: float  # The share that a full turn adds to the drag.
    boost: float  # In seconds.
    fuel: float  # In seconds of throttle.
    hp: dict[Zone, float]
    weapons: tuple[Weapon, ...]
    airframe: Airframe


class _Hangar(_Data, frozen=True):
    kinds: dict[Kind, Ballistics]
    aircraft: dict[str, Aircraft]


_HANGAR = msgspec.toml.decode((RESOURCES / "arcade" / "aircraft.toml").read_bytes(), type=_Hangar)
AIRCRAFT = _HANGAR.aircraft
BALLISTICS = _HANGAR.kinds
