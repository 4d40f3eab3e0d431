import json
import os
import shutil
import subprocess
import sys

import pytest

from samoloty.cli import main
from samoloty.cli.starting import missing_library
from samoloty.games import load
from samoloty.saves.format import encode
from tests.airfight.duels import SAMPLE, circle_on, dogfight, hit
from tests.support.pdf import sizes_mm, texts


def samoloty(*arguments, **environment):
    """In a process of its own, with no display."""
    bare = {key: value for key, value in os.environ.items() if not key.endswith(("DISPLAY", "QT_QPA_PLATFORM"))}
    command = [sys.executable, "-m", "samoloty", *map(str, arguments)]
    return subprocess.run(command, env=bare | environment, capture_output=True, encoding="utf-8", timeout=120)


def call(*arguments):
    return main([str(argument) for argument in arguments])


@pytest.mark.parametrize(("name", "start"), [("a.pdf", b"%PDF"), ("a.SVG", b"<?xml"), ("a.png", b"\x89PNG")])
def test_export_goes_by_the_extension_and_needs_no_display(tmp_path, name, start):
    run = samoloty("export", SAMPLE, "-o", tmp_path / name)
    assert (run.returncode, run.stderr) == (0, "")
    assert (tmp_path / name).read_bytes().startswith(start)


def test_several_duels_go_into_one_pdf_or_into_a_folder(tmp_path):
    files = [shutil.copy(SAMPLE, tmp_path / name) for name in ("one.samoloty", "two.b.samoloty", "3.samoloty")]
    (tmp_path / "out").mkdir()
    assert call("export", *files, "-o", tmp_path / "out") == call("export", *files, "-o", tmp_path / "all.pdf") == 0
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["3.pdf", "one.pdf", "two.b.pdf"]
    assert texts(tmp_path / "all.pdf") == 3 * texts(tmp_path / "out" / "two.b.pdf")


def test_export_and_kit_take_page_ink_and_language(tmp_path):
    call("export", SAMPLE, "-o", tmp_path / "a.pdf", "--page", "A4", "--black-and-white", "--language", "pl")
    assert sizes_mm(tmp_path / "a.pdf")[0] == (297, 210)
    assert "Zwycięstwo: Ola" in texts(tmp_path / "a.pdf")[0]
    call("kit", "-o", tmp_path / "kit.pdf", "--paper", "A3", "--language", "pl")
    assert any("Szablony do wycięcia" in page for page in texts(tmp_path / "kit.pdf"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("export nothing.samoloty -o a.pdf", "nothing.samoloty: there is no such file"),
        ("export a.samoloty . -o a.pdf", "it is a folder"),
        ("export a.samoloty -o missing/a.pdf", "its folder does not exist"),
        ("export a.samoloty -o a.doc", "neither an existing folder nor"),
        ("export a.samoloty a.samoloty -o a.png", "one game only"),
        ("export a.samoloty sub/A.samoloty -o sub", "both become a.pdf"),
        ("kit -o kit.png", "does not end in .pdf"),
        ("kit -o kit.pdf --preset hard", "choose from original, dogfight, quick, tournament"),
        ("kit -o kit.pdf --game irim --preset quick", "choose from standard, wide"),
        ("log sub", "it is a folder"),
        ("simulate --preset hard", "choose from original, dogfight, quick, tournament"),
        ("simulate --games 1 --save a.samoloty", "Cannot write into a.samoloty"),
    ],
)
def test_an_error_is_one_line_on_stderr_and_writes_nothing(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sub").mkdir()
    shutil.copy(SAMPLE, "a.samoloty")
    shutil.copy(SAMPLE, "sub/A.samoloty")
    assert call(*arguments.split()) == 1
    out, error = capsys.readouterr()
    assert cause in error and error.count("\n") == 1 and not out
    assert len(list(tmp_path.rglob("*"))) == 3


@pytest.mark.parametrize(
    "arguments", ["export", "kit -o a.pdf --paper B5", "simulate --pilots ace", "simulate --games 0"]
)
def test_wrong_arguments_are_one_line_too(capsys, arguments):
    with pytest.raises(SystemExit, match="2"):
        call(*arguments.split())
    assert capsys.readouterr().err.count("\n") == 1


def test_the_log_reads_in_either_language_whatever_the_terminal():
    assert "Ola flies 6 squares" in samoloty("log", SAMPLE).stdout
    asking = [] if sys.platform == "linux" else ["--language", "pl"]  # Elsewhere no variable sets the system's.
    polish = samoloty("log", SAMPLE, *asking, LANGUAGE="pl", PYTHONIOENCODING="ascii").stdout
    assert "Ola: samolot przelatuje 6 kratek" in polish and "Zwycięstwo: Ola" in polish


def test_the_json_log_has_each_turn_with_the_zone_damaged_and_the_hp_after_wear(tmp_path, capsys):
    match = hit(dogfight(), "engine")
    circle_on(match, 2)
    (tmp_path / "a").write_bytes(encode(match.record))
    call("log", tmp_path / "a", "--json")
    log = json.loads(capsys.readouterr().out)
    first, second = log["turns"]
    assert (log["winner"], first["seat"], second["seat"], second["flight"][0]) == (None, 0, 1, [24, 14.3])
    assert [(shot["gun"], shot["zone"]) for shot in first["shots"]] == [("left_gun", "oil")]
    assert [(hp["fuel"], hp["oil"], hp["speed"]) for hp in second["after"]] == [(17, 12, 6), (17, 10, 6)]
    call("log", SAMPLE, "--json")
    assert json.loads(capsys.readouterr().out)["winner"] == 0


def test_simulate_repeats_from_its_seed_and_saves_each_duel(tmp_path):
    arguments = ("simulate", "--pilots", "veteran,rookie", "--games", 4, "--seed", 7, "--preset", "quick")
    report = json.loads(samoloty(*arguments, "--json", "--save", tmp_path / "duels").stdout)
    records = [load(path) for path in sorted((tmp_path / "duels").iterdir())]
    winners = [record.seats[seat].pilot for record in records if (seat := record.state.ending.winner) is not None]
    assert report["wins"] == [winners.count("veteran"), winners.count("rookie")]
    assert report["draws"] == 4 - len(winners)
    table = samoloty(*arguments).stdout
    assert f"veteran {report['wins'][0]:6} wins" in table
    assert f"The first to hit the fuel won {report['first_fuel_hit_share']:.1%}" in table
    assert f"The loser fired {report['loser_shot_share']:.1%}" in table
    assert f"a plane gliding: {report['mean_gliding_turns']:.1f}" in table
    assert f"The commonest cause ended {max(report['causes'].values()) / 4:.1%}" in table


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize("environment", [{}, {"DISPLAY": ":54321"}, {"QT_QPA_PLATFORM": "nonsense"}])
def test_with_no_display_one_sentence_names_the_cause_and_the_cure(environment):
    run = samoloty(**environment)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "start it from a desktop" in run.stderr or "sudo apt install" in run.stderr


@pytest.mark.parametrize(
    ("library", "package"),
    [("libEGL.so.1", "libegl1"), ("libxcb-icccm.so.4", "libxcb-icccm4"), ("libglib-2.0.so.0", "libglib2.0-0")],
)
def test_a_missing_library_is_named_with_its_package(library, package):
    sentence = missing_library(ImportError(f"{library}: cannot open shared object file: No such file or directory"))
    assert library in sentence and f"apt install {package})" in sentence


@pytest.mark.skipif(sys.platform != "linux", reason="it is for Linux desktops")
def test_desktop_adds_an_entry_that_starts_this_installation_and_the_file_type(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert call("desktop") == 0
    assert f'Exec="{sys.executable}" -m samoloty %f' in (tmp_path / "applications" / "samoloty.desktop").read_text()
    assert "*.samoloty" in (tmp_path / "mime" / "packages" / "samoloty.xml").read_text()
