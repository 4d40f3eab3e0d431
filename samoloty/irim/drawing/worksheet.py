"""The worksheet for a prepared position."""

from samoloty.drawing.kit import with_questions
from samoloty.drawing.pages import Page
from samoloty.irim.drawing.sheet import SortieSheet
from samoloty.irim.rules.events import Sortie
from samoloty.words.language import tr


def worksheet(record: Sortie) -> list[Page]:
    questions = (
        tr("1. Write the best order for {name}. Throttle: {blank} Pitch: {blank} Turn: {blank}"),
        tr("2. Draw it, and let the others fly straight on. Speed: {blank} Strain: {blank}"),
        tr("3. Lay the arc. Dice: {blank} The chance that one die hits: {blank}"),
    )
    return with_questions(SortieSheet(record), 0, questions)
