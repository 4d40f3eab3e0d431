"""Chance that an undo cannot change."""

import random


class Dice:
    """Every roll follows from the match's seed and a key, so asking again gives the same answer.

    A key must hold nothing that a player can vary: turn, seat, purpose and index are enough.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def roll(self, sides: int, *key: str | int) -> int:
        """From 1 to `sides`."""
        # Of all that `random` offers, only `random()` is promised to repeat in later Python versions.
        return 1 + int(self.stream(*key).random() * sides)

    def stream(self, *key: str | int) -> random.Random:
        """A generator of its own for a key, for whoever needs many numbers."""
        return random.Random(":".join(map(str, (self._seed, *key))))


def new_seed() -> int:
    return random.SystemRandom().getrandbits(48)
