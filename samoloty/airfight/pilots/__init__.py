"""The computer pilots. They see the state alone, and give ordinary orders."""

import random

from samoloty.airfight.doll import GUNS
from samoloty.airfight.gunnery import ready_guns
from samoloty.airfight.model import Options, State
from samoloty.airfight.orders import Dispute, EndTurn, Fire, Fly, Order
from samoloty.airfight.pilots import ace, aiming, arguing, simple
from samoloty.airfight.pilots.advice import Advice, Why, advise
from samoloty.airfight.pilots.choice import choice_of
from samoloty.record import Level

__all__ = ["Advice", "Why", "advise", "decide", "objection"]


def decide(level: Level, options: Options, state: State, seat: int, rng: random.Random) -> Order:
    if state.hit:
        return arguing.settle(options, state, state.hit, seat)
    if state.flown:
        return _shot(level, options, state, rng) or EndTurn()
    if state.unfired != GUNS and (shot := _shot(level, options, state, rng)):
        return shot  # One gun has fired before the flight, so the other must follow it now or never.
    choice = choice_of(options, state)
    if level == "ace":
        flight, fires_first = ace.plan(options, state, choice, ready_guns(options, state), rng)
    else:
        flight = (
            simple.rookie_flight(options, state, choice, rng)
            if level == "rookie"
            else simple.veteran_flight(state, choice)
        )
        fires_first = simple.fires_first(options, state, choice.noses[[flight]], aiming.ERROR[level])
    return (_shot(level, options, state, rng) if fires_first else None) or Fly(choice.course(flight))


def objection(level: Level, options: Options, state: State, seat: int) -> Dispute | None:
    return Dispute() if state.hit and arguing.worth_disputing(level, options, state, state.hit, seat) else None


def _shot(level: Level, options: Options, state: State, rng: random.Random) -> Fire | None:
    error = aiming.ERROR[level]
    for gun in ready_guns(options, state) if state.enemy.airborne else ():
        aim = ace.aim(options, state, gun) if level == "ace" else simple.plain_aim(options, state, gun, error)
        if aim is not None:
            return Fire(gun, aiming.shaken(state.plane.nose, aim, error, rng))
    return None
