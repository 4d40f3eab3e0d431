"""The real-time game's help."""

from samoloty.arcade.words import game_title
from samoloty.words.language import tr
from samoloty.words.rulebook import Rulebook, Section


def rulebook() -> Rulebook:
    sections = [
        Section(
            tr("Aim at the ring"),
            "sights",
            tr(
                "Lay the dashed line on the ring, and fire. The ring is where your shot would meet an enemy who flies "
                "straight on; it fills when you are on target. An arrow points to an enemy out of view."
            ),
        ),
        Section(
            tr("Flying"),
            None,
            tr(
                "Hold the throttle: a plane that flies too slowly stalls. Tap a turn key to aim, and hold it to turn "
                "hard. Boost lasts a few seconds, and fuel about two minutes."
            ),
        ),
        Section(
            tr("Collisions"),
            None,
            tr(
                "A collision brings both planes down, and both score. When the warning shows, turn away. "
                "New game can switch ramming off."
            ),
        ),
        Section(
            tr("Damage"),
            "doll",
            tr(
                "A hit on the engine slows a plane, one on the steering weakens its turns, and one on the weapons jams "
                "them. It goes down when its hull, tank or crew is gone. The doll darkens zone by zone."
            ),
        ),
        Section(
            tr("Rounds and score"),
            None,
            tr(
                "You score whenever the other plane goes down. Each finished round goes on the shelf with the score. "
                "Esc pauses and shows the keys; there you can change them, or restart the round."
            ),
        ),
    ]
    credit = tr("After the PC game by dagothar, the inventor of Airfight. The artwork and the handling are ours.")
    return Rulebook(game_title(), credit, sections)
