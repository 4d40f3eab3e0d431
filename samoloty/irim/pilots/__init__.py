"""The computer pilots, and the hint."""

import math
import random

import numpy as np
from msgspec import Struct

from samoloty.core.geometry import bearing, turn_between
from samoloty.core.record import Level
from samoloty.irim.pilots import tactics
from samoloty.irim.pilots.prospects import Prospect, prospects, safe_prospects
from samoloty.irim.pilots.tactics import Fleet, Values
from samoloty.irim.rules import damage, flight
from samoloty.irim.rules.model import Options, State
from samoloty.irim.rules.orders import Fly
from samoloty.irim.rules.reasons import Aim

_ROOKIE_ERROR = 25.0  # Degrees.
_ROOKIE_DOUBT = 1.0  # Squares. Of enemies equally near, the earlier seat must not always be the one chased.
_BARGAINING_ROUNDS = 60
_SIMPLE_ENEMY = 0.5  # How far the ace expects an enemy to reckon on straight flight.
_ENEMY_WHIM = 0.1  # Orders this close in worth are about equally likely.
_ACE_WHIM = 0.04
_LIKELY = 0.4


class Advice(Struct, frozen=True):
    order: Fly
    aim: Aim


def decide(level: Level, options: Options, state: State, seat: int, rng: random.Random) -> Fly:
    choices = safe_prospects(options.paper, state.craft[seat])
    if level == "rookie":
        return _rookie(options, state, seat, choices, rng).order
    mine = _fleet(seat, choices)
    if level == "veteran":
        enemies = [(_straight_on(state, enemy), np.ones(1)) for enemy in state.enemies_of(options, seat)]
        worth = _worth(mine, enemies)
        return rng.choice([c for c, best in zip(choices, np.isclose(worth, worth.max()), strict=True) if best]).order
    odds = _odds(_worth(mine, _expected(options, state, mine)), _ACE_WHIM)
    return rng.choices(choices, odds.tolist())[0].order


def objection(level: Level, options: Options, state: State, seat: int) -> None:
    """There is nothing to dispute in this game."""


def advise(options: Options, state: State, seat: int) -> Advice:
    """The order that the ace thinks most of."""
    craft = state.craft[seat]
    choices = safe_prospects(options.paper, craft)
    mine = _fleet(seat, choices)
    enemies = _expected(options, state, mine)
    best = int(_worth(mine, enemies).argmax())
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


def _rookie(options: Options, state: State, seat: int, choices: list[Prospect], rng: random.Random) -> Prospect:
    """Points the nose roughly at where the nearest enemy is going. Two who chase where the other is now only circle."""
    here = state.craft[seat].pose.point
    enemies = [state.craft[enemy] for enemy in state.enemies_of(options, seat)]
    nearest = min(enemies, key=lambda enemy: math.dist(here, enemy.pose.point) + rng.uniform(0, _ROOKIE_DOUBT))
    ahead = nearest.pose.ahead(nearest.speed).point

    def error(choice: Prospect) -> tuple[int, float]:
        pose = choice.craft.pose
        off_nose = abs(turn_between(pose.heading, bearing(pose.point, ahead)))
        return damage.overstrain(choice.craft), off_nose + rng.gauss(0, _ROOKIE_ERROR)

    return min(choices, key=error)


def _fleet(seat: int, choices: list[Prospect]) -> Fleet:
    return Fleet(seat, [choice.craft for choice in choices])


def _straight_on(state: State, seat: int) -> Fleet:
    return Fleet(seat, [flight.after(state.craft[seat], Fly())])


def _worth(mine: Fleet, enemies: list[tuple[Fleet, Values]]) -> Values:
    """Of each of my places, given how likely each enemy is to be in each of theirs."""
    closing = np.max([tactics.eagerness(mine, theirs) @ odds for theirs, odds in enemies], axis=0)
    return np.asarray(
        mine.condition + closing + sum(tactics.advantage(mine, theirs) @ odds for theirs, odds in enemies)
    )


def _expected(options: Options, state: State, mine: Fleet) -> list[tuple[Fleet, Values]]:
    """Each enemy's places, and how likely each is: the enemy may be simple, or as wary as the ace."""
    expected = []
    for enemy in state.enemies_of(options, mine.seat):
        theirs = _fleet(enemy, prospects(options.paper, state.craft[enemy]))
        simple = _odds(_worth(theirs, [(_straight_on(state, mine.seat), np.ones(1))]), _ENEMY_WHIM)
        wary = _balanced(tactics.advantage(theirs, mine) + theirs.condition[:, None] - mine.condition)
        expected.append((theirs, _SIMPLE_ENEMY * simple + (1 - _SIMPLE_ENEMY) * wary))
    return expected


def _odds(worth: Values, whim: float) -> Values:
    weights = np.exp((worth - worth.max()) / whim)
    return np.asarray(weights / weights.sum())


def _balanced(payoff: Values) -> Values:
    """The mix of rows that is hardest to outguess: each side answers all that the other has tried so far."""
    rows, columns = (np.full(size, 1 / size) for size in payoff.shape)
    for tried in range(1, _BARGAINING_ROUNDS):
        rows += (_odds(payoff @ columns, _ENEMY_WHIM) - rows) / tried
        columns += (_odds(-rows @ payoff, _ENEMY_WHIM) - columns) / tried
    return rows
