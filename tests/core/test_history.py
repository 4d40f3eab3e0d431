import copy
import datetime

import pytest
from msgspec.structs import replace

from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.orders import Fly, Resign
from samoloty.core import history, position
from samoloty.core.history import Progress
from samoloty.core.record import Seat
from samoloty.irim.rules import orders as irim
from tests.airfight.duels import SEATS, act, circle_on, duel
from tests.irim.sorties import new_match

PERSON, COMPUTER = Seat(), Seat(pilot="rookie")


def line(turns, *then, seats=SEATS):
    """Each turn is two steps: the flight, and its end."""
    circle_on(match := duel(seats=seats), turns)
    return act(match, *then).record


@pytest.mark.parametrize(
    ("seats", "back", "on"),
    [
        ((PERSON, PERSON), [None, 0, 1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6, 6]),
        ((PERSON, COMPUTER), [None, 0, 1, 1, 1, 4, 5], [1, 4, 4, 4, 5, 6, 6]),
        ((COMPUTER, PERSON), [None, None, None, 2, 3, 3, 3], [2, 2, 3, 6, 6, 6, 6]),
        ((COMPUTER, COMPUTER), [None, 0, 1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6, 6]),
    ],
)
def test_undo_and_redo_pass_over_the_computers_steps_unless_nobody_else_plays(seats, back, on):
    record = line(3, seats=seats)
    assert [history.last_decision(record.at(cursor)) for cursor in range(7)] == back
    assert [history.next_decision(record.at(cursor)) for cursor in range(7)] == on


def test_the_opponent_of_whoever_acted_must_consent_but_the_computer_is_not_asked():
    assert [history.consenting(line(2), cursor) for cursor in range(4)] == [[1], [1], [0], [0]]
    assert [history.consenting(line(2, seats=(PERSON, COMPUTER)), cursor) for cursor in (0, 2)] == [[], []]


def test_where_all_acted_together_every_person_must_consent():
    record = act(new_match(3), *[irim.Fly()] * 3).record
    assert history.consenting(record, 0) == [0, 1, 2]
    assert history.consenting(replace(record, seats=(PERSON, COMPUTER, PERSON)), 0) == [0, 2]


def test_a_game_is_known_by_its_kind_its_date_and_its_seed():
    record = line(1)
    changes = {"title": "Final", "cursor": 0, "game": "irim", "date": datetime.date(2001, 1, 1), "seed": 2}
    same = [name for name, value in changes.items() if history.is_same_game(record, replace(record, **{name: value}))]
    assert same == ["title", "cursor"]


def test_a_copy_is_ahead_or_behind_by_the_steps_played():
    record = line(2)
    found = [history.progress(record.at(cursor), line(1)) for cursor in (1, 2, 3)]
    assert found == [Progress.BEHIND, Progress.SAME, Progress.AHEAD]
    assert sorted(Progress) == [Progress.SAME, Progress.AHEAD, Progress.BEHIND, Progress.DIVERGED]


def test_another_order_other_players_other_options_or_another_start_is_another_line():
    record = line(2)
    others = (
        line(1, Fly(Course(2, (0,)))),
        replace(record, seats=SEATS[::-1]),
        replace(record, options=replace(record.options, multiplier=2)),
        replace(record, start=replace(record.start, turn=2)),
    )
    assert [history.progress(record, other) for other in others] == [Progress.DIVERGED] * 4


def test_a_position_is_ahead_or_behind_by_its_drafts():
    first = position.begun(line(0), line(0).start)
    second, other = (position.changed(first, replace(first.start, turn=turn)) for turn in (2, 3))
    assert history.progress(second, first) is Progress.AHEAD
    assert history.progress(position.undone(second), second) is Progress.BEHIND
    assert history.progress(second, other) is Progress.DIVERGED


def test_steps_are_in_common_only_if_they_are_the_very_same():
    record = line(3)
    branch = replace(record, steps=(*record.steps[:3], *map(copy.copy, record.steps[3:5])))
    assert [history.steps_in_common(record, branch, most) for most in (0, 2, 3, 4, 99)] == [0, 2, 3, 3, 3]
    assert history.steps_in_common(branch, record, 99) == 3
    assert history.steps_in_common(record, line(3), 99) == 0


@pytest.mark.parametrize(("turns", "worth"), [(1, False), (2, False), (3, False), (4, True)])
def test_a_line_played_over_is_worth_keeping_from_a_players_second_lost_turn(turns, worth):
    assert history.is_worth_keeping(line(turns), line(1, Fly(Course(2, (0,))))) is worth
    assert history.is_worth_keeping(line(turns), line(1)) is worth


def test_a_lost_ending_is_always_worth_keeping_and_on_request_so_is_any_lost_step():
    assert history.is_worth_keeping(line(1, Resign()), line(1)) is True
    assert history.is_worth_keeping(line(2), line(1), anything=True) is True


def test_a_line_that_lost_nothing_is_not_worth_keeping_apart():
    ended = line(2, Resign())
    for old, new in ((ended, ended.at(0)), (ended, line(2, Resign())), (line(2), ended), (line(0), ended)):
        assert history.is_worth_keeping(old, new, anything=True) is False


def test_only_the_steps_after_the_fork_are_lost():
    match = duel()
    circle_on(match, 6)
    old, worth = match.record, []
    for cursor in (8, 7):
        match.record = old.at(cursor)
        worth.append(history.is_worth_keeping(old, act(match, Resign()).record))
    assert worth == [False, True]
