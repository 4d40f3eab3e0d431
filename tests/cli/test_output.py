"""Output that cannot be written, and files that must not be replaced."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from samoloty.cli import main
from samoloty.core.record import Seat
from samoloty.games import load
from samoloty.saves.format import encode
from tests.airfight.duels import SAMPLE
from tests.support.pdf import texts

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLE, "A")


def shell(line):
    line = line.replace("samoloty", f"{shlex.quote(sys.executable)} -B -m samoloty")
    return subprocess.run(["bash", "-o", "pipefail", "-c", line], capture_output=True, text=True)


@needs_linux
@pytest.mark.parametrize(
    "line",
    [
        "ulimit -f 1; samoloty log A > log.txt",
        "ulimit -f 1; samoloty log A --json > log.txt",
        "ulimit -f 1; PYTHONUNBUFFERED=1 samoloty log A --json > log.txt",
        "samoloty log A > /dev/full",
        "samoloty --help > /dev/full",
        "samoloty simulate --games 1 --pilots rookie,rookie > /dev/full",
        "samoloty export A A -o x.pdf > /dev/full",
    ],
)
def test_output_that_is_cut_short_is_one_line_of_error(line):
    run = shell(line)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1) and run.stderr.startswith("Cannot write the output")


@needs_linux
@pytest.mark.parametrize(("ending", "code"), [("| head -1", 0), ("| true", 0), (">&-", 0), ("> /dev/full", 1)])
def test_an_export_does_not_depend_on_anyone_reading_its_progress(tmp_path, ending, code):
    assert shell(f"samoloty export A A A A -o x.pdf {ending}").returncode == code
    assert sum("Ola vs Janek Airfight" in page for page in texts(tmp_path / "x.pdf")) == 4


@needs_linux
@pytest.mark.parametrize(
    ("prepare", "arguments"),
    [("cp A a.pdf", "a.pdf -o a.pdf"), ("ln -s A a.svg", "A -o a.svg"), ("cp A A.pdf", "A.pdf -o .")],
)
def test_export_never_replaces_what_it_reads(tmp_path, capsys, prepare, arguments):
    shell(prepare)
    assert main(["export", *arguments.split()]) == 1
    assert "is one of the games to export" in capsys.readouterr().err
    assert {path.read_bytes() for path in tmp_path.iterdir()} == {SAMPLE.read_bytes()}


@needs_linux
@pytest.mark.parametrize("arguments", ["export A -o loop.pdf", "export loop.pdf -o x.pdf", "kit -o loop.pdf"])
def test_a_loop_of_links_is_named(capsys, arguments):
    shell("ln -s loop.pdf loop.pdf")
    assert main(arguments.split()) == 1
    assert capsys.readouterr().err.endswith("loop.pdf: its links lead round in a circle.\n")


def test_simulate_keeps_another_runs_games(tmp_path, capsys):
    for preset in ("quick", "quick", "original"):
        assert main(["simulate", "--games", "2", "--pilots", "rookie,rookie", "--preset", preset, "--save", "d"]) == 0
        assert ("numbered, as in airfight-1-1-2.samoloty" in capsys.readouterr().out) == (preset == "original")
    saved = {path.stem: load(path).options.multiplier for path in (tmp_path / "d").iterdir()}
    assert saved == {"airfight-1-1": 2, "airfight-1-2": 2, "airfight-1-1-2": 1, "airfight-1-2-2": 1}


def test_the_json_log_gives_names_as_they_were_typed(tmp_path, capsys):
    (tmp_path / "B").write_bytes(encode(replace(load(SAMPLE), seats=(Seat("דנה"), Seat()))))
    main(["log", "B", "--json"])
    assert json.loads(capsys.readouterr().out)["players"] == ["דנה", "Player 2"]
