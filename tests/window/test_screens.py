"""Themes, sizes, languages and screen readers."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QComboBox, QLineEdit, QScrollBar, QWidget

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.orders import Dispute, Fire
from samoloty.core.record import Seat
from samoloty.drawing.exports import pdf
from samoloty.drawing.inks import COLOUR
from samoloty.ui.theme import Role, seat_colour
from tests.airfight.duelling import fly
from tests.airfight.duels import SAMPLE, act, dogfight
from tests.support.pdf import pixels

LONG_NAMES = (Seat("Łucja " + "Żółć" * 8), Seat("W" * 40))


def contrast(a, b):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_text_contrast_is_at_least_4_5_to_1(player, theme):
    player.command(f"theme:{theme}")
    colour = player.window.palette().color
    grounds = [colour(role) for role in (Role.Window, Role.Base, Role.AlternateBase, Role.Button)]
    texts = [colour(role) for role in (Role.WindowText, Role.Text, Role.ButtonText, Role.PlaceholderText)]
    pairs = [(text, ground) for text in texts for ground in grounds]
    pairs += [(colour(Role.HighlightedText), colour(Role.Highlight)), (colour(Role.Highlight), colour(Role.Window))]
    pairs += [(seat_colour(player.window, seat), colour(Role.Base)) for seat in range(4)]
    pairs += [(ink, COLOUR.paper) for ink in (COLOUR.text, COLOUR.pencil, COLOUR.warning, *COLOUR.seats)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
    assert (colour(Role.Window).lightness() < 128) == (theme == "dark")


def test_the_pdf_is_the_same_in_both_themes(player):
    player.open(SAMPLE)
    pages = []
    for theme in ("light", "dark"):
        player.command(f"theme:{theme}")
        pages.append(pixels(pdf(player.desk.pages(None), "duel")))
    assert (pages[0] == pages[1]).all()


def moments(player):
    """Takes the window through everything that it can show of a duel."""
    options = {"seats": LONG_NAMES, "disputes": 3, "free_arguing": True, "either_order": True}
    yield player.window.play(dogfight(flown=False, **options).record)
    yield fly(player, 8, 300)
    yield fly(player, 1)
    yield from (player.command(name) for name in ("laser", "pen", "overrule", "resign", "replay", "arrange"))
    hit = act(dogfight(**options), Fire(Zone.LEFT_GUN, 90))
    yield player.window.play(hit.record)
    yield player.command("explain")
    yield player.window.play(act(hit, Dispute()).record)
    yield player.open(SAMPLE)
    yield player.window.teach("airfight", 2)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("classroom", [False, True])
def test_at_1024x768_every_control_and_all_four_page_edges_are_visible(player, language, classroom):
    player.command(f"language:{language}")
    if classroom:
        player.command("classroom")
        player.window.setGeometry(0, 0, 1024, 768)
    screen = QRect(0, 0, 1024, 768)
    for _ in moments(player):
        boxes = [QRect(button.mapTo(player.window, QPoint()), button.size()) for button in player.buttons()]
        assert player.window.rect() == screen
        assert all(screen.contains(box) for box in boxes)
        assert not any(a.intersects(b) for index, a in enumerate(boxes) for b in boxes[:index])
        for button in player.buttons():
            assert button.visibleRegion().boundingRect() == button.rect()
            assert button.width() >= button.fontMetrics().horizontalAdvance(button.choice.label) + 6, button.text()
        assert player.desk.canvas.view.fitted().visible.contains(player.desk.canvas.view.page)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("name", ["new", "shelf", "export", "kit", "worksheets", "rules", "about"])
def test_every_dialog_fits_1024x768_and_its_controls_have_accessible_names(player, language, name):
    player.command(f"language:{language}")
    player.command(name)
    for page in range(3 if name == "new" else 1):
        if name == "new":
            player.dialog.tabs.setCurrentIndex(page)
        QApplication.processEvents()
        needed = player.dialog.minimumSizeHint()
        assert needed.width() <= 1000 and needed.height() <= 700
        assert_controls_are_named(player.dialog)


def assert_controls_are_named(window):
    for widget in window.findChildren(QWidget):
        is_control = isinstance(widget, QAbstractButton | QComboBox | QLineEdit | QAbstractSlider)
        is_ours = not isinstance(widget, QScrollBar) and not widget.objectName().startswith(("qt_", "Scroll"))
        if is_control and is_ours and widget.isVisible():
            assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), widget


def test_the_desk_has_names_and_its_log_and_dolls_can_be_read_aloud(player):
    for _ in moments(player):
        QApplication.processEvents()
        assert_controls_are_named(player.window)
    player.open(SAMPLE)
    log = QAccessible.queryAccessibleInterface(player.desk.panel.log)
    assert log.text(QAccessible.Text.Name) == "Log"
    assert "Ola, turn 1" in log.text(QAccessible.Text.Value)
    assert "fuel leak" in player.desk.panel.cards[1].accessibleDescription()


def test_the_language_switches_in_mid_duel(player):
    fly(player, 4.5)
    player.command("language:pl")
    assert "Gracz 1: samolot przelatuje 4,5 kratki." in player.log
    player.click("Koniec tury")
    assert player.prompt == "Ruch: Gracz 2. Narysuj lot od nosa samolotu: najwyżej 6\u00a0kratek."


def test_preferences_and_the_windows_place_are_remembered(player, open_window):
    from samoloty.window.window import Window

    for name in ("theme:dark", "language:pl", "animations"):
        player.command(name)
    player.window.setGeometry(20, 40, 760, 640)
    player.window.close()
    again = Window()
    assert again.preferences == player.window.preferences and not again.preferences.animations
    assert again.size() == player.window.size()
    again.close()
    again.deleteLater()
