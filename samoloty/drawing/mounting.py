"""A sheet on a printer's larger paper, with the bar that checks its scale."""

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose
from samoloty.drawing.pages import Page, fits, page_size
from samoloty.drawing.pen import FINE, Pen
from samoloty.drawing.story import MARGIN
from samoloty.words.language import tr

MOUNTS = ("A4", "Letter")


def mounted(sheet: Page, mount: str | None, top: float | None = None) -> Page:
    """A sheet at true scale on larger paper, so that a printer's margins cut nothing. One too large stays as it is."""
    width, height = page_size(mount, sheet.width > sheet.height) if mount else (0, 0)
    if width < sheet.width + 2 * MARGIN or height < sheet.height + 2 * MARGIN:
        return sheet

    def draw(pen: Pen) -> None:
        with pen.frame(Pose((width - sheet.width) / 2, (height - sheet.height) / 2 if top is None else top, 0)):
            sheet.draw(pen)
            pen.box(QRectF(0, 0, sheet.width, sheet.height), pen.inks.pencil, FINE)
        draw_check_bar(pen, ((width - sheet.width) / 2, height - MARGIN))

    return Page(width, height, draw)


def misfit(page: Page, mount: str | None) -> str:
    """What to say of a page that `mounted` had to leave as it was, or nothing."""
    if not mount or fits(page, page_size(mount)):
        return ""
    return tr("At true scale the sheet does not fit on {paper}, so it keeps its own size.").format(paper=mount)


def draw_check_bar(pen: Pen, at: Point) -> None:
    """Black at both ends, so that a photocopy can be checked too."""
    x, y = at
    pen.box(QRectF(x, y - 0.15, 10, 0.3), pen.inks.text, 0.02)
    for centimetre in (0, 2, 4):
        pen.box(QRectF(x + 2 * centimetre, y - 0.15, 2, 0.3), None, fill=pen.inks.text)
    pen.text((x + 10.5, y), tr("This bar is 50 mm long when printed at 100%."), 0.62, fit=15)
