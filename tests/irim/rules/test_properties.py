import random
from collections import Counter

import pytest
from msgspec.structs import replace

from samoloty.core.dice import Dice
from samoloty.games import decode
from samoloty.irim import rules
from samoloty.irim.pilots import tactics
from samoloty.irim.rules import flight, gunnery
from samoloty.irim.rules.events import Damaged, Fired
from samoloty.irim.rules.model import Component, State
from samoloty.irim.rules.orders import Fly
from samoloty.irim.rules.records import events_of
from samoloty.saves.format import encode
from tests.irim.sorties import WIDE, ahead, craft, random_sortie


def any_craft(rng):
    hits = {component.value: rng.randint(0, 2 if component is Component.FRAME else 3) for component in Component}
    place = rng.uniform(1, 12), rng.uniform(1, 12), rng.randrange(0, 360, 30), rng.randint(1, 5)
    return craft(*place, speed=rng.randint(1, 5), bank=rng.randint(-1, 1), strain=rng.randint(0, 3), **hits)


class Reseated:
    """Each craft keeps its own dice wherever it sits."""

    def __init__(self, seed, old_seat):
        self.dice, self.old_seat = Dice(seed), old_seat

    def roll(self, sides, purpose, turn, seat, index):
        return self.dice.roll(sides, purpose, turn, self.old_seat[seat], index)


@pytest.mark.parametrize("careful", [False, True])
def test_every_random_sortie_has_a_legal_order_until_it_ends_once_and_reloads_equal(careful):
    for seed in range(60):
        record = random_sortie(seed, careful)
        assert [bool(step.state.ending) for step in record.steps] == [False] * (record.cursor - 1) + [True]
        assert decode(encode(record)) == record


def test_seat_order_never_changes_a_turns_result():
    rng, volleys = random.Random(1), 0
    for seed in range(400):
        fleet = [any_craft(rng) for _ in range(4)]
        fleet = [replace(plane, target=(seat + 1) % 4, track=rng.randint(0, 3)) for seat, plane in enumerate(fleet)]
        orders = [rng.choice(flight.legal_orders(plane)) for plane in fleet]
        events, state = rules.play(WIDE, State(tuple(fleet)), dict(enumerate(orders)), Dice(seed))
        volleys += sum(isinstance(event, Fired) for event in events)

        old = rng.sample(range(4), 4)
        new = {None: None} | {seat: old.index(seat) for seat in old}

        def reseat(planes, old=old, new=new):
            return tuple(replace(planes[seat], target=new[planes[seat].target]) for seat in old)

        given = {new[seat]: order for seat, order in enumerate(orders)}
        _, other = rules.play(WIDE, State(reseat(fleet)), given, Reseated(seed, old))
        assert other.craft == reseat(state.craft)
        assert bool(other.ending) == bool(state.ending)
        if state.ending:
            assert other.ending == replace(state.ending, winners=tuple(new[seat] for seat in state.ending.winners))
    assert volleys > 200


def chases(shooter, victim, count=1500):
    options = replace(WIDE, sides=WIDE.sides[:2])
    for seed in range(count):
        yield from rules.play(options, State((shooter, victim)), {0: Fly(), 1: Fly()}, Dice(seed))[0]


@pytest.mark.parametrize(("track", "chance"), [(0, 2 / 6), (1, 3 / 6), (2, 4 / 6), (3, 5 / 6), (4, 1)])
def test_the_odds_of_a_hit_match_the_track(track, chance):
    hits = [event.hits for event in chases(craft(target=1, track=track), ahead(4)) if isinstance(event, Fired)]
    assert sum(hits) / (3 * len(hits)) == pytest.approx(chance, abs=0.025)


@pytest.mark.parametrize(
    ("victim", "sixths"),
    [(ahead(14), [2, 1, 1, 1, 1]), (ahead(14, guns=3, controls=3), [2 + 2 / 3, 1 + 2 / 3, 0, 0, 1 + 2 / 3])],
)
def test_the_odds_of_each_component_match_the_table_redirects_included(victim, sixths):
    events = chases(craft(target=1, track=4), victim, 4000)
    struck = Counter(event.component for event in events if isinstance(event, Damaged))
    assert [struck[component] / 4000 for component in Component] == pytest.approx([n / 6 for n in sixths], abs=0.025)


def test_recorded_rolls_add_up_to_each_crafts_damage():
    for seed in range(20):
        record = random_sortie(seed, careful=True)
        struck = Counter((roll.seat, roll.component) for step in record.steps for roll in events_of(step, Damaged))
        for seat, plane in enumerate(record.state.craft):
            assert [struck[seat, part] for part in Component] == [plane.hits[part] for part in Component]


def test_the_pilots_reckon_dice_as_the_rules_do():
    rng = random.Random(2)
    for guns in range(4):
        shooters = [replace(any_craft(rng), hits=craft(guns=guns).hits) for _ in range(40)]
        targets = [any_craft(rng) for _ in range(40)]
        expected = [[gunnery.dice_against(shooter, target) for target in targets] for shooter in shooters]
        assert tactics.dice(tactics.Fleet(0, shooters), tactics.Fleet(1, targets)).tolist() == expected
