"""The computer pilots. They see the state alone, and give ordinary orders."""

import math
import random

import numpy as np

from samoloty.core.geometry import bearing, turn_between
from samoloty.core.record import Level
from samoloty.irim.pilots.advice import Advice, advise
from samoloty.irim.pilots.outguessing import expected, fleet_of, odds_of, straight_on, worth_of
from samoloty.irim.pilots.prospects import Prospect, safe_prospects
from samoloty.irim.rules import damage
from samoloty.irim.rules.model import Options, State
from samoloty.irim.rules.orders import Fly

__all__ = ["Advice", "advise", "decide", "objection"]

_ROOKIE_ERROR = 25.0  # Degrees.
_ROOKIE_DOUBT = 1.0  # Squares. Of enemies equally near, the earlier seat must not always be the one chased.
_ACE_WHIM = 0.04


def decide(level: Level, options: Options, state: State, seat: int, rng: random.Random) -> Fly:
    choices = safe_prospects(options.paper, state.craft[seat])
    if level == "rookie":
        return _rookie(options, state, seat, choices, rng).order
    mine = fleet_of(seat, choices)
    if level == "veteran":
        enemies = [(straight_on(state, enemy), np.ones(1)) for enemy in state.enemies_of(options, seat)]
        worth = worth_of(mine, enemies)
        return rng.choice([c for c, best in zip(choices, np.isclose(worth, worth.max()), strict=True) if best]).order
    odds = odds_of(worth_of(mine, expected(options, state, mine)), _ACE_WHIM)
    return rng.choices(choices, odds.tolist())[0].order


def objection(level: Level, options: Options, state: State, seat: int) -> None:
    """There is nothing to dispute in this game."""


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
