"""What a round leaves on the paper: trails, hits and the result. The sheet is drawn from this alone."""

import datetime
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from samoloty.arcade.rules.aircraft import Kind
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.setup import Options
from samoloty.core.geometry import Point, Pose
from samoloty.core.record import Count, Seat

SeatNumber = Annotated[int, Meta(ge=0, le=1)]
Seconds = Annotated[float, Meta(ge=0, le=1000)]
Share = Annotated[float, Meta(ge=0, le=1)]


class Cause(StrEnum):
    HULL = auto()
    TANK = auto()
    CREW = auto()
    ENGINE = auto()  # A stall for want of power.
    FUEL = auto()
    STALL = auto()
    EDGE = auto()
    RAMMED = auto()


class Mark(Struct, frozen=True, array_like=True):
    """A point of a trail."""

    pose: Pose
    time: Seconds
    smoke: Share
    joined: bool  # To the mark before; not so at the start, nor across a wrapping edge.


class Hit(Struct, frozen=True, array_like=True):
    seat: SeatNumber  # Who was hit.
    zone: Zone
    kind: Kind
    time: Seconds
    at: Point
    fired_from: Point  # Beyond an edge, if the shot crossed one.


class Wreck(Struct, frozen=True, forbid_unknown_fields=True):
    seat: SeatNumber
    at: Pose
    cause: Cause
    time: Seconds


class PlaneReport(Struct, frozen=True, forbid_unknown_fields=True):
    """One plane's round."""

    trail: Annotated[tuple[Mark, ...], Meta(min_length=1, max_length=10_000)]
    health: dict[Zone, Share]  # At the end.
    shots: Count
    hits: Count  # Shots that did harm; one counts once, however many of its fragments strike.


class Fight(Struct, frozen=True, forbid_unknown_fields=True):
    """What happened in a round."""

    logs: tuple[PlaneReport, PlaneReport]
    hits: Annotated[tuple[Hit, ...], Meta(max_length=10_000)]
    wrecks: Annotated[tuple[Wreck, ...], Meta(max_length=2)]  # In the order they fell.
    seconds: Seconds


class Round(Fight, frozen=True):
    """A fight with its place in the contest."""

    title: str
    date: datetime.date
    seats: tuple[Seat, ...]
    options: Options
    number: int
    score: tuple[int, ...]  # With this round counted.
    over: bool
    champion: int | None  # Who has won the contest with it.

    @property
    def winner(self) -> int | None:
        """None while the round goes on, and when both are down."""
        return 1 - self.wrecks[0].seat if self.over and len(self.wrecks) == 1 else None
