"""Trial of games between computer pilots."""

import os

import pytest

from samoloty.airfight import pilots, rules
from samoloty.airfight.rules import records, setup
from samoloty.cli.trial import Trial
from samoloty.cli.trial import played as series_played
from samoloty.core.pilots import play_out
from samoloty.core.record import Seat
from samoloty.core.rules import Outcome
from samoloty.core.simulation import Tally, Totals, totals
from samoloty.games import decode


def trial(seed=1):
    return Trial("airfight", ("veteran", "rookie"), 4, seed, "quick")


def test_totals_follow_the_pilots_as_they_change_seats():
    played = [
        Tally(Outcome((0,), "fuel", 10), ((4, 3), (2, 0)), 0, 0, 6),
        Tally(Outcome((1,), "edge", 5), ((2, 1), (4, 3)), 0, 0, 0),
        Tally(Outcome((), "fuel", 23), ((0, 0), (9, 1)), 0, 1, 6),
        Tally(Outcome((0,), "fuel", 10), ((0, 0), (0, 0)), 0, None, 2),
    ]
    assert totals(played) == Totals(
        wins=(2, 1),
        draws=1,
        starter_share=pytest.approx(2 / 3),
        mean_length=12,
        hit_rate=(0.75, 2 / 13),
        causes={"fuel": 3, "edge": 1},
        commonest_cause_share=0.75,
        draw_share=0.25,
        loser_shot_share=4 / 12,
        first_fuel_hit_share=0.5,
        mean_gliding_turns=3.5,
    )


def test_a_share_of_nothing_is_left_out():
    counted = totals([Tally(Outcome((), "fuel", 23), ((0, 0), (0, 0)), 0)])
    assert (counted.starter_share, counted.hit_rate) == (None, (None, None))
    assert (counted.loser_shot_share, counted.first_fuel_hit_share, counted.mean_gliding_turns) == (None, None, None)


def test_the_seed_alone_fixes_the_games_however_many_cores_play_them(monkeypatch):
    played = []
    for cores, seed in ((1, 1), (2, 1), (1, 2)):
        monkeypatch.setattr(os, "process_cpu_count", lambda cores=cores: cores)
        played.append(list(series_played(trial(seed))))
    assert played[0] == played[1] != played[2]


def test_saved_duels_load_and_are_those_reported():
    played, files = zip(*series_played(trial(), with_files=True), strict=True)
    saved = [decode(file) for file in files]
    assert [record.seats[0].pilot for record in saved] == ["veteran", "rookie"] * 2
    for record, report in zip(saved, played, strict=True):
        assert record.options == setup.PRESETS["quick"]
        assert rules.outcome(record.state) == report.outcome
        assert records.shots_and_hits(record, 1) == report.shots_and_hits[1]


def test_playing_out_stops_when_it_is_up_to_a_person():
    record = play_out(rules, pilots, setup.new_record([Seat(pilot="rookie"), Seat()], setup.PRESETS["original"], 1))
    assert rules.to_act(record.state) == (1,)
    assert record.state.enemy.airborne
