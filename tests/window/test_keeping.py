"""No duel is ever lost."""

import errno
import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from samoloty import games
from samoloty.games import load
from samoloty.saves import shelf
from samoloty.saves.format import encode
from samoloty.window.app import report_error
from tests.airfight.duelling import fly
from tests.airfight.duels import SAMPLE, duel
from tests.support.pdf import pixels, sizes_mm, texts
from tests.support.player import LEFT, PLAIN, RELEASE
from tests.support.strokes import arc
from tests.window.shelving import on_the_shelf, turns


def play_and_be_killed(*arguments):
    command = [sys.executable, "-m", "tests.support.doomed_window", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        try:
            return int(child.stdout.readline())
        finally:
            child.kill()


def test_an_unnamed_duel_killed_at_turn_5_is_all_back_with_its_pending_hit(open_window):
    steps = play_and_be_killed(5)
    player = open_window()
    assert (player.record.cursor, player.state.turn >= 5) == (steps, True)
    assert player.note.startswith("A hit!")


def test_opening_an_older_file_after_a_kill_leaves_the_newer_duel_on_the_shelf(open_window, tmp_path):
    steps = play_and_be_killed(8, tmp_path / "turn3.samoloty")
    player = open_window(tmp_path / "turn3.samoloty")
    assert player.record.cursor == steps and "gone further than the file" in player.notice
    player.click("Open as in the file")
    saved = player.record.cursor
    assert (player.state.turn, on_the_shelf(player)) == (3, [saved])
    turns(player, 1)
    assert on_the_shelf(player) == [saved + 2, steps]
    assert load(tmp_path / "turn3.samoloty").cursor == saved


def test_after_a_quit_the_program_opens_where_the_players_were_and_can_still_redo(open_window):
    player = open_window()
    turns(player, 2)
    player.keys("Ctrl+Z", "Return")
    record = player.record
    player.window.close()
    player = open_window()
    assert player.record == record and player.button("Redo").isEnabled()


def test_two_windows_never_share_an_autosave(open_window):
    first = open_window()
    turns(first, 1)
    first.window.autosave.flush()
    second = open_window()
    assert second.record.cursor == 0
    second.window.games.open_entry(first.window.games.path)
    assert second.notice == "That game is open in another window."
    second.window.games.open_file(first.window.games.path)
    assert second.record.cursor == 0 and "another window" in second.notice
    turns(second, 2)
    assert on_the_shelf(second) == [2, 4]


def test_a_new_duel_started_by_mistake_leaves_the_first_on_the_shelf(player):
    turns(player, 2)
    player.keys("Ctrl+N", "Return")
    assert player.record.cursor == 0
    player.click("Shelf")
    player.keys("Down", "Return")
    assert player.record.cursor == 4


def test_nothing_is_saved_during_a_stroke(player, monkeypatch):
    fly(player)
    player.window.autosave.flush()
    written = []
    monkeypatch.setattr(shelf, "write_whole", lambda path, data: written.append(path))
    stroke = arc(player.record.start.plane.nose, 4)
    player.draw(stroke, lift=False)
    assert player.window.autosave.flush() is None and not written
    player.point(RELEASE, stroke[-1])
    assert player.window.autosave.flush() is None and len(written) == 1


def test_if_saving_fails_players_are_told_play_goes_on_and_nothing_is_lost(player, qtbot, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    turns(player, 1)
    assert on_the_shelf(player) == [2]
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        turns(player, 1)
        qtbot.waitUntil(lambda: "no room on the disk" in player.notice)
        assert (player.record.cursor, on_the_shelf(player)) == (4, [2])
        player.window.play(duel().record)
        assert not player.window.close() and player.dialog.text().startswith("2 games could not be saved")
        player.keys("Return")
        assert on_the_shelf(player) == [2]
    turns(player, 3)
    assert on_the_shelf(player) == [4, 6]
    qtbot.waitUntil(lambda: "works again" in player.notice)


def test_a_home_that_cannot_be_made_still_lets_people_play(open_window, home, qtbot):
    home.write_text("a file is in the way")
    player = open_window()
    turns(player, 1)
    qtbot.waitUntil(lambda: "not being saved" in player.notice)
    assert player.record.cursor == 2


def test_a_damaged_autosave_is_named_kept_and_does_not_stop_the_start(open_window):
    player = open_window()
    turns(player, 1)
    path = player.window.games.path
    player.window.close()
    path.write_text('{"format": "sam')
    player = open_window()
    assert str(path) in player.notice
    turns(player, 1)
    player.window.autosave.flush()
    assert path.read_text() == '{"format": "sam'


def test_an_unexpected_exception_is_shown_and_logged_and_costs_no_game(player, home):
    turns(player, 1)
    report_error(player.window, ZeroDivisionError, ZeroDivisionError("oops"), None)
    assert "ZeroDivisionError" in player.notice and "oops" in (home / "errors.log").read_text()
    turns(player, 1)
    assert on_the_shelf(player) == [4]


def test_save_as_open_and_drop(player, tmp_path):
    turns(player, 1)
    saved = player.record
    player.command("save")
    player.choose_file(tmp_path / "ours")
    turns(player, 1)
    player.command("open")
    player.choose_file(tmp_path / "ours.samoloty")
    assert player.record.steps[:2] == load(tmp_path / "ours.samoloty").steps == saved.steps
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(SAMPLE)])
    drop = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    QApplication.sendEvent(player.window, QDragEnterEvent(QPointF(9, 9), *drop))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(9, 9), *drop))
    assert player.record == load(SAMPLE)
    player.open(SAMPLE)
    assert on_the_shelf(player) == [4, 133]


def test_a_bad_file_changes_nothing(player, tmp_path):
    turns(player, 1)
    (tmp_path / "notes.samoloty").write_text("hello")
    player.window.games.open_file(tmp_path / "notes.samoloty")
    assert player.notice.endswith("notes.samoloty: it is not a Samoloty file.")
    assert (player.record.cursor, on_the_shelf(player)) == (2, [2])


@pytest.mark.parametrize("typed", ["old.pdf", "old"])
@pytest.mark.parametrize("answer", ["Esc", "Return", "close", "Replace"])
def test_only_replace_replaces_and_adding_the_extension_also_asks(player, tmp_path, typed, answer):
    (tmp_path / "old.pdf").write_text("old")
    player.click("Export PDF")
    player.choose_file(tmp_path / typed)
    question = player.dialog
    assert isinstance(question, QMessageBox)
    if answer == "Replace":
        next(button for button in question.buttons() if button.text() == answer).click()
    else:
        question.close() if answer == "close" else player.keys(answer)
    assert player.dialog is None
    assert (tmp_path / "old.pdf").read_bytes().startswith(b"%PDF" if answer == "Replace" else b"old")


@pytest.mark.parametrize(
    ("number", "cause"), [(errno.EACCES, "permission is denied"), (errno.ENOENT, "does not exist")]
)
def test_a_missing_or_read_only_folder_gives_an_error(player, tmp_path, monkeypatch, number, cause):
    def refuse(*arguments):
        raise OSError(number, "refused")

    player.click("Export PDF")
    with monkeypatch.context() as patch:
        patch.setattr(type(tmp_path), "open", refuse)  # Permissions do not stop the root user that CI may run as.
        player.choose_file(tmp_path / "duel.pdf")
    assert cause in player.notice and not (tmp_path / "duel.pdf").exists()


def test_export_offers_formats_inks_and_the_printers_paper(player, tmp_path):
    player.command("export")
    player.dialog.mount.value = "Letter"
    player.dialog.inks.setCurrentIndex(1)
    player.click("Export…")
    player.choose_file(tmp_path / "duel")
    page = pixels(tmp_path / "duel.pdf")
    assert sizes_mm(tmp_path / "duel.pdf")[0] == (279, 216) and (page.max(axis=2) - page.min(axis=2)).max() <= 2
    player.command("export")
    player.dialog.suffix.value = ".svg"
    player.click("Export…")
    player.choose_file(tmp_path / "duel")
    assert b"<svg" in (tmp_path / "duel.svg").read_bytes()


def test_print_has_a_preview_and_prints_the_same_pages(player, tmp_path):
    player.open(SAMPLE)
    player.command("export")
    player.click("Print…")
    printer = player.dialog.printer()
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    player.dialog.paintRequested.emit(printer)
    assert sizes_mm(tmp_path / "printed.pdf")[0] == (297, 210) and "Ola wins" in texts(tmp_path / "printed.pdf")[0]


def test_the_shelf_renames_exports_deletes_and_restores(player, tmp_path):
    player.open(SAMPLE)
    player.click("Shelf")
    model = player.dialog.model
    assert model.data(model.index(0)).splitlines() == [
        "Ola vs Janek",
        "Airfight · 2 January 2027",
        "Ola wins: Janek runs out of fuel and glides down.",
    ]
    player.click("Rename…")
    player.dialog.findChild(QLineEdit).setText("The final")
    player.click("Rename")
    assert player.record.title == "The final"
    player.click("Delete")
    assert (on_the_shelf(player), player.record.cursor) == ([], 0)
    player.click("Deleted games")
    player.click("Restore")
    player.click("Deleted games")
    player.click("Export PDF…")
    player.choose_file(tmp_path / "final")
    assert "The final" in texts(tmp_path / "final.pdf")[0]


def test_a_shelf_of_1000_waits_only_for_what_shows_and_one_damaged_file_hides_nothing(player, home, monkeypatch):
    (home / "shelf").mkdir(exist_ok=True)
    (home / "shelf" / "0.samoloty").write_bytes(encode(duel().record))
    for number in range(1, 1000):
        shutil.copy(home / "shelf" / "0.samoloty", home / "shelf" / f"{number}.samoloty")
    (home / "shelf" / "zz.samoloty").write_text("{")
    read = []
    monkeypatch.setattr(games, "load", lambda path: read.append(path) or load(path))
    player.click("Shelf")
    player.dialog.grab()
    model = player.dialog.model
    assert player.dialog.message.text() == "1001 games on the shelf." and 0 < len(read) < 500
    assert [model.data(model.index(row))[:11] for row in (0, 1)] == ["Cannot open", "Ola vs Jan\n"]


def test_the_printer_turns_the_kits_upright_pages_instead_of_cutting_them(player, tmp_path):
    player.command("kit")
    player.click("Print…")
    printer = player.dialog.printer()
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setOutputFileName(str(tmp_path / "kit.pdf"))
    player.dialog.paintRequested.emit(printer)
    assert set(sizes_mm(tmp_path / "kit.pdf")) == {(297, 210)}
    assert "dagothar" in texts(tmp_path / "kit.pdf")[2]


def test_the_sample_duel_is_a_finished_original_duel_between_two_people(player):
    player.command("sample")
    assert (player.record.options, player.record.people) == (duel().record.options, [0, 1]) and "wins" in player.prompt
