from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from samoloty import games
from samoloty.cli import main
from samoloty.core.paper import Paper
from samoloty.core.worksheets import LONGEST_QUESTION, OwnTask, Plan
from samoloty.drawing.exports import pdf
from tests.support.pdf import pixels, sizes_mm, texts

SAVES = Path(__file__).parents[1] / "saves"


def made(out, *arguments):
    assert main(["worksheets", "-o", str(out), *map(str, arguments)]) == 0
    return out


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_group_is_one_leaf_and_the_keys_come_last(tmp_path, language):
    out = made(tmp_path / "a.pdf", "--groups", 3, "--seed", 4711, "--title", "7b <b>{x}</b>", "--language", language)
    pages = texts(out)
    assert sizes_mm(out) == [(210, 297)] * 9
    assert [page[-5:] for page in pages[:6]] == [f"{group} {side}/2" for group in "ABC" for side in (1, 2)]
    assert ["4711" in page for page in pages] == [False] * 6 + [True] * 3
    assert all("7b <b>{x}</b>" in page for page in pages)


def test_the_seed_on_the_key_makes_the_same_pages_again(tmp_path):
    first = made(tmp_path / "a.pdf", "--topics", "angle,length", "--black-and-white")
    seed = int(texts(first)[-1].split()[-1])
    again = made(tmp_path / "b.pdf", "--topics", "length angle", "--black-and-white", "--seed", seed)
    other = made(tmp_path / "c.pdf", "--topics", "length,angle", "--black-and-white", "--seed", seed % 9 + 1000)
    assert texts(first) == texts(again) and "2. At what angle" in texts(first)[0]
    assert np.array_equal(pixels(first), pixels(again)) and not np.array_equal(pixels(first), pixels(other))
    assert np.ptp(pixels(first), axis=2).max() == 0


@pytest.mark.parametrize("file", ["v2-position", "v2-airfight", "v2-irim"])
def test_a_position_is_every_groups_last_task(tmp_path, file):
    position = SAVES / f"{file}.samoloty"
    pages = texts(made(tmp_path / "a.pdf", "--topics", "fall", "--position", position, "--question", "Who {wins}?"))
    assert ["2. Who {wins}?" in page for page in pages] == [False, True, False, True, False, False]


@pytest.mark.parametrize("landscape", [True, False])
@pytest.mark.parametrize(("size", "square"), [("A5", "5"), ("A4", "3"), ("A3", "2.5")])
def test_any_sheet_fits_at_a_stated_scale_under_the_longest_question(size, square, landscape):
    record = games.load(SAVES / "v2-position.samoloty")
    record = replace(record, options=replace(record.options, paper=Paper(size, landscape)))
    (page,) = texts(pdf(games.worksheets(Plan(1, 1, (), own=OwnTask(record, "W" * LONGEST_QUESTION))), ""))
    assert f"1 square = {square} mm" in page and page.count("W") >= LONGEST_QUESTION


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--groups", "0"], 2, "from 1 to 26"),
        (["--groups", "27"], 2, "from 1 to 26"),
        (["--seed", "9" * 5000], 2, "from 1 to 999999"),
        (["--topics", "length,luck"], 2, "length, legal, fall, hit, angle, zone"),
        (["--topics", ","], 2, "name some of"),
        (["--title", "x" * 61], 2, "60 characters"),
        (["--question", "Why?"], 2, "go together"),
        (["--position", "none.samoloty", "--question", "Why?"], 1, "no such file"),
        (["--position", str(SAVES / "v2-arcade.samoloty"), "--question", "Why?"], 1, "real-time"),
        (["-o", "a.png"], 1, "does not end in .pdf"),
        (["-o", "nowhere/a.pdf"], 1, "folder does not exist"),
    ],
)
def test_bad_input_gets_one_line_and_no_file(tmp_path, monkeypatch, capsys, arguments, status, said):
    monkeypatch.chdir(tmp_path)
    try:
        ended = main(["worksheets", "-o", "a.pdf", "--language", "en", *arguments])
    except SystemExit as stop:
        ended = stop.code
    (line,) = capsys.readouterr().err.splitlines()
    assert (ended, said in line, list(tmp_path.glob("a.*"))) == (status, True, [])
