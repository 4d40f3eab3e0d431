"""While the shelf cannot be written, nothing is lost and nothing is hidden."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from samoloty.games import load
from samoloty.saves import shelf
from samoloty.ui.preferences import Preferences
from tests.airfight.duels import duel
from tests.support.pdf import texts
from tests.window.shelving import answer, on_the_shelf, shelf_rows, turns


@contextmanager
def read_only_shelf(monkeypatch):
    """Permissions do not stop the root user that CI may run as."""

    def refuse(*arguments):
        raise OSError(errno.EROFS, "read-only")

    with monkeypatch.context() as patch:
        patch.setattr(shelf, "write_whole", refuse)
        yield


def test_unsaved_games_stay_on_the_shelf_marked_and_open_and_export_as_they_stand(player, monkeypatch, tmp_path):
    turns(player, 1)
    player.window.autosave.flush()
    with read_only_shelf(monkeypatch):
        turns(player, 2)
        player.keys("Ctrl+N", "Return")
        assert [row[-1][:9] for row in shelf_rows(player)] == ["NOT SAVED"] * 2
        player.keys("Down")
        player.click("Export PDF…")
        player.choose_file(tmp_path / "played")
        assert "Player 2, turn 2" in texts(tmp_path / "played.pdf")[0]
        player.command("shelf")
        player.keys("Down", "Return")
        assert player.record.cursor == 6 and "(not saved)" in player.window.windowTitle()
    assert not any("NOT SAVED" in row[-1] for row in shelf_rows(player))


def test_every_quit_asks_and_rescues_every_game(player, monkeypatch, tmp_path):
    (rescued := tmp_path / "rescued").mkdir()
    with read_only_shelf(monkeypatch):
        turns(player, 2)
        player.keys("Ctrl+N", "Return")
        for _ in range(3):
            assert not player.window.close() and not player.window.close()
            assert player.dialog.text() == "2 games could not be saved, and would be lost."
            player.keys("Esc")
            assert player.dialog is None
        player.window.close()
        answer(player, "Save elsewhere…")
        player.choose_file(rescued)
        assert player.window.isHidden()
    assert sorted(load(path).cursor for path in rescued.iterdir()) == [0, 4]


def test_a_rescue_that_is_cancelled_or_fails_does_not_quit_and_giving_up_does(player, monkeypatch, tmp_path):
    with read_only_shelf(monkeypatch):
        turns(player, 1)
        (tmp_path / "folder.samoloty").mkdir()
        for reply in (lambda: player.dialog.reject(), lambda: player.choose_file(tmp_path / "folder")):
            player.window.close()
            answer(player, "Save elsewhere…")
            reply()
            while player.dialog:
                player.dialog.reject()
            assert player.window.isVisible()
        player.window.close()
        answer(player, "Quit without saving")
        assert player.window.isHidden()


def test_a_game_saved_elsewhere_asks_again_only_once_it_has_moved_on(player, monkeypatch, tmp_path, qtbot):
    with read_only_shelf(monkeypatch):
        turns(player, 1)
        qtbot.waitUntil(lambda: "not being saved" in player.notice)
        player.click("Save elsewhere…")
        player.choose_file(tmp_path / "ours")
        assert load(tmp_path / "ours.samoloty") == player.record and not player.window.rescue.at_risk()
        turns(player, 1)
        assert not player.window.close()


def test_a_held_quit_key_acts_once(player, monkeypatch):
    with read_only_shelf(monkeypatch):
        turns(player, 1)
        player.hold("Ctrl+Q", 20)
        assert player.window.isVisible() and player.dialog.windowModality() != Qt.WindowModality.NonModal


def test_a_home_that_vanishes_is_reported_and_not_made_anew(player, home, tmp_path, qtbot):
    turns(player, 1)
    player.window.autosave.flush()
    home.rename(tmp_path / "pulled")
    turns(player, 1)
    player.command("animations")
    player.window.play(duel().record)
    qtbot.waitUntil(lambda: "its folder does not exist" in player.notice)
    assert not home.exists()
    (tmp_path / "pulled").rename(home)
    assert on_the_shelf(player) == [0, 4]


@pytest.mark.parametrize("saved_once", [False, True])
def test_a_deleted_game_stays_deleted_whatever_of_it_was_unsaved(player, monkeypatch, saved_once):
    if saved_once:
        turns(player, 1)
        player.window.autosave.flush()
    with read_only_shelf(monkeypatch):
        turns(player, 1)
        deleted = player.record
        player.window.teach("airfight", 0)
        player.command("shelf")
        player.click("Delete")
        player.click("Close")
        assert not player.window.rescue.at_risk()
    player.click("Leave the lessons")
    turns(player, 3)
    assert on_the_shelf(player) == [6]
    assert [load(path) for path in player.window.autosave.paths(deleted=True)] == [deleted]


def test_the_start_sweeps_stale_drafts(home, open_window):
    (home / "shelf").mkdir(parents=True)
    (draft := home / "shelf" / ".0123456789ab.part").touch()
    os.utime(draft, (time.time() - 3600,) * 2)
    open_window().window.autosave.flush()
    assert not draft.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("disk", ["slow", "broken"])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_request_to_end_finishes_the_pending_save(home, tmp_path, name, disk):
    command = [sys.executable, "-m", "tests.window.ended_window", disk]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"TMPDIR": str(tmp_path)}) as child:
        try:
            assert child.stdout.readline() == b"moved\n"
            child.send_signal(getattr(signal, name))
            assert child.wait(30) == 128 + getattr(signal, name)
        finally:
            child.kill()
    files = list(tmp_path.rglob("*.samoloty"))
    assert [load(file).cursor for file in files] == [1]
    assert files[0].is_relative_to(home) == (disk == "slow")


@pytest.mark.parametrize(
    "line",
    [
        rb"language=@Variant(\0\0\0\x7f\0\0\0\x18PySide::PyObjectWrapper\0\0\0\0\x3zzz)",
        rb"geometry=@Variant(\0\0\0\t\x7f\xff\xff\xf0)",
        rb'language=a, "@Variant(\0\0\0\t\x7f\xff\xff\xf0)"',
        rb"language=@ByteArray(\xff\xfe)",
        b"language=a,b\nclassroom=@Point(1 2)\nanimations=\ngeometry=wide",
        b"\xff\xfe\0\0[[[=",
    ],
)
def test_a_damaged_setting_costs_only_itself(home, open_window, line):
    home.mkdir()
    (home / "settings.ini").write_bytes(b"[General]\ntheme=dark\n" + line + b"\n")
    assert open_window().window.preferences == Preferences(theme="dark")


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
@pytest.mark.parametrize("looped", ["", "shelf", "settings.ini", "shelf/last.txt", "shelf/a.samoloty"])
def test_a_loop_of_links_anywhere_in_the_home_still_lets_people_play(home, open_window, looped):
    (home / "shelf").mkdir(parents=True)
    shutil.rmtree(home / looped, ignore_errors=True)
    Path(home / looped).symlink_to(home / looped)
    player = open_window()
    turns(player, 1)
    player.command("animations")
    assert any(row[0] == "Player 1 vs Player 2" for row in shelf_rows(player))
    QApplication.processEvents()
