"""What the rules card adds to the rulebook's gists, so that a pair needs nothing else to play."""

from samoloty.words.language import tr


def card_notes() -> list[tuple[str, str]]:
    """Each under its heading."""
    return [(tr("The templates"), _templates()), (tr("Each turn"), _turn())]


def _templates() -> str:
    return tr(
        "Put the corner with the arrow on your craft's centre, along your heading. Draw along the bold edge and the "
        "short edge after it: the next template stands on that stroke. For a left turn, flip it. A break uses 2x90. "
        "To fire, put the arc's point on your centre, dashes along your heading: it must cover the enemy's centre."
    )


def _turn() -> str:
    return tr(
        "You need a die, pencils and paper for orders. Move, settle strain, fire, then roll for damage: all at once, "
        "so a craft that is hit still fires. An order must end within the limits of speed and altitude. Craft never "
        "collide. Keep your target while you can; otherwise take the nearest. The sheet ends where the grid does."
    )
