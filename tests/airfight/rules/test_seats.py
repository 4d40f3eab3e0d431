"""The rules hold for either player, whoever started."""

import pytest
from msgspec.structs import replace

from samoloty.airfight import rules
from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.events import Claimed, Damaged, Disputed, Overruled, Slid, Tossed, Wore
from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.model import Cause, Ending, Wreck
from samoloty.airfight.rules.orders import (
    AgreeDraw,
    Claim,
    Dispute,
    EndTurn,
    Fire,
    Fly,
    Overrule,
    Resign,
    Settle,
    Slide,
    Toss,
)
from samoloty.core.geometry import Pose
from samoloty.core.match import Undo
from samoloty.core.record import Assist
from samoloty.core.rules import Outcome
from tests.airfight.duels import BROADSIDE, act, circle_on, dogfight, duel, hit
from tests.airfight.rules.test_disputes import ARGUMENT, SHOT, toss_of
from tests.airfight.rules.test_flight import refusal

either_seat = pytest.mark.parametrize("seat", [0, 1])
either_starter = pytest.mark.parametrize("starter", [0, 1])
SPENT = {"fuel": 0, "lost_speed": 5}


def seated(seat, starter=0, own=None, enemy=None, **more):
    """A `dogfight` in which `seat` is to act, in the plane that is called its own."""
    match = dogfight(own, enemy, **more)
    planes = match.state.planes[::-1] if seat else match.state.planes
    return starting(match, planes=planes, seat=seat, starter=starter)


def starting(match, **changes):
    match.record = replace(match.record, start=replace(match.state, **changes))
    return match


def happened(match):
    return match.record.latest_events


@either_seat
@either_starter
def test_players_alternate_and_a_new_turn_begins_with_the_starter(seat, starter):
    match = act(seated(seat, starter), Fire(Zone.LEFT_GUN, 50))
    assert refusal(match, EndTurn(), seat=1 - seat) == "not_your_turn"
    state = act(match, EndTurn()).state
    assert (match.awaited, state.starter, state.turn) == ((1 - seat,), starter, 1 if seat == starter else 2)
    assert (state.flown, state.unfired) == (False, (Zone.LEFT_GUN, Zone.RIGHT_GUN))


@either_seat
def test_a_player_slides_their_own_doll_even_out_of_turn_to_3_squares_from_a_corner(seat):
    match = duel()
    other = match.state.planes[1 - seat]
    assert refusal(match, Slide(2.9), seat) == refusal(match, Slide(26.7), seat) == "off_the_page"
    for along in (3, 26.6):
        step = match.give(seat, Slide(along))
        cross = Pose(33, along, 270) if seat else Pose(9, along, 90)
        assert (step.state.planes[seat].cross, step.state.planes[seat].nose) == (cross, cross)
        assert (step.events, step.state.planes[1 - seat]) == ((Slid(seat),), other)


@either_seat
@either_starter
def test_a_flight_moves_only_the_players_own_plane(seat, starter):
    match = act(seated(seat, starter, flown=False), Fly(Course(2, (0,))))
    (flew,) = happened(match)
    assert (flew.seat, flew.crashed, flew.flight.end) == (seat, False, Pose(22, 15, 90))
    assert (match.state.planes[seat].nose, match.state.planes[1 - seat].nose) == (Pose(23, 15, 90), BROADSIDE)


@either_seat
@either_starter
def test_whoever_flies_off_the_page_loses_and_the_ink_stops_at_the_edge(seat, starter):
    match = act(seated(seat, starter, {"nose": Pose(39.1, 15, 90)}, flown=False), Fly(Course(6, (0,))))
    (flew,) = happened(match)
    assert (flew.crashed, flew.flight.end, flew.flight.length) == (True, Pose(42, 15, 90), pytest.approx(2.9))
    assert match.state.ending == Ending(1 - seat, Cause.EDGE, (Wreck(seat, pytest.approx((42, 15)), Cause.EDGE),))
    assert rules.outcome(match.state) == Outcome((1 - seat,), "edge", 1)


@either_seat
@either_starter
def test_a_hit_costs_the_shooter_a_shot_and_the_target_the_damage(seat, starter):
    match = act(seated(seat, starter, multiplier=2), SHOT)
    (shot,) = happened(match)
    assert (shot.seat, shot.gun, shot.line, shot.missed_by) == (seat, Zone.LEFT_GUN, Pose(19, 14.7, 90), None)
    assert shot.crossing == match.state.hit.crossing
    planes = act(match, Settle(Zone.LEFT_WING)).state.planes
    assert happened(match) == (Damaged(1 - seat, Zone.LEFT_WING, Zone.LEFT_WING, "suggestion", 2, False),)
    assert (planes[seat].hp, planes[1 - seat].hp) == (Hp(left_gun=11), Hp(left_wing=1))
    assert rules.shots_and_hits(match.record, seat) == (1, 1)
    act(match, Fire(Zone.RIGHT_GUN, 130))
    assert [rules.shots_and_hits(match.record, whose) for whose in (seat, 1 - seat)] == [(2, 1), (0, 0)]


@either_seat
def test_damage_tells_what_was_chosen_what_was_struck_and_whether_a_leak_is_new(seat):
    match = seated(seat, enemy={"oil": 3}, multiplier=2)
    assert happened(hit(match, "engine")) == (Damaged(1 - seat, Zone.ENGINE, Zone.OIL, "agreement", 2, True),)
    assert happened(hit(match, "oil")) == (Damaged(1 - seat, Zone.OIL, Zone.OIL, "agreement", 1, False),)
    match = act(seated(seat, enemy={"nose": Pose(24, 14, 0), "fuel": 0}), SHOT)
    assert refusal(match, Dispute()) == "nothing_to_claim"
    assert happened(act(match, Settle(None))) == (Damaged(1 - seat, None, None, "suggestion", 0, False),)


@either_seat
@either_starter
def test_whoever_kills_the_crew_wins(seat, starter):
    ending = hit(seated(seat, starter, enemy={"crew": 1}), "crew").state.ending
    assert ending == Ending(seat, Cause.CREW, (Wreck(1 - seat, BROADSIDE.point, Cause.CREW),))


@either_seat
def test_a_dispute_goes_the_shooters_claim_then_the_targets_then_the_toss(seat):
    match = act(seated(seat), SHOT)
    assert refusal(match, Claim(Zone.CREW)) == refusal(match, Toss()) == "out_of_order"
    assert match.give(1 - seat, Dispute()).events == (Disputed(1 - seat, True),)
    assert refusal(match, Dispute()) == "out_of_order"
    for who, zone in ((seat, Zone.CREW), (1 - seat, Zone.LEFT_GUN)):
        assert refusal(match, Toss()) == "out_of_order"
        assert refusal(match, Claim(zone), 1 - who) == "not_your_turn"
        assert match.give(who, Claim(zone)).events == (Claimed(who, zone),)
    assert (refusal(match, Claim(Zone.CREW)), match.awaited) == ("out_of_order", (seat,))


@either_seat
@either_starter
def test_whoever_wins_the_toss_gets_their_own_claim(seat, starter):
    claims = (Zone.LEFT_GUN, Zone.CREW) if seat else (Zone.CREW, Zone.LEFT_GUN)
    assert {happened(act(seated(seat, starter, seed=seed), SHOT, *ARGUMENT)) for seed in range(12)} == {
        (Tossed(seat, claims), Damaged(1 - seat, Zone.CREW, Zone.CREW, "coin", 1, False)),
        (Tossed(1 - seat, claims), Damaged(1 - seat, Zone.LEFT_GUN, Zone.LEFT_GUN, "coin", 1, False)),
    }


@either_seat
def test_equal_claims_are_an_agreement(seat):
    match = act(seated(seat), SHOT, Dispute(), Claim(Zone.CREW), Claim(Zone.CREW))
    agreed = Damaged(1 - seat, Zone.CREW, Zone.CREW, "agreement", 1, False)
    assert happened(match) == (Claimed(1 - seat, Zone.CREW), agreed)


def test_each_turn_each_shooter_and_each_toss_of_a_turn_has_a_coin_of_its_own():
    def winners(seat, turn, tosses):
        matches = (starting(seated(seat, seed=seed), turn=turn, tosses=tosses) for seed in range(12))
        return "".join(str(toss_of(act(match, SHOT, *ARGUMENT)).seat) for match in matches)

    coins = [winners(0, 1, 0), winners(1, 1, 0), winners(0, 2, 0), winners(0, 1, 1)]
    assert len(set(coins)) == 4
    assert coins[0] == "011100111011"  # A saved game must get the same coins from every release.


@either_seat
@pytest.mark.parametrize("disputer", [0, 1])
def test_a_dispute_is_charged_to_whoever_raised_it(seat, disputer):
    match = seated(seat, own={"disputes": 1}, enemy={"disputes": 1}, disputes=3)
    for count, shot in enumerate((SHOT, Fire(Zone.RIGHT_GUN, 83)), 1):
        act(match, shot).give(disputer, Dispute())
        state = act(match, *ARGUMENT[1:]).state
        assert (state.planes[disputer].disputes, state.planes[1 - disputer].disputes) == (1 + count, 1)
        assert state.tosses == count


@either_seat
def test_unlimited_disputes_need_name_nobody(seat):
    match = act(seated(seat), SHOT, Dispute(named=False))
    assert happened(match) == (Disputed(seat, False),)
    assert [plane.disputes for plane in act(match, *ARGUMENT[1:]).state.planes] == [0, 0]


@either_seat
@either_starter
def test_a_toss_is_taken_back_only_with_consent(seat, starter):
    match = act(seated(seat, starter), SHOT, *ARGUMENT)
    match.undo()
    assert (match.record.cursor, match.record.assists) == (5, ())
    match.undo(consented=True)
    assert (match.record.cursor, match.record.assists) == (4, (Assist("take_back", seat, 4),))
    assert act(seated(seat, starter, take_backs=False), SHOT, *ARGUMENT).undo_terms(4) is Undo.FORBIDDEN


@either_seat
@either_starter
def test_a_plane_wears_at_the_end_of_its_own_turn(seat, starter):
    match = act(seated(seat, starter, {"fuel_leak": True, "oil_leak": True}), EndTurn())
    assert happened(match) == (Wore(seat, fuel=2, oil=1, engine=0, glided=False),)
    assert (match.state.planes[seat].hp, match.state.planes[1 - seat].hp) == (Hp(fuel=16, oil=11), Hp())
    match = act(seated(seat, starter, {"fuel": 1, "oil": 0}, dry_engine=True), EndTurn())
    assert happened(match) == (Wore(seat, fuel=1, oil=0, engine=1, glided=True),)


@either_seat
@either_starter
def test_two_spent_planes_draw_only_if_the_starter_falls_first(seat, starter):
    match = act(seated(seat, starter, SPENT, {"propeller": 0, "lost_speed": 5}), EndTurn())
    wrecks = Wreck(seat, (20, 15), Cause.FUEL), Wreck(1 - seat, BROADSIDE.point, Cause.PROPELLER)
    drawn, lost = Ending(None, Cause.FUEL, wrecks), Ending(1 - seat, Cause.FUEL, wrecks[:1])
    assert match.state.ending == (drawn if seat == starter else lost)
    assert act(seated(seat, starter, SPENT), EndTurn()).state.ending == lost


@pytest.mark.parametrize(("fuel", "winners"), [((3, 3), ()), ((4, 3), (0,)), ((3, 4), (1,))])
@either_starter
def test_without_a_hit_only_more_fuel_wins(starter, fuel, winners):
    match = starting(duel(fuel=fuel), seat=starter, starter=starter)
    assert rules.outcome(match.state) is None
    circle_on(match, 100)
    assert rules.outcome(match.state) == Outcome(winners, "fuel", 8)


@either_seat
@pytest.mark.parametrize("who", [0, 1])
def test_either_player_may_resign_or_agree_a_draw_even_over_an_unsettled_hit(seat, who):
    for order, ending in ((Resign(), Ending(1 - who, Cause.RESIGNED)), (AgreeDraw(), Ending(None, Cause.AGREED))):
        step = act(seated(seat), SHOT).give(who, order)
        assert (step.events, step.state.ending, step.state.hit) == ((), ending, None)


@either_seat
@pytest.mark.parametrize("whose", [0, 1])
def test_overruling_changes_the_plane_named_up_to_its_own_tank(seat, whose):
    match, tank = seated(seat, fuel=(20, 30)), (20, 30)[whose]
    other = match.state.planes[1 - whose]
    assert refusal(match, Overrule(whose, Hp(fuel=tank + 1), False, False)) == "impossible_hp"
    planes = act(match, Overrule(whose, Hp(fuel=tank), False, True)).state.planes
    assert (planes[whose].hp.fuel, planes[whose].oil_leak, planes[whose].fuel_leak) == (tank, False, True)
    assert (happened(match), planes[1 - whose]) == ((Overruled(whose),), other)
