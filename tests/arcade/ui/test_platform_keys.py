"""Keys as other layouts, Windows and macOS send them."""

import ctypes
from ctypes.wintypes import MSG

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent

from samoloty.arcade.rules.plane import ACTIONS
from samoloty.arcade.ui import keys, sided_keys
from samoloty.arcade.ui.keys import LEFT_CTRL, LEFT_SHIFT, RIGHT_CTRL, RIGHT_SHIFT, SLOTS, Bindings, Key, Slot
from samoloty.ui import key_places
from samoloty.ui.key_places import PLACES
from samoloty.ui.preferences import home, remember_data
from tests.arcade.cockpit import PLAIN, Cockpit, K

CYRILLIC = dict(zip("ZCXAQS", "ЯСЧФЙЫ", strict=True))
AZERTY = dict(zip("ZCXAQS", "WCXQAS", strict=True))


def at(place, layout):
    return Key(ord(layout[place]), PLACES[place])


def test_the_keys_shown_first_are_no_shift_or_ctrl():
    assert [[Bindings().name(seat, action) for action in ACTIONS] for seat in (0, 1)] == [
        ["←", "→", "↑", "↓", "Comma", "Full stop"],
        [*"ZCXAQS"],
    ]


@pytest.mark.parametrize("layout", [CYRILLIC, AZERTY], ids=["Cyrillic", "AZERTY"])
def test_player_2_flies_by_the_same_places_on_any_layout_and_the_card_learns_their_names(player, layout):
    cockpit = Cockpit(player)
    cockpit.tap(at("Z", layout))
    assert cockpit.screen.card.buttons[Slot(1, "left")].choice.label == layout["Z"]
    cockpit.start().down(at("X", layout))
    cockpit.wait(2)
    cockpit.down(at("Z", layout), at("Q", layout), at("S", layout))
    cockpit.wait(0.6)
    plane = cockpit.planes[1]
    assert (plane.airborne, plane.rudder, plane.selected, plane.boosting) == (True, -1, 1, False) and plane.shots


def stored_by_letter(changes):
    first = [[Key(key.value) for key in (K.Key_Left, K.Key_Right, K.Key_Up, K.Key_Down)], [*map(Key, b"ZCXA")]]
    first = first[0] + [RIGHT_SHIFT, RIGHT_CTRL] + first[1] + [LEFT_SHIFT, LEFT_CTRL]
    stored = dict(zip(SLOTS[::2], first, strict=True)) | changes
    home().mkdir()
    remember_data("arcade/keys", [stored.get(slot) for slot in SLOTS])
    return stored


def test_keys_stored_by_letter_get_their_places_and_keep_their_slots():
    stored_by_letter({Slot(0, "boost"): Key(K.Key_Space.value)})
    bindings = Bindings()
    assert bindings.slot_of(at("X", CYRILLIC)) == Slot(1, "throttle")
    assert (bindings.name(0, "boost"), bindings.name(0, "fire")) == ("Space", "Right Ctrl")


def test_keys_stored_by_letter_stay_so_where_a_chosen_key_has_the_place():
    stored = stored_by_letter({Slot(0, "boost"): at("Z", AZERTY)})
    assert Bindings().keys == stored


def test_a_mac_s_key_0_is_a_place_too(monkeypatch):
    monkeypatch.setattr(key_places.sys, "platform", "darwin")
    real, made_up = (QKeyEvent(QEvent.Type.KeyPress, K.Key_Q, PLAIN, 0, 0, flags) for flags in (0x100, 0))
    assert (Key.of(real).code, Key.of(made_up).code) == (key_places._MAC["A"], 0)


class Windows:
    """Its messages for the Shifts and Ctrls. The second of a pair bears the flag of a repeat."""

    DOWN, UP, SHIFT, CTRL = 0x100, 0x101, 0x10, 0x11

    def __init__(self, cockpit):
        self.down = set()
        self.filter = sided_keys.SidedKeys(cockpit.screen, self.down.__contains__)

    def send(self, kind, key, details):
        message = MSG(message=kind, wParam=key, lParam=details)
        return self.filter.nativeEventFilter(b"windows_generic_MSG", ctypes.addressof(message))[0]


@pytest.fixture
def cockpit(player, monkeypatch):
    monkeypatch.setattr(keys, "place_of", QKeyEvent.nativeScanCode)
    cockpit = Cockpit(player)
    by_letter = {slot: Key(key.key) for slot, key in keys.USUAL.items() if not slot.second}
    cockpit.screen.bindings.keys = by_letter | {
        Slot(0, "fire", True): Key(K.Key_Control.value, 0xE01D),
        Slot(1, "fire", True): Key(K.Key_Control.value, 0x1D),
        Slot(0, "next_weapon", True): Key(K.Key_Shift.value, 0x36),
        Slot(1, "left", True): Key(K.Key_Shift.value, 0x2A),
    }
    return cockpit.take_off()


def test_on_windows_both_ctrls_fire_together_and_each_lets_go_alone(cockpit):
    windows = Windows(cockpit)
    assert windows.send(windows.DOWN, windows.CTRL, 0x001D0001) and windows.send(windows.DOWN, windows.CTRL, 0x411D0001)
    cockpit.wait(0.3)
    first, second = (plane.shots for plane in cockpit.planes)
    assert not windows.send(windows.UP, windows.CTRL, 0xC01D0001)
    cockpit.wait(0.3)
    assert cockpit.planes[0].shots > first > 0 and cockpit.planes[1].shots == second > 0
    assert not windows.send(windows.DOWN, ord("S"), 0x001F0001)


def test_on_windows_a_shift_lets_go_though_no_message_says_so_and_repeats_change_no_weapon(cockpit, qtbot):
    windows = Windows(cockpit)
    windows.down |= {0xA0, 0xA1}
    for details in (0x002A0001, 0x40360001, 0x40360001, 0x40360001):
        windows.send(windows.DOWN, windows.SHIFT, details)
    cockpit.wait(0.6)
    assert (cockpit.planes[0].selected, cockpit.planes[1].rudder) == (1, -1)
    windows.down.remove(0xA0)
    qtbot.waitUntil(lambda: cockpit.planes[1].rudder == 0)
