"""What Windows does otherwise with files and commands."""

import errno
import pathlib
import shutil
import sys
import threading
from contextlib import nullcontext

import pytest

from samoloty.cli.wildcards import expanded
from samoloty.games import load
from samoloty.saves import files
from samoloty.saves.shelf import Shelf
from tests.airfight.duels import SAMPLE
from tests.cli.test_commands import samoloty
from tests.support.pdf import texts

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows behaves so")


def test_wildcards_expand_in_order_and_brackets_are_only_brackets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("[5a] 2.samoloty", "[5a] 1.samoloty", "a 3.samoloty"):
        (tmp_path / name).touch()
    assert expanded(["[5a]*", "? 3.*", "-o", "*.pdf"]) == [
        *("[5a] 1.samoloty", "[5a] 2.samoloty", "a 3.samoloty"),
        *("-o", "*.pdf"),
    ]


@on_windows
def test_export_takes_a_wildcard_and_says_when_it_matches_nothing(tmp_path):
    for name in "ab":
        shutil.copy(SAMPLE, tmp_path / f"{name}.samoloty")
    assert samoloty("export", tmp_path / "*.samoloty", "-o", tmp_path).returncode == 0
    assert sorted(path.name for path in tmp_path.glob("*.pdf")) == ["a.pdf", "b.pdf"]
    assert "no such file" in samoloty("export", tmp_path / "c*.samoloty", "-o", tmp_path).stderr


@on_windows
def test_a_command_takes_letters_that_our_font_lacks_from_the_system_s(tmp_path):
    (game := tmp_path / "a.samoloty").write_text(SAMPLE.read_text("utf-8").replace('"Ola"', '"Ω李"'), "utf-8")
    assert samoloty("export", game, "-o", tmp_path / "a.pdf").returncode == 0
    assert "Ω李wins" in texts(tmp_path / "a.pdf")[0].replace(" ", "").replace("\u2126", "Ω")


@pytest.mark.parametrize("act", ["write", "delete"])
def test_a_file_that_is_open_for_a_moment_is_saved_or_moved_all_the_same(tmp_path, act):
    (path := tmp_path / "a.samoloty").write_bytes(b"old")
    with path.open("rb") as reader:
        threading.Timer(0.15, reader.close).start()
        if act == "write":
            files.write_whole(path, b"new")
        else:
            path = Shelf(tmp_path).move(path)
    assert path.read_bytes() == (b"new" if act == "write" else b"old")


@pytest.mark.parametrize(("refusals", "kept"), [(2, b"new"), (3, b"old")])
def test_a_refusal_is_waited_out_but_not_for_ever(tmp_path, monkeypatch, refusals, kept):
    replace, tries = pathlib.Path.replace, []

    def busy(draft, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    (path := tmp_path / "game").write_bytes(b"old")
    monkeypatch.setattr(files, "_WAITS", (0, 0))
    monkeypatch.setattr(pathlib.Path, "replace", busy)
    with pytest.raises(PermissionError) if kept == b"old" else nullcontext():
        files.write_whole(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [kept]


@on_windows
def test_a_game_that_another_program_has_locked_for_a_moment_opens(tmp_path):
    import _winapi

    path = shutil.copy(SAMPLE, tmp_path)
    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    threading.Timer(0.15, _winapi.CloseHandle, [handle]).start()
    assert load(pathlib.Path(path)).steps
