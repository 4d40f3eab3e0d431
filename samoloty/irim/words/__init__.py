"""The words of Skies Over Irim."""


def game_title() -> str:
    return "Skies Over Irim"
