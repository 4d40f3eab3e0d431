"""Who is to act in a duel, and which orders are legal. What an order then does is in `turn`."""

from enum import StrEnum

from samoloty.airfight.rules import disputes, gunnery, setup
from samoloty.airfight.rules.events import DuelStep, Shot, Tossed
from samoloty.airfight.rules.flight import fault_of
from samoloty.airfight.rules.model import Hit, Options, State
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
from samoloty.airfight.rules.reasons import Reason
from samoloty.airfight.rules.records import shots_and_hits as shots_and_hits
from samoloty.airfight.rules.setup import ends_changed as ends_changed
from samoloty.airfight.rules.setup import new_record as new_record
from samoloty.airfight.rules.turn import play as play
from samoloty.core.rules import Outcome, Refused

RESIGN, AGREE_DRAW = Resign(), AgreeDraw()


def to_act(state: State) -> tuple[int, ...]:
    if state.ending:
        return ()
    return (1 - state.seat,) if state.hit and len(state.hit.claims) == 1 else (state.seat,)


def moment(state: State) -> tuple[str | int, ...]:
    return state.turn, state.seat, state.flown, *state.unfired


def check(options: Options, state: State, seat: int, order: Order) -> None:
    if isinstance(order, Resign | AgreeDraw):
        return
    if state.hit:
        reason: StrEnum | None = _against_settling(options, state, state.hit, seat, order)
    else:
        reason = _against_playing(options, state, seat, order)
    if reason:
        raise Refused(reason)
    if isinstance(order, Fire):
        gunnery.check_sector(state.plane.nose, order.bearing)


def _against_playing(options: Options, state: State, seat: int, order: Order) -> StrEnum | None:
    match order:
        case Slide(to):
            if state.planes[seat].airborne:
                return Reason.ALREADY_AIRBORNE
            fits = setup.DOLL_MARGIN <= to <= setup.short_side(options.paper) - setup.DOLL_MARGIN
            return None if fits else Reason.OFF_THE_PAGE
        case Overrule(whose, hp):
            return None if hp.within(options.full_hp(whose)) else Reason.IMPOSSIBLE_HP
        case _ if seat != state.seat:
            return Reason.NOT_YOUR_TURN
        case Fly(course):
            return Reason.ALREADY_FLOWN if state.flown else fault_of(course, state.plane.limits(options))
        case Fire(gun):
            return gunnery.why_not_fire(options, state, gun)
        case EndTurn():
            return None if state.flown else Reason.FLY_FIRST
    return Reason.OUT_OF_ORDER


def _against_settling(options: Options, state: State, hit: Hit, seat: int, order: Order) -> Reason | None:
    match order:
        case Settle(zone):
            return Reason.OUT_OF_ORDER if zone is None and hit.crossing.suggestion(state.enemy.hp) else None
        case Dispute(named):
            if not named and options.disputes is not None:
                return Reason.OUT_OF_ORDER
            return disputes.why_not_dispute(options, state, hit, seat)
        case Claim(zone):
            if not hit.disputed or len(hit.claims) == 2:
                return Reason.OUT_OF_ORDER
            return disputes.why_not_claim(options, state, hit, zone) if seat in to_act(state) else Reason.NOT_YOUR_TURN
        case Toss():
            return None if len(hit.claims) == 2 else Reason.OUT_OF_ORDER
    return Reason.SETTLE_HIT_FIRST


def is_secret(order: Order) -> bool:
    return False


def reveals(step: DuelStep) -> bool:
    return any(isinstance(event, Shot | Tossed) for event in step.events)


def allows_assists(options: Options) -> bool:
    return options.take_backs


def outcome(state: State) -> Outcome | None:
    if not (ending := state.ending):
        return None
    return Outcome(() if ending.winner is None else (ending.winner,), ending.cause.value, state.turn)
