"""Whether a duel that came from a file can have happened."""

import math

from samoloty.airfight.rules import damage
from samoloty.airfight.rules.doll import GUNS
from samoloty.airfight.rules.events import Duel, DuelStep, Flew, Shot
from samoloty.airfight.rules.flight import TRIANGLE_LENGTH
from samoloty.airfight.rules.model import Options, State

_ROUNDING = 0.01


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
            farthest = max(event.flight.length, *(math.dist(points[0], point) for point in points))
            if math.dist(points[0], before.plane.nose.point) > _ROUNDING or farthest > before.plane.speed + _ROUNDING:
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
