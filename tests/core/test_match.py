import pytest

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.orders import EndTurn, Fire, Fly, Resign
from samoloty.core.dice import Dice, new_seed
from samoloty.core.match import Undo
from samoloty.core.record import Assist
from samoloty.core.rules import MatchReason, Refused
from samoloty.irim.rules import orders as irim
from tests.airfight.duels import act, circle_on, dogfight, duel
from tests.irim.sorties import new_match

FLIGHT = Fly(Course(2, (0,)))


def played(turns):
    circle_on(match := duel(), turns)
    return match


def test_a_record_is_read_at_its_cursor():
    record = played(2).record
    first, second, *rest = record.steps
    middle, start = record.at(2), record.at(0)
    assert (middle.played, middle.undone) == ((first, second), tuple(rest))
    assert (middle.state, middle.latest_events) == (second.state, second.events)
    assert (start.state, start.latest_events) == (record.start, ())


def test_there_is_nothing_to_undo_before_the_start_or_from_the_cursor_on():
    match = act(duel(), FLIGHT)
    assert [match.undo_terms(cursor) for cursor in (-1, 0, 1)] == [Undo.NOTHING, Undo.FREE, Undo.NOTHING]


def test_a_free_undo_goes_back_one_step_and_is_not_counted():
    match = act(played(2), FLIGHT)
    match.undo()
    assert (match.record.cursor, match.record.assists) == (4, ())


def test_the_second_players_own_flight_is_free_to_undo_but_not_the_turn_before_it():
    match = act(played(1), FLIGHT)
    assert [match.undo_terms(cursor) for cursor in (2, 1)] == [Undo.FREE, Undo.BY_CONSENT]


def test_a_take_back_is_counted_against_whoever_gave_the_first_order_undone():
    match = played(3)
    match.undo(2, consented=True)
    assert (match.record.cursor, match.record.assists) == (2, (Assist("take_back", 1, 2),))


def test_redo_goes_on_to_a_cursor_and_never_past_the_end():
    match, cursors = played(3), []
    match.undo(0, consented=True)
    for cursor in (1, 4, 99):
        match.redo(cursor)
        cursors.append(match.record.cursor)
    assert cursors == [1, 4, 6]


def test_a_new_order_drops_the_undone_steps_but_keeps_their_hints_and_take_backs():
    match = played(2)
    match.count_hint(0)
    match.undo(2, consented=True)
    step = match.give(1, FLIGHT)
    assert match.record.steps[2:] == (step,)
    assert match.record.assists == (Assist("hint", 0, 2), Assist("take_back", 1, 2))


def test_a_hint_counts_once_for_a_player_in_one_position():
    match = duel()
    for seat in (0, 1, 0, 1):
        match.count_hint(seat)
    act(match, FLIGHT).count_hint(0)
    assert match.record.assists == (Assist("hint", 0, 0), Assist("hint", 1, 0), Assist("hint", 0, 1))


def test_after_a_take_back_a_hint_counts_again():
    match = dogfight()
    match.count_hint(0)
    act(match, Fire(Zone.LEFT_GUN, 50)).undo(consented=True)
    match.count_hint(0)
    assert [assist.kind for assist in match.record.assists] == ["hint", "take_back", "hint"]


def test_a_record_as_it_was_has_no_later_hints():
    match = duel()
    for order in (FLIGHT, EndTurn(), FLIGHT):
        act(match, order).count_hint(0)
    earlier = match.record.as_it_was(2)
    assert (earlier.cursor, [assist.after for assist in earlier.assists]) == (2, [1, 2])


def test_secret_orders_are_sealed_until_withdrawn_and_are_recorded_by_seat():
    match = new_match(3)
    match.give(2, irim.Fly())
    match.give(1, irim.Fly())
    assert (match.sealed, match.awaited) == ([1, 2], (0,))
    match.withdraw_held_orders()
    assert (match.sealed, match.awaited) == ([], (0, 1, 2))
    *_, step = (match.give(seat, irim.Fly(angle=angle)) for seat, angle in ((2, 30), (0, -30), (1, 0)))
    assert [(seat, order.angle) for seat, order in step.orders] == [(0, -30), (1, 0), (2, 30)]


def test_a_match_that_is_over_takes_no_order_but_may_be_given_a_title():
    match = act(duel(), Resign())
    with pytest.raises(Refused) as refused:
        match.give(1, Resign())
    match.retitle("The final")
    assert (refused.value.reason, match.record.title, match.record.cursor) == (MatchReason.OVER, "The final", 1)


def test_a_seed_and_a_key_give_the_same_rolls_in_every_release():
    assert [Dice(7).roll(6, "cannon", index) for index in range(12)] == [2, 6, 6, 1, 4, 3, 2, 4, 3, 6, 4, 5]


def test_a_new_seed_has_48_bits():
    assert max(new_seed() for _ in range(64)).bit_length() == 48
