"""Orders are secret, so a place is worth what it gives against all that the enemies may do."""

import numpy as np

from samoloty.irim.pilots import tactics
from samoloty.irim.pilots.prospects import Prospect, prospects
from samoloty.irim.pilots.tactics import Fleet, Values
from samoloty.irim.rules import flight
from samoloty.irim.rules.model import Options, State
from samoloty.irim.rules.orders import Fly

_BARGAINING_ROUNDS = 60
_SIMPLE_ENEMY = 0.5  # How far the ace expects an enemy to reckon on straight flight.
_ENEMY_WHIM = 0.1  # Orders this close in worth are about equally likely.


def fleet_of(seat: int, choices: list[Prospect]) -> Fleet:
    return Fleet(seat, [choice.craft for choice in choices])


def straight_on(state: State, seat: int) -> Fleet:
    return Fleet(seat, [flight.after(state.craft[seat], Fly())])


def worth_of(mine: Fleet, enemies: list[tuple[Fleet, Values]]) -> Values:
    """Of each of my places, given how likely each enemy is to be in each of theirs."""
    closing = np.max([tactics.eagerness(mine, theirs) @ odds for theirs, odds in enemies], axis=0)
    return np.asarray(
        mine.condition + closing + sum(tactics.advantage(mine, theirs) @ odds for theirs, odds in enemies)
    )


def expected(options: Options, state: State, mine: Fleet) -> list[tuple[Fleet, Values]]:
    """Each enemy's places, and how likely each is: the enemy may be simple, or as wary as the ace."""
    guesses = []
    for enemy in state.enemies_of(options, mine.seat):
        theirs = fleet_of(enemy, prospects(options.paper, state.craft[enemy]))
        simple = odds_of(worth_of(theirs, [(straight_on(state, mine.seat), np.ones(1))]), _ENEMY_WHIM)
        wary = _balanced(tactics.advantage(theirs, mine) + theirs.condition[:, None] - mine.condition)
        guesses.append((theirs, _SIMPLE_ENEMY * simple + (1 - _SIMPLE_ENEMY) * wary))
    return guesses


def odds_of(worth: Values, whim: float) -> Values:
    weights = np.exp((worth - worth.max()) / whim)
    return np.asarray(weights / weights.sum())


def _balanced(payoff: Values) -> Values:
    """The mix of rows that is hardest to outguess: each side answers all that the other has tried so far."""
    rows, columns = (np.full(size, 1 / size) for size in payoff.shape)
    for tried in range(1, _BARGAINING_ROUNDS):
        rows += (odds_of(payoff @ columns, _ENEMY_WHIM) - rows) / tried
        columns += (odds_of(-rows @ payoff, _ENEMY_WHIM) - columns) / tried
    return rows
