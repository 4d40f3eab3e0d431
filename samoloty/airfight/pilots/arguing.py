"""Settling a hit: when a pilot disputes, and what it claims."""

from samoloty.airfight.pilots.hit_costs import costs, endurance
from samoloty.airfight.rules import disputes
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.model import Hit, Options, Plane, State
from samoloty.airfight.rules.orders import Claim, Order, Settle, Toss
from samoloty.core.record import Level

_A_LOT = 1.0  # Turns in the air.
_CLOSE_RACE = 3  # Turns between the two planes' last flights.
_SHARE_OF_THE_WORST = 1 / 6


def a_lot(level: Level, options: Options, state: State, target: Plane) -> float:
    """What a dispute must gain on average. The ace sees that in a close race, with no big blow left, less decides."""
    first, second = (endurance(options, plane) for plane in state.planes)
    if level != "ace" or abs(first - second) > _CLOSE_RACE:
        return _A_LOT
    return min(_A_LOT, max(costs(options, target).values()) * _SHARE_OF_THE_WORST)


def claim(options: Options, state: State, hit: Hit, seat: int) -> Zone:
    cost = costs(options, state.enemy)
    return (max if seat == state.seat else min)(disputes.claimable(options, state, hit), key=cost.__getitem__)


def worth_disputing(level: Level, options: Options, state: State, hit: Hit, seat: int) -> bool:
    if disputes.why_not_dispute(options, state, hit, seat):
        return False
    cost = costs(options, state.enemy)
    suggested = hit.crossing.suggestion(state.enemy.hp)
    tossed = sum(cost[claim(options, state, hit, claimant)] for claimant in (0, 1)) / 2
    rise = tossed - (cost[suggested] if suggested else 0)
    return (rise if seat == state.seat else -rise) > a_lot(level, options, state, state.enemy)


def settle(options: Options, state: State, hit: Hit, seat: int) -> Order:
    if not hit.disputed:
        return Settle(hit.crossing.suggestion(state.enemy.hp))
    return Toss() if len(hit.claims) == 2 else Claim(claim(options, state, hit, seat))
