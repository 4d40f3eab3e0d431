"""What a round leaves on the paper: trails, hits and the result. The sheet is drawn from this alone."""

import datetime
from enum import StrEnum, auto

from msgspec import Struct

from samoloty.arcade.rules.aircraft import Kind
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.setup import Options
from samoloty.core.geometry import Point, Pose
from samoloty.core.record import Seat


class Cause(StrEnum):
    HULL = auto()
    TANK = auto()
    CREW = auto()
    ENGINE = auto()  # A stall for want of power.
    FUEL = auto()
    STALL = auto()
    EDGE = auto()
    RAMMED = auto()


class Mark(Struct, frozen=True):
    """A point of a trail."""

    pose: Pose
    time: float
    smoke: float  # From 0 to 1.
    joined: bool  # To the mark before; not so at the start, nor across a wrapping edge.


class Hit(Struct, frozen=True):
    seat: int  # Who was hit.
    zone: Zone
    kind: Kind
    time: float
    at: Point
    fired_from: Point  # Beyond an edge, if the shot crossed one.


class Wreck(Struct, frozen=True):
    seat: int
    at: Pose
    cause: Cause
    time: float


class PlaneReport(Struct, frozen=True):
    """One plane's round."""

    trail: tuple[Mark, ...]
    health: dict[Zone, float]  # At the end, from 0 to 1.
    shots: int
    hits: int  # Shots that did harm; one counts once, however many of its fragments strike.


class Round(Struct, frozen=True):
    date: datetime.date
    seats: tuple[Seat, ...]
    options: Options
    logs: tuple[PlaneReport, ...]
    hits: tuple[Hit, ...]
    wrecks: tuple[Wreck, ...]  # In the order they fell.
    seconds: float
    score: tuple[int, ...]  # With this round counted.
    over: bool

    @property
    def winner(self) -> int | None:
        """None while the round goes on, and when both are down."""
        return 1 - self.wrecks[0].seat if self.over and len(self.wrecks) == 1 else None
