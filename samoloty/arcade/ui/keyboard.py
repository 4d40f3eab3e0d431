"""From presses and releases to each step's controls."""

from samoloty.arcade.rules.plane import Controls
from samoloty.arcade.ui.keys import Bindings, Key


class Keyboard:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._held: dict[Key, tuple[int, str]] = {}
        self._tapped: list[tuple[int, str]] = []  # Since the last step, so that the briefest tap counts.

    def press(self, key: Key) -> None:
        self.hold(key)
        self._tapped += [self._held[key]] if key in self._held else []

    def hold(self, key: Key) -> None:
        """The key is down, but this is no new tap."""
        if slot := self._bindings.slot_of(key):
            self._held[key] = slot.seat, slot.action

    def release(self, key: Key) -> None:
        """By its place: a key's name can change between its press and its release."""
        self._held = {held: action for held, action in self._held.items() if not held.same_as(key)}

    def let_go(self) -> None:
        """No release arrives once the focus is elsewhere."""
        self._held.clear()
        self.forget_taps()

    def forget_taps(self) -> None:
        self._tapped.clear()

    def take(self) -> list[Controls]:
        """The next step's controls, by seat."""
        tapped = set(self._tapped)
        for action in tapped:
            self._tapped.remove(action)  # A second tap waits for the step after.
        down = tapped.union(self._held.values())
        return [
            Controls(
                turn=((seat, "right") in down) - ((seat, "left") in down),
                throttle=(seat, "throttle") in down,
                fire=(seat, "fire") in down,
                boost=(seat, "boost") in tapped,
                next_weapon=(seat, "next_weapon") in tapped,
            )
            for seat in (0, 1)
        ]
