"""Which key does what for whom."""

import sys
from itertools import combinations, product
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from samoloty.arcade.rules.plane import ACTIONS
from samoloty.arcade.ui.memory import recall, remember
from samoloty.words.language import tr

_K = Qt.Key
# Qt has one key for both Shifts and one for both Ctrls, and calls the comma "<" while a Shift is held.
# Only the keyboard's own codes tell them apart: left and right Shift, left and right Ctrl, comma, full stop.
_CODES = {
    "win32": (0x2A, 0x36, 0x1D, 0xE01D, 0x33, 0x34),
    "darwin": (0x38, 0x3C, 0x3B, 0x3E, 0x2B, 0x2F),
}.get(sys.platform, (50, 62, 37, 105, 59, 60))
_FUNCTION_KEYS = range(_K.Key_F1, _K.Key_F35 + 1)
# The window needs these, or the desktop takes them, or they do not report being held.
_RESERVED = {0, _K.Key_unknown, _K.Key_Escape, _K.Key_Return, _K.Key_Enter, _K.Key_Tab, _K.Key_Backtab, *_FUNCTION_KEYS}
_RESERVED |= {_K.Key_Alt, _K.Key_AltGr, _K.Key_Meta, _K.Key_Super_L, _K.Key_Super_R, _K.Key_CapsLock, _K.Key_NumLock}
_ARROWS: dict[int, str] = {_K.Key_Left: "←", _K.Key_Up: "↑", _K.Key_Right: "→", _K.Key_Down: "↓"}
_Code = Annotated[int, Meta(ge=0, lt=2**31)]


class Key(Struct, frozen=True, array_like=True):
    key: _Code
    code: _Code = 0  # Its place on the keyboard. Without one, it is wherever the layout has that letter.

    @classmethod
    def of(cls, event: QKeyEvent) -> "Key":
        return cls(event.key(), event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode())

    @property
    def is_function_key(self) -> bool:
        return self.key in _FUNCTION_KEYS

    @property
    def reserved(self) -> bool:
        return self.key in _RESERVED and self.code not in _CODES

    @property
    def name(self) -> str:
        placed = tr("Left Shift"), tr("Right Shift"), tr("Left Ctrl"), tr("Right Ctrl"), tr("Comma"), tr("Full stop")
        named = dict(zip(_CODES, placed, strict=True)).get(self.code) or _ARROWS.get(self.key)
        return named or QKeySequence(self.key).toString(QKeySequence.SequenceFormat.NativeText)

    def same_as(self, other: "Key") -> bool:
        return self.code == other.code if self.code and other.code else self.key == other.key


class Slot(NamedTuple):
    seat: int
    action: str
    second: bool = False


SLOTS = [Slot(*parts) for parts in product((0, 1), ACTIONS, (False, True))]
LEFT_SHIFT, RIGHT_SHIFT = (Key(_K.Key_Shift.value, code) for code in _CODES[:2])
LEFT_CTRL, RIGHT_CTRL = (Key(_K.Key_Control.value, code) for code in _CODES[2:4])
_ORIGINAL = (
    (*(Key(key.value) for key in (_K.Key_Left, _K.Key_Right, _K.Key_Up, _K.Key_Down)), RIGHT_SHIFT, RIGHT_CTRL),
    (*(Key(ord(letter)) for letter in "ZCXA"), LEFT_SHIFT, LEFT_CTRL),
)
USUAL = {
    **{Slot(seat, action): key for seat in (0, 1) for action, key in zip(ACTIONS, _ORIGINAL[seat], strict=True)},
    Slot(0, "next_weapon", True): Key(ord(","), _CODES[4]),
    Slot(0, "fire", True): Key(ord("."), _CODES[5]),
    Slot(1, "next_weapon", True): Key(ord("Q")),
    Slot(1, "fire", True): Key(ord("S")),
}


class Bindings:
    """Every change is remembered at once."""

    def __init__(self) -> None:
        stored = recall("keys", list[Key | None]) or []
        keys = {slot: key for slot, key in zip(SLOTS, stored, strict=False) if key}
        self.keys = keys if _playable(keys) else dict(USUAL)

    def slot_of(self, pressed: Key) -> Slot | None:
        return next((slot for slot, key in self.keys.items() if key.same_as(pressed)), None)

    def name(self, seat: int, action: str) -> str:
        return (self.keys.get(Slot(seat, action)) or self.keys[Slot(seat, action, True)]).name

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
        remember("keys", [keys.get(slot) for slot in SLOTS])


def _playable(keys: dict[Slot, Key]) -> bool:
    complete = {slot[:2] for slot in keys} == {slot[:2] for slot in SLOTS}
    clash = any(a.same_as(b) for a, b in combinations(keys.values(), 2))
    return complete and not clash and not any(key.reserved for key in keys.values())
