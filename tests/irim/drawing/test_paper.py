import json
import random

import pytest

from samoloty.cli.commands import run
from samoloty.core.geometry import Pose
from samoloty.core.match import Match
from samoloty.drawing.exports import pdf, picture
from samoloty.drawing.inks import BLACK_AND_WHITE
from samoloty.drawing.pages import Page
from samoloty.drawing.report import report, sheet_page
from samoloty.games import decode, load, log_of, sheet_of
from samoloty.irim import rules
from samoloty.irim.drawing.marks import draw_crane
from samoloty.irim.drawing.verdict import verdict
from samoloty.irim.drawing.worksheet import worksheet
from samoloty.irim.rules.events import Damaged
from samoloty.irim.rules.model import Altitude, Component
from samoloty.irim.rules.orders import Fly, Throttle
from samoloty.irim.rules.reasons import Aim, Reason
from samoloty.irim.rules.records import latest
from samoloty.irim.words import coaching
from samoloty.irim.words.craft import effect
from samoloty.saves.format import BadFile
from samoloty.words.language import untied, use_language
from tests.irim.flying import JAN, OLA, sortie
from tests.irim.rules.test_records import SAMPLE, changed, places
from tests.irim.sorties import craft, random_sortie
from tests.support.pdf import texts
from tests.support.screen import array_of


def test_the_printed_sheet_gives_altitude_speed_bank_strain_track_and_effects():
    worn = craft(12, 12, altitude=Altitude.HIGH, speed=4, bank=-1, strain=1, target=1, track=2, frame=2, controls=3)
    (sheet,) = texts(pdf([sheet_page(sheet_of(sortie(OLA, JAN, fleet=[worn, craft(30, 12)])))], ""))
    for part in (
        "altitude High",
        "speed 4",
        "bank left",
        "1 / 1",
        "2 (3+)",
        "no 60° turns · strain cap 1 · no 90° turns",
    ):
        assert part in sheet
    assert "Turn 1 of 40. Next: secret orders." in sheet


def test_a_redirected_roll_is_told_with_both_components_and_its_effect():
    record = load(SAMPLE)
    turns = [record.at(cursor) for cursor in range(record.cursor + 1)]
    moved = next(turn for turn in turns if any(roll.rolled != roll.component for roll in latest(turn, Damaged)))
    (told,) = texts(pdf([verdict(moved)], ""))
    assert "thrusters already destroyed, so cockpit, hit 3: +1 strain a turn" in told
    assert verdict(record.at(1)) is None


def test_the_four_seats_and_the_two_banks_differ_without_colour():
    def drawn(seat, bank):
        page = Page(2, 2, lambda pen: draw_crane(pen, Pose(1, 1, 0), seat, "#000000", bank=bank))
        return array_of(picture(page, 20, BLACK_AND_WHITE)).tobytes()

    assert len({drawn(seat, bank) for seat in range(4) for bank in (-1, 0, 1)}) == 12


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_reason_hint_and_effect_has_words_of_its_own(language):
    use_language(language)
    said = [*map(coaching.why_not, Reason), coaching.why_not(None), *map(coaching.hint, Aim)]
    said += [effect(component, hits) for component in Component for hits in (2, 3)]
    assert len(set(said)) == len(said)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_any_sortie_is_drawn_and_told_in_full(language):
    use_language(language)
    for seed in range(4):
        record = random_sortie(seed, careful=seed % 2)
        whole = " ".join(texts(pdf(report(sheet_of(record)), "")))
        assert all(untied(line.text)[:25].strip() in whole and "{" not in line.text for line in log_of(record).whole())


def test_any_damaged_file_that_opens_can_be_drawn_and_told():
    rng, opened = random.Random(5), 0
    for place in rng.sample(list(places(json.loads(SAMPLE.read_bytes()))), 300):
        try:
            record = decode(changed(place, rng.choice([None, 0, 1, 2, 3, 5, 99, "", "guns", True])))
        except BadFile:
            continue
        opened += 1
        shown = record.at(min(place[1] + 1, record.cursor)) if place[0] == "steps" and place[1:] else record
        assert list(log_of(record).whole())
        assert all(not picture(page, 3).isNull() for page in (sheet_page(sheet_of(shown)), verdict(shown)) if page)
    assert opened > 20


def test_a_worksheet_has_the_position_and_its_questions():
    assert "Write the best order for Ola" in " ".join(texts(pdf(worksheet(sortie(OLA, JAN)), "")))


def test_the_log_command_tells_a_sortie_in_words_and_as_json(capsys):
    assert run(["log", str(SAMPLE), "--language", "pl"]) == 0
    assert capsys.readouterr().out.endswith("Zwycięstwo: As (Arkand) – ostatni przeciwnik spada.\n")
    assert run(["log", str(SAMPLE), "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert (told["game"], told["winners"], len(told["turns"])) == ("irim", [0], 10)


def test_a_card_has_the_hp_total_the_tracks_target_and_named_parts_and_a_break_is_called_one():
    fleet = [craft(10, 20, 90, speed=4, target=1, track=3, guns=2), craft(14, 20, 90)]
    record = sortie(OLA, JAN, fleet=fleet)
    (sheet,) = texts(pdf([sheet_page(sheet_of(record))], ""))
    assert all(part in sheet for part in ("13 HP", "15 HP", "target: Jan", "cockpit", "thrusters", "controls", "frame"))
    match = Match(rules, record)
    match.give(0, Fly(angle=90))
    match.give(1, Fly(Throttle.DOWN, angle=90))
    assert ["break 2R90" in line.text for line in log_of(match.record).lines(0)[1:3]] == [True, False]
