import json

import msgspec
import pytest
from msgspec.structs import replace

from samoloty.core.record import MOST_STEPS
from samoloty.games import decode
from samoloty.irim.rules import records
from samoloty.irim.rules.model import Craft, Options, State
from samoloty.irim.rules.orders import Fly, Overrule, Resign
from samoloty.saves.format import BadFile, encode
from tests.irim.rules.test_seats import GAUGES
from tests.irim.sorties import WIDE, ahead, craft, far_away, new_match
from tests.saves.test_format import changed


def chase():
    """Seat 2 resigns, seat 1 flies and hits seat 0 once, and seat 0 is overruled."""
    match = new_match(3, options=WIDE)
    match.record = replace(match.record, start=State((ahead(14), craft(target=0, track=4), far_away()), turn=5))
    for seat, order in ((2, Resign()), (0, Fly()), (1, Fly()), (1, Overrule(0, *GAUGES))):
        match.give(seat, order)
    return match


CHASE = encode(chase().record)


def test_a_sortie_with_a_resignation_and_an_overruling_reloads_equal():
    assert decode(CHASE).steps == chase().record.steps


def test_a_new_sortie_has_a_side_for_each_pilot_and_reloads_equal():
    record = new_match(seed=9).record
    assert (record.options.sides, record.seed, decode(encode(record))) == (("Arkand", "Qamar"), 9, record)


@pytest.mark.parametrize(
    ("place", "value", "field"),
    [
        ("start.craft", [craft(), far_away()], "start.craft"),
        ("start.craft.1.track", 16, "start.craft[1].track"),
        ("steps.0.orders", [[2, Resign()], [1, Resign()]], "steps[0].orders"),
        ("steps.1.state.craft.2.fate", None, "steps[1].state.craft"),
        ("steps.1.events.0.path.0", [30, 15.9], "steps[1].events[0]"),
        ("steps.1.events.0.path", [[30, 16], [30, 15], [30, 12.9], [30, 13]], "steps[1].events[0]"),
        ("steps.1.events.2.target", 1, "steps[1].events[2]"),
        ("steps.1.events.3.by", 2, "steps[1].events[3]"),
        ("steps.2.events.0.seat", 2, "steps[2].events[0]"),
        ("steps.2.events.0", {"event": "losttrack", "seat": 0, "target": 1}, "steps[2].events[0]"),
    ],
)
def test_a_sortie_that_cannot_have_happened_is_refused_and_the_field_named(place, value, field):
    with pytest.raises(BadFile) as bad:
        decode(changed(place, msgspec.to_builtins(value), CHASE))
    assert bad.value.detail == field


def test_a_path_may_end_on_the_edge_but_not_pass_beyond_it():
    match = new_match(options=WIDE)
    match.record = replace(match.record, start=State((craft(y=1), far_away())))
    match.give(0, Fly())
    match.give(1, Fly())
    assert decode(encode(match.record)) == match.record
    with pytest.raises(BadFile, match=r"events\[0\]"):
        decode(changed("steps.0.events.0.path", [[30, 1], [30, -0.1], [30, 0]], encode(match.record)))


def test_a_sortie_may_begin_at_the_latest_turn_with_3_track_for_each():
    start = State((craft(target=1, track=3 * MOST_STEPS), ahead(4)), MOST_STEPS)
    record = replace(new_match(options=Options(WIDE.paper, turn_limit=None)).record, start=start)
    assert decode(encode(record)) == record


def test_the_summary_of_an_unfinished_sortie_tells_its_volleys_and_damage_and_no_winner():
    record = chase().record
    summary = json.loads(msgspec.json.encode(records.summary(record)))
    (turn,), (fired, roll) = summary.pop("turns"), record.steps[1].events[2:]
    assert summary == {"winner": None, "winners": [], "cause": None, "sides": ["Arkand", "Qamar", "Tessal"]}
    volley = {"seat": 1, "target": 0, "distance": 14, "needed": 1, "dice": list(fired.dice), "track": 5, "hits": 1}
    assert turn["volleys"] == [volley]
    assert [(each["seat"], each["by"], each["component"]) for each in turn["damage"]] == [(0, 1, roll.component)]
    assert turn["after"][0]["pose"] == {"x": 30, "y": 13, "heading": 0}
    assert tuple(turn["after"][0]) == Craft.__struct_fields__
    assert turn["after"][0]["hits"][roll.component] == 1
