from msgspec.structs import replace

from samoloty.airfight import rules
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Tossed
from samoloty.airfight.rules.orders import Claim, Dispute, EndTurn, Fire, Settle, Toss
from samoloty.core.dice import Dice
from samoloty.core.geometry import Pose
from samoloty.core.match import Match, Undo
from samoloty.games import decode
from samoloty.saves.format import encode
from tests.airfight.duels import act, aimed, dogfight
from tests.airfight.rules.test_flight import refusal

SHOT = Fire(Zone.LEFT_GUN, 90)
ARGUMENT = (Dispute(), Claim(Zone.CREW), Claim(Zone.LEFT_GUN), Toss())


def toss_of(match):
    return next(event for event in match.record.steps[-1].events if isinstance(event, Tossed))


def test_the_coin_picks_one_of_the_two_claims():
    outcomes = set()
    for seed in range(12):
        match = act(dogfight(seed=seed), SHOT, *ARGUMENT)
        outcomes.add((toss_of(match).seat, match.state.enemy.hp.crew, match.state.enemy.hp.left_gun))
    assert outcomes == {(0, 5, 12), (1, 6, 11)}


def test_10_000_tosses_fall_within_48_to_52_percent():
    keys = [(seed, turn, seat, toss) for seed in range(125) for turn in range(20) for seat in (0, 1) for toss in (0, 1)]
    assert 4800 <= sum(Dice(seed).roll(2, "toss", *key) == 1 for seed, *key in keys) <= 5200


def test_a_claim_must_have_hp_and_lie_within_a_quarter_square_of_the_line():
    match = act(dogfight(enemy={"nose": Pose(24, 14.42, 0), "left_gun": 0}), SHOT, Dispute())  # Doll y = 2.15.
    assert refusal(match, Claim(Zone.FUEL)) == "zone_off_line"
    assert refusal(match, Claim(Zone.LEFT_GUN)) == "zone_destroyed"
    assert Zone.CREW not in match.state.hit.crossing.zones
    assert act(match, Claim(Zone.CREW)).state.hit.claims == (Zone.CREW,)


def test_free_arguing_lifts_the_distance_but_not_the_need_for_hp():
    match = act(dogfight(enemy={"oil": 0}, free_arguing=True), SHOT, Dispute())
    assert refusal(match, Claim(Zone.OIL)) == "zone_destroyed"
    assert act(match, Claim(Zone.PROPELLER)).awaited == (1,)


def test_limited_disputes_are_spent_by_whoever_disputes():
    match = act(dogfight(disputes=1), SHOT, *ARGUMENT)
    act(match, aimed(match.state, Zone.RIGHT_GUN))
    assert refusal(match, Dispute(), seat=0) == "no_disputes_left"
    assert refusal(match, Dispute(named=False), seat=1) == "out_of_order"
    assert match.give(1, Dispute()).state.hit.disputer == 1


def test_two_who_agree_pick_any_zone_with_no_coin_and_no_dispute_spent():
    assert act(dogfight(), SHOT, Settle(Zone.PROPELLER)).state.enemy.hp.propeller == 2
    state = act(dogfight(disputes=1), SHOT, Dispute(), Claim(Zone.CREW), Claim(Zone.CREW)).state
    assert (state.enemy.hp.crew, state.tosses, state.plane.disputes, state.hit) == (5, 0, 0, None)


def test_undo_restores_everything_and_the_toss_repeats_whatever_is_claimed_even_after_reloading():
    for seed in range(10):
        match = act(dogfight(seed=seed, disputes=1), SHOT)
        pending = match.state
        winner = toss_of(act(match, *ARGUMENT)).seat
        match.undo(1, consented=True)
        assert match.state == pending
        match = Match(rules, decode(encode(match.record)))
        match.give(1, Dispute())
        assert toss_of(act(match, Claim(Zone.LEFT_WING), Claim(Zone.CREW), Toss())).seat == winner


def test_undo_is_free_within_ones_own_turn_until_something_is_revealed_and_a_take_back_is_counted():
    match = act(dogfight(), SHOT, Settle(Zone.LEFT_WING))
    assert [match.undo_terms(cursor) for cursor in (1, 0)] == [Undo.FREE, Undo.BY_CONSENT]
    assert act(match, EndTurn()).undo_terms(2) is Undo.BY_CONSENT
    match.undo(0)
    assert match.record.cursor == 3
    match.undo(0, consented=True)
    assert [(assist.kind, assist.seat) for assist in match.record.assists] == [("take_back", 0)]
    assert match.state == match.record.start


def test_without_take_backs_a_shot_stands():
    match = act(dogfight(take_backs=False), SHOT)
    match.undo(consented=True)
    assert (match.undo_terms(0), match.record.cursor) == (Undo.FORBIDDEN, 1)


def test_redo_brings_back_every_step_until_another_is_played():
    match = act(dogfight(), SHOT, Settle(Zone.LEFT_WING))
    played = match.record
    match.undo(consented=True)
    match.redo(match.record.cursor + 1)
    assert match.record == played
    match.undo(consented=True)
    act(match, Settle(Zone.CREW)).redo(match.record.cursor + 1)
    assert match.record.steps[1].state.enemy.hp == replace(played.start.enemy.hp, crew=5)
