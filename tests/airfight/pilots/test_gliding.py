"""Glide it out, and what pilots make of Dogfight's rules."""

import pytest
from msgspec.structs import asdict

from samoloty.airfight import game, rules
from samoloty.airfight.pilots.gliding import glide_order
from samoloty.airfight.pilots.hit_costs import costs
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.model import Cause
from samoloty.airfight.rules.orders import Claim, Dispute, EndTurn, Fly
from samoloty.airfight.rules.setup import PRESETS
from tests.airfight.duels import act, aimed, dogfight, duel


def glided_out(match):
    while match.awaited:
        act(match, glide_order(match.record.options, match.state))
    return match


@pytest.mark.parametrize("preset", PRESETS)
def test_two_sound_planes_glide_to_a_draw_without_a_shot(preset):
    match = glided_out(duel(**asdict(PRESETS[preset])))
    assert (match.state.ending.winner, match.state.ending.cause) == (None, Cause.FUEL)
    assert {type(step.orders[0][1]) for step in match.record.steps} == {Fly, EndTurn}


@pytest.mark.parametrize("seat", [0, 1])
def test_a_crippled_plane_stays_on_the_page_until_its_fuel_is_gone(seat):
    changes = [None, None]
    changes[seat] = {"fuel": 8, "fuel_leak": True, "left_wing": 0, "left_tail": 0}
    match = glided_out(dogfight(*changes, flown=False))
    assert rules.outcome(match.state) == rules.Outcome((1 - seat,), "fuel", 9)


def test_a_hit_in_dispute_is_settled_first():
    match = dogfight()
    act(match, aimed(match.state, Zone.LEFT_GUN), Dispute())
    given = [(seat, type(order)) for step in glided_out(match).record.steps[2:4] for seat, order in step.orders]
    assert given == [(0, Claim), (1, Claim)]


def test_a_sturdy_propeller_is_no_longer_the_best_target():
    def dearest(**options):
        match = duel(**asdict(PRESETS["dogfight"]) | options)
        cost = costs(match.record.options, match.state.plane)
        return max(cost, key=cost.get)

    assert dearest(sturdy_propeller=False) is Zone.PROPELLER
    assert dearest() is not Zone.PROPELLER


def test_dogfights_end_in_many_ways_with_little_gliding():
    tallies = [game.simulate(["veteran"] * 2, "dogfight", seed)[0] for seed in range(16)]
    assert len({tally.outcome.cause for tally in tallies}) >= 4
    assert 0 < sum(tally.gliding_turns for tally in tallies) <= 3 * len(tallies)  # Original has 6.
    assert {0, 1} <= {tally.first_to_hit_fuel for tally in tallies}
