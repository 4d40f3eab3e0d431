"""The Dogfight preset, handicaps, and how long a plane can stay up."""

import json

import pytest
from msgspec.structs import asdict, replace

from samoloty.airfight.rules import records
from samoloty.airfight.rules.doll import Airframe, Hp, Zone, full_hp_range
from samoloty.airfight.rules.endurance import turns_aloft
from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.orders import EndTurn, Fly, Overrule
from samoloty.airfight.rules.reasons import Reason
from samoloty.airfight.rules.setup import PRESETS, opening
from samoloty.airfight.words.log import DuelLog
from samoloty.core.rules import Refused
from samoloty.games import decode
from samoloty.saves.format import BadFile, encode
from tests.airfight.duels import act, circle_on, dogfight, duel, hit

DOGFIGHT = asdict(PRESETS["dogfight"])
WEAK = Hp(engine=4, crew=2, left_gun=0, fuel=10)
both_seats = pytest.mark.parametrize("seat", [0, 1])


def shooting(seat, **options):
    """That seat has flown, and has the other plane broadside on."""
    match = dogfight(**options)
    start = match.record.start
    match.record = replace(match.record, start=replace(start, planes=start.planes[:: -1 if seat else 1], seat=seat))
    return match


def handicapped(seat):
    weak_first = {"fuel": (10, 18), "airframes": (Airframe(engine=4, crew=2, left_gun=0), Airframe())}
    return duel(**{name: pair[:: -1 if seat else 1] for name, pair in weak_first.items()})


def test_dogfight_adds_five_rules_to_original():
    changed = {name: value for name, value in DOGFIGHT.items() if value != getattr(Options(), name)}
    assert changed == {"fuel": (33, 33), "multiplier": 3} | dict.fromkeys(
        ("sturdy_propeller", "dry_engine", "either_order"), True
    )


@both_seats
@pytest.mark.parametrize(
    ("sturdy", "zone", "left"), [(True, "propeller", 1), (False, "propeller", 0), (True, "crew", 3)]
)
def test_a_sturdy_propeller_alone_loses_only_2_hp_to_a_hit(seat, sturdy, zone, left):
    match = hit(shooting(seat, multiplier=3, sturdy_propeller=sturdy), zone)
    assert match.state.planes[1 - seat].hp[Zone(zone)] == left
    said = DuelLog(match.record).lines(1)[-1].text
    assert said.endswith("A sturdy propeller loses at most 2 HP to a hit.") == (left == 1)


def test_a_sturdy_propeller_never_loses_more_than_any_other_zone():
    assert hit(dogfight(sturdy_propeller=True), "propeller").state.enemy.hp.propeller == 2


def test_the_sheet_names_each_rule_of_dogfight_and_none_for_original():
    named = ["damage ×3", "propeller: at most 2 HP a hit", "fuel 33", "dry engine", "either order"]
    assert DuelLog(duel(**DOGFIGHT).record).variant() == named
    assert DuelLog(duel(fuel=(18, 12)).record).variant() == ["fuel 18 : 12"]
    assert DuelLog(duel().record).variant() == []


@pytest.mark.parametrize(
    ("options", "changes", "turns"),
    [
        ({}, {}, 23),
        ({}, {"fuel": 14, "fuel_leak": True}, 12),
        ({}, {"propeller": 0}, 6),
        ({}, {"fuel": 0, "lost_speed": 5}, 1),
        ({}, {"crew": 0}, 0),
        (DOGFIGHT, {}, 38),
        (DOGFIGHT, {"oil": 9, "oil_leak": True}, 15),
    ],
)
def test_turns_aloft(options, changes, turns):
    match = dogfight(changes, **options)
    assert turns_aloft(match.record.options, match.state.plane) == turns


@both_seats
def test_a_plane_flies_as_many_turns_as_it_was_said_to_have(seat):
    match = handicapped(seat)
    promised = turns_aloft(match.record.options, match.state.planes[seat])
    assert len(circle_on(match, 100)[seat]) == promised == 13


@both_seats
def test_a_handicap_is_one_planes_full_hp_and_is_saved(seat):
    record = handicapped(seat).record
    assert (record.start.planes[seat].hp, record.start.planes[1 - seat].hp) == (WEAK, Hp())
    assert decode(encode(record)).options.full_hp(seat) == WEAK


@both_seats
def test_overruling_cannot_lift_a_handicap(seat):
    match = handicapped(seat)
    with pytest.raises(Refused) as refused:
        match.give(0, Overrule(seat, replace(WEAK, engine=5), False, False))
    assert refused.value.reason is Reason.IMPOSSIBLE_HP
    match.give(0, Overrule(1 - seat, replace(WEAK, engine=5), False, False))
    assert match.state.planes[1 - seat].speed == 5


def test_a_handicap_may_take_all_the_oil_but_not_all_the_crew_or_engine():
    assert [full_hp_range(zone) for zone in (Zone.OIL, Zone.CREW, Zone.ENGINE)] == [range(13), range(1, 7), range(1, 7)]


@both_seats
@pytest.mark.parametrize(("crew", "place"), [(0, "options.airframes[{}].crew"), (5, "start.planes[{}].hp")])
def test_a_file_is_refused_if_its_handicap_cannot_be(seat, crew, place):
    file = json.loads(encode(duel().record))
    file["options"]["airframes"][seat]["crew"] = crew
    with pytest.raises(BadFile) as bad:
        decode(json.dumps(file).encode())
    assert bad.value.detail == place.format(seat)


def test_a_file_that_gives_only_the_fuel_has_usual_planes():
    file = json.loads(encode(duel(fuel=(9, 24)).record))
    file["options"] = {"fuel": [9, 24]}
    options = decode(json.dumps(file).encode()).options
    assert [plane.hp for plane in opening(options).planes] == [
        Hp(fuel=9),
        Hp(fuel=24),
    ]


@both_seats
def test_the_first_to_hit_the_fuel_is_the_shooter(seat):
    match = hit(shooting(seat), "crew")
    assert records.first_to_hit_fuel(match.record) is None
    assert records.first_to_hit_fuel(hit(match, "fuel").record) == seat


def test_a_turn_in_which_both_planes_glide_counts_once():
    match = duel(fuel=(3, 4))
    circle_on(match, 4)
    assert records.gliding_turns(match.record) == 0
    assert records.gliding_turns(act(match, Fly(Course(6, (30.0,))), EndTurn()).record) == 1
    circle_on(match, 100)
    assert records.gliding_turns(match.record) == 6
