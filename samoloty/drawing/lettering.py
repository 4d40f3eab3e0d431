"""The handwriting font, and measuring text in squares."""

from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QTextLayout, QTextOption

from samoloty.core.assets import RESOURCES

# Text is set at one pixel size and scaled by the painter: a size in points differs between screen, SVG and PDF.
EM = 100
LINE_SPACING = 1.25
_TWINS = 8


@cache
def family() -> str:
    font_id = QFontDatabase.addApplicationFont(str(RESOURCES / "fonts" / "PangolinSamoloty.ttf"))
    return QFontDatabase.applicationFontFamilies(font_id)[0]


@cache
def font(em: int = EM) -> QFont:
    hand = QFont(family())
    hand.setPixelSize(em)
    hand.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    hand.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    for feature in ("calt", "liga"):  # With them, text copied from a PDF loses letters.
        hand.setFeature(QFont.Tag(feature), 0)
    return hand


def em_for(pixels: float) -> int:
    """Which of a few like fonts to scale to that height on a screen.

    Qt keeps a font's letters ready at ten scales at most, four on Windows, and a card alone has more.
    """
    return EM + round(3 * pixels) % _TWINS


def width_of(text: str, size: float) -> float:
    return _advance(text) * size / EM


def wrapped(text: str, size: float, width: float) -> list[str]:
    if width_of(text, size) <= width:
        return [text]
    layout = QTextLayout(text, font())
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    units, lines = text.encode("utf-16-le"), []  # Qt counts in UTF-16.
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * EM / size)
        lines.append(units[2 * line.textStart() : 2 * (line.textStart() + line.textLength())])
    layout.endLayout()
    return [part.decode("utf-16-le").strip() for part in lines]


@lru_cache(maxsize=4096)
def _advance(text: str) -> float:
    return QFontMetricsF(font()).horizontalAdvance(text)
