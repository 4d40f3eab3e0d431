"""What each legal order does: the events that follow from it, and the state after."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from samoloty.airfight.rules import damage, gunnery, setup
from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.events import Claimed, Damaged, Disputed, Event, Flew, Overruled, Shot, Slid, Tossed, Wore
from samoloty.airfight.rules.flight import Course, Flight, crash_site, fly
from samoloty.airfight.rules.model import Cause, Ending, Hit, Options, State, Wreck
from samoloty.airfight.rules.orders import (
    AgreeDraw,
    Claim,
    Dispute,
    EndTurn,
    Fire,
    Fly,
    Order,
    Overrule,
    Resign,
    Settle,
    Slide,
    Toss,
)
from samoloty.core.dice import Dice
from samoloty.core.geometry import Pose, bearing, rounded
from samoloty.core.lines import edge_along, length_of, until_edge
lazy from samoloty.airfight.rules import zones  # Brings shapely, which the first sight of the sheet must not wait for.

Result = tuple[tuple[Event, ...], State]


def play(options: Options, state: State, orders: Mapping[int, Order], dice: Dice) -> Result:
    ((seat, order),) = orders.items()
    match order, state.hit:
        case Slide(to), _:
            cross = setup.slid(options.paper, state.planes[seat].cross, to)
            return (Slid(seat),), state.with_plane(seat, replace(state.planes[seat], cross=cross, nose=cross))
        case Fly(course), _:
            return _fly(options, state, course)
        case Fire(gun, shot_bearing), _:
            return _fire(options, state, gun, shot_bearing % 360)
        case Settle(zone), Hit(crossing):
            suggested = zone == crossing.suggestion(state.enemy.hp)
            return _damage(options, state, zone, "suggestion" if suggested else "agreement")
        case Dispute(named), Hit(crossing):
            return (Disputed(seat, named),), replace(state, hit=Hit(crossing, True, seat if named else None))
        case Claim(zone), Hit() as hit:
            if hit.claims == (zone,):
                return _after(Claimed(seat, zone), _damage(options, state, zone, "agreement"))
            return (Claimed(seat, zone),), replace(state, hit=replace(hit, claims=(*hit.claims, zone)))
        case Toss(), Hit() as hit:
            return _toss(options, state, hit, dice)
        case EndTurn(), _:
            return _end_turn(options, state)
        case Overrule(whose, hp, oil_leak, fuel_leak), _:
            plane = replace(state.planes[whose], hp=hp, oil_leak=oil_leak, fuel_leak=fuel_leak)
            return (Overruled(whose),), _ended_if_down(state.with_plane(whose, plane), whose)
        case Resign(), _:
            return (), replace(state, hit=None, ending=Ending(1 - seat, Cause.RESIGNED))
        case AgreeDraw(), _:
            return (), replace(state, hit=None, ending=Ending(None, Cause.AGREED))
    raise ValueError(f"{order} needs a hit to settle")


def _after(event: Event, result: Result) -> Result:
    return (event, *result[0]), result[1]


def _ended_by(state: State, *wrecks: Wreck) -> State:
    winner = 1 - wrecks[0].seat if len(wrecks) == 1 else None
    return replace(state, ending=Ending(winner, wrecks[0].cause, wrecks))


def _ended_if_down(state: State, seat: int) -> State:
    cause = damage.downed_by_damage(state.planes[seat])
    return _ended_by(state, Wreck(seat, state.planes[seat].nose.point, cause)) if cause else state


def _fly(options: Options, state: State, course: Course) -> Result:
    flight = fly(state.plane.nose, course)
    site = crash_site(flight, options.paper)
    if not all(map(options.paper.holds, flight.points)):
        points = tuple(map(rounded, until_edge(options.paper, flight.points)))
        flight = Flight(points, Pose(*points[-1], bearing(*points[-2:])), min(length_of(points), course.length))
    event = Flew(state.seat, flight, state.plane.smoke, crashed=site is not None)
    state = state.with_plane(state.seat, replace(state.plane, nose=flight.nose, airborne=True))
    # The shots of a turn come all before the flight or all after it.
    state = replace(state, flown=True, unfired=GUNS if state.unfired == GUNS else ())
    return (event,), _ended_by(state, Wreck(state.seat, site, Cause.EDGE)) if site else state


def _fire(options: Options, state: State, gun: Zone, shot_bearing: float) -> Result:
    muzzle = gunnery.gun_at(state.plane.nose, gun)
    crossing = missed_by = None
    if state.enemy.airborne:
        crossing = zones.crossing_of(state.enemy.nose, muzzle, shot_bearing)
        missed_by = None if crossing else zones.miss_distance(state.enemy.nose, muzzle, shot_bearing)
    end = rounded(edge_along(options.paper, muzzle, shot_bearing))
    event = Shot(state.seat, gun, Pose(*muzzle, shot_bearing), end, crossing, missed_by)
    state = state.with_plane(state.seat, replace(state.plane, hp=state.plane.hp.less(gun, 1)))
    unfired = tuple(other for other in state.unfired if other != gun)
    return (event,), replace(state, unfired=unfired, hit=Hit(crossing) if crossing else None)


def _toss(options: Options, state: State, hit: Hit, dice: Dice) -> Result:
    winner = dice.roll(2, "toss", state.turn, state.seat, state.tosses) - 1
    claims = (hit.claims[state.seat], hit.claims[1 - state.seat])
    if hit.disputer is not None:
        plane = state.planes[hit.disputer]
        state = state.with_plane(hit.disputer, replace(plane, disputes=plane.disputes + 1))
    state = replace(state, tosses=state.tosses + 1)
    return _after(Tossed(winner, claims), _damage(options, state, claims[winner], "coin"))


def _damage(
    options: Options, state: State, chosen: Zone | None, by: Literal["suggestion", "agreement", "coin"]
) -> Result:
    target, before, state = 1 - state.seat, state.enemy, replace(state, hit=None)
    if chosen is None:
        return (Damaged(target, None, None, by, 0, False),), state
    zone, after = damage.zone_struck(before, chosen), damage.after_hit(options, before, chosen)
    new_leak = (after.oil_leak, after.fuel_leak) != (before.oil_leak, before.fuel_leak)
    event = Damaged(target, chosen, zone, by, before.hp[zone] - after.hp[zone], new_leak)
    return (event,), _ended_if_down(state.with_plane(target, after), target)


def _end_turn(options: Options, state: State) -> Result:
    events: list[Event] = []
    wrecks: list[Wreck] = []
    for seat in (state.seat, 1 - state.seat):
        before, after = state.planes[seat], damage.after_wear(options, state.planes[seat])
        fuel, oil, engine = (before.hp[zone] - after.hp[zone] for zone in (Zone.FUEL, Zone.OIL, Zone.ENGINE))
        events.append(Wore(seat, fuel, oil, engine, after.gliding))
        state = state.with_plane(seat, after)
        if cause := damage.downed_by_wear(after):
            wrecks.append(Wreck(seat, after.nose.point, cause))
        # When the starter falls, the other plane wears too: else it would win every duel without a hit.
        if not (wrecks and seat == state.starter):
            break
    if wrecks:
        return tuple(events), _ended_by(state, *wrecks)
    seat = 1 - state.seat
    return tuple(events), State(state.planes, state.starter, seat, state.turn + (seat == state.starter))
