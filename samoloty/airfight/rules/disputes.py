"""Who may dispute a hit, and what may be claimed."""

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.model import Hit, Options, State
from samoloty.airfight.rules.reasons import Reason


def why_not_claim(options: Options, state: State, hit: Hit, zone: Zone) -> Reason | None:
    if not state.enemy.hp[zone]:
        return Reason.ZONE_DESTROYED
    return None if options.free_arguing or zone in hit.crossing.zones + hit.crossing.near else Reason.ZONE_OFF_LINE


def claimable(options: Options, state: State, hit: Hit) -> list[Zone]:
    """In order along the line, then by nearness to it."""
    ordered = dict.fromkeys((*hit.crossing.zones, *hit.crossing.near, *Zone))
    return [zone for zone in ordered if not why_not_claim(options, state, hit, zone)]


def disputes_left(options: Options, state: State, seat: int) -> int | None:
    return None if options.disputes is None else max(0, options.disputes - state.planes[seat].disputes)


def why_not_dispute(options: Options, state: State, hit: Hit, seat: int) -> Reason | None:
    if hit.disputed:
        return Reason.OUT_OF_ORDER
    if disputes_left(options, state, seat) == 0:
        return Reason.NO_DISPUTES_LEFT
    return None if claimable(options, state, hit) else Reason.NOTHING_TO_CLAIM
