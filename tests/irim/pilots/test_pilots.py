import random

import pytest

from samoloty.core.paper import Paper
from samoloty.core.pilots import play_out
from samoloty.core.record import LEVELS, Seat
from samoloty.irim import pilots, rules
from samoloty.irim.rules import flight, gunnery, setup
from samoloty.irim.rules.model import Cause, Fate, Options, State
from samoloty.irim.rules.orders import Fly
from samoloty.irim.rules.reasons import Aim
from tests.irim.sorties import ahead, craft, far_away

DUEL = Options(Paper("A3"), ("Arkand", "Qamar"))


def played(levels, seed, options=None):
    record = setup.new_record([Seat(pilot=level) for level in levels], options or Options(), seed)
    return play_out(rules, pilots, record)


@pytest.mark.parametrize(("better", "worse"), [("ace", "veteran"), ("veteran", "rookie")])
def test_each_level_beats_the_one_below(better, worse):
    wins = [
        played((worse, better) if n % 2 else (better, worse), n).state.ending.winners == (n % 2,) for n in range(20)
    ]
    assert sum(wins) >= 13


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_flies_off_the_sheet_among_four_on_small_paper(level):
    records = [played([level] * 4, seed, Options(sides=("A", "B", "A", "C"), turn_limit=25)) for seed in range(4)]
    assert {record.state.ending.cause for record in records} <= {Cause.DESTROYED, Cause.TURN_LIMIT}
    assert Fate.WITHDREW not in {plane.fate for record in records for plane in record.state.craft}


@pytest.mark.parametrize("level", LEVELS)
def test_a_pilot_who_cannot_stay_on_the_sheet_still_gives_a_legal_order(level):
    doomed = craft(y=0.1, speed=5)
    assert pilots.decide(level, DUEL, State((doomed, far_away())), 0, random.Random(1)) in flight.legal_orders(doomed)


def test_the_veteran_turns_to_where_the_enemy_will_be_if_it_flies_straight_on():
    me, enemy = craft(), ahead(6, heading=90, speed=5)
    order = pilots.decide("veteran", DUEL, State((me, enemy)), 0, random.Random(1))
    assert gunnery.dice_against(flight.after(me, order), flight.after(enemy, Fly())) == 3
    assert not gunnery.dice_against(flight.after(me, order), enemy)


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_equal_pilots_seldom_circle_until_the_turn_limit(level):
    assert sum(played([level] * 2, seed).state.ending.cause is Cause.TURN_LIMIT for seed in range(20)) <= 5


@pytest.mark.parametrize("seat", range(3))
def test_a_rookie_goes_for_either_of_two_enemies_equally_near(seat):
    record = setup.new_record([Seat()] * 3, Options(Paper("A4")), 1)
    angles = [pilots.decide("rookie", record.options, record.start, seat, random.Random(n)).angle for n in range(60)]
    assert min(sum(angle < 0 for angle in angles), sum(angle > 0 for angle in angles)) >= 15


def test_the_ace_is_not_predictable():
    state = State((craft(), ahead(-5, x=31)))
    orders = [pilots.decide("ace", DUEL, state, 0, random.Random(seed)) for seed in range(40)]
    assert max(map(orders.count, orders)) <= 28
    assert len({order.angle for order in orders}) > 1


def test_the_same_seed_gives_the_same_sortie():
    assert played(("ace", "rookie"), 5) == played(("ace", "rookie"), 5)


@pytest.mark.parametrize(
    ("me", "enemy", "aim"),
    [
        (craft(target=1, track=3), ahead(7), Aim.KEEP_TRACK),
        (craft(), ahead(7), Aim.TAKE_A_SHOT),
        (craft(), ahead(-5, target=0, track=3), Aim.EVADE),
        (craft(y=4, speed=5), far_away(), Aim.STAY_ON_SHEET),
        (craft(strain=2), far_away(), Aim.SHED_STRAIN),
        (craft(), far_away(), Aim.GAIN_POSITION),
    ],
)
def test_a_hint_is_a_legal_order_with_its_reason(me, enemy, aim):
    advice = pilots.advise(DUEL, State((me, enemy)), 0)
    assert (advice.aim, flight.why_not(me, advice.order)) == (aim, None)
