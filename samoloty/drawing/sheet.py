"""The sheet of any recorded match. The screen, PDF, SVG, PNG and the printer all get it from here."""

from importlib import import_module
from typing import Protocol, cast

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point
from samoloty.core.record import AnyRecord
from samoloty.drawing.paper import draw_captions, draw_paper
from samoloty.drawing.pen import Pen
from samoloty.words.match import log_of, subtitle, title


class Artist(Protocol):
    """A game's `sheet` module. It reads recorded steps and calls no rules."""

    def draw_trail(self, pen: Pen, record: AnyRecord, index: int) -> None:
        """The lasting, faded marks of one step. They depend on nothing after it, so the screen keeps them."""

    def trail_box(self, record: AnyRecord, index: int) -> QRectF | None:
        """A box around those marks, if the step left any."""

    def draw_present(self, pen: Pen, record: AnyRecord) -> list[Point] | None:
        """All that depends on the cursor: dolls, the latest moves in full ink, wrecks. Its cost must not grow.

        Returns where any wrecks lie, so that the captions can make way.
        """

    def draw_card(self, pen: Pen, record: AnyRecord, seat: int, box: QRectF) -> None:
        """One seat's enlarged doll and figures, fitted into a box of any size, upright or wide."""

    def describe_card(self, record: AnyRecord, seat: int) -> str:
        """The same in words, for a screen reader."""


def artist_of(game: str) -> Artist:
    return cast(Artist, import_module(f"samoloty.{game}.drawing.sheet"))


def draw_sheet(pen: Pen, record: AnyRecord) -> None:
    draw_paper(pen, record.options.paper)
    artist = artist_of(record.game)
    for index in range(record.cursor):
        artist.draw_trail(pen, record, index)
    draw_present(pen, record)


def draw_present(pen: Pen, record: AnyRecord) -> None:
    wrecks = artist_of(record.game).draw_present(pen, record) or ()
    draw_captions(
        pen, record.options.paper, title(record), subtitle(record), log_of(record.game).standing(record), wrecks
    )
