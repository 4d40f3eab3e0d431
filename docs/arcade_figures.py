"""Makes the pictures of arcade.md from one round between computer pilots."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from samoloty.arcade.drawing.sheet import sheet_page
from samoloty.arcade.drawing.split_screen import SplitScreen
from samoloty.arcade.pilots.rounds import Contest
from samoloty.arcade.rules.setup import Options
from samoloty.core.record import Seat
from samoloty.drawing.exports import picture
from samoloty.drawing.inks import COLOUR

SEED, MOMENT = 0, 1477
FOLDER = Path(__file__).parent / "figures"


def make():
    contest = Contest([Seat(pilot="veteran")] * 2, Options(("spitfire", "bf110")), SEED)
    image = QImage(QSize(1280, 720), QImage.Format.Format_ARGB32_Premultiplied)
    screen = SplitScreen(contest, image.size(), COLOUR, lambda seat, action: "")
    while contest.world.steps < MOMENT:
        contest.step()
        with QPainter(image) as painter:  # Every frame, because the view follows the plane gradually.
            screen.draw(painter)
    image.save(str(FOLDER / "arcade.png"))
    while not contest.world.over:
        contest.step()
    picture(sheet_page(contest.round()), 20).save(str(FOLDER / "arcade-sheet.png"))
