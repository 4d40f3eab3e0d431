"""Undo never costs a game, and a game has one entry on the shelf however often its file is opened."""

import random

import pytest
from msgspec.structs import replace

from samoloty.airfight import pilots, rules
from samoloty.core.match import Match
from samoloty.core.pilots import play_out
from samoloty.core.record import Seat
from samoloty.games import load
from samoloty.saves.format import encode
from samoloty.ui.tools.replay import Replay
from tests.airfight.duelling import fly
from tests.airfight.duels import SAMPLE, circle_on, duel, random_order
from tests.irim.flying import JAN, OLA, sortie
from tests.window.shelving import on_the_shelf, saved_games, shelf_rows, turns

ROOKIES = (Seat(pilot="rookie"),) * 2


def finished(seats):
    return replace(play_out(rules, pilots, duel(seats=ROOKIES, fuel=(3, 3)).record), seats=seats)


def undo(player, times):
    for _ in range(times):
        player.keys("Ctrl+Z")
        if "allow" in player.prompt:
            player.click("Allow")


def file_of(record, folder, name="game"):
    (path := folder / f"{name}.samoloty").write_bytes(encode(record))
    return path


def test_playing_on_from_the_start_of_a_finished_game_keeps_it_whole_and_says_so(player):
    whole = finished((Seat("Ola"), Seat(pilot="rookie")))
    player.window.play(whole)
    undo(player, 100)
    player.keys("Up", "Return")
    assert player.notice == "The moves that you undid stay on the shelf, as “Ola vs Rookie (computer) (earlier line)”."
    assert {record.title: record for record in saved_games(player)} == {
        "": player.record,
        "Ola vs Rookie (computer) (earlier line)": replace(whole, title="Ola vs Rookie (computer) (earlier line)"),
    }


def test_so_does_playing_on_after_a_restart_and_each_line_has_its_own_name(open_window):
    whole = finished((Seat("Ola"), Seat("Jan")))
    player = open_window()
    player.window.play(whole)
    undo(player, 1)
    player.window.close()
    player = open_window()
    for _ in range(2):
        player.command("resign")
        player.click("Ola resigns")
        undo(player, 1)
    lines = {record.title: record for record in saved_games(player)}
    assert set(lines) == {"", "Ola vs Jan (earlier line)"}  # The second resignation was the first over again.
    assert lines["Ola vs Jan (earlier line)"].played == whole.steps
    player.command("resign")
    player.click("Jan resigns")
    assert "(earlier line) 2" in player.notice


@pytest.mark.parametrize(("steps_back", "lines"), [(2, 1), (4, 1), (6, 2), (8, 2)])
def test_an_unfinished_line_is_kept_from_more_than_a_turn_back(player, steps_back, lines):
    turns(player, 4)
    undo(player, steps_back)
    fly(player, 2, -40) if not player.state.flown else player.click("End turn")
    assert len(saved_games(player)) == lines
    assert max(on_the_shelf(player)) == (8 if lines == 2 else 9 - steps_back)


def test_computer_pilots_do_not_play_over_undone_steps_after_a_restart(open_window, qtbot):
    whole = finished(ROOKIES)
    player = open_window()
    player.window.play(whole)
    undo(player, 30)
    player.window.close()
    player = open_window()
    qtbot.wait(100)
    assert (player.record.steps, player.prompt[:6]) == (whole.steps, "Paused")
    player.click("Play on")
    qtbot.waitUntil(lambda: player.state.ending is not None)
    assert [record.steps for record in saved_games(player)].count(whole.steps) == 2  # Their luck is the seed's.


def test_nor_over_those_in_a_file(player, tmp_path, qtbot):
    record = finished((Seat("Ola"), Seat(pilot="rookie"))).at(2)
    player.window.games.open_file(file_of(record, tmp_path))
    qtbot.wait(100)
    assert player.record == record


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_undone_and_played_every_game_that_ended_is_on_the_shelf(player, seed):
    rng, ended = random.Random(seed), []
    player.window.play(duel(seed, fuel=(3, 3), multiplier=3).record)
    for _ in range(150):
        if player.state.ending:
            ended.append(player.record.steps)
        if player.state.ending or rng.random() < 0.05:
            undo(player, rng.randint(1, 6))
        else:
            player.desk.give(*random_order(player.record.options, player.state, rng))
    kept = [record.steps for record in saved_games(player)]
    assert ended and all(steps in kept for steps in ended)


def test_opening_one_file_again_and_again_makes_one_entry_and_resumes_it(player, tmp_path):
    file = file_of(duel().record, tmp_path)
    player.window.games.open_file(file)
    turns(player, 1)
    for _ in range(3):
        player.window.play(sortie(OLA, JAN))
        player.window.games.open_file(file)
        assert player.record.cursor == 2 and "gone further" in player.notice
    assert [record.game for record in saved_games(player)].count("airfight") == 1
    player.click("Open as in the file")
    fly(player, 2, -40)
    assert sorted(record.cursor for record in saved_games(player) if record.game == "airfight") == [1, 2]


def test_a_duel_by_a_file_sent_to_and_fro(open_window, tmp_path, monkeypatch, qtbot):
    players, file = [], tmp_path / "ours.samoloty"
    for name in ("ola", "jan"):
        monkeypatch.setenv("SAMOLOTY_HOME", str(tmp_path / name))
        players.append(open_window())
    for number in range(6):
        player, seen = players[number % 2], []
        if number:
            player.window.games.open_file(file)
        if number > 1:
            assert isinstance(player.desk.tool, Replay) and player.desk.shown.cursor == 2 * number - 2
            player.desk.changed.connect(lambda player=player, seen=seen: seen.append(player.desk.shown.cursor))
            qtbot.waitUntil(lambda player=player: not isinstance(player.desk.tool, Replay))
            assert 2 * number - 1 in seen
        turns(player, 1)
        file.write_bytes(encode(player.record))
    assert [on_the_shelf(player) for player in players] == [[10], [12]]


def test_copies_that_have_diverged_are_both_kept_and_named_apart(player, tmp_path):
    theirs = duel()
    circle_on(theirs, 1)
    player.window.play(duel().record)
    turns(player, 1)
    for _ in range(2):
        player.window.games.open_file(file_of(theirs.record, tmp_path))
    assert player.record.steps == theirs.record.steps
    assert [row[0] for row in shelf_rows(player)] == ["Ola vs Jan (from a file)", "Ola vs Jan"]


def test_a_file_that_goes_on_from_an_undone_finished_game_does_not_replace_it(player, tmp_path):
    whole = load(SAMPLE)
    theirs = Match(rules, whole.at(2))
    circle_on(theirs, 1)
    player.window.play(whole.at(1))
    player.window.games.open_file(file_of(theirs.record, tmp_path))
    assert on_the_shelf(player) == [4, len(whole.steps)]


def test_a_file_whose_moves_are_only_undone_here_redoes_them(player, tmp_path):
    whole = load(SAMPLE)
    player.window.play(replace(whole.at(2), title="Mine"))
    player.window.games.open_file(file_of(replace(whole, steps=whole.steps[:9], cursor=9), tmp_path))
    assert saved_games(player) == [replace(whole.at(9), title="Mine")]
