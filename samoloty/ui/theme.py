"""The window's colours and type size. The paper keeps its own colours in either theme."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication, QWidget

from samoloty.drawing import lettering
from samoloty.drawing.inks import COLOUR
from samoloty.ui.preferences import Preferences

Role = QPalette.ColorRole
USUAL_EM, CLASSROOM_EM = 16, 22
_STYLE_CACHE_KB = 1024  # Qt would keep 10 MB of pictures of the controls in dialogs long closed.
LEAST_IN_CLASS = 18

# Each role's colour in the light theme and in the dark one. `Dark` is the desk that the sheet lies on.
_COLOURS = {
    Role.Window: ("#f4f0e6", "#25282e"),
    Role.WindowText: ("#24272e", "#ecebe6"),
    Role.Base: ("#fffefa", "#1b1d22"),
    Role.AlternateBase: ("#fff3c4", "#4a4020"),
    Role.Text: ("#24272e", "#ecebe6"),
    Role.PlaceholderText: ("#5d616a", "#aeb2ba"),
    Role.Button: ("#fffefa", "#373b44"),
    Role.ButtonText: ("#24272e", "#ecebe6"),
    Role.Highlight: ("#1f47b0", "#9db8ff"),
    Role.HighlightedText: ("#ffffff", "#12141a"),
    Role.Accent: ("#1f47b0", "#9db8ff"),
    Role.ToolTipBase: ("#fffefa", "#1b1d22"),
    Role.ToolTipText: ("#24272e", "#ecebe6"),
    Role.Mid: ("#b5ae9d", "#666c79"),
    Role.Dark: ("#d3cab6", "#15171b"),
}


def apply_theme(preferences: Preferences) -> None:
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = preferences.theme == "dark" or (preferences.theme != "light" and system_is_dark)
    palette = QPalette(QColor(_COLOURS[Role.Button][dark]), QColor(_COLOURS[Role.Window][dark]))
    for role, colours in _COLOURS.items():
        palette.setColor(role, QColor(colours[dark]))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#7d828c" if dark else "#9a968b"))
    QApplication.setPalette(palette)
    QPixmapCache.setCacheLimit(_STYLE_CACHE_KB)
    font = QFont(lettering.family())
    font.setPixelSize(round((CLASSROOM_EM if preferences.classroom else USUAL_EM) * _screen_scale()))
    QApplication.setFont(font)


def em() -> int:
    """The type size in pixels: the unit of every size in the window."""
    return QApplication.font().pixelSize()


def usual_em() -> float:
    """The same outside classroom mode, for what need not grow with the type."""
    return USUAL_EM * _screen_scale()


def least_text() -> int:
    """In pixels: the smallest type that a class is given to read. Outside classroom mode there is no limit, and 0."""
    return round(LEAST_IN_CLASS * em() / CLASSROOM_EM) if em() > round(usual_em()) else 0


def _screen_scale() -> float:
    """A 4K screen at scale factor 1 would otherwise get type a quarter the size."""
    return max(1.0, QApplication.primaryScreen().size().height() / 1200)


def seat_colour(widget: QWidget, seat: int) -> QColor:
    """A player's ink, lightened where it is not on paper but on a dark window."""
    dark = widget.palette().color(Role.Window).lightness() < 128
    return QColor(COLOUR.faded(COLOUR.seats[seat], 0.45 if dark else 1))
