"""The referee's constructions. The screen and the rulebook's figures show them; a sheet never does."""

from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import FINE, Pen
from samoloty.geometry import Point, Pose, towards
from samoloty.irim.gunnery import BAND, HALF_ARC, MOST_DICE, dice_in_band
from samoloty.irim.model import Craft
from samoloty.words.language import tr


def rim(pose: Pose, radius: float) -> list[Point]:
    return [towards(pose.point, pose.heading + HALF_ARC * step / 9, radius) for step in range(-9, 10)]


def draw_arc(pen: Pen, craft: Craft, colour: str, text_size: float = 0.7) -> None:
    """The firing arc, with the dice that this craft rolls in each range band."""
    pose = craft.pose
    for band in range(MOST_DICE):
        if dice := dice_in_band(craft, band, 0):
            outer = rim(pose, BAND * (band + 1))
            pen.shape([pose.point, *outer], pen.inks.faded(colour, 0.55), FINE, translucent(colour, 0.06))
            label = pose.ahead(BAND * (band + 0.72)).point
            pen.text(label, tr("%n die/dice", "", dice), text_size, colour, "centre")
