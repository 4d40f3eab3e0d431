"""Airfight in words."""

from samoloty.words.language import tr


def game_title() -> str:
    return tr("Airfight")
