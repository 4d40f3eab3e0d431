"""Whether a sortie that came from a file can have happened."""

import math

from samoloty.core.record import MOST_STEPS
from samoloty.irim.rules import flight, gunnery, setup
from samoloty.irim.rules.events import Damaged, Event, Fired, Flew, LostTrack, Overruled, Sortie, SortieStep
from samoloty.irim.rules.model import DESTROYED, Cause, Fate, Options, State
from samoloty.irim.rules.orders import Fly
from samoloty.irim.rules.records import events_of

_ROUNDING = 0.01


def verify(record: Sortie) -> None:
    """Raise `ValueError`, with the place, if values that are each in range cannot hold together."""
    if len(record.options.sides) != len(record.seats) or not setup.has_enemies(record.options):
        raise ValueError("options.sides")
    if record.start.turn > MOST_STEPS:  # Playing on must never count past what a file can hold.
        raise ValueError("start.turn")
    if field := _impossible_state(record.options, record.start):
        raise ValueError(f"start.{field}")
    for index, step in enumerate(record.steps):
        if field := _impossible_step(record.options, record.state_after(index), step):
            raise ValueError(f"steps[{index}].{field}")


def _impossible_step(options: Options, before: State, step: SortieStep) -> str | None:
    if field := _impossible_state(options, step.state):
        return f"state.{field}"
    fliers = tuple(seat for seat, order in step.orders if isinstance(order, Fly))
    if before.ending or len(step.orders) != (len(fliers) or 1) or (fliers and fliers != before.flying):
        return "orders"
    if not set(step.state.flying) <= set(before.flying):
        return "state.craft"
    if step.state.turn != before.turn + bool(fliers and not step.state.ending):
        return "state.turn"
    if tuple(flew.seat for flew in events_of(step, Flew)) != fliers:
        return "events"
    for index, event in enumerate(step.events):
        concerned = before.flying if isinstance(event, Overruled) else fliers
        if event.seat not in concerned or not _possible_event(options, before, step.state, event):
            return f"events[{index}]"
    return None


def _possible_event(options: Options, before: State, after: State, event: Event) -> bool:
    match event:
        case Flew(seat, path=path):
            ends = (path[0], before.craft[seat].pose.point), (path[-1], after.craft[seat].pose.point)
            return (
                all(math.dist(*pair) <= _ROUNDING for pair in ends)
                and all(options.paper.holds(point, -_ROUNDING) for point in path)
                and all(math.dist(path[0], point) <= event.manoeuvre.length + _ROUNDING for point in path)
            )
        case Fired(seat, other) | LostTrack(seat, other) | Damaged(seat, int(other)):
            return other in before.enemies_of(options, seat)
    return True


def _impossible_state(options: Options, state: State) -> str | None:
    if len(state.craft) != len(options.sides):
        return "craft"
    for seat, craft in enumerate(state.craft):
        if (craft.hits.frame == DESTROYED) != (craft.fate is Fate.DESTROYED):
            return f"craft[{seat}].hits"
        if not flight.on_sheet(options.paper, craft.pose.point):
            return f"craft[{seat}].pose"
        if craft.track if craft.target is None else craft.target not in state.enemies_of(options, seat):
            return f"craft[{seat}].target"
        if craft.track > gunnery.MOST_DICE * state.turn:
            return f"craft[{seat}].track"
    if options.turn_limit and state.turn > options.turn_limit:
        return "turn"
    sides = state.hp_by_side(options)
    if not (ending := state.ending):
        return "ending" if len(sides) < 2 else None
    if ending.winners and (ending.winners not in sides or ending.cause is Cause.AGREED):
        return "ending"
    return None
