"""Settling a hit: when a pilot disputes, and what it claims."""

from samoloty.airfight import disputes
from samoloty.airfight.doll import Zone
from samoloty.airfight.model import Hit, Options, State
from samoloty.airfight.orders import Claim, Order, Settle, Toss
from samoloty.airfight.pilots.stakes import costs

A_LOT = 1.0  # Turns in the air that a dispute must gain on average.


def claim(options: Options, state: State, hit: Hit, seat: int) -> Zone:
    cost = costs(options, state.enemy)
    return (max if seat == state.seat else min)(disputes.claimable(options, state, hit), key=cost.__getitem__)


def worth_disputing(options: Options, state: State, hit: Hit, seat: int) -> bool:
    if disputes.why_not_dispute(options, state, hit, seat):
        return False
    cost = costs(options, state.enemy)
    suggested = hit.crossing.suggestion(state.enemy.hp)
    tossed = sum(cost[claim(options, state, hit, claimant)] for claimant in (0, 1)) / 2
    rise = tossed - (cost[suggested] if suggested else 0)
    return (rise if seat == state.seat else -rise) >= A_LOT


def settle(options: Options, state: State, hit: Hit, seat: int) -> Order:
    if not hit.disputed:
        return Settle(hit.crossing.suggestion(state.enemy.hp))
    return Toss() if len(hit.claims) == 2 else Claim(claim(options, state, hit, seat))
