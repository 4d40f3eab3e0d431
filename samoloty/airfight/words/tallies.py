"""The headings of the tallies, which the pair's sheet, the class's page and the class board share."""

from samoloty.airfight.words.plan import NEAR
from samoloty.words.language import tr


def distances() -> tuple[str, str]:
    return tr("Up to %n square(s)", "", NEAR), tr("Over %n square(s)", "", NEAR)


def outcomes() -> tuple[str, str]:
    return tr("hit"), tr("miss")


def salvoes() -> tuple[str, str, str]:
    return tr("2 hits"), tr("1 hit"), tr("0 hits")


def faces() -> tuple[str, str]:
    return tr("heads"), tr("tails")


def tables() -> list[tuple[str, tuple[str, ...]]]:
    """Each title with its columns, in the order of a `Tally`."""
    shots = [(title, outcomes()) for title in distances()]
    return [*shots, (tr("Both guns fired"), salvoes()), (tr("The coin"), faces())]


def pair_name(pair: int) -> str:
    return tr("Pair {number}").format(number=pair + 1)
