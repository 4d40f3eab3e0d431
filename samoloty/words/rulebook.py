"""The shape of a game's rules text, which F1, the rules card and the manual all read."""

from typing import NamedTuple

from samoloty.words.language import tr


class Section(NamedTuple):
    title: str
    figure: str | None  # A name in the game's `figures`.
    gist: str  # Enough to play by. Sections with a figure make up the rules card.
    original: tuple[str, ...] = ()  # Further rules from the inventor's text,
    measured: tuple[str, ...] = ()  # from the inventor's figures,
    ours: tuple[str, ...] = ()  # and where both are silent.

    def details(self) -> list[tuple[str, str]]:
        """Each further rule with the label of where it comes from."""
        labels = (tr("Original"), tr("From the figures"), tr("Our ruling"))
        groups = (self.original, self.measured, self.ours)
        return [(label, rule) for label, rules in zip(labels, groups, strict=True) for rule in rules]


class Rulebook(NamedTuple):
    title: str
    credit: str
    sections: list[Section]
