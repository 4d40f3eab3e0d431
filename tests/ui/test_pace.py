"""Watching computer pilots: single steps, and a speed."""

import pytest

from samoloty.core.record import Seat
from samoloty.ui.tools import computer
from tests.airfight.duels import duel
from tests.irim.flying import sortie

ROOKIES = (Seat(pilot="rookie"),) * 2


@pytest.fixture(params=["airfight", "irim"])
def watching(request, player, monkeypatch):
    """At a pace so slow that nothing happens unasked."""
    monkeypatch.setattr(computer, "PACE_MS", 600_000)
    player.window.play(duel(seats=ROOKIES).record if request.param == "airfight" else sortie(*ROOKIES))
    return player


def test_one_step_plays_one_step_at_once_and_pauses(watching, qtbot, monkeypatch):
    for steps, key in enumerate((None, "Space", "Right", "PgDown"), 1):
        watching.keys(key) if key else watching.click("One step")
        qtbot.waitUntil(lambda steps=steps: watching.record.cursor == steps)
        assert watching.prompt == "Paused."
    monkeypatch.setattr(computer, "PACE_MS", 0)
    watching.click("Play on")
    qtbot.waitUntil(lambda: watching.record.cursor > 6)


def test_the_speed_shortens_or_lengthens_the_wait(watching, qtbot, monkeypatch):
    watching.click("Pause")
    waits = []
    monkeypatch.setattr(watching.desk, "later", lambda milliseconds, act: waits.append(milliseconds))
    for count, speed in enumerate(("1", "2", "4", "0.5"), 1):
        watching.click("Play on")
        qtbot.waitUntil(lambda count=count: len(waits) == count)
        watching.click("Pause")
        watching.click(f"Speed ×{speed}")
    assert waits == pytest.approx([600_000, 300_000, 150_000, 1_200_000], rel=0.1)
    watching.keys("Up", "Up", "Up", "Down")
    assert watching.desk.bar.choices.choices[-1].label == "Speed ×2"


def test_a_game_with_a_person_in_it_has_neither(player):
    player.window.play(duel(seats=(ROOKIES[0], Seat("Ola"))).record)
    assert not {"One step", "Speed ×1"} & {button.choice.label for button in player.buttons()}
