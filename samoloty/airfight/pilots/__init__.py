"""The computer pilots. They see the state alone, and give ordinary orders."""

import random

from samoloty.airfight.pilots import ace, aiming, arguing, simple
from samoloty.airfight.pilots.advice import Advice, advise
from samoloty.airfight.pilots.open_flights import open_flights
from samoloty.airfight.rules.doll import GUNS
from samoloty.airfight.rules.gunnery import ready_guns
from samoloty.airfight.rules.model import Options, State
from samoloty.airfight.rules.orders import Dispute, EndTurn, Fire, Fly, Order
from samoloty.core.record import Level

__all__ = ["Advice", "advise", "decide", "objection"]


def decide(level: Level, options: Options, state: State, seat: int, rng: random.Random) -> Order:
    if state.hit:
        return arguing.settle(options, state, state.hit, seat)
    if state.flown:
        return _shot(level, options, state, rng) or EndTurn()
    if state.unfired != GUNS and (shot := _shot(level, options, state, rng)):
        return shot  # One gun has fired before the flight, so the other must follow it now or never.
    flyable = open_flights(options, state)
    if level == "ace":
        flight, fires_first = ace.plan(options, state, flyable, ready_guns(options, state), rng)
    else:
        flight = (
            simple.rookie_flight(options, state, flyable, rng)
            if level == "rookie"
            else simple.veteran_flight(state, flyable)
        )
        fires_first = simple.fires_first(options, state, flyable.noses[[flight]], aiming.ERROR[level])
    return (_shot(level, options, state, rng) if fires_first else None) or Fly(flyable.course(flight))


def objection(level: Level, options: Options, state: State, seat: int) -> Dispute | None:
    return Dispute() if state.hit and arguing.worth_disputing(level, options, state, state.hit, seat) else None


def _shot(level: Level, options: Options, state: State, rng: random.Random) -> Fire | None:
    error = aiming.ERROR[level]
    for gun in ready_guns(options, state) if state.enemy.airborne else ():
        aim = ace.aim(options, state, gun) if level == "ace" else simple.plain_aim(options, state, gun, error)
        if aim is not None:
            return Fire(gun, aiming.shaken(state.plane.nose, aim, error, rng))
    return None
