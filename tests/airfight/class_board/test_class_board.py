import random
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from samoloty.airfight.drawing.class_board.panel import BOX
from samoloty.airfight.game import simulate
from samoloty.airfight.rules.class_board import trials
from samoloty.airfight.rules.class_board.board import Board
from samoloty.airfight.rules.class_board.guesses import KEPT_ROUNDS, Round, fresh_flight
from samoloty.airfight.rules.class_board.tallies import Tally
from samoloty.airfight.rules.class_board.trials import Trial
from samoloty.airfight.ui.class_board import duelling
from samoloty.airfight.ui.class_board.keeper import Keeper, keeper_of
from samoloty.drawing import lettering
from samoloty.drawing.exports import pdf
from samoloty.drawing.inks import BLACK_AND_WHITE
from samoloty.drawing.pen import Pen
from tests.airfight.duelling import fly
from tests.drawing.test_export import assert_nothing_overlaps
from tests.support.pdf import pixels, texts
from tests.support.screen import array_of, is_lit
from tests.window.test_screens import assert_controls_are_named

TWO_PAIRS = "6 2 1 3 2 1 1 7 3 3 1 2 6 1 1 2 4 6 "


def opened(player):
    player.command("board")
    return player.window.game_screen


@pytest.fixture
def screen(player):
    return opened(player)


def write(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


def guesses(screen):
    return [each.guesses for each in screen.keeper.board.rounds]


def said(screen):
    return screen.bar.caption.text()


def printed(screen):
    return texts(pdf(screen.pages(None), "board"))


def restarted(player, open_window):
    player.window.close()
    keeper_of.cache_clear()
    return open_window()


def test_the_flight_from_the_game_keeps_its_length_secret_until_it_is_revealed(player):
    fly(player, 4.5)
    desk, screen = player.desk, opened(player)
    player.click("From the game")
    write("4,2 5.5 3 6")
    assert "4.5" not in printed(screen)[0] + screen.picture.accessibleDescription()
    player.click("Reveal")
    assert all(part in printed(screen)[0] for part in ("True length: 4.5", "mean: 4.7", "Nearest: 4.2", "5.5; 3; 6"))
    player.click("Close")
    assert player.desk is desk and desk.isVisible()


@pytest.mark.parametrize(("typed", "mean"), [("1 3", 2), ("6 8", 7), ("7 8 8 8", 7.75)])
def test_the_mean_is_marked_on_the_number_line_once_the_length_is_revealed(player, screen, typed, mean):
    write(typed + " ")
    assert "mean" not in printed(screen)[0]
    player.click("Reveal")
    zero, eight = 19, 38.5  # The axis's ends on the panel.
    top = screen.picture.to_screen.map(QPointF(zero + (eight - zero) * mean / 8, 8)).toPoint()
    column = array_of(screen.picture.grab().toImage())[top.y() : top.y() + 60, top.x(), :3].max(axis=1)
    assert 0.3 < (column < 150).mean() < 0.8  # Dashed.
    assert printed(screen)[0].count("mean") == 2


def test_a_new_flight_leaves_the_last_ones_guesses(player, screen):
    write("4 5 ")
    player.click("New flight")
    write("6 ")
    player.keys("Left")
    write("3 ")
    assert guesses(screen) == [(4, 5, 3), (6,)] and len(printed(screen)) == 2


def test_past_the_limit_the_oldest_flight_goes_and_the_file_still_opens(player, screen, open_window):
    flight = screen.view.round.flight
    screen.keeper.show(Board((Round(flight, (1,)), *[Round(flight, (2,))] * (KEPT_ROUNDS - 1))))
    player.click("New flight")
    write("3 ")
    assert guesses(opened(restarted(player, open_window))) == [(2,)] * (KEPT_ROUNDS - 1) + [(3,)]


def test_a_file_with_more_flights_than_the_limit_is_set_aside(tmp_path):
    Keeper(tmp_path / "b.json").show(Board((Round(fresh_flight(random.Random(1))),) * (KEPT_ROUNDS + 1)))
    (keeper := Keeper(tmp_path / "b.json")).catch_up()
    assert keeper.board == Board() and "b-2.json" in keeper.trouble()


def test_a_finger_alone_can_type_erase_and_pick_a_cell(player, screen):
    player.device = "finger"
    for label in ("4", ".", "7", "Erase", "5", "Enter", "6", "Enter", "Erase", "Tallies"):
        player.click(label)
    spot = screen.picture.to_screen.map(screen.view.table().box(2, 7).center())
    player.tap_widget(screen.picture, spot.toPoint())
    for label in ("6", "Enter", "4", "Enter"):
        player.click(label)
    assert guesses(screen) == [(4.5,)] and screen.keeper.board.tallies == (Tally(), Tally(), Tally(heads=6, tails=4))


def test_the_laser_points_at_a_cell_without_picking_it(player, screen):
    player.click("Tallies")
    spot = screen.picture.to_screen.map(screen.view.table().box(2, 7).center()).toPoint()
    player.command("laser")
    player.tap_widget(screen.picture, spot)
    assert is_lit(player, screen.picture.mapTo(player.window, spot)) and screen.view.table().cursor == (0, 0)
    player.keys("Esc")
    player.tap_widget(screen.picture, spot)
    assert not is_lit(player, screen.picture.mapTo(player.window, spot)) and screen.view.table().cursor == (2, 7)


def test_the_keyboard_alone_reaches_every_tab_and_the_counts_are_pooled(player, screen):
    player.keys("PgDown")
    write(TWO_PAIRS)
    assert said(screen) == "Pair 3 › Up to 6 squares › hit"
    assert "Total 9 3 3 9 3 2 3 11 9" in printed(screen)[0]
    player.keys("PgDown")
    assert all(part in printed(screen)[0] for part in ("75% 9 of 12", "25% 3 of 12", "50% 8 of 16", "63% 5 of 8"))
    player.keys("PgDown")
    assert "11 of 20 (55%)" in printed(screen)[0] and screen.picture.accessibleDescription() == "70%, 55%"
    player.keys("PgDown", "PgDown")
    write("5 ")
    assert guesses(screen) == [(5,)]


def test_a_bad_number_is_named_and_stays_to_be_typed_over(player, screen):
    player.click("Tallies")
    write("3 x ")
    assert said(screen) == "“x” is not a number." and screen.field.selectedText() == "x"
    write("500 ")
    player.click("Shots")
    assert said(screen) == "A count is a whole number from 0 to 99, not 500."
    write("1 0 0 4 ")
    assert said(screen) == "Pair 1: more hits from both guns (8) than hits in all (3)."
    assert "Pair 1 ! 3 1 0 0 4" in printed(screen)[0]
    player.keys("Backspace", "1", "Return")
    assert screen.keeper.board.tallies == (Tally(3, 1, 0, 0, 1),) and said(screen).endswith("1 hit")


def test_pasted_numbers_go_in_all_together_or_not_at_all(player, screen):
    for text, kept, message in (("4; 5 six", [], "“six”"), ("5 " * 41, [], "room for 40"), ("4,5\n5", [(4.5, 5)], "")):
        QApplication.clipboard().setText(text)
        player.keys("Ctrl+V", "Return")
        assert guesses(screen) == kept and message in said(screen)


def test_holding_backspace_erases_one_guess_and_undo_brings_it_back(player, screen):
    write("4 5 6 ")
    player.hold("Backspace", 5)
    assert guesses(screen) == [(4, 5)]
    player.keys("Ctrl+Z")
    assert guesses(screen) == [(4, 5, 6)]
    player.keys("Ctrl+Y")
    assert guesses(screen) == [(4, 5)]


def test_what_was_typed_and_what_was_cleared_outlive_the_program(player, screen, open_window):
    player.click("Tallies")
    write(TWO_PAIRS)
    tallies = screen.keeper.board.tallies
    player.click("Clear")
    player.click("Length")
    write("4 5,5")  # Without its Enter.
    again = restarted(player, open_window)
    screen = opened(again)
    assert guesses(screen) == [(4, 5.5)] and not screen.keeper.board.tallies
    again.click("Tallies")
    again.click("Bring back")
    assert screen.keeper.board.tallies == tallies and said(screen).startswith("Pair 3")


@pytest.mark.parametrize("data", [b"", b'{"shown": {"tallies": [{"heads": -1}]}}', b'{"later": 1}', b"\xff" * 9])
def test_a_damaged_file_is_set_aside_and_never_overwritten(player, home, data):
    home.mkdir(exist_ok=True)
    (home / "class-board.json").write_bytes(data)
    screen = opened(player)
    assert "damaged" in said(screen) and "class-board-2.json" in said(screen)
    write("4 ")
    assert (home / "class-board-2.json").read_bytes() == data and "damaged" not in said(screen)


def test_a_disk_that_refuses_is_named_and_the_counts_wait_for_it(player, screen, home, open_window):
    (home / "class-board.json").mkdir(parents=True)
    write("4 ")
    assert said(screen) == "Not saved. Cannot write class-board.json: it is a folder."
    player.click("Close")
    assert guesses(opened(player)) == [(4,)]
    (home / "class-board.json").rmdir()
    assert guesses(opened(restarted(player, open_window))) == [(4,)]


def test_another_windows_counts_are_taken_in_or_else_kept_beside_ours(tmp_path):
    ours, theirs = Keeper(tmp_path / "b.json"), Keeper(tmp_path / "b.json")
    theirs.show(Board().with_count(0, 0, 1))
    ours.catch_up()
    assert ours.board == theirs.board
    theirs.show(theirs.board.with_count(0, 1, 2))
    ours.show(ours.board.with_count(0, 1, 3))
    (aside := Keeper(tmp_path / "b-2.json")).catch_up()
    assert aside.board == theirs.board


def test_real_duels_fill_in_one_by_one_while_the_board_goes_on_working(player, screen, qtbot):
    player.click("Duels")
    player.keys("Return")
    seed = screen.duelling.running.seed
    while len(screen.duelling.running.winners) < 3:
        screen.background.wait()
        QApplication.processEvents()
    player.click("Length")
    write("4 ")
    assert guesses(screen) == [(4,)] and screen.duelling.running
    player.click("Close")
    (trial,) = opened(player).keeper.board.trials
    assert trial.seed == seed and 3 <= len(trial.winners) < 210
    for done, winner in enumerate(trial.winners[:3]):
        tally, _ = simulate(("rookie", "rookie"), "quick", Trial(seed, trial.winners[:done]).next_seed)
        assert tally.starter == 0 and tally.outcome.winners == (() if winner is None else (winner,))


def test_each_trial_has_a_fresh_seed_and_210_duels_of_its_own(player, screen, monkeypatch):
    seeds = []
    monkeypatch.setattr(duelling, "winner_of", lambda seed: seeds.append(seed) or seed % 2)
    player.click("Duels")
    for _ in range(2):
        player.click("Play the duels")
        while screen.duelling.running:
            screen.background.wait()
            QApplication.processEvents()
    few, many = (sum(seed % 2 == 0 for seed in part) for part in (seeds[210:220], seeds[220:]))
    assert len(set(seeds)) == 420 and f"{few} of 10" in printed(screen)[0] and f"{many} of 200" in printed(screen)[0]


def fill(screen):
    """As crowded as it can be."""
    screen.field.setText("19,75 " * 38 + "0,25 0,15")
    screen.settle()
    screen.view.choices()[-1].act()
    board = Board(screen.keeper.board.rounds, (Tally(*[99] * 9),) * 20)
    for _ in range(trials.KEPT_TRIALS):
        board = board.with_trial(Trial(999_999, (0,) * 210))
    screen.keeper.show(board)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_class_can_read_and_reach_all_of_it_at_1024x768(player, monkeypatch, language):
    player.command(f"language:{language}")
    player.command("classroom")
    player.window.setGeometry(0, 0, 1024, 768)
    fill(screen := opened(player))
    sizes, text = [], Pen.text

    def measured(pen, at, words, size, colour=None, align="left", fit=0):
        width = lettering.width_of(words, size)
        left = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        sizes.append((size / pen.pixel, not fit and left > 0 and left + width < BOX.right() and at[1] < BOX.bottom()))
        text(pen, at, words, size, colour, align, fit)

    monkeypatch.setattr(Pen, "text", measured)
    for _ in range(5):
        player.keys("PgDown")
        screen.grab()
        assert player.window.size() == QRect(0, 0, 1024, 768).size()
        for button in player.buttons():
            assert button.height() >= 48 and button.mapTo(player.window, QPoint()).y() > 480
            assert button.width() >= button.fontMetrics().horizontalAdvance(button.choice.label) + 6, button.text()
        assert_controls_are_named(player.window)
    assert len(sizes) > 300 and all(size >= 18 and is_inside for size, is_inside in sizes)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_button_fits_a_projector_of_800x600(player, language):
    player.command(f"language:{language}")
    player.command("classroom")
    player.window.setGeometry(0, 0, 800, 600)
    screen = opened(player)
    for button in filter(screen.isAncestorOf, player.buttons()):
        assert button.width() >= button.fontMetrics().horizontalAdvance(button.choice.label) + 6, button.text()
    assert screen.minimumSizeHint().width() <= 800 and screen.field.width() > 60


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_fullest_board_prints_without_overlaps(player, language):
    player.command(f"language:{language}")
    fill(screen := opened(player))
    assert_nothing_overlaps(pdf(screen.pages(None), "board", BLACK_AND_WHITE))


def test_the_print_dialog_offers_paper_and_says_nothing_of_sheets_or_players(player, screen):
    player.click("Print…")
    dialog = player.dialog
    papers = [dialog.mount.itemText(index) for index in range(dialog.mount.count())]
    said = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert papers == ["A4", "Letter"] and "chart" in said and "sheet" not in said and "player" not in said


def test_print_gives_every_panel_that_has_something_in_black_and_white(player, screen, tmp_path):
    player.click("Tallies")
    write(TWO_PAIRS)
    player.click("Print…")
    player.dialog.inks.value = BLACK_AND_WHITE
    player.click("Export…")
    player.choose_file(tmp_path / "board")
    table, shots, coin = texts(tmp_path / "board.pdf")
    assert "Pair 2 3 1 2 6" in table and "Hits by distance" in shots and "The share of heads" in coin
    page = pixels(tmp_path / "board.pdf", 1)
    assert (page.max(axis=2) == page.min(axis=2)).all() and page.min() == 0


@pytest.mark.lazy_imports
def test_the_board_is_not_loaded_until_it_is_asked_for():
    code = (
        "import sys; from PySide6.QtWidgets import QApplication; import samoloty.window.app as app;"
        "qt = QApplication([]); window = app.Window(); window.grab();"
        "print([name for name in sys.modules if 'class_board' in name])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
