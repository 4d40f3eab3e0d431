"""Wayland's panels and macOS's double click."""

import pytest
from PySide6.QtGui import QFileOpenEvent, QGuiApplication

from samoloty.window.desktop import FileOpener
from samoloty.window.window import Window
from tests.airfight.duels import SAMPLE


@pytest.mark.parametrize(("platform", "maximised"), [("wayland", True), ("xcb", False)])
def test_a_window_as_large_as_a_wayland_screen_starts_maximised(monkeypatch, platform, maximised):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    window = Window()
    assert window.isMaximized() == maximised
    window.close()
    window.deleteLater()


def test_a_file_that_the_finder_opens_is_played(player, qapp):
    opener = FileOpener(player.window.games.open_file, player.window)
    qapp.installEventFilter(opener)
    qapp.sendEvent(qapp, QFileOpenEvent(str(SAMPLE)))
    qapp.removeEventFilter(opener)
    assert player.window.windowTitle().startswith("Ola vs Janek")
