"""What each key is called on this keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from samoloty.arcade.ui import layout
from samoloty.ui.key_places import PLACES, is_character, place_of
from samoloty.words.language import tr

_K = Qt.Key
_ARROWS: dict[int, str] = {_K.Key_Left: "←", _K.Key_Up: "↑", _K.Key_Right: "→", _K.Key_Down: "↓"}


class KeyNames:
    def __init__(self) -> None:
        self._characters: dict[int, str] = {}

    def read_layout(self) -> None:
        self._characters |= layout.characters()

    def learn(self, event: QKeyEvent) -> bool:
        """From a key pressed alone, for where the layout cannot be read. True if that was news."""
        place, key = place_of(event), event.key()
        if not place or not is_character(key) or event.modifiers() != Qt.KeyboardModifier.NoModifier:
            return False
        before, self._characters[place] = self._characters.get(place), chr(key)
        return before != chr(key)

    def of(self, key: int, place: int) -> str:
        """`key` is what Qt called it when it was chosen."""
        sided = {
            PLACES["Left Shift"]: tr("Left Shift"),
            PLACES["Right Shift"]: tr("Right Shift"),
            PLACES["Left Ctrl"]: tr("Left Ctrl"),
            PLACES["Right Ctrl"]: tr("Right Ctrl"),
        }
        if is_character(key):
            return _legible(self._characters.get(place) or chr(key))
        return (
            sided.get(place) or _ARROWS.get(key) or QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
        )


def _legible(text: str) -> str:
    spelt = {",": tr("Comma"), ".": tr("Full stop"), ";": tr("Semicolon"), ":": tr("Colon")}
    return spelt.get(text) or (text.upper() if len(text.upper()) == 1 else text)
