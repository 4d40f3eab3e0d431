from msgspec.structs import replace

from samoloty.airfight import rules
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.orders import EndTurn, Fire, Fly, Resign
from samoloty.core.pilots import computer_order, play_out
from samoloty.core.record import LEVELS, Seat
from samoloty.irim import rules as irim
from tests.airfight.duels import act, circle_on, dogfight, duel
from tests.irim.sorties import new_match

PERSON, ROOKIE, ACE = Seat(), Seat(pilot="rookie"), Seat(pilot="ace")


class Telling:
    """Pilots whose order is what they were given to decide by. Those in `objecting` always object."""

    def __init__(self, *objecting):
        self.objecting = objecting

    def decide(self, level, options, state, seat, rng):
        return level, options, state, seat, rng.random()

    def objection(self, level, options, state, seat):
        return (level, options, state, "objects") if seat in self.objecting else None


class Circling(Telling):
    def decide(self, level, options, state, seat, rng):
        return EndTurn() if state.flown else Fly(Course(state.plane.speed, (30.0,)))


def asked(match, *objecting, rules=rules):
    return computer_order(rules, Telling(*objecting), match.record, match.awaited)


def sortie(*seats):
    match = new_match(len(seats))
    match.record = replace(match.record, seats=seats)
    return match


def test_the_levels_run_from_the_weakest_to_the_strongest():
    assert LEVELS == ("rookie", "veteran", "ace")


def test_a_computer_pilot_decides_at_its_own_level_when_it_is_awaited():
    match = duel(seats=(PERSON, ACE))
    assert asked(match) is None
    circle_on(match, 1)
    seat, order = asked(match)
    assert (seat, order[:4]) == (1, ("ace", match.record.options, match.state, 1))


def test_a_computer_pilot_does_not_wait_for_people_who_order_at_the_same_time():
    assert asked(sortie(PERSON, PERSON, ROOKIE), rules=irim)[0] == 2


def test_an_objection_comes_first_but_never_from_a_person_or_after_the_end():
    match = duel(seats=(ACE, ROOKIE))
    assert asked(match, 1) == (1, ("rookie", match.record.options, match.state, "objects"))
    assert asked(act(match, Resign()), 1) is None
    assert asked(duel(seats=(PERSON, ACE)), 0) is None


def test_a_pilots_luck_is_new_for_each_decision_and_each_seed():
    match = dogfight(flown=False, seats=(ACE, ACE))
    lucks = [asked(each)[1][-1] for each in (match, dogfight(flown=False, seats=(ACE, ACE), seed=2))]
    for order in (Fly(Course(1, (0,))), Fire(Zone.LEFT_GUN, 50), EndTurn(), Fly(Course(1, (0,))), EndTurn()):
        lucks.append(asked(act(match, order))[1][-1])
    assert len(set(lucks)) == 7
    assert lucks[0] == 0.8893387902242199  # A seed repeats a simulated game.


def test_pilots_who_order_together_each_have_their_own_luck_each_turn():
    match, lucks = sortie(ACE, ACE), set()
    for _ in range(4):
        seat, order = asked(match, rules=irim)
        lucks.add(order[-1])
        match.give(seat, irim.Fly())
    assert len(lucks) == 4


def test_undo_and_another_flight_buy_the_computer_no_new_luck():
    short, long = (act(duel(seats=(PERSON, ACE)), Fly(Course(length, (0,))), EndTurn()) for length in (2, 5))
    assert asked(short)[1][-1] == asked(long)[1][-1]


def test_computer_pilots_play_on_until_it_is_up_to_a_person_or_the_game_is_over():
    assert play_out(rules, Circling(), duel(seats=(ACE, PERSON)).record).cursor == 2
    state = play_out(rules, Circling(), duel(seats=(ACE, ROOKIE)).record).state
    assert (state.turn, state.ending.cause) == (23, "fuel")
