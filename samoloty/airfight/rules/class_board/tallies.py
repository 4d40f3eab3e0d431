"""The counts that each pair keeps under its sheet, and the class's shares."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

TOSSES = 10
LARGEST_COUNT = 99
_Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)] | None  # None until it is typed.
Doubt = Literal["hits", "misses", "tosses"]


class Tally(Struct, frozen=True):
    """In the order of the printed columns."""

    near_hits: _Count = None
    near_misses: _Count = None
    far_hits: _Count = None
    far_misses: _Count = None
    both_hit: _Count = None
    one_hit: _Count = None
    neither_hit: _Count = None
    heads: _Count = None
    tails: _Count = None

    @property
    def counts(self) -> tuple[int | None, ...]:
        return astuple(self)

    def with_count(self, column: int, count: int | None) -> Tally:
        return replace(self, **{self.__struct_fields__[column]: count})


COLUMNS = len(Tally().counts)


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def value(self) -> float | None:
        return self.part / self.whole if self.whole else None


class Pooled(NamedTuple):
    near: Share
    far: Share
    each_gun: Share  # Of the shots in the turns when both guns fired.
    either_gun: Share  # Of those turns.
    heads: Share

    @property
    def if_independent(self) -> float | None:
        """What `either_gun` would be."""
        return None if self.each_gun.value is None else 1 - (1 - self.each_gun.value) ** 2


def totals(tallies: Sequence[Tally]) -> list[int]:
    return [sum(tally.counts[column] or 0 for tally in tallies) for column in range(COLUMNS)]


def pooled(tallies: Sequence[Tally]) -> Pooled:
    near_hits, near_misses, far_hits, far_misses, both, one, neither, heads, tails = totals(tallies)
    turns = both + one + neither
    return Pooled(
        Share(near_hits, near_hits + near_misses),
        Share(far_hits, far_hits + far_misses),
        Share(2 * both + one, 2 * turns),
        Share(both + one, turns),
        Share(heads, heads + tails),
    )


def tosses(tallies: Sequence[Tally]) -> list[Share]:
    """The heads of each pair that has given both its counts."""
    given = ((tally.heads, tally.tails) for tally in tallies)
    return [
        Share(heads, heads + tails)
        for heads, tails in given
        if heads is not None and tails is not None and heads + tails
    ]


def running(shares: Sequence[Share]) -> list[Share]:
    return list(accumulate(shares, lambda before, more: Share(before.part + more.part, before.whole + more.whole)))


def doubt_of(tally: Tally) -> tuple[Doubt, int, int] | None:
    """Counts that cannot all be right: which, their sum, and what that had to keep to."""
    own = pooled([tally])
    hits, shots, salvoes = own.near.part + own.far.part, own.near.whole + own.far.whole, own.each_gun
    if shots and salvoes.part > hits:
        return "hits", salvoes.part, hits
    if shots and salvoes.whole - salvoes.part > shots - hits:
        return "misses", salvoes.whole - salvoes.part, shots - hits
    if own.heads.whole > TOSSES or (own.heads.whole < TOSSES and None not in (tally.heads, tally.tails)):
        return "tosses", own.heads.whole, TOSSES
    return None
