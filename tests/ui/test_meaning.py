"""Input does only what was meant."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QTabBar

from tests.airfight.duels import SAMPLE, long_duel
from tests.support.player import LEFT, MOVE, NONE, PLAIN, RELEASE
from tests.support.strokes import arc
from tests.window.shelving import turns

DISTURBANCES = {
    "pan": lambda player: player.keys("Ctrl+Right"),
    "zoom": lambda player: player.keys("Ctrl+="),
    "fit": lambda player: player.keys("Ctrl+0"),
    "message": lambda player: player.window.notice.tell("Saved."),
}


@pytest.mark.parametrize("disturbance", DISTURBANCES)
def test_the_view_never_moves_under_the_pen(player, disturbance):
    player.keys("Ctrl+=")
    stroke, view = arc(player.state.plane.nose, 3), player.desk.canvas.view
    player.draw(stroke[:30], lift=False)
    DISTURBANCES[disturbance](player)
    assert player.desk.canvas.view == view
    for point in stroke[30:]:
        player.point(MOVE, point)
    player.point(RELEASE, stroke[-1])
    assert player.record.latest_events[0].flight.length == pytest.approx(3, abs=0.1)


def test_a_window_resized_under_the_pen_spends_nothing(player):
    stroke = arc(player.state.plane.nose, 3)
    player.draw(stroke, lift=False)
    player.window.resize(1200, 700)
    QApplication.processEvents()
    player.point(RELEASE, stroke[-1])
    assert player.record.cursor == 0


def test_a_hint_counts_once_however_it_is_asked_for_and_under_its_own_turn(player, qtbot):
    turns(player, 1)
    for ask in (lambda: player.hold("F2", 30), lambda: player.keys("Esc", "F2")):
        ask()
        qtbot.waitUntil(lambda: bool(player.note))
    player.click("Fly it")
    *_, heading, hint, flight = player.log.splitlines()
    assert (heading, hint) == ("Player 2, turn 1", "Player 2 takes a hint (number 1).") and "flies" in flight
    assert player.log.count("Player 2, turn 1") == 1


def test_a_held_key_acts_once_where_it_should_and_repeats_where_it_should(player):
    player.open(SAMPLE)
    player.hold("Ctrl+R", 4)
    player.hold("Right", 4)
    assert player.desk.shown.cursor == 4
    player.hold("Space", 4)
    assert player.desk.tool.playing
    player.hold("Esc", 4)
    player.hold("Ctrl+=", 3)
    assert player.desk.canvas.view.zoom == pytest.approx(1.4**3)


def test_a_held_replay_button_repeats(player, qtbot):
    player.open(SAMPLE)
    player.command("replay")
    QTest.mousePress(button := player.button("Next"), LEFT)
    qtbot.waitUntil(lambda: player.desk.shown.cursor > 3)
    QTest.mouseRelease(button, LEFT)


@pytest.mark.parametrize("page", range(3))
def test_the_wheel_changes_nothing_in_new_game(player, page):
    player.command("new")
    player.dialog.tabs.setCurrentIndex(page)
    controls = [each for kind in (QComboBox, QAbstractSpinBox, QTabBar) for each in player.dialog.findChildren(kind)]

    def values():
        return [each.text() if isinstance(each, QAbstractSpinBox) else each.currentIndex() for each in controls]

    before = values()
    for control in controls:
        for delta in (-120, 120, 120):
            control.setFocus()
            at, phase = QPointF(5, 5), Qt.ScrollPhase.NoScrollPhase
            QApplication.sendEvent(control, QWheelEvent(at, at, QPoint(), QPoint(0, delta), NONE, PLAIN, phase, False))
            assert values() == before
    assert len(controls) > 4


def test_the_log_follows_the_game_unless_it_is_being_read(player):
    player.window.play(long_duel(60))
    QApplication.processEvents()
    bar = player.desk.panel.log.verticalScrollBar()
    assert bar.value() == bar.maximum() > 50
    for place in (7, None):
        bar.setValue(place or bar.maximum())
        player.keys("Up", "Return", "Return")
        player.window.resize(player.window.width() + 10, 768)
        QApplication.processEvents()
        assert bar.value() == (place or bar.maximum())
