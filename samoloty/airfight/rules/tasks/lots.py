"""Drawing a task by lot, and finding room for it in its figure."""

from collections.abc import Iterable, Sequence

from samoloty.core.dice import Dice
from samoloty.core.geometry import Point

Size = tuple[int, int]


class Lots:
    """One group's chance in one topic. It does not depend on which other groups and topics are printed."""

    def __init__(self, seed: int, topic: str, group: int) -> None:
        self._dice, self._topic, self._group = Dice(seed), topic, group
        self._stream = self._dice.stream(topic, group)

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._stream.random()

    def one_of[Variant](self, variants: Sequence[Variant]) -> Variant:
        return variants[int(self.between(0, len(variants)))]

    def dealt[Variant](self, variants: Sequence[Variant]) -> Variant:
        """The groups take turns at one shuffled deck, so that neighbours never share an answer."""
        shuffle = self._dice.stream(self._topic, "deck")
        return sorted(variants, key=lambda _: shuffle.random())[self._group % len(variants)]


def centring(points: Iterable[Point], size: Size, margin: float) -> Point | None:
    """The shift that brings the points to the middle of a figure, if they fit there."""
    xs, ys = zip(*points, strict=True)
    if max(xs) - min(xs) > size[0] - 2 * margin or max(ys) - min(ys) > size[1] - 2 * margin:
        return None
    return (size[0] - max(xs) - min(xs)) / 2, (size[1] - max(ys) - min(ys)) / 2
