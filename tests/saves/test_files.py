import errno
import os
import pathlib
import subprocess
import sys
import time

import pytest

from samoloty.games import load
from samoloty.saves.files import sweep_drafts, write_beside, write_whole
from samoloty.saves.shelf import Shelf
from tests.airfight.duels import SAMPLE, circle_on, duel


@pytest.mark.parametrize(("owner", "step"), [(pathlib.Path, "open"), (os, "fsync"), (pathlib.Path, "replace")])
def test_if_any_step_of_saving_fails_the_old_file_stays_and_nothing_is_left_behind(tmp_path, monkeypatch, owner, step):
    def fail(*arguments, **keywords):
        raise OSError(errno.EIO, "failed")

    path = tmp_path / "game"
    path.write_bytes(b"old")
    with monkeypatch.context() as patch, pytest.raises(OSError, match="failed"):
        patch.setattr(owner, step, fail)
        write_whole(path, b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("game", b"old")]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_says_so_and_leaves_the_old_pdf(tmp_path):
    out = tmp_path / "duel.pdf"
    out.write_bytes(b"old")
    code = (
        "import resource, sys; from samoloty.cli import main; sys.dont_write_bytecode = True;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)); sys.exit(main())"
    )
    run = subprocess.run([sys.executable, "-c", code, "export", SAMPLE, "-o", out], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (1, f"Cannot write {out}: there is no room on the disk.\n")
    assert out.read_bytes() == b"old"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_whole(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")
@pytest.mark.parametrize(("kind", "number"), [("loop", errno.ELOOP), ("pipe", errno.EACCES), ("folder", errno.EISDIR)])
def test_only_an_ordinary_file_is_ever_replaced(tmp_path, kind, number):
    path = tmp_path / "out"
    {"loop": lambda: path.symlink_to(path), "pipe": lambda: os.mkfifo(path), "folder": path.mkdir}[kind]()
    with pytest.raises(OSError) as refusal:
        write_whole(path, b"new")
    assert refusal.value.strerror == os.strerror(number)
    assert (refusal.value.errno, path.is_file(), len(list(tmp_path.iterdir()))) == (number, False, 1)


def test_writing_beside_takes_the_first_name_that_holds_nothing_else(tmp_path):
    names = [write_beside(tmp_path / "a.x", data).name for data in (b"1", b"2", b"1", b"3", b"2", b"22")]
    assert names == ["a.x", "a-2.x", "a.x", "a-3.x", "a-2.x", "a-4.x"]
    assert [path.read_bytes() for path in sorted(tmp_path.iterdir())] == [b"2", b"3", b"22", b"1"]


def test_only_our_own_old_drafts_are_swept(tmp_path):
    ages = {".0123456789ab.part": 3600, ".ba9876543210.part": 5, "film.part": 3600, ".notes.part": 3600}
    for name, age in ages.items():
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - age,) * 2)
    sweep_drafts(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == set(ages) - {".0123456789ab.part"}


def test_a_draft_that_a_failed_write_could_not_remove_is_swept_later(tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.EIO, "failed")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="failed"):
        patch.setattr(os, "fsync", fail)
        patch.setattr(pathlib.Path, "unlink", fail)
        write_whole(tmp_path / "game", b"new")
    (draft,) = tmp_path.iterdir()
    os.utime(draft, (time.time() - 3600,) * 2)
    sweep_drafts(tmp_path)
    assert not draft.exists()


def test_a_draft_that_cannot_be_removed_does_not_stop_the_sweep(tmp_path):
    for digit in "01234567":
        draft = tmp_path / f".{digit * 12}.part"
        (draft.mkdir if digit in "0246" else draft.touch)()
        os.utime(draft, (time.time() - 3600,) * 2)
    sweep_drafts(tmp_path)
    assert sorted(path.name[1] for path in tmp_path.iterdir()) == list("0246")


def test_a_folder_that_cannot_be_read_is_left_unswept(tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.EIO, "failed")

    (draft := tmp_path / ".0123456789ab.part").touch()
    os.utime(draft, (time.time() - 3600,) * 2)
    with monkeypatch.context() as patch:
        patch.setattr(pathlib.Path, "glob", fail)
        sweep_drafts(tmp_path)
    assert draft.exists()


def test_a_file_is_saved_where_its_folder_cannot_be_opened_as_on_windows(tmp_path, monkeypatch):
    def refuse(*arguments):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        write_whole(tmp_path / "game", b"new")
    assert (tmp_path / "game").read_bytes() == b"new"


def test_deleting_and_restoring_overwrite_nothing(tmp_path):
    shelf, match = Shelf(tmp_path), duel()
    place = next(shelf.free_places(match.record))
    for _ in range(2):
        circle_on(match, 1)
        shelf.put(place, match.record)
        shelf.move(place)
    shelf.put(place, match.record.at(0))
    for path in shelf.paths(deleted=True):
        shelf.move(path)
    assert sorted(load(path).cursor for path in shelf.paths()) == [0, 2, 4]


def test_the_shelf_never_replaces_a_file_with_one_too_large_to_open(tmp_path, monkeypatch):
    shelf, match = Shelf(tmp_path), duel()
    shelf.put(place := tmp_path / "a.samoloty", match.record)
    monkeypatch.setattr("samoloty.saves.shelf.LARGEST_BYTES", place.stat().st_size)
    shelf.put(place, match.record)
    circle_on(match, 1)
    with pytest.raises(OSError):
        shelf.put(place, match.record)
    assert load(place).steps == ()
