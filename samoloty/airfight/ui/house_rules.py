"""Options that players have saved under a name."""

from collections.abc import Callable
from contextlib import suppress

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from samoloty.airfight.rules.model import Options
from samoloty.ui.preferences import recall_data, remember_data
from samoloty.ui.widgets.buttons import ENTER_KEYS, Button, Choice
from samoloty.ui.widgets.forms import NameEdit
from samoloty.words.language import tr

_SETTING = "airfight/house_rules"


def house_rules() -> dict[str, Options]:
    """By name. One that cannot be read hides no other, and stays stored."""
    found = {}
    for name, stored in _stored().items():
        with suppress(msgspec.DecodeError):
            found[name] = msgspec.json.decode(stored, type=Options)
    return found


def _stored() -> dict[str, msgspec.Raw]:
    return recall_data(_SETTING, dict[str, msgspec.Raw]) or {}


class HouseRulesRow(QWidget):
    changed = Signal()

    def __init__(self, chosen: Callable[[], Options]) -> None:
        super().__init__()
        self._chosen = chosen
        self.name = NameEdit("")
        self.name.setPlaceholderText(tr("a name for the options above"))
        self.name.setAccessibleName(tr("House rules"))
        self.name.textChanged.connect(self._offer)
        self._save_button, self._delete_button = Button(Choice("", bool)), Button(Choice("", bool))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.name, self._save_button, self._delete_button):
            row.addWidget(widget)
        self._offer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name saves it, and must not start the game instead."""
        if event.key() in ENTER_KEYS and self.name.name:
            self._save()
        else:
            super().keyPressEvent(event)

    def _offer(self) -> None:
        known = self.name.name in _stored()
        self._save_button.offer(
            Choice(tr("Replace") if known else tr("Save"), self._save, enabled=bool(self.name.name))
        )
        self._delete_button.offer(Choice(tr("Delete"), self._delete, enabled=known))

    def _save(self) -> None:
        self._store(_stored() | {self.name.name: msgspec.Raw(msgspec.json.encode(self._chosen()))})

    def _delete(self) -> None:
        self._store({name: rules for name, rules in _stored().items() if name != self.name.name})

    def _store(self, rules: dict[str, msgspec.Raw]) -> None:
        remember_data(_SETTING, rules)
        self._offer()
        self.changed.emit()
