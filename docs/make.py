"""Makes what the program itself draws and says in the docs: python -m docs.make

The rules pages with their figures, the icon, the sheets, and the README's animation.
"""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from docs import arcade_figures, phones_figure
from docs.film import film
from samoloty.airfight.drawing.marks import draw_triangle
from samoloty.airfight.rules.flight import Course, fly
from samoloty.core.assets import RESOURCES
from samoloty.core.geometry import Pose
from samoloty.drawing.exports import png
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen
from samoloty.drawing.report import sheet_page
from samoloty.games import load, sheet_of, turn_based
from samoloty.words.language import use_language

DOCS = Path(__file__).parent
RULES_PAGES = {"airfight": DOCS / "rules.md", "irim": DOCS / "irim-rules.md"}


def rules_page(game):
    book = turn_based(game).manual().book
    lines = [
        f"<!-- Made by `python -m docs.make` from samoloty/{game}/words/rulebook.py. -->",
        f"# {book.title}: the rules",
        book.credit,
        "The label on each further rule says where it comes from. **Our ruling** settles what the inventor left open.",
    ]
    for section in book.sections:
        lines.append(f"## {section.title}")
        lines += [f"![{section.title}](figures/{game}-{section.figure}.png)"] if section.figure else []
        lines.append(section.gist)
        lines += (
            ["\n".join(f"- **{source}:** {rule}" for source, rule in section.details())] if section.details() else []
        )
    return "\n\n".join(lines) + "\n"


def save_small(data, path):
    Image.open(io.BytesIO(data)).quantize(128, dither=Image.Dither.NONE).save(path, optimize=True)


def icon():
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(64, 64)
        pen = Pen(painter)
        pen.box(QRectF(0.1, 0.1, 3.8, 3.8), pen.inks.seats[0], 0.12, pen.inks.paper, 0.5)
        draw_grid(pen, QRectF(0.3, 0.3, 3.4, 3.4))
        flight = fly(Pose(0.6, 3.45, 10), Course(2.1, (22.0,)))
        pen.line(flight.points, pen.inks.seats[0], 0.16)
        with pen.frame(flight.end.ahead(1.9), 1.9):
            draw_triangle(pen, Pose(0, 0, 0), 0, pen.inks.seats[0])
        pen.line([(1.9, 3.3), (3.5, 2.5)], pen.inks.seats[1], 0.13, (0.35, 0.22))
    image.save(str(RESOURCES / "icons" / "samoloty.png"))


def main():
    os.environ |= {"SAMOLOTY_HOME": tempfile.mkdtemp(), "LANGUAGE": "en"}
    QApplication(["make", "-platform", "offscreen", "-style", "Fusion"])
    use_language("en")
    for game, page in RULES_PAGES.items():
        page.write_text(rules_page(game), "utf-8")
        for name, figure in turn_based(game).manual().figures.items():
            save_small(png(figure, dpi=480 * 5.08 / figure.width), DOCS / "figures" / f"{game}-{name}.png")
    save_small(
        png(sheet_page(sheet_of(load(RESOURCES / "samples" / "duel.samoloty"))), dpi=150),
        DOCS / "figures" / "sample.png",
    )
    icon()
    arcade_figures.make()
    phones_figure.picture().quantize(128, dither=Image.Dither.NONE).save(DOCS / "figures" / "irim-phones.png")
    film(DOCS / "figures")


if __name__ == "__main__":
    main()
