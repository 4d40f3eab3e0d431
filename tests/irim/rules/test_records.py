import json
import random
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from samoloty.core.match import Match
from samoloty.core.pilots import computer_order
from samoloty.games import decode, load
from samoloty.irim import pilots, rules
from samoloty.irim.rules import records
from samoloty.irim.rules.events import Fired
from samoloty.saves.format import BadFile, Trouble, encode

SAMPLE = Path(__file__).parents[2] / "saves" / "v1-irim.samoloty"


def changed(place, value):
    data = holder = json.loads(SAMPLE.read_bytes())
    *way, last = place
    for key in way:
        holder = holder[key]
    holder[last] = value
    return json.dumps(data).encode()


def places(value, place=()):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield (*place, key)
        yield from places(value[key], (*place, key))


def test_the_sample_is_a_finished_sortie_that_its_orders_still_reproduce():
    record = load(SAMPLE)
    match = Match(rules, record.at(0))
    for step in record.steps:
        for seat, order in step.orders:
            match.give(seat, order)
    assert record.state.ending
    assert match.state.ending == record.state.ending
    assert [plane.hits for plane in match.state.craft] == [plane.hits for plane in record.state.craft]


@pytest.mark.parametrize(
    ("place", "value", "field"),
    [
        (("options", "sides"), ["Arkand", "Arkand"], "options.sides"),
        (("options", "sides"), ["Arkand", "Qamar", "Third"], "options.sides"),
        (("options", "turn_limit"), 2, "steps[1].state.turn"),
        (("start", "turn"), 99_999, "start.turn"),
        (("start", "craft", 0, "speed"), 6, "start.craft[0].speed"),
        (("start", "craft", 0, "altitude"), 0, "start.craft[0].altitude"),
        (("start", "craft", 0, "pose", 0), -3, "start.craft[0].pose"),
        (("start", "craft", 0, "hits", "frame"), 3, "start.craft[0].hits"),
        (("start", "craft", 0, "target"), 0, "start.craft[0].target"),
        (("start", "craft", 0, "target"), 3, "start.craft[0].target"),
        (("start", "craft", 0, "track"), 1, "start.craft[0].target"),
        (("start", "craft", 0, "fate"), "resigned", "start.ending"),
        (("start", "ending"), {"winners": [3], "cause": "resigned"}, "start.ending"),
        (("start", "ending"), {"winners": [], "cause": "agreed"}, "steps[0].orders"),
        (("steps", 0, "orders", 1, 0), 0, "steps[0].orders"),
        (("steps", 0, "events"), [], "steps[0].events"),
        (("steps", 0, "events", 0, "path", 0), [9, 9], "steps[0].events[0]"),
        (("steps", 0, "state", "turn"), 7, "steps[0].state.turn"),
    ],
)
def test_a_file_with_impossible_values_is_refused_and_the_field_named(place, value, field):
    with pytest.raises(BadFile) as bad:
        decode(changed(place, value))
    assert (bad.value.trouble, bad.value.detail) == (Trouble.IMPOSSIBLE, field)


def test_a_file_with_any_one_value_changed_is_refused_or_can_be_summed_up_and_played_on():
    rng, opened = random.Random(3), 0
    for place in rng.sample(list(places(json.loads(SAMPLE.read_bytes()))), 400):
        try:
            record = decode(changed(place, rng.choice([None, -1, 0, 1, 2, 3, 1e9, 0.5, "", "frame", [], {}, True])))
        except BadFile:
            continue
        opened += 1
        assert msgspec.json.encode(records.summary(record))
        match = Match(rules, record.at(min(place[1] + 1, record.cursor) if place[0] == "steps" and place[1:] else 0))
        for _ in range(2):
            if order := computer_order(rules, pilots, match.record, match.awaited):
                match.give(*order)
        assert decode(encode(match.record)) == match.record
    assert opened > 20


def test_the_summary_tells_each_turn_and_the_winner():
    record = load(SAMPLE)
    summary = json.loads(msgspec.json.encode(records.summary(record)))
    assert (summary["winner"], summary["cause"]) == (record.state.ending.winners[0], "destroyed")
    assert [turn["turn"] for turn in summary["turns"]] == list(range(1, record.cursor + 1))
    assert summary["turns"][0]["flights"][0]["manoeuvre"] == record.steps[0].events[0].manoeuvre.notation
    assert summary["turns"][-1]["after"][1 - summary["winner"]]["hits"]["frame"] == 3


def test_each_die_counts_as_a_shot():
    record = load(SAMPLE)
    volleys = [volley for step in record.steps for volley in records.events_of(step, Fired) if volley.seat == 1]
    dice = [die >= volley.needed for volley in volleys for die in volley.dice]
    assert dice
    assert records.shots_and_hits(record, 1) == (len(dice), sum(dice))


@pytest.mark.lazy_imports
def test_opening_and_playing_a_sortie_loads_neither_numpy_nor_shapely():
    program = (
        "import sys, samoloty.irim.rules, samoloty.irim.rules.records, samoloty.irim.rules.setup;"
        "sys.exit('numpy' in sys.modules or 'shapely' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=SAMPLE.parents[2]).returncode == 0
