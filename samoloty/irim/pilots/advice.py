"""The hint: the ace's order, and what it is good for."""

import numpy as np
from msgspec import Struct

from samoloty.irim.pilots import tactics
from samoloty.irim.pilots.outguessing import expected, fleet_of, worth_of
from samoloty.irim.pilots.prospects import safe_prospects
from samoloty.irim.rules.model import Options, State
from samoloty.irim.rules.orders import Fly
from samoloty.irim.rules.reasons import Aim

_LIKELY = 0.4


class Advice(Struct, frozen=True):
    order: Fly
    aim: Aim


def advise(options: Options, state: State, seat: int) -> Advice:
    """The order that the ace thinks most of."""
    craft = state.craft[seat]
    choices = safe_prospects(options.paper, craft)
    mine = fleet_of(seat, choices)
    enemies = expected(options, state, mine)
    best = int(worth_of(mine, enemies).argmax())
    shots = {theirs.seat: (tactics.dice(mine, theirs)[best] > 0) @ odds for theirs, odds in enemies}
    danger = sum(odds @ (tactics.dice(theirs, mine) > 0) for theirs, odds in enemies) + np.zeros(len(choices))
    aims = {
        Aim.KEEP_TRACK: craft.track and craft.target is not None and shots[craft.target] > _LIKELY,
        Aim.TAKE_A_SHOT: max(shots.values()) > _LIKELY,
        Aim.EVADE: danger.max() - danger[best] > _LIKELY,
        Aim.STAY_ON_SHEET: all(choice.order != Fly() for choice in choices),
        Aim.SHED_STRAIN: choices[best].craft.strain < craft.strain,
    }
    return Advice(choices[best].order, next((aim for aim in aims if aims[aim]), Aim.GAIN_POSITION))
