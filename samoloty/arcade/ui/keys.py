"""Which key does what for whom."""

from itertools import combinations, product
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from samoloty.arcade.rules.plane import ACTIONS
from samoloty.arcade.ui.key_names import KeyNames
from samoloty.ui.key_places import PLACES, place_of
from samoloty.ui.preferences import recall_data, remember_data

_K = Qt.Key
_FUNCTION_KEYS = range(_K.Key_F1, _K.Key_F35 + 1)
# The window needs these, or the desktop takes them, or they do not report being held.
_RESERVED = {0, _K.Key_unknown, _K.Key_Escape, _K.Key_Return, _K.Key_Enter, _K.Key_Tab, _K.Key_Backtab, *_FUNCTION_KEYS}
_RESERVED |= {_K.Key_Alt, _K.Key_AltGr, _K.Key_Meta, _K.Key_Super_L, _K.Key_Super_R, _K.Key_CapsLock, _K.Key_NumLock}
_Code = Annotated[int, Meta(ge=0, lt=2**31)]


class Key(Struct, frozen=True, array_like=True):
    key: _Code
    code: _Code = 0  # Its place on the keyboard. Without one, it is wherever the layout has that letter.

    @classmethod
    def of(cls, event: QKeyEvent) -> Key:
        return cls(event.key(), place_of(event))

    @property
    def is_function_key(self) -> bool:
        return self.key in _FUNCTION_KEYS

    @property
    def reserved(self) -> bool:
        return self.key in _RESERVED and self.code not in PLACES.values()

    def same_as(self, other: Key) -> bool:
        return self.code == other.code if self.code and other.code else self.key == other.key


class Slot(NamedTuple):
    seat: int
    action: str
    second: bool = False


SLOTS = [Slot(*parts) for parts in product((0, 1), ACTIONS, (False, True))]
LEFT_SHIFT, RIGHT_SHIFT = (Key(_K.Key_Shift.value, PLACES[f"{side} Shift"]) for side in ("Left", "Right"))
LEFT_CTRL, RIGHT_CTRL = (Key(_K.Key_Control.value, PLACES[f"{side} Ctrl"]) for side in ("Left", "Right"))
_PLACED = {Key(ord(name)): Key(ord(name), PLACES[name]) for name in "ZCXAQS,."}
_FIRST = ((_K.Key_Left, _K.Key_Right, _K.Key_Up, _K.Key_Down, *b",."), tuple(b"ZCXAQS"))
USUAL = {
    **{
        Slot(seat, action): _PLACED.get(Key(int(key)), Key(int(key)))
        for seat in (0, 1)
        for action, key in zip(ACTIONS, _FIRST[seat], strict=True)
    },
    # The inventor's come second: Shift can raise Windows' Sticky Keys, and a Mac hears one Shift or Ctrl at a time.
    Slot(0, "next_weapon", True): RIGHT_SHIFT,
    Slot(0, "fire", True): RIGHT_CTRL,
    Slot(1, "next_weapon", True): LEFT_SHIFT,
    Slot(1, "fire", True): LEFT_CTRL,
}


class Bindings:
    """Every change is remembered at once."""

    def __init__(self) -> None:
        stored = recall_data("arcade/keys", list[Key | None]) or []
        keys = {slot: key for slot, key in zip(SLOTS, stored, strict=False) if key}
        placed = {slot: _PLACED.get(key, key) for slot, key in keys.items()}  # Older settings have them by letter.
        self.keys = next(filter(_playable, (placed, keys)), dict(USUAL))
        self.names = KeyNames()

    def slot_of(self, pressed: Key) -> Slot | None:
        return next((slot for slot, key in self.keys.items() if key.same_as(pressed)), None)

    def name(self, seat: int, action: str) -> str:
        return self.name_in(Slot(seat, action)) or self.name_in(Slot(seat, action, True))

    def name_in(self, slot: Slot) -> str:
        return self.names.of(key.key, key.code) if (key := self.keys.get(slot)) else ""

    def bind(self, slot: Slot, key: Key) -> bool:
        """A key in use changes places with the slot's old one. False if that would leave an action with no key."""
        keys, holder = dict(self.keys), self.slot_of(key)
        if holder:
            del keys[holder]
            if slot in keys:
                keys[holder] = keys[slot]
        keys[slot] = key
        if playable := _playable(keys):
            self._keep(keys)
        return playable

    def reset(self) -> None:
        self._keep(dict(USUAL))

    def _keep(self, keys: dict[Slot, Key]) -> None:
        self.keys = keys
        remember_data("arcade/keys", [keys.get(slot) for slot in SLOTS])


def _playable(keys: dict[Slot, Key]) -> bool:
    complete = {slot[:2] for slot in keys} == {slot[:2] for slot in SLOTS}
    clash = any(a.same_as(b) for a, b in combinations(keys.values(), 2))
    return complete and not clash and not any(key.reserved for key in keys.values())
