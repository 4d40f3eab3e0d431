"""Summing up a recorded duel."""

from collections.abc import Sequence
from typing import TypedDict, TypeGuard

from msgspec.structs import asdict

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Damaged, Duel, Flew, Shot, Wore
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.orders import EndTurn
from samoloty.core.geometry import Point
from samoloty.core.record import AnyRecord


def is_duel(record: AnyRecord) -> TypeGuard[Duel]:
    return isinstance(record.options, Options)


class _ShotSummary(TypedDict):
    gun: Zone
    bearing: float
    hit: bool
    zone: Zone | None


class _TurnSummary(TypedDict):
    turn: int
    seat: int
    flight: Sequence[Point]
    shots: list[_ShotSummary]
    after: list[dict[str, int]]


def summary(record: Duel) -> dict[str, object]:
    """The duel for other programs to read."""
    turns: list[_TurnSummary] = []
    turn_open = False
    for index, step in enumerate(record.played):
        before = record.state_after(index)
        for event in step.events:
            if isinstance(event, Flew | Shot) and not turn_open:
                turns.append({"turn": before.turn, "seat": before.seat, "flight": [], "shots": [], "after": []})
                turn_open = True
            if isinstance(event, Flew):
                turns[-1]["flight"] = event.flight.points
            elif isinstance(event, Shot):
                shot = _ShotSummary(gun=event.gun, bearing=event.line.heading, hit=bool(event.crossing), zone=None)
                turns[-1]["shots"].append(shot)
            elif isinstance(event, Damaged) and turn_open and turns[-1]["shots"]:
                turns[-1]["shots"][-1]["zone"] = event.zone
        if turn_open:
            turns[-1]["after"] = [asdict(plane.hp) | {"speed": plane.speed} for plane in step.state.planes]
        turn_open = turn_open and not isinstance(step.orders[0][1], EndTurn)
    ending = record.state.ending
    return {"winner": ending.winner if ending else None, "cause": ending.cause if ending else None, "turns": turns}


def shots_and_hits(record: Duel, seat: int) -> tuple[int, int]:
    shots = [event for step in record.played for event in step.events if isinstance(event, Shot) and event.seat == seat]
    return len(shots), sum(shot.crossing is not None for shot in shots)


def first_to_hit_fuel(record: Duel) -> int | None:
    events = (event for step in record.played for event in step.events)
    return next((1 - event.seat for event in events if isinstance(event, Damaged) and event.zone is Zone.FUEL), None)


def gliding_turns(record: Duel) -> int:
    """The turns in which either plane, or both, lost speed by gliding."""
    turns = {
        record.state_after(index).turn
        for index, step in enumerate(record.played)
        if any(isinstance(event, Wore) and event.glided for event in step.events)
    }
    return len(turns)
