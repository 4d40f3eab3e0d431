"""The words of Skies Over Irim."""

from samoloty.words.language import tr


def game_title() -> str:
    return "Skies Over Irim"


def preset_names() -> dict[str, str]:
    return {"standard": tr("Standard: an A5 sky"), "wide": tr("Wide: an A4 sky")}
