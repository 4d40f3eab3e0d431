"""A small vocabulary for setting up positions in Skies Over Irim."""

import random

from msgspec.structs import replace

from samoloty.core.geometry import Pose
from samoloty.core.match import Match
from samoloty.core.paper import Paper
from samoloty.core.record import Seat
from samoloty.irim import rules
from samoloty.irim.pilots.prospects import safe_prospects
from samoloty.irim.rules import flight, setup
from samoloty.irim.rules.model import Altitude, Craft, Hits, Options, State
from samoloty.irim.rules.orders import Fly

WIDE = Options(Paper("A3"))


class Scripted:
    """Dice that show what a test says, by purpose and in order. Cannon left unscripted miss; nothing else may be."""

    def __init__(self, **rolls):
        self.rolls = {purpose: list(values) for purpose, values in rolls.items()}

    def roll(self, sides, purpose, *key):
        value = self.rolls[purpose].pop(0) if purpose != "cannon" or self.rolls.get(purpose) else 1
        assert value <= sides
        return value


def craft(x=30, y=30, heading=0, altitude=Altitude.MED, **rest):
    hits = Hits(**{name: rest.pop(name) for name in Hits.__struct_fields__ if name in rest})
    return Craft(Pose(x, y, heading), altitude=Altitude(altitude), hits=hits, **rest)


def far_away():
    return craft(75, 50)


def ahead(distance, **rest):
    """In front of `craft()`, and flying the same way."""
    return craft(y=30 - distance, **rest)


class Turn:
    """One turn played. Craft with no order given fly straight on."""

    def __init__(self, fleet, *orders, options=WIDE, turn=1, **rolls):
        self.options = replace(options, sides=options.sides[: len(fleet)])
        before = State(tuple(fleet), turn)
        given = {seat: orders[seat] if seat < len(orders) else Fly() for seat in before.flying}
        for seat, order in given.items():
            rules.check(self.options, before, seat, order)
        self.events, self.state = rules.play(self.options, before, given, Scripted(**rolls))
        self.craft, self.first, self.ending = self.state.craft, self.state.craft[0], self.state.ending

    def of(self, kind, seat=None):
        return [event for event in self.events if isinstance(event, kind) and seat in (None, event.seat)]


def alone(plane, order, **rolls):
    return Turn([plane, far_away()], order, **rolls)


def new_match(pilots=2, seed=1, options=None):
    options = options or Options(setup.usual_paper(pilots))
    return Match(rules, setup.new_record([Seat()] * pilots, options, seed))


def random_sortie(seed, careful=False):
    """Any legal orders, for any number of pilots and sides. The careful stay on the sheet, and so get to shoot."""
    rng = random.Random(seed)
    pilots = rng.randint(2, 4)
    sides = ("Arkand", "Qamar", *rng.choices(["Arkand", "Qamar", "Zeta"], k=2))
    match = new_match(pilots, seed, Options(Paper("A5", rng.random() < 0.5), sides, rng.choice([5, 40])))
    while match.awaited:
        seat = rng.choice(match.awaited)
        plane = match.state.craft[seat]
        if careful:
            orders = [choice.order for choice in safe_prospects(match.record.options.paper, plane)]
        else:
            orders = flight.legal_orders(plane)
        match.give(seat, rng.choice(orders))
    return match.record
