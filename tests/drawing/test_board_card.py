"""A card's troubles, in the type of classroom mode."""

import pytest
from msgspec.structs import replace

from samoloty.irim.rules.model import Hits
from samoloty.irim.words.craft import troubles
from samoloty.words.language import untied
from tests.irim.flying import EWA, JAN, OLA, sortie
from tests.support.screen import writing
from tests.window.test_classroom import to_the_board


def on_the_card(player, language, seats, hits):
    """The first craft's troubles, and the pieces of those lines on screen that name any."""
    record = sortie(*seats)
    hurt, *others = record.start.craft
    hurt = replace(hurt, hits=hits)
    to_the_board(player, language)
    player.window.play(replace(record, start=replace(record.start, craft=(hurt, *others))))
    suffered = [untied(trouble) for trouble in troubles(hurt)]
    lines = [text for text, _ in writing(player) if any(trouble in text for trouble in suffered)]
    return suffered, [piece for line in lines for piece in line.split(" · ")]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_two_pilots_cards_have_room_for_four_troubles(player, language):
    suffered, shown = on_the_card(player, language, (OLA, JAN), Hits(thrusters=2, controls=2, guns=2, cockpit=2))
    assert len(suffered) == 4 and shown == suffered


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("seats", [(OLA, JAN), (OLA, JAN, EWA), (OLA, JAN, EWA, OLA)], ids=len)
def test_too_long_a_list_keeps_the_gravest_whole_and_says_that_there_are_more(player, language, seats):
    suffered, (*shown, last) = on_the_card(player, language, seats, Hits(2, 3, 3, 3, 3))
    assert shown and shown == suffered[: len(shown)] and last == "…"
    assert shown[0] in ("no Up throttle", "bez dodawania ciągu")
