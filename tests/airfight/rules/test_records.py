import pytest
from msgspec.structs import asdict, replace

from samoloty.airfight.rules import records
from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.orders import EndTurn, Fire, Fly, Resign, Settle
from samoloty.core.geometry import Pose
from samoloty.games import decode
from samoloty.saves.format import BadFile, encode
from tests.airfight.duels import act, dogfight, duel, hit
from tests.airfight.rules.test_disputes import SHOT
from tests.saves.test_format import changed

FLIGHT, MISS = Fly(Course(1, (0,))), Fire(Zone.RIGHT_GUN, 130)


def after(**hp):
    return asdict(Hp(**hp)) | {"speed": 6}


def test_the_summary_tells_each_turns_flight_and_shots_and_what_was_left():
    match = act(dogfight({"nose": Pose(18, 15, 90)}, flown=False), FLIGHT, EndTurn(), FLIGHT, EndTurn(), FLIGHT, MISS)
    act(match, Fire(Zone.LEFT_GUN, 60), Settle(Zone.CREW), EndTurn())
    summary = records.summary(match.record)
    assert [(turn["turn"], turn["seat"]) for turn in summary["turns"]] == [(1, 0), (1, 1), (2, 0)]
    assert summary["turns"][2] == {
        "turn": 2,
        "seat": 0,
        "flight": ((20, 15), (20.25, 15), (20.5, 15), (20.75, 15), (21, 15)),
        "shots": [
            {"gun": "right_gun", "bearing": 130, "hit": False, "zone": None},
            {"gun": "left_gun", "bearing": 60, "hit": True, "zone": "crew"},
        ],
        "after": [after(fuel=16, left_gun=11, right_gun=11), after(fuel=17, crew=5)],
    }
    assert (summary["winner"], summary["cause"]) == (None, None)


def test_the_summary_tells_who_won_even_before_a_flight():
    assert records.summary(act(duel(), Resign()).record) == {"winner": 1, "cause": "resigned", "turns": []}
    (turn,) = records.summary(hit(dogfight(enemy={"crew": 1}), "crew").record)["turns"]
    assert (turn["flight"], [shot["zone"] for shot in turn["shots"]]) == ([], ["crew"])


def test_the_summary_of_a_duel_begun_in_the_middle_of_a_hit_leaves_that_shot_out():
    match = act(dogfight(), SHOT)
    match.record = replace(match.record, start=match.state, steps=(), cursor=0)
    assert records.summary(act(match, Settle(Zone.CREW)).record)["turns"] == []


# A flight of 1 square at speed 2, a hit, and the crew's death.
KILL = encode(hit(act(dogfight({"engine": 2}, {"crew": 1}, flown=False), FLIGHT), "crew").record)


@pytest.mark.parametrize(
    ("place", "value", "field"),
    [
        ("start.unfired", ["crew"], "start.unfired"),
        ("start.planes.0.nose.0", -0.1, "start.planes[0]"),
        ("start.planes.0.cross.0", -0.1, "start.planes[0]"),
        ("start.planes.0.nose.0", 20.1, "steps[0].flight"),
        ("steps.0.events.0.flight.length", 2.1, "steps[0].flight"),
        ("steps.0.events.0.flight.points.4", [22.1, 15], "steps[0].flight"),
        ("steps.1.events.0.gun", "crew", "steps[1].shot"),
        ("steps.1.events.0.end.0", 42.1, "steps[1].shot"),
        ("steps.1.state.hit.crossing.zones", [], "steps[1].state.hit"),
        ("steps.1.state.hit.claims", ["crew"], "steps[1].state.hit"),
        ("steps.1.state.tosses", 1, "steps[1].state.hit"),
        ("steps.1.state.ending", {"winner": 0, "cause": "resigned"}, "steps[1].state.hit"),
        ("steps.2.state.ending.winner", 1, "steps[2].state.ending"),
        ("steps.2.state.ending.wrecks.0.at.0", -0.1, "steps[2].state.ending"),
        ("steps.2.state.planes.1.nose.0", -1.1, "steps[2].state.planes[1]"),
    ],
)
def test_a_duel_that_cannot_have_happened_is_refused_and_the_field_named(place, value, field):
    with pytest.raises(BadFile) as bad:
        decode(changed(place, value, KILL))
    assert bad.value.detail == field


def test_a_wreck_may_hang_over_the_edge_by_its_whole_triangle():
    record = act(dogfight({"nose": Pose(20, 3, 0)}, flown=False), Fly(Course(6, (0,)))).record
    assert decode(encode(record)).state.plane.nose.y == -1
