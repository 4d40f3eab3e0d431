"""Nobody gains by undo, by a hint, or by looking early."""

import pytest

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Shot, Tossed
from samoloty.airfight.rules.orders import Claim, Dispute, Fire
from samoloty.airfight.rules.setup import PRESETS, new_record
from samoloty.core.geometry import Pose
from samoloty.core.record import Seat
from tests.airfight.duelling import fly
from tests.airfight.duels import SEATS, act, dogfight, duel
from tests.support.screen import array_of
from tests.window.shelving import turns

ARGUMENT = (Fire(Zone.LEFT_GUN, 90), Dispute(), Claim(Zone.CREW), Claim(Zone.LEFT_WING))


def test_undo_buys_no_new_shot_from_the_computer(player, qtbot):
    def computers_shot(seed=None):
        if seed:
            seats = (Seat("Ola"), Seat(pilot="rookie"))
            player.window.play(dogfight(enemy={"nose": Pose(11, 15, 90)}, seats=seats, seed=seed).record)
        else:
            player.click("End turn")
        qtbot.waitUntil(lambda: any(isinstance(e, Shot) for step in player.record.played for e in step.events))
        return player.record.played[:3]

    first = computers_shot(seed=1)
    for _ in range(3):
        while player.record.cursor:
            player.click("Undo")
        assert computers_shot() == first
    assert computers_shot(seed=2) != first


def test_in_a_tournament_only_ones_own_unrevealed_turn_is_undone_and_there_is_no_hint(player, qtbot):
    player.window.play(new_record(SEATS, PRESETS["tournament"], 1))
    for _ in range(2):
        fly(player, 6, 60)
        player.click("End turn")
    fly(player, 6, 60)
    for _ in range(5):
        player.keys("Ctrl+Z", "Esc")
    assert player.record.cursor == 4
    player.keys("F2")
    qtbot.wait(50)
    assert not player.button("Hint").isEnabled() and not player.record.assists


def test_undoing_into_the_opponents_turn_needs_consent_and_is_counted(player):
    turns(player, 1)
    player.click("Undo")
    assert player.prompt.startswith("Player 2, do you allow") and player.record.cursor == 2
    player.click("Allow")
    player.click("Undo")
    assert (player.record.cursor, len(player.record.assists)) == (0, 1)


def all_that_shows(player):
    """But for the coin itself."""
    desk = player.desk
    pictures = [array_of(widget.grab().toImage()).tobytes() for widget in (desk.canvas, *desk.panel.cards)]
    cards = [card.accessibleDescription() for card in desk.panel.cards]
    return pictures, cards, desk.panel.log.toPlainText(), desk.bar.caption.text(), desk.bar.choices.choices, player.note


@pytest.mark.parametrize("for_the_start", [False, True])
def test_nothing_gives_the_toss_away_while_the_coin_is_in_the_air(player, for_the_start):
    in_the_air, landed = [], []
    for seed in range(1, 6):
        if for_the_start:
            player.window.play(duel(seed, toss_for_start=True).record)
        else:
            player.window.play(act(dogfight(enemy={"crew": 1}, seed=seed), *ARGUMENT).record)
            player.click("Toss the coin")
        in_the_air.append(all_that_shows(player))
        landed.append(player.prompt)
    assert all(seen == in_the_air[0] for seen in in_the_air) and in_the_air[0][3] == "The coin is in the air…"
    assert len(set(landed)) == 2


def test_the_coin_lands_by_itself(player, qtbot):
    player.window.play(act(dogfight(), *ARGUMENT).record)
    player.click("Toss the coin")
    qtbot.waitUntil(lambda: "The coin picks" in player.desk.panel.log.toPlainText())
    assert player.note.startswith("The coin picks") and player.desk.bar.caption.text().startswith("Ola")


def test_the_lessons_coin_falls_both_ways(player):
    winners = set()
    for _ in range(40):
        player.window.teach("airfight", 5)
        for label in ("Dispute", "crew", "left wing", "Toss the coin"):
            player.click(label)
        winners |= {event.seat for event in player.record.latest_events if isinstance(event, Tossed)}
        if len(winners) == 2:
            break
    assert winners == {0, 1}
