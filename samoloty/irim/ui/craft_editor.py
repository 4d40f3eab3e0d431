"""Setting a craft's damage by tapping the circles of its doll, and its gauges by stepping through them."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product

from msgspec.structs import replace
from PySide6.QtCore import Qt

from samoloty.core.geometry import Point
from samoloty.drawing.pen import LINE, Pen
from samoloty.irim.drawing.doll import DOLL_BOX, circle_of, draw_doll
from samoloty.irim.rules.model import DESTROYED, IMPAIRED, SPEEDS, Altitude, Component, Craft
from samoloty.irim.words.craft import altitude_name, banking, component_name
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr

_HITS = range(1, DESTROYED + 1)
_STRAINS = 5
_REACH = 1.0


class CraftEditor:
    def __init__(self, seat: int, craft: Craft, changed: Callable[[], None]) -> None:
        self.seat, self.craft, self._changed = seat, craft, changed
        self._component = Component.FRAME

    def text(self, name: str) -> str:
        text = tr("{name}, {component}: %n hit(s). Tap a circle to shade it.", "", self._hits)
        return text.format(name=name, component=component_name(self._component))

    def picture(self) -> Picture:
        picture = Picture(DOLL_BOX.adjusted(-0.2, -0.1, 0.2, 0.1), self._draw, tr("The doll"), self._tap, ems_high=15)
        picture.taps_repeat = True
        return picture

    def choices(self) -> list[Choice]:
        craft = self.craft
        steps: dict[str, dict[str, int]] = {
            f"{tr('altitude')} {altitude_name(craft.altitude)}": {
                "altitude": Altitude(craft.altitude % len(Altitude) + 1)
            },
            f"{tr('speed')} {craft.speed}": {"speed": craft.speed % len(SPEEDS) + 1},
            banking(craft.bank): {"bank": (craft.bank + 2) % 3 - 1},
            f"{tr('strain')} {craft.strain}": {"strain": (craft.strain + 1) % _STRAINS},
        }
        return [Choice(label, partial(self._set, **change), repeats="twice") for label, change in steps.items()]

    def key(self, key: Qt.Key) -> bool:
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            parts = list(Component)
            self._component = parts[(parts.index(self._component) + (1 if key == Qt.Key.Key_Down else -1)) % len(parts)]
            self._changed()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._shade(self._hits + (1 if key == Qt.Key.Key_Right else -1))
        else:
            return False
        return True

    @property
    def _hits(self) -> int:
        return self.craft.hits[self._component]

    def _tap(self, at: Point) -> None:
        """A circle is shaded with all before it; the last shaded one is cleared."""
        gap, component, hit = min((math.dist(at, circle_of(*circle)), *circle) for circle in product(Component, _HITS))
        if gap < _REACH:
            self._component = component
            self._shade(hit - (hit == self._hits))

    def _shade(self, hits: int) -> None:
        most = IMPAIRED if self._component is Component.FRAME else DESTROYED  # The craft must still fly.
        self._set(hits=replace(self.craft.hits, **{self._component.value: min(max(hits, 0), most)}))

    def _set(self, **changes: object) -> None:
        self.craft = replace(self.craft, **changes)
        self._changed()

    def _draw(self, pen: Pen) -> None:
        draw_doll(pen, self.craft.hits, pen.inks.seats[self.seat])
        for hit in _HITS:
            pen.circle(circle_of(self._component, hit), 0.26, pen.inks.warning, LINE / 2)
