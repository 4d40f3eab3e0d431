import datetime

from msgspec.structs import replace

from samoloty.core import position
from samoloty.core.record import Drafts
from tests.airfight.duels import circle_on, duel

LONG_AGO = datetime.date(2001, 1, 1)
START = duel().state


def game():
    match = duel(multiplier=2)
    circle_on(match, 2)
    match.count_hint(0)
    return replace(match.record, title="The final", date=LONG_AGO)


def drafted(*turns):
    """A position whose drafts are told apart by their turn. It begins at turn 1."""
    record = position.begun(duel().record, START)
    for turn in turns:
        record = position.changed(record, replace(START, turn=turn))
    return record


def drafts(record):
    earlier, undone = ([state.turn for state in states] for states in (record.drafts.earlier, record.drafts.undone))
    return earlier, record.start.turn, undone


def test_a_new_position_keeps_only_a_games_seats_and_options():
    old = game()
    new = position.begun(old, old.state)
    assert new == replace(duel(new.seed, multiplier=2).record, date=new.date, start=old.state, drafts=Drafts())
    assert (new.is_position, old.is_position, new.seed != old.seed, new.date > LONG_AGO) == (True, False, True, True)


def test_every_change_is_a_draft_unless_it_changes_nothing():
    assert drafts(drafted(2, 2, 3)) == ([1, 2], 3, [])


def test_changes_are_undone_and_redone_in_order():
    back = position.undone(position.undone(drafted(2, 3, 4, 5)))
    assert drafts(back) == ([1, 2], 3, [4, 5])
    assert drafts(position.redone(back)) == ([1, 2, 3], 4, [5])


def test_a_change_drops_what_was_undone():
    assert drafts(position.changed(position.undone(drafted(2, 3)), replace(START, turn=9))) == ([1, 2], 9, [])


def test_a_reset_goes_back_to_the_very_first_and_can_be_undone():
    assert drafts(position.reset(drafted(2, 3))) == ([1, 2, 3], 1, [])
    assert drafts(position.reset(drafted())) == ([], 1, [])


def test_200_drafts_are_kept_the_very_first_among_them():
    assert drafts(drafted(*range(2, 251))) == ([1, *range(51, 250)], 250, [])


def test_a_game_from_a_position_begins_there_and_has_no_drafts():
    record = position.game_from(drafted(2, 3))
    assert (record.state.turn, record.drafts, record.steps) == (3, None, ())


def test_a_game_from_a_game_keeps_the_steps_played_and_gets_new_coins():
    old = game().at(3)
    new = position.game_from(old)
    assert (new.steps, new.state) == (old.steps[:3], old.state)
    assert new.seed not in (old.seed, position.game_from(old).seed)
    assert new.date > LONG_AGO
