"""Glide it out: flying the rest of a duel without a shot."""

from samoloty.airfight.pilots import arguing, simple
from samoloty.airfight.pilots.open_flights import open_flights
from samoloty.airfight.pilots.poses import Poses
from samoloty.airfight.rules import to_act
from samoloty.airfight.rules.model import Options, State
from samoloty.airfight.rules.orders import EndTurn, Fly, Order


def glide_order(options: Options, state: State) -> Order:
    """The next order of the seat to act, in a duel that is not over. A hit that is still open is settled first."""
    if state.hit:
        return arguing.settle(options, state, state.hit, to_act(state)[0])
    if state.flown:
        return EndTurn()
    flyable = open_flights(options, state)
    # Long, easy curves clear of the edge leave a trail that can be read.
    covered = abs(flyable.noses.place - Poses.of(state.plane.nose).place)
    return Fly(flyable.course(int((simple.dread_of_edge(options, flyable.noses) - covered).argmin())))
