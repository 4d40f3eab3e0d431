"""The turn-based games' and the menus' keys on other layouts."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from samoloty.ui.key_places import PLACES
from tests.airfight.duelling import fire, fly
from tests.airfight.duels import dogfight
from tests.support.player import PLAIN

CTRL = Qt.KeyboardModifier.ControlModifier


def press(letter, place, held=PLAIN):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), held, PLACES[place], PLACES[place], 0)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_d_disputes_by_its_place_in_cyrillic_and_by_its_letter_on_dvorak(open_window):
    offered = []
    for letter, place in (("E", "D"), ("D", "H"), ("В", "D")):
        player = open_window()
        player.window.play(dogfight(free_arguing=True).record)
        fire(player, 90)
        before = player.prompt
        press(letter, place)
        offered.append(player.prompt != before)
    assert offered == [False, True, True]


def test_the_menus_keys_work_with_a_cyrillic_layout_alone(player):
    fly(player)
    press("Я", "Z")
    assert player.record.cursor == 1
    press("Я", "Z", CTRL)
    assert player.record.cursor == 0


def test_classroom_mode_has_a_key_that_a_mac_leaves_alone(player):
    player.keys("Ctrl+Shift+F")
    assert player.window.preferences.classroom
    player.keys("F11")
    assert not player.window.preferences.classroom
