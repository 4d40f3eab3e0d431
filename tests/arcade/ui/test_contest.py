"""A contest on the shelf, its goal, and the help that a player gets."""

import json

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from samoloty.arcade.rules import contest
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.rules.records import Cause
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.words.advice import advice
from samoloty.core.record import Seat
from samoloty.drawing.exports import pdf
from samoloty.games import decode
from samoloty.saves.format import BadFile, encode
from samoloty.words.text import bare
from tests.arcade.cockpit import Cockpit
from tests.arcade.skies import THROTTLE, causes, put, run, sky
from tests.arcade.ui.test_window import inked, seen
from tests.support.pdf import texts
from tests.window.shelving import saved_games, shelf_rows, turns

FRIENDS = (Seat("Ola"), Seat("Janek"))


def begin(player, **options):
    player.window.play(contest.new_record(FRIENDS, Options(**options), 1))
    QApplication.processEvents()


def a_round(player, *downed):
    player.keys("Return")
    screen = player.window.game_screen
    for seat in downed:
        screen.contest.world.planes[seat].hp[Zone.HULL] = 0
    while screen.arena.running:
        screen.arena.advance(10 * STEP)
    return bare(screen.bar.caption.text())


def test_finished_rounds_and_the_score_outlast_enter_new_game_and_quitting(open_window, tmp_path):
    player = open_window()
    turns(player, 1)
    begin(player)
    assert len(saved_games(player)) == 1
    for loser in (1, 0, 1):
        a_round(player, loser)
    player.keys("Return")
    player.window.close()
    later = open_window()
    assert later.record.game == "airfight" and later.record.cursor == 2
    assert [bare(line) for line in shelf_rows(later)[0][::2]] == ["Ola vs Janek", "After 3 rounds: Ola 2 : 1 Janek."]
    later.click("Export PDF")
    later.choose_file(tmp_path / "rounds.pdf")
    pages = texts((tmp_path / "rounds.pdf").read_bytes())
    assert [f"Round {number}" in page for number, page in zip((3, 1, 2), pages, strict=True)] == [True] * 3
    later.command("shelf")
    later.click("Open")
    a_round(later, 0)
    assert [record.state.score for record in saved_games(later) if record.game == "arcade"] == [(2, 2)]


def test_first_to_two_goes_on_past_a_tie_and_enter_does_not_sweep_the_result_away(player):
    begin(player, first_to=2)
    assert "contest" not in a_round(player, 0, 1) + a_round(player, 0, 1)
    assert a_round(player, 0).endswith("Janek wins the contest: Ola 2 : 3 Janek.")
    player.keys("Return")
    assert not player.window.game_screen.arena.running
    player.click("Rematch")
    a_round(player, 1)
    assert sorted(record.state.score for record in saved_games(player)) == [(1, 0), (2, 3)]


def test_a_full_entry_hands_its_score_on_to_a_new_one(player):
    begin(player)
    a_round(player, 1)
    record = player.window.game_screen.record
    while record.cursor < contest.MOST_ROUNDS:
        record = contest.with_round(record, record.latest_events[0])
    player.window.play(decode(encode(replace(record, seed=2))))
    player.keys("Return")
    a_round(player, 0)
    latest = player.window.game_screen.record
    assert (latest.cursor, latest.state.turn, latest.state.score) == (1, 52, (50, 1))


def test_restart_round_begins_the_round_again_and_counts_for_nobody(player):
    cockpit = Cockpit(player).take_off()
    player.keys("Esc")
    player.click("Restart round")
    assert (cockpit.contest.score, cockpit.planes[0].airborne, cockpit.screen.arena.running) == ((0, 0), False, True)


def test_f1_pauses_and_shows_this_games_help(player):
    cockpit = Cockpit(player).take_off()
    player.keys("F1")
    player.qtbot.waitUntil(lambda: not cockpit.screen.arena.running)
    tabs = player.dialog._body
    assert tabs.tabText(tabs.currentIndex()) == "Airfight in real time"


@pytest.mark.parametrize(("seats", "across"), [((Seat(), Seat(pilot="ace")), 0.5), ((Seat(), Seat()), 0.75)])
def test_one_person_has_the_whole_window(player, seats, across):
    picture = seen(Cockpit(player, seats).start())
    height, width, _ = picture.shape
    columns = inked(picture[height // 4 : height * 3 // 5], 0).nonzero()[1]
    assert columns.mean() / width == pytest.approx(across, abs=0.02)


@pytest.mark.parametrize("ramming", [True, False])
def test_a_collision_is_foretold_in_time_to_react_unless_ramming_is_off(ramming):
    world, warned = sky(ramming=ramming), []
    put(world.planes[1], 80, 30, 180, speed=20)
    while world.time < 2 and not world.wrecks:
        run(world, STEP, second=THROTTLE)
        warned += [world.time] if "Collision" in str(advice(world, world.planes[0])) else []
    assert causes(world) == ({0: Cause.RAMMED, 1: Cause.RAMMED} if ramming else {})
    assert world.time - warned[0] > 0.5 if ramming else not warned


@pytest.mark.parametrize(
    ("place", "spoil"),
    [
        ("state", lambda file: file["steps"][0]["state"].update(score=[9, 0])),
        ("events", lambda file: file["steps"][0].update(events=[])),
        ("events", lambda file: file["steps"][0]["events"][0].update(wrecks=[])),
        ("events", lambda file: file["steps"][0]["events"][0]["logs"][0].update(health={})),
        ("trail", lambda file: file["steps"][0]["events"][0]["logs"][0].update(trail=[])),
        ("cursor", lambda file: file.update(cursor=0)),
        ("options", lambda file: file["options"].update(aircraft=["kite", "f16"])),
    ],
)
def test_a_contest_that_cannot_have_happened_is_refused_with_the_place(player, place, spoil):
    begin(player)
    a_round(player, 1)
    record = player.window.game_screen.record
    assert decode(encode(record)) == record
    spoil(file := json.loads(encode(record)))
    with pytest.raises(BadFile, match=place):
        decode(json.dumps(file).encode())


def test_an_older_file_of_a_contest_goes_on_from_the_shelf_and_cannot_undo_rounds(player, tmp_path):
    begin(player)
    a_round(player, 1)
    (tmp_path / "old.samoloty").write_bytes(encode(player.window.game_screen.record))
    a_round(player, 1)
    player.open(tmp_path / "old.samoloty")
    assert "gone further" in player.notice and [each.label for each in player.window.notice.choices.choices] == [
        "Close"
    ]
    assert [record.state.score for record in saved_games(player)] == [(2, 0)]


def test_a_round_with_a_plane_down_can_be_neither_restarted_nor_lost_by_quitting(player):
    begin(player)
    player.keys("Return")
    screen = player.window.game_screen
    screen.contest.world.planes[0].hp[Zone.HULL] = 0
    screen.arena.advance(0.1)
    player.keys("Esc")
    assert "Restart round" not in [button.choice.label for button in player.buttons()]
    player.window.close()
    assert [record.state.score for record in saved_games(player)] == [(0, 1)]


def test_the_deciding_sheet_has_the_title_the_goal_and_the_winner(player):
    begin(player, first_to=1)
    a_round(player, 1)
    player.window.game_screen.retitle("Evening")
    (text,) = texts(pdf(player.window.game_screen.pages(None), ""))
    assert all(part in text for part in ("Evening", "first to 1", "Ola wins the contest"))
