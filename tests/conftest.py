"""Every test gets an offscreen application, English, a home folder of its own, and the same luck each time."""

import os
import random
import secrets  # noqa: F401 Loaded before `luck`, so that the phones' keys keep the real source.
import sys
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
os.environ["SAMOLOTY_LISTEN"] = "127.0.0.1:0"  # No test is open to any network.
if sys.platform == "win32":  # There, offscreen Qt has no fonts but those of a folder.
    os.environ["QT_QPA_FONTDIR"] = str(Path(__file__).parent.parent / "resources" / "fonts")

import pytest
from hypothesis import settings
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from samoloty.ui.tools import computer, replay
from samoloty.window.window import Window
from samoloty.words.language import use_language
from tests.support.player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp_args():
    return ["samoloty", "-style", "Fusion"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, qapp):
    monkeypatch.setenv("SAMOLOTY_HOME", str(tmp_path / "home"))
    use_language("en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def luck(request, monkeypatch):
    """New games still differ within a test, but not from run to run."""
    source = random.Random(request.node.nodeid)
    monkeypatch.setattr(random, "SystemRandom", lambda: source)


@pytest.fixture
def open_window(qtbot, monkeypatch):
    """Opens a window at 1024x768 and returns the player at it. Computer pilots and replays do not dawdle."""
    monkeypatch.setattr(computer, "PACE_MS", 0)
    monkeypatch.setattr(replay, "STEP_MS", 0)
    windows = []

    def opening(file=None, size=(1024, 768)):
        window = Window(file)
        windows.append(window)
        window.resize(*size)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return Player(window, qtbot)

    yield opening
    for window in windows:
        window.game_screen.leave()  # Not `close`, which asks first if a test has broken saving.
        window.autosave.close()
        window.hide()
        window.deleteLater()
    QApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def player(open_window):
    player = open_window()
    player.click("Close")  # The offer of lessons.
    return player


@pytest.fixture
def unhurried(qapp):
    """Qt takes two quick taps for a double one wherever they land, and a test taps faster than a hand."""
    usual = qapp.styleHints().mouseDoubleClickInterval()
    qapp.styleHints().setMouseDoubleClickInterval(0)
    yield
    qapp.styleHints().setMouseDoubleClickInterval(usual)
