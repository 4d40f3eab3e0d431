"""The games, and what each one's package offers. A game is imported only when it is played."""

import random
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from samoloty.core.match import AnyMatch, AnyRules, Match
from samoloty.core.record import AnyRecord, Level, Seat

TURN_BASED = ("airfight", "irim")
GAMES = (*TURN_BASED, "arcade")


class Setup(Protocol):
    """A game's `setup` module."""

    @property
    def PRESETS(self) -> dict[str, Any]:
        """Options by name; the first is the default."""

    def new_record(self, seats: Sequence[Seat], options: Any, seed: int) -> AnyRecord: ...


class Records(Protocol):
    """A game's `records` module."""

    @property
    def RECORD(self) -> type[AnyRecord]: ...

    def verify(self, record: AnyRecord) -> None:
        """Raise `ValueError` if values that are each in range cannot hold together."""

    def summary(self, record: AnyRecord) -> dict[str, Any]:
        """The match for other programs to read."""

    def shots_and_hits(self, record: AnyRecord, seat: int) -> tuple[int, int]: ...


class Pilots(Protocol):
    """A game's `pilots` module. Pilots get the state alone: never the seed, nor anyone's held order."""

    def decide(self, level: Level, options: Any, state: Any, seat: int, rng: random.Random) -> Any:
        """The order of a seat that must act."""

    def objection(self, level: Level, options: Any, state: Any, seat: int) -> Any | None:
        """An order that the pilot wants to give before whoever must act does so."""

    def advise(self, options: Any, state: Any, seat: int) -> Any:
        """A good order and the reason for it, for a hint."""


def rules_of(game: str) -> AnyRules:
    return cast(AnyRules, import_module(f"samoloty.{game}.rules"))


def setup_of(game: str) -> Setup:
    return cast(Setup, import_module(f"samoloty.{game}.rules.setup"))


def records_of(game: str) -> Records:
    return cast(Records, import_module(f"samoloty.{game}.rules.records"))


def pilots_of(game: str) -> Pilots:
    return cast(Pilots, import_module(f"samoloty.{game}.pilots"))


def match_of(record: AnyRecord) -> AnyMatch:
    return Match(rules_of(record.game), record)


def computer_order(record: AnyRecord, awaited: Sequence[int], rng: random.Random) -> tuple[int, Any] | None:
    """The next order of any computer pilot, with its seat; None when it is up to people."""
    levels = {seat: player.pilot for seat, player in enumerate(record.seats) if player.pilot}
    if not levels or not awaited:
        return None
    pilots = pilots_of(record.game)
    for seat, level in levels.items():
        if (order := pilots.objection(level, record.options, record.state, seat)) is not None:
            return seat, order
    for seat in awaited:
        if seat in levels:
            return seat, pilots.decide(levels[seat], record.options, record.state, seat, rng)
    return None
