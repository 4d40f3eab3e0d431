"""The worksheet for a prepared position."""

from samoloty.airfight.drawing.sheet import DuelSheet
from samoloty.airfight.rules.events import Duel
from samoloty.drawing.kit import with_questions
from samoloty.drawing.pages import Page
from samoloty.words.language import tr


def worksheet(record: Duel) -> list[Page]:
    questions = (
        tr("1. Draw the best flight for {name}. Length: {blank} squares. Turn: {blank} degrees."),
        tr("2. Place a dot for each gun by eye, then rule the lines. Hits: {blank}"),
        tr("3. Carry each hit over to the doll. Zones: {blank}{blank}{blank}"),
    )
    return with_questions(DuelSheet(record), record.state.seat, questions)
