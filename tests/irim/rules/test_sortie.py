import math

import pytest
from msgspec.structs import replace

from samoloty.core.geometry import Pose
from samoloty.core.match import Undo
from samoloty.core.paper import Paper
from samoloty.core.rules import Outcome, Refused
from samoloty.irim import rules
from samoloty.irim.rules import setup
from samoloty.irim.rules.events import Fired, Flew
from samoloty.irim.rules.model import Altitude, Cause, Craft, Ending, Fate, Hits, Options
from samoloty.irim.rules.orders import AgreeDraw, Fly, Resign, Throttle
from samoloty.irim.rules.reasons import Reason
from samoloty.saves.format import encode
from tests.irim.sorties import WIDE, Turn, alone, craft, far_away, new_match

TWO_ON_ONE = replace(WIDE, sides=("Arkand", "Qamar", "Arkand"))


def test_two_pilots_get_a5_and_more_get_a4():
    assert [setup.usual_paper(pilots).size for pilots in (2, 3, 4)] == ["A5", "A4", "A4"]


def test_two_start_5_squares_in_from_the_middles_of_the_short_edges():
    assert setup.starts(Paper("A4"), 2) == (Pose(5, 21, 90), Pose(54.4, 21, 270))
    assert setup.starts(Paper("A5", landscape=False), 2) == (Pose(14.8, 37, 0), Pose(14.8, 5, 180))


def test_four_start_on_a_circle_5_squares_from_the_long_edges():
    poses = [plane.pose for plane in new_match(4).state.craft]
    assert poses == [Pose(13.7, 21, 90), Pose(45.7, 21, 270), Pose(29.7, 37, 0), Pose(29.7, 5, 180)]


@pytest.mark.parametrize("landscape", [True, False])
@pytest.mark.parametrize("pilots", [3, 4])
def test_three_or_four_start_evenly_spaced_facing_the_centre_from_equally_far(pilots, landscape):
    paper = Paper("A4", landscape)
    poses = setup.starts(paper, pilots)
    assert all(math.dist(pose.ahead(16).point, (paper.width / 2, paper.height / 2)) < 0.001 for pose in poses)
    assert sorted((pose.heading - poses[0].heading) % 360 for pose in poses) == list(range(0, 360, 360 // pilots))


def test_craft_start_at_speed_3_and_med_level_with_no_strain_and_no_track():
    plane = new_match().state.craft[0]
    assert plane == Craft(plane.pose, 3, Altitude.MED, bank=0, strain=0, target=None, track=0, hits=Hits())


@pytest.mark.parametrize("sides", [("Qamar", "qamar ", "Qamar"), ("Arkand", "Qamar")])
def test_every_pilot_needs_a_side_and_an_enemy(sides):
    with pytest.raises(ValueError, match="side"):
        new_match(3, options=Options(sides=sides))


def test_a_craft_whose_path_leaves_the_sheet_has_withdrawn_where_it_crossed_the_edge():
    turn = alone(craft(y=2), Fly())
    assert (turn.first.fate, turn.of(Flew, 0)[0].path[-1]) == (Fate.WITHDREW, (30, 0))
    assert turn.ending == Ending((1,), Cause.WITHDREW)


def test_a_path_that_leaves_and_comes_back_has_left_but_one_that_ends_on_the_edge_has_not():
    assert alone(craft(y=0.1, heading=60, speed=2), Fly(angle=90)).first.fate is Fate.WITHDREW
    assert alone(craft(y=0.2, heading=60, speed=2), Fly(angle=90)).first.fate is None
    assert alone(craft(y=3), Fly()).first.fate is None


def test_a_withdrawn_craft_neither_fires_nor_is_fired_at_nor_rolls_for_strain():
    leaver, chaser = craft(x=30, y=0.1, heading=60, speed=2, strain=9), craft(x=31, y=9, heading=0)
    staying = replace(leaver, pose=Pose(30, 0.2, 60), strain=0)
    prey = craft(x=34, y=4, heading=150)
    assert {(v.seat, v.target) for v in Turn([staying, chaser, prey], Fly(angle=90)).of(Fired)} == {(0, 2), (1, 0)}
    assert {type(event) for event in Turn([leaver, chaser, prey], Fly(angle=90)).events} == {Flew}


def test_the_fight_goes_on_while_two_sides_fly():
    turn = Turn([craft(y=1), far_away(), craft()])
    assert (turn.ending, rules.to_act(turn.state)) == (None, (1, 2))


def test_the_last_side_flying_wins_with_its_fallen():
    turn = Turn([craft(y=1), craft(x=50, y=1), craft()], options=TWO_ON_ONE)
    assert rules.outcome(turn.state) == Outcome((0, 2), "withdrew", 1)


def test_if_no_side_is_flying_it_is_a_draw():
    assert Turn([craft(y=1), craft(x=50, y=1)]).ending.winners == ()


def test_after_turn_40_the_side_with_the_most_hp_still_flying_wins():
    fleet = [craft(guns=1), far_away()]
    assert Turn(fleet, turn=39).ending is None
    assert Turn(fleet, turn=40).ending == Ending((1,), Cause.TURN_LIMIT)
    allies = [craft(guns=3, frame=2), far_away(), craft(x=10, guns=3, frame=2)]
    assert Turn(allies, options=TWO_ON_ONE, turn=40).ending.winners == (0, 2)
    allies[2] = replace(allies[2], fate=Fate.WITHDREW)
    assert Turn(allies, options=TWO_ON_ONE, turn=40).ending.winners == (1,)


def test_equal_hp_at_the_limit_is_a_draw():
    assert Turn([craft(guns=1), craft(x=60, frame=1)], turn=40).ending == Ending((), Cause.TURN_LIMIT)


def test_there_may_be_no_limit():
    assert Turn([craft(), far_away()], options=replace(WIDE, turn_limit=None), turn=400).ending is None


def test_resigning_takes_one_pilot_out_and_the_last_one_left_wins():
    match = new_match(3)
    match.give(1, Resign())
    assert (match.awaited, match.state.turn) == ((0, 2), 1)
    with pytest.raises(Refused) as refused:
        match.give(1, Fly())
    assert refused.value.reason is Reason.OUT_OF_THE_FIGHT
    match.give(0, Resign())
    assert match.state.ending == Ending((2,), Cause.RESIGNED)


def test_pilots_may_agree_a_draw():
    match = new_match()
    match.give(0, AgreeDraw())
    assert (rules.outcome(match.state), match.awaited) == (Outcome((), "agreed", 1), ())


def test_an_order_leaves_no_trace_in_the_record_until_all_are_in():
    match = new_match(3)
    before = encode(match.record)
    assert match.give(2, Fly(Throttle.UP, angle=30)) is None
    assert match.give(0, Fly(angle=-60)) is None
    assert (encode(match.record), match.awaited) == (before, (1,))
    assert [flew.manoeuvre.notation for flew in match.give(1, Fly()).events] == ["3L60-", "3S0", "4R30"]


def test_undoing_a_revealed_turn_needs_consent_and_clears_all_its_orders():
    match = new_match()
    match.give(0, Fly())
    match.give(1, Fly())
    match.give(0, Fly(angle=30))
    assert match.undo_terms(0) is Undo.BY_CONSENT
    match.undo(consented=True)
    assert (match.state, match.awaited) == (match.record.start, (0, 1))


def test_undoing_a_resignation_is_free():
    match = new_match()
    match.give(0, Resign())
    assert match.undo_terms(0) is Undo.FREE


def test_undo_and_another_order_buy_no_new_dice():
    match = new_match()
    while not any(isinstance(event, Fired) for step in match.record.played for event in step.events):
        match.give(match.awaited[0], Fly())
    before = [event.dice for event in match.record.steps[-1].events if isinstance(event, Fired)]
    match.undo(consented=True)
    match.give(1, Fly())
    step = match.give(0, Fly(Throttle.UP))
    assert [event.dice for event in step.events if isinstance(event, Fired)] == before
