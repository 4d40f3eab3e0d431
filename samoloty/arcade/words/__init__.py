"""What is said of the real-time game."""

from samoloty.words.language import tr


def game_title() -> str:
    return tr("Airfight in real time")
