"""What a screen reader is told."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from samoloty.ui import speech
from tests.airfight.duels import dogfight


@pytest.fixture
def heard(player, monkeypatch):
    """Presses a key, and returns what Orca then reads: the description of whatever has the focus."""
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(speech, "_BY_DESCRIPTION", True)

    def after(key):
        player.keys(key)
        player.desk.canvas.skip_animation()
        QApplication.processEvents()
        return QApplication.focusWidget().accessibleDescription()

    return after


def test_steering_the_flight_the_aim_and_the_shot_are_each_told(player, heard):
    player.window.play(dogfight(flown=False).record)
    player.keys("Up")
    assert heard("Left") == "1 of 6 squares; 5° left"
    flown = heard("Return")
    assert "Ola flies 1" in flown and "put a dot" in flown
    assert heard("Right") == "1° right"
    assert "hit" in heard("Space")


def test_elsewhere_it_is_announced(player, heard, monkeypatch):
    told = []
    monkeypatch.setattr(speech, "_BY_DESCRIPTION", False)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: told.append(event.message()))
    assert heard("Up") == player.prompt and told == ["1 of 6 squares; straight on"]
