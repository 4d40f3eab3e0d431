import threading

from samoloty.airfight import pilots
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.orders import Fire
from samoloty.core.geometry import Pose
from samoloty.core.record import Seat
from tests.airfight.duelling import fire, fly
from tests.airfight.duels import act, dogfight, duel

AGAINST = (Seat("Ola"), Seat(pilot="veteran"))


def wait_for_ola(player, qtbot):
    qtbot.waitUntil(lambda: player.record.cursor > 2 and player.desk.tool.seat == 0)


def test_the_computer_takes_its_turn_and_undo_returns_to_the_persons_last_decision(player, qtbot):
    player.window.play(duel(seats=AGAINST).record)
    fly(player, 1)
    wait_for_ola(player, qtbot)
    played = player.record
    assert played.cursor >= 4 and "Veteran flies" in player.log
    player.click("Undo")
    qtbot.wait(30)
    assert player.record.cursor == 1 and player.prompt.startswith("Ola")
    player.click("Redo")
    assert player.record.cursor == played.cursor


def test_the_window_stays_live_while_it_thinks_and_an_outdated_answer_is_dropped(player, qtbot, monkeypatch):
    go_on, decide = threading.Event(), pilots.decide
    monkeypatch.setattr(pilots, "decide", lambda *arguments: go_on.wait(10) and decide(*arguments))
    player.window.play(duel(seats=AGAINST).record)
    fly(player)
    qtbot.waitUntil(lambda: player.prompt == "Veteran is playing…")
    player.click("Undo")
    go_on.set()
    player.desk.background.wait()
    qtbot.wait(20)
    assert player.record.cursor == 1


def test_a_person_who_is_hit_may_dispute_and_the_computer_names_its_own_claim(player, qtbot):
    player.window.play(
        act(dogfight(seats=AGAINST[::-1], enemy={"nose": Pose(24, 14, 0)}), Fire(Zone.LEFT_GUN, 90)).record
    )
    player.click("Dispute")
    qtbot.waitUntil(lambda: player.prompt.startswith("Ola, point"))
    assert "Veteran claims: fuel." in player.log


def test_the_computer_disputes_when_a_lot_is_at_stake_and_agrees_to_no_other_zone(player, qtbot):
    player.window.play(dogfight(seats=AGAINST).record)
    fire(player, 90)
    player.tap_picture((0, 2.6))
    assert not any(button.choice.label.startswith("We agree") for button in player.buttons())
    player.window.play(dogfight(seats=AGAINST, enemy={"nose": Pose(24, 14.23, 0)}).record)
    player.device = "pen"
    fire(player, 90)
    qtbot.waitUntil(lambda: player.note.startswith("Veteran disputes the zone."))


def test_two_computers_play_a_duel_by_themselves_and_can_be_paused(player, qtbot):
    player.window.play(duel(seats=(Seat(pilot="rookie"),) * 2, fuel=(3, 3)).record)
    player.click("Pause")
    paused_at = player.record.cursor
    qtbot.wait(50)
    assert player.record.cursor == paused_at
    player.click("Play on")
    qtbot.waitUntil(lambda: player.state.ending is not None, timeout=60_000)
    assert "Rookie 2, turn 1" in player.log


def test_a_hint_shows_a_flight_with_a_reason_and_is_counted(player, qtbot):
    player.window.play(dogfight({"nose": Pose(14, 15, 90)}, flown=False).record)
    player.click("Hint")
    qtbot.waitUntil(lambda: bool(player.note))
    assert player.note.startswith("From there") and player.log == "Ola, turn 1\nOla takes a hint (number 1)."
    player.click("Fly it")
    assert player.state.flown and not player.button("Hint").isEnabled()


def test_computers_wait_while_a_dialog_is_open_so_renaming_loses_no_step(player, qtbot):
    player.window.play(duel(seats=(Seat(pilot="rookie"),) * 2).record)
    qtbot.waitUntil(lambda: player.record.cursor > 2)
    player.command("shelf")
    steps = player.record.steps
    player.click("Rename…")
    qtbot.wait(100)
    player.keys("Return")
    assert (player.record.steps, player.record.title) == (steps, "Rookie 1 (computer) vs Rookie 2 (computer)")
