"""Who is to give an order, and which orders are legal. What the orders then do is in `turn`."""

from samoloty.core.rules import Outcome, Refused
from samoloty.irim.rules import flight
from samoloty.irim.rules.events import SortieStep
from samoloty.irim.rules.model import DESTROYED, Options, State
from samoloty.irim.rules.orders import AgreeDraw, Fly, Order, Overrule, Resign
from samoloty.irim.rules.reasons import Reason
from samoloty.irim.rules.records import shots_and_hits as shots_and_hits
from samoloty.irim.rules.setup import ends_changed as ends_changed
from samoloty.irim.rules.setup import new_record as new_record
from samoloty.irim.rules.turn import play as play

RESIGN, AGREE_DRAW = Resign(), AgreeDraw()


def to_act(state: State) -> tuple[int, ...]:
    return () if state.ending else state.flying


def moment(state: State) -> tuple[str | int, ...]:
    return (state.turn,)


def check(options: Options, state: State, seat: int, order: Order) -> None:
    if isinstance(order, Overrule):
        if order.seat not in state.flying or order.hits.frame == DESTROYED:
            raise Refused(Reason.OUT_OF_THE_FIGHT)
    elif seat not in state.flying and not isinstance(order, AgreeDraw):
        raise Refused(Reason.OUT_OF_THE_FIGHT)
    if isinstance(order, Fly) and (reason := flight.why_not(state.craft[seat], order)):
        raise Refused(reason)


def is_secret(order: Order) -> bool:
    return isinstance(order, Fly)


def reveals(step: SortieStep) -> bool:
    return any(is_secret(order) for _, order in step.orders)


def allows_assists(options: Options) -> bool:
    """Always, but a take-back needs everyone's consent."""
    return True


def outcome(state: State) -> Outcome | None:
    return Outcome(state.ending.winners, state.ending.cause.value, state.turn) if state.ending else None
