"""Classroom mode on a 1024x768 wall board: a larger sheet, large type, and all within a child's reach."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.orders import Fire
from samoloty.airfight.ui.flying import Flying
from samoloty.arcade.drawing.split_screen import header_and_footer
from samoloty.arcade.rules.aircraft import AIRCRAFT
from samoloty.core.match import Match
from samoloty.core.record import Seat
from samoloty.irim import rules as irim
from samoloty.irim.drawing.tags import tag_boxes
from samoloty.irim.ui.interface import computer_order
from samoloty.ui.widgets.buttons import Button
from tests.airfight.duels import act, dogfight, duel, random_duel
from tests.airfight.ui.test_teaching import SOLUTIONS_AND_WRONG_ATTEMPTS
from tests.arcade.cockpit import Cockpit
from tests.irim.flying import OLA, sortie
from tests.support.player import Player
from tests.support.screen import is_lit, writing
from tests.window import test_screens

pytestmark = pytest.mark.usefixtures("unhurried")
REACH = 768 / 3  # A child cannot touch the board's top third.
LESSONS = [*(("airfight", index) for index in range(6)), ("irim", 0), ("irim", 1)]
both_languages = pytest.mark.parametrize("language", ["en", "pl"])


def to_the_board(player, language="en"):
    player.command(f"language:{language}")
    player.command("classroom")
    player.window.setGeometry(0, 0, 1024, 768)
    QApplication.processEvents()


def flown_sortie(pilots, turns, seed=3):
    """Each turn of it, with a person to order next."""
    match = Match(irim, sortie(*[Seat(pilot="rookie")] * pilots, seed=seed))
    while match.awaited and match.record.cursor < turns:
        if match.give(*computer_order(match.record, match.awaited)):
            yield replace(match.record, seats=(OLA, *match.record.seats[1:]))


def assert_legible(player):
    written = writing(player)
    assert len(written) > 20
    assert not [(text, size) for text, size in written if size < 18]
    for button in player.buttons():
        assert button.width() >= button.fontMetrics().horizontalAdvance(button.choice.label) + 6, button.text()
    assert player.window.size().toTuple() == (1024, 768)
    return written


def test_the_sheet_is_larger_than_in_the_ordinary_window(player):
    def measures():
        found = []
        for record in (duel().record, dogfight().record, sortie(OLA, Seat(pilot="ace")), *flown_sortie(3, 1), *LESSONS):
            player.window.teach(*record) if isinstance(record, tuple) else player.window.play(record)
            QApplication.processEvents()
            view = player.desk.canvas.view
            found.append((player.record.game, view.scale, view.width * view.height))
        return found

    ordinary = measures()
    to_the_board(player)
    for (game, scale, area), (_, scale_in_class, area_in_class) in zip(ordinary, measures(), strict=True):
        # Irim gives a row of the sheet's height to its turn buttons.
        assert (scale_in_class > scale and area_in_class > area) if game == "airfight" else scale_in_class >= scale


def test_it_keeps_its_zoom_buttons(player):
    to_the_board(player)
    player.device, scale = "finger", player.desk.canvas.view.scale
    player.click("+")
    assert player.desk.canvas.view.scale > scale
    player.click("−")
    assert player.desk.canvas.view.scale == scale


def test_the_way_out_is_on_even_a_narrow_screen(player):
    to_the_board(player, "pl")
    player.window.setGeometry(0, 0, 800, 600)
    QApplication.processEvents()
    assert player.window.width() == 800
    assert all(button.geometry().right() < 800 for button in player.window.menus.findChildren(Button))


def test_the_measuring_sees_the_small_type_of_the_ordinary_window(player):
    sizes = dict(writing(player))
    assert sizes["speed 6, steering 6 left, 6 right"] < 12 and sizes["fuel"] < 18 and sizes["Undo"] == 16


@both_languages
def test_nothing_in_a_duel_is_written_under_18_px(player, language, monkeypatch):
    monkeypatch.setattr(test_screens, "LONG_NAMES", (Seat("Dziewczyny z klasy 7b"), Seat("Maksymilian Wiśniewski")))
    to_the_board(player, language)
    for _ in test_screens.moments(player):
        assert_legible(player)
    record = random_duel(5).record
    for cursor in range(0, record.cursor + 1, 2):
        player.window.play(replace(record, steps=record.steps[:cursor], cursor=cursor))
        assert_legible(player)
    player.command("pen")
    player.keys("R", "P")
    assert_legible(player)


@both_languages
@pytest.mark.parametrize("pilots", [2, 3, 4])
def test_nothing_in_a_sortie_is_written_under_18_px_and_no_tag_is_cut(player, language, pilots):
    to_the_board(player, language)
    player.command("explain")
    dice = 0
    for record in flown_sortie(pilots, 8):
        player.window.play(record)
        assert_legible(player)
        dice += bool(player.desk.stage.picture)
        view = player.desk.canvas.view
        room = view.visible.adjusted(-1e-6, -1e-6, 1e-6, 1e-6)
        assert all(map(room.contains, tag_boxes(view.paper, record.state, view.sight).values()))
    assert dice
    player.command("replay")
    player.keys("End")
    assert_legible(player)


def test_a_tag_at_the_edge_of_any_view_is_moved_into_it(player):
    *_, record = flown_sortie(3, 3)
    player.window.play(record)
    view = player.desk.canvas.view
    for seat, craft in enumerate(record.state.craft):
        for corner in (QPointF(2, 2), QPointF(view.width - 2, view.height - 2)):
            moved = view.showing(
                view.to_page(view.to_screen(craft.pose.point) + view.to_screen(view.middle) - corner), view.scale
            )
            tag = tag_boxes(view.paper, record.state, moved.sight)[seat]
            assert moved.visible.adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(tag)


@both_languages
@pytest.mark.parametrize(("game", "index"), LESSONS)
def test_every_lesson_is_chosen_low_on_the_board_and_can_be_read(player, language, game, index):
    to_the_board(player, language)
    player.device = "finger"
    player.command("lessons")
    tray = QApplication.activePopupWidget()
    buttons = tray.findChildren(Button)
    assert len(buttons) == len(LESSONS) and tray.width() <= 1024 and tray.height() < 768 / 3
    assert all(button.height() >= 48 for button in buttons)
    chosen = buttons[LESSONS.index((game, index))]
    player.tap_widget(chosen, chosen.rect().center())
    assert player.record.game == game and f" {index + 1} " in player.desk.title()
    assert not QApplication.activePopupWidget()
    assert_legible(player)
    assert all(button.mapTo(player.window, QPoint()).y() > 768 / 2 for button in player.buttons())


@pytest.mark.parametrize("index", range(6))
def test_every_airfight_lesson_is_solved_by_touch_below_the_top_third(player, index, monkeypatch):
    to_the_board(player)
    player.device, heights = "finger", []

    def touch(kind, points, window=None):
        heights.extend(at.y() for at in points.values())
        Player.touch(player, kind, points, window)

    monkeypatch.setattr(player, "touch", touch)
    player.window.teach("airfight", index)
    QApplication.processEvents()
    SOLUTIONS_AND_WRONG_ATTEMPTS[index][0](player)
    assert player.prompt.startswith("Well done!") and min(heights) > REACH
    assert_legible(player)
    player.command("language:pl")
    assert_legible(player)


@pytest.mark.parametrize("device", ["mouse", "finger"])
def test_the_laser_reaches_the_cards_and_the_hit_picture_and_chooses_no_zone(player, device):
    record = act(dogfight(), Fire(Zone.LEFT_GUN, 90)).record
    player.window.play(record)
    player.command("laser")
    player.device, picture = device, player.picture
    wing = picture.to_screen.map(QPointF(-1.9, 2.5)).toPoint()  # A tap there would take the hit.
    for widget, at in (*((card, QPoint(60, 60)) for card in player.desk.panel.cards), (picture, wing)):
        assert not is_lit(player, widget.mapTo(player.window, at))
        player.tap_widget(widget, at)
        assert is_lit(player, widget.mapTo(player.window, at))
    assert player.record == record
    player.keys("Esc")
    player.tap_widget(picture, wing)
    assert not player.state.hit


def test_a_laser_stroke_runs_on_from_the_sheet_to_a_card(player):
    player.command("laser")
    card = player.desk.panel.cards[0]
    on_the_card = card.mapTo(player.window, QPoint(60, 60))
    player.draw(
        [(20, 10), player.desk.canvas.view.to_page(QPointF(player.desk.canvas.mapFrom(player.window, on_the_card)))]
    )
    assert is_lit(player, on_the_card)


@both_languages
def test_the_real_time_games_key_card_leaves_the_gauges_and_the_score_in_sight(player, language):
    to_the_board(player, language)
    screen = Cockpit(player).screen
    QApplication.processEvents()
    header, footer = header_and_footer(screen.arena.size())
    assert QRect(0, header, 1024, screen.arena.height() - header - footer).contains(screen.card.geometry())


@both_languages
@pytest.mark.parametrize("aircraft", [tuple(AIRCRAFT)[:2], tuple(AIRCRAFT)[2:]])
def test_nothing_in_a_real_time_round_is_written_under_18_px_or_cut_short(player, language, aircraft):
    def assert_whole_and_legible():
        cockpit.screen.arena.redraw()
        assert not [text for text, _ in assert_legible(player) if "…" in text]

    to_the_board(player, language)
    cockpit = Cockpit(player, aircraft=aircraft, wrap=False)
    assert_whole_and_legible()
    cockpit.take_off()
    assert_whole_and_legible()
    cockpit.wait(60)
    assert cockpit.contest.between_rounds
    assert_whole_and_legible()


@pytest.mark.parametrize("label", ["Menu", "Lessons"])
def test_a_button_is_not_left_shaded_by_its_popup(player, label):
    def on_the_screen():
        """`grab` would paint it afresh."""
        QApplication.processEvents()
        return player.window.screen().grabWindow(player.window.winId(), *place.getRect()).toImage()

    to_the_board(player)
    button = player.button(label)
    place = QRect(button.mapTo(player.window, QPoint()), button.size())
    QTest.mouseMove(player.window.windowHandle(), QPoint(300, 100))
    plain = on_the_screen()
    QTest.mouseMove(player.window.windowHandle(), place.center())
    assert on_the_screen() != plain
    player.click(label)
    QApplication.activePopupWidget().close()
    assert on_the_screen() == plain


@both_languages
@pytest.mark.parametrize("command", ["new", "shelf", "export", "kit", "worksheets", "rules", "about"])
def test_every_dialog_fits_the_screen_with_its_labels_whole(player, language, command):
    to_the_board(player, language)
    player.command(command)
    dialog = player.dialog
    assert dialog.size().boundedTo(dialog.screen().availableSize()) == dialog.size()
    labels = [label for label in dialog.findChildren(QLabel) if label.isVisible() and label.text()]
    assert not [label.text() for label in labels if label.height() < label.heightForWidth(label.width())]


def test_no_invitation_covers_a_craft_since_the_strip_has_the_lessons(open_window):
    player = open_window()
    assert "New to Airfight" in player.notice
    to_the_board(player)
    assert not player.notice
    player.window.play(sortie(OLA, Seat(pilot="ace"), Seat(pilot="ace")))
    assert not player.notice and player.button("Lessons")
    player.command("classroom")
    player.window.play(sortie(OLA, Seat(pilot="ace"), seed=9))
    assert "New to Skies Over Irim" in player.notice


@pytest.mark.parametrize("message_first", [True, False])
def test_a_message_never_lies_over_a_questions_buttons(player, message_first):
    to_the_board(player)
    while not player.desk.note.asks:  # Straight on, until the edge is in the way.
        if message_first:
            player.window.notice.tell("Saved.")
        player.keys(*["Up"] * 6 * isinstance(player.desk.tool, Flying), "Return")
    if not message_first:
        player.window.notice.tell("Saved.")
    assert player.window.notice.isVisible()
    assert not player.window.notice.geometry().intersects(
        player.desk.note.geometry().translated(player.desk.mapTo(player.window, QPoint()))
    )
    player.click("Crash")
    assert player.state.ending
