"""The places that a craft can be in after this turn, and which of them leave a way to stay on the sheet."""

from functools import lru_cache

from msgspec import Struct

from samoloty.core.geometry import ORIGIN
from samoloty.core.paper import Paper
from samoloty.irim.rules import flight
from samoloty.irim.rules.model import Altitude, Bank, Craft, Hits
from samoloty.irim.rules.orders import Fly, Pitch, Throttle

_TURNS_AHEAD = 4
_ROOM_FOR_ANY_CRAFT = 13  # Slowing from speed 5 and coming round by 30° turns takes less.
_ROOM_TO_CIRCLE = 5  # Likewise from speed 2 or less, banked or not.


class Prospect(Struct, frozen=True):
    order: Fly
    craft: Craft


def prospects(paper: Paper, craft: Craft) -> list[Prospect]:
    """Those that end on the sheet; all of them if none does."""
    orders = flight.legal_orders(craft)
    staying = _staying(paper, craft, orders) or orders
    # Different orders can come to the same, and would then count twice.
    distinct = {flight.after(craft, order): order for order in reversed(staying)}
    return [Prospect(order, after) for after, order in distinct.items()]


def safe_prospects(paper: Paper, craft: Craft) -> list[Prospect]:
    """Those from which the craft can stay on the sheet for longest."""
    choices = prospects(paper, craft)
    for turns in range(_TURNS_AHEAD, 0, -1):
        if safe := [choice for choice in choices if _can_stay(paper, choice.craft, turns)]:
            return safe
    return choices


def _staying(paper: Paper, craft: Craft, orders: list[Fly]) -> list[Fly]:
    turns = [flight.manoeuvre_of(craft, order) for order in orders]
    leaving = {turn for turn in set(turns) if flight.leaves_sheet(paper, craft, turn)}
    return [order for order, turn in zip(orders, turns, strict=True) if turn not in leaving]


def _can_stay(paper: Paper, craft: Craft, turns: int) -> bool:
    if not turns or paper.holds(craft.pose.point, _ROOM_TO_CIRCLE if craft.speed <= 2 else _ROOM_FOR_ANY_CRAFT):
        return True
    return any(
        not flight.leaves_sheet(paper, craft, flight.manoeuvre_of(craft, order))
        and _can_stay(paper, flight.after(craft, order), turns - 1)
        for order in _escapes(craft.speed, craft.altitude, craft.bank, craft.hits)
    )


@lru_cache(maxsize=4096)
def _escapes(speed: int, altitude: Altitude, bank: Bank, hits: Hits) -> list[Fly]:
    """The hardest turn to each side at the two lowest speeds. Whatever else works, one of these nearly always does."""
    craft = Craft(ORIGIN, speed, altitude, bank, hits=hits)
    by_speed: dict[int, dict[int, Fly]] = {}
    for order in flight.legal_orders(craft):
        if order.throttle is not Throttle.OVER and order.pitch is not Pitch.DIVE:
            by_speed.setdefault(flight.speed_with(craft, order.throttle, order.pitch), {})[order.angle] = order
    slowest = [by_speed[speed] for speed in sorted(by_speed)[:2]]
    return [turns[hardest(turns)] for turns in slowest for hardest in (min, max)]
