import errno
import os
import pathlib
import subprocess
import sys

import pytest

from samoloty.saves.files import write_whole
from samoloty.saves.format import load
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


def test_a_record_finds_its_own_place_on_the_shelf_but_never_that_of_a_match_played_further(tmp_path):
    shelf, match = Shelf(tmp_path), duel()
    early = match.record
    place = shelf.place_for(early, set())
    shelf.put(place, early)
    assert shelf.place_for(early, set()) == place
    circle_on(match, 2)
    shelf.put(place, match.record)
    assert shelf.place_for(early, set()) != place


def test_deleting_and_restoring_overwrite_nothing(tmp_path):
    shelf, match = Shelf(tmp_path), duel()
    place = shelf.place_for(match.record, set())
    for _ in range(2):
        circle_on(match, 1)
        shelf.put(place, match.record)
        shelf.delete(place)
    for path in shelf.paths(deleted=True):
        shelf.restore(path)
    assert sorted(load(path).cursor for path in shelf.paths()) == [2, 4]
