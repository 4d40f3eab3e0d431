"""Reading a whole recorded duel: checking one that came from a file, and summing one up."""

import math
from collections.abc import Sequence
from typing import TypedDict, TypeGuard

from msgspec.structs import asdict

from samoloty.airfight.rules import damage
from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.events import Damaged, Duel, DuelStep, Flew, Shot, Wore
from samoloty.airfight.rules.flight import TRIANGLE_LENGTH
from samoloty.airfight.rules.model import Options, State
from samoloty.airfight.rules.orders import EndTurn
from samoloty.core.geometry import Point
from samoloty.core.record import AnyRecord

_ROUNDING = 0.01


def is_duel(record: AnyRecord) -> TypeGuard[Duel]:
    return isinstance(record.options, Options)


def verify(record: Duel) -> None:
    """Raise `ValueError`, with the place, if values that are each in range cannot hold together."""
    if len(record.seats) != 2:
        raise ValueError("seats")
    if field := _impossible_state(record.options, record.start):
        raise ValueError(f"start.{field}")
    for index, step in enumerate(record.steps):
        if field := _impossible_step(record.options, record.state_after(index), step):
            raise ValueError(f"steps[{index}].{field}")


def _impossible_step(options: Options, before: State, step: DuelStep) -> str | None:
    if before.ending or len(step.orders) != 1:
        return "orders"
    for event in step.events:
        if isinstance(event, Flew):
            points = event.flight.points
            if math.dist(points[0], before.plane.nose.point) > _ROUNDING:
                return "flight"
            if (
                max(event.flight.length, *(math.dist(points[0], point) for point in points))
                > before.plane.speed + _ROUNDING
            ):
                return "flight"
        if isinstance(event, Shot):
            on_page = all(options.paper.holds(point, -_ROUNDING) for point in (event.line.point, event.end))
            if event.gun not in GUNS or not on_page:
                return "shot"
    field = _impossible_state(options, step.state)
    return field and f"state.{field}"


def _impossible_state(options: Options, state: State) -> str | None:
    for seat, plane in enumerate(state.planes):
        if not plane.hp.within(options.full_hp(seat)) or (damage.downed_by_damage(plane) and not state.ending):
            return f"planes[{seat}].hp"
        overhang = TRIANGLE_LENGTH + _ROUNDING if state.ending else 0
        if not options.paper.holds(plane.nose.point, -overhang) or not options.paper.holds(plane.cross.point):
            return f"planes[{seat}]"
    if not set(state.unfired) <= set(GUNS):
        return "unfired"
    if hit := state.hit:
        fired = len(GUNS) - len(state.unfired)
        if state.ending or not hit.crossing.zones or (hit.claims and not hit.disputed) or state.tosses >= fired:
            return "hit"
    if (ending := state.ending) and any(
        wreck.seat == ending.winner or not options.paper.holds(wreck.at, -_ROUNDING) for wreck in ending.wrecks
    ):
        return "ending"
    return None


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
