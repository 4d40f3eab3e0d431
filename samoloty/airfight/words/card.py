"""What the rules card adds to the rulebook's gists, so that a pair needs nothing else to play."""

from samoloty.airfight.rules.setup import PRESETS
from samoloty.airfight.words.presets import paper_rules, preset_names
from samoloty.airfight.words.rulebook import rulebook
from samoloty.words.language import tr
from samoloty.words.rulebook import Rulebook


def card_book() -> Rulebook:
    more: dict[str | None, list[str]] = {
        "doll": [tr("Player 1 starts. Shade the big dolls.")],
        "flying": [
            tr("The page ends where the grid does."),
            tr("A flight is at least 1 square long."),
            tr("The triangle is 1 square long and 0.6 wide, and is not counted in the flight's length."),
        ],
        "shooting": [tr("A plane that has not flown yet has no triangle: it neither fires nor is hit.")],
        "wear": [tr("If both planes fall like this in the same round, it is a draw.")],
    }
    book = rulebook()
    sections = [part._replace(gist=" ".join([part.gist, *more.get(part.figure, ())])) for part in book.sections]
    return book._replace(sections=sections)


def card_notes(preset: str) -> list[tuple[str, str]]:
    """Each under its heading."""
    return [
        (tr("The templates"), f"{_turning_advice()} {_sector_advice()}"),
        (
            tr("Your game: {preset}").format(preset=preset_names()[preset]),
            " ".join([*paper_rules(PRESETS[preset]), tr("Where this differs from the rules above, follow this.")]),
        ),
    ]


def _turning_advice() -> str:
    return tr(
        "Take the template for that side's steering. Put the corner with the arrow at your nose, and turn no tighter "
        "than its arc. For a left turn, flip it."
    )


def _sector_advice() -> str:
    return tr(
        "To check a dot, put the sector's notch on the gun, arrow along your heading: "
        "the dot must show in it, as far out as the marks “1”."
    )
