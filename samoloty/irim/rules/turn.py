"""One turn for all craft together: move, fire, take damage, and see who is left."""

import math
from collections.abc import Mapping
from itertools import pairwise

from msgspec.structs import replace

from samoloty.core.dice import Dice
from samoloty.core.geometry import EPSILON, Pose, bearing, rounded
from samoloty.core.lines import until_edge
from samoloty.core.paper import Paper
from samoloty.irim.rules import damage, flight, gunnery
from samoloty.irim.rules.events import Damaged, Event, Fired, Flew, LostTrack, Overruled, Overstrained
from samoloty.irim.rules.model import DESTROYED, Cause, Craft, Ending, Fate, Options, State
from samoloty.irim.rules.orders import AgreeDraw, Fly, Order, Overrule, Resign

Result = tuple[tuple[Event, ...], State]
_Share = tuple[list[Event], Craft]  # What one phase does to one craft.


def play(options: Options, state: State, orders: Mapping[int, Order], dice: Dice) -> Result:
    flights = {}
    for seat, order in sorted(orders.items()):
        match order:
            case AgreeDraw():
                return (), replace(state, ending=Ending((), Cause.AGREED))
            case Resign():
                after = _without_lost_targets(state.with_craft(seat, replace(state.craft[seat], fate=Fate.RESIGNED)))
                return (), replace(after, ending=_last_side_flying(options, state, after))
            case Overrule(whose, hits, speed, altitude, bank, strain):
                craft = replace(state.craft[whose], hits=hits, speed=speed, altitude=altitude, bank=bank, strain=strain)
                return (Overruled(whose),), state.with_craft(whose, craft)
            case Fly():
                flights[seat] = order
    return _fly_turn(options, state, flights, dice)


def _fly_turn(options: Options, state: State, orders: Mapping[int, Fly], dice: Dice) -> Result:
    moves, moved = _together(state, {s: _move(options.paper, s, state.craft[s], order) for s, order in orders.items()})
    volleys, fired = _together(moved, {seat: _fire(options, moved, seat, dice) for seat in moved.flying})
    rolls, hit = _together(fired, {seat: _suffer(fired, seat, volleys, dice) for seat in fired.flying})
    ending = _last_side_flying(options, state, hit) or _at_turn_limit(options, hit)
    after = replace(_without_lost_targets(hit), ending=ending, turn=state.turn + (not ending))
    return (*moves, *volleys, *rolls), after


def _together(state: State, shares: Mapping[int, _Share]) -> Result:
    """Every share was worked out from the same state, so no seat comes first."""
    for seat, (_, craft) in shares.items():
        state = state.with_craft(seat, craft)
    return tuple(event for events, _ in shares.values() for event in events), state


def _move(paper: Paper, seat: int, craft: Craft, order: Fly) -> _Share:
    manoeuvre, after = flight.manoeuvre_of(craft, order), flight.after(craft, order)
    path = manoeuvre.path_from(craft.pose)
    if withdrew := flight.leaves_sheet(paper, craft, manoeuvre):
        last_chord = next(pair for pair in pairwise(path) if not flight.on_sheet(paper, pair[1]))
        path = tuple(until_edge(paper, path, -EPSILON))
        after = replace(after, pose=Pose(*path[-1], bearing(*last_chord)), fate=Fate.WITHDREW)
    return [Flew(seat, order.throttle, order.pitch, manoeuvre, tuple(map(rounded, path)), withdrew)], after


def _fire(options: Options, state: State, seat: int, dice: Dice) -> _Share:
    shooter, target = state.craft[seat], gunnery.target_of(options, state, seat)
    events: list[Event] = []
    if shooter.target is not None and shooter.target != target and shooter.track:
        events.append(LostTrack(seat, shooter.target))
    if target is None:
        return events, replace(shooter, target=None, track=0)
    enemy, held = state.craft[target], gunnery.track_on(shooter, target)
    count = gunnery.dice_against(shooter, enemy)
    rolls = tuple(dice.roll(6, "cannon", state.turn, seat, index) for index in range(count))
    track = held + gunnery.track_gained(shooter, count)
    distance = round(math.dist(shooter.pose.point, enemy.pose.point), 4)
    events.append(Fired(seat, target, distance, gunnery.needed(held), rolls, track))
    return events, replace(shooter, target=target, track=track)


def _suffer(state: State, seat: int, volleys: tuple[Event, ...], dice: Dice) -> _Share:
    craft, hits = state.craft[seat], state.craft[seat].hits
    taken = [volley for volley in volleys if isinstance(volley, Fired) and volley.target == seat]
    causes: list[int | None] = [volley.seat for volley in taken for _ in range(volley.hits)]
    excess = damage.overstrain(craft)
    events: list[Event] = []
    for index, by in enumerate(causes + [None] * excess):
        if index == len(causes):
            events.append(Overstrained(seat, craft.strain, craft.hits.strain_cap))
        die = dice.roll(6, "damage", state.turn, seat, index)
        rolled = damage.COMPONENT_ROLLED[die]
        component = damage.component_struck(hits, rolled, dice, state.turn, seat, index)
        hits = hits.and_one_on(component)
        events.append(Damaged(seat, by, die, rolled, component, hits[component]))
        if hits.frame == DESTROYED:
            return events, replace(craft, hits=hits, fate=Fate.DESTROYED)
    return events, replace(craft, hits=hits)


def _without_lost_targets(state: State) -> State:
    """A craft that is out neither holds a track nor can be tracked."""
    flying = state.flying
    for seat, craft in enumerate(state.craft):
        if craft.target is not None and (craft.fate or craft.target not in flying):
            state = state.with_craft(seat, replace(craft, target=None, track=0))
    return state


def _last_side_flying(options: Options, before: State, after: State) -> Ending | None:
    sides = {options.side_of(seat) for seat in after.flying}
    if len(sides) > 1:
        return None
    winners = sides.pop() if sides else ()
    fates = {after.craft[seat].fate for seat in before.flying if seat not in winners}
    return Ending(winners, next(Cause(fate) for fate in Fate if fate in fates))


def _at_turn_limit(options: Options, state: State) -> Ending | None:
    if options.turn_limit is None or state.turn < options.turn_limit:
        return None
    hp = state.hp_by_side(options)
    best = [side for side in hp if hp[side] == max(hp.values())]
    return Ending(best[0] if len(best) == 1 else (), Cause.TURN_LIMIT)
