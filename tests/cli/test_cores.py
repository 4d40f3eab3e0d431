"""Exporting many games on several cores."""

import multiprocessing
import os
import time

import pytest

from samoloty.cli import main
from samoloty.cli.cores import OtherCores
from samoloty.games import load
from samoloty.saves.format import encode
from tests.airfight.duels import SAMPLE
from tests.support.pdf import sizes_mm, texts


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(os, "process_cpu_count", lambda: 3)


@pytest.fixture
def games(tmp_path):
    """Twelve, each at another step."""
    (tmp_path / "out").mkdir()
    files, record = [tmp_path / f"{number}.samoloty" for number in range(12)], load(SAMPLE)
    for number, file in enumerate(files):
        file.write_bytes(encode(record.at(record.cursor - 5 * number)))
    return files


def export(*arguments):
    return main(["export", *map(str, arguments)])


def test_each_pdf_is_what_one_core_makes_of_that_game(games, tmp_path, capsys):
    choices = ["--language", "pl", "--page", "A4"]
    assert export(*games, "-o", tmp_path / "out", *choices) == 0
    assert capsys.readouterr().out.splitlines() == [f"{n}/12 {file}" for n, file in enumerate(games, 1)]
    for file in games:
        alone, shared = tmp_path / "alone.pdf", tmp_path / "out" / f"{file.stem}.pdf"
        export(file, "-o", alone, *choices)
        assert (texts(shared), sizes_mm(shared)) == (texts(alone), sizes_mm(alone))
    assert not multiprocessing.active_children()


def test_every_bad_file_is_named_and_nothing_is_written(games, tmp_path, capfd):
    games[0].write_text("{")
    games[9].unlink()
    assert export(*games, "-o", tmp_path / "out") == 1
    first, second = capfd.readouterr().err.splitlines()
    assert "0.samoloty" in first and "9.samoloty" in second and "no such file" in second
    assert not any((tmp_path / "out").iterdir()) and not multiprocessing.active_children()


def test_a_pdf_that_cannot_be_written_is_named_and_stops_the_work(games, tmp_path, capfd):
    (tmp_path / "out" / "1.pdf").mkdir()
    assert export(*games, "-o", tmp_path / "out") == 1
    (line,) = capfd.readouterr().err.splitlines()
    assert "1.pdf" in line
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["0.pdf", "1.pdf"]


def test_the_jobs_are_shared_and_their_results_come_in_order():
    def here(number):
        time.sleep(0.01)
        return "here", number

    with OtherCores(str, range(30), jobs_a_core=2) as others:
        results = list(others.results(here))
    assert all(result in (str(number), ("here", number)) for number, result in enumerate(results))
    assert len(results) == 30 and {type(result) for result in results} == {str, tuple}


@pytest.mark.parametrize("failing", [os._exit, chr], ids=["dies", "raises"])
def test_a_job_that_another_process_fails_at_is_done_here(failing):
    with OtherCores(failing, [-1] * 8, jobs_a_core=2) as others:
        assert list(others.results(lambda number: number)) == list(range(8))
