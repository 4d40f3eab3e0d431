"""The referee's constructions. The screen and the rulebook's figures show them; a sheet never does."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF

from samoloty.core.geometry import Pose, towards
from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import Pen
from samoloty.drawing.space import covered, middle_of
from samoloty.irim.rules.gunnery import BAND, HALF_ARC, MOST_DICE, dice_in_band
from samoloty.irim.rules.model import Craft
from samoloty.words.language import tr


@contextmanager
def on_page(pen: Pen, paper: Paper) -> Iterator[None]:
    """An arc must not spill onto the desk."""
    with pen.frame(Pose(0, 0, 0)):
        pen.painter.setClipRect(QRectF(0, 0, paper.width, paper.height))
        yield


def draw_arc(pen: Pen, craft: Craft, colour: str, text_size: float, taken: Sequence[QRectF] = ()) -> list[QRectF]:
    """The firing arc, with the dice of each range band written clear of what is `taken`. Returns those words' boxes."""
    pose, text_size, written = craft.pose, pen.legible(text_size), []
    for band in range(MOST_DICE):
        if dice := dice_in_band(craft, band, 0):
            outer = pose.rim(BAND * (band + 1), -HALF_ARC, HALF_ARC)
            pen.tint([pose.point, *outer], pen.inks.faded(colour, 0.55), translucent(colour, 0.06))
            text = tr("%n die/dice", "", dice)
            slip = QRectF(0, 0, lettering.width_of(text, text_size), text_size)
            spots = [
                towards(pose.point, pose.heading + aside, BAND * (band + share))
                for aside in (0, -14, 14, -32, 32)
                for share in (0.72, 0.45)
            ]
            slips = [slip.translated(QPointF(*spot) - slip.center()) for spot in spots]
            written.append(min(slips, key=lambda place: covered(place, taken)))
            pen.text(middle_of(written[-1]), text, text_size, colour, "centre")
    return written
