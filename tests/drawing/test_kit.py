import math

import numpy as np
import pytest

from samoloty.airfight.drawing.worksheet import worksheet
from samoloty.airfight.rules.flight import turning_radius
from samoloty.cli import main
from samoloty.core.kit import MOST_PAIRS, Pack
from samoloty.drawing.exports import pdf
from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR
from samoloty.games import kit, turn_based
from samoloty.words.language import use_language
from tests.airfight.duels import dogfight
from tests.drawing.test_export import assert_nothing_overlaps
from tests.support.pdf import pixels, sizes_mm, texts


def copied(pack, page=0, game="airfight", inks=BLACK_AND_WHITE):
    """Where a copier leaves toner, at 10 pixels to a millimetre."""
    return pixels(pdf(kit(pack, game), "kit", inks), page, per_square=50).mean(axis=2) < 0.7 * 255


def lines_mm(row):
    """The middle of each run of toner."""
    edges = np.flatnonzero(np.diff(np.r_[0, row, 0]))
    return (edges[::2] + edges[1::2]) / 20


def counts(pages, *marks):
    return [sum(page.count(mark) for page in pages) for mark in marks]


@pytest.mark.parametrize("pairs", [1, 3, 13, MOST_PAIRS])
def test_each_pair_gets_its_pages_and_the_teacher_gets_two(tmp_path, pairs):
    assert main(["kit", "-o", str(tmp_path / "kit.pdf"), "--pairs", str(pairs), "--language", "en"]) == 0
    pages = texts(tmp_path / "kit.pdf")
    assert len(pages) == 2 * pairs + math.ceil(pairs / 3) + 2
    assert counts(pages, "10 tosses", "Airfight: the rules", "firing sector", "1 square = 5 mm") == [pairs] * 4
    assert "A 45-minute lesson" in pages[-2] and pages[-1].count("Pair ") == pairs


@pytest.mark.parametrize("wrong", ["--pairs 0", "--pairs 21", "--pairs two", "--game arcade"])
def test_a_wrong_choice_is_one_line_that_names_the_right_ones(tmp_path, capsys, wrong):
    with pytest.raises(SystemExit, match="2"):
        main(["kit", "-o", str(tmp_path / "kit.pdf"), *wrong.split()])
    error = capsys.readouterr().err
    assert error.count("\n") == 1 and ("from 1 to 20" in error or "airfight" in error)
    assert not (tmp_path / "kit.pdf").exists()


@pytest.mark.parametrize("size", ["A5", "A4", "A3"])
@pytest.mark.parametrize("game", ["airfight", "irim"])
def test_every_preset_has_a_name_and_keeps_to_the_paper(game, size):
    assert list(turn_based(game).preset_names()) == list(turn_based(game).PRESETS)
    for preset in turn_based(game).PRESETS:
        data = pdf(kit(Pack(size, preset, 2), game), "kit")
        assert len({tuple(sorted(page)) for page in sizes_mm(data)}) == 1
        assert counts(texts(data), ": the rules") == [2]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_fullest_card_has_no_overlaps(language):
    use_language(language)
    assert_nothing_overlaps(pdf(kit(Pack("A4", "dogfight", 1), "airfight"), "kit"))


@pytest.mark.parametrize("inks", [COLOUR, BLACK_AND_WHITE], ids=["colour", "black"])
@pytest.mark.parametrize("game", ["airfight", "irim"])
def test_the_grid_survives_a_copier_with_squares_of_5_mm(game, inks):
    lines = lines_mm(copied(Pack(pairs=1), game=game, inks=inks)[755, 1000:1800])
    assert len(lines) == 16 and np.diff(lines) == pytest.approx(5, abs=0.15)


def test_the_grid_of_a_prepared_positions_worksheet_survives_a_copier():
    toner = pixels(pdf(worksheet(dogfight().record), ""), per_square=50).mean(axis=2) < 0.7 * 255
    assert np.diff(lines_mm(toner[1325, 1000:1800])) == pytest.approx([5] * 15, abs=0.15)


@pytest.mark.parametrize(("preset", "rows"), [("original", [4, 2, 0]), ("dogfight", [4, 4, 3])])
def test_the_big_doll_has_a_5_mm_circle_for_every_three_fuel(preset, rows):
    sheet = copied(Pack(preset=preset, pairs=1))
    for row, circles in enumerate(rows):
        rims = lines_mm(sheet[round(735 + 57.5 * row), 2200 : 2390 if row == 2 else 2445])[: 2 * circles or None]
        assert rims[1::2] - rims[::2] == pytest.approx([5] * circles, abs=0.15)


@pytest.mark.parametrize("steering", range(1, 7))
def test_a_template_has_the_tightest_turn_and_a_handle(steering):
    page, radius = copied(Pack(pairs=1), 2), 5 * turning_radius(steering)
    x, y = 16.25 + 30.5 * (steering - 1), 60
    for flown in range(1, 30):
        across, up = radius * (1 - math.cos(flown / radius)), radius * math.sin(flown / radius)
        column, row = round(10 * (x + across)), round(10 * (y - up))
        assert page[row - 1 : row + 2, column - 1 : column + 2].any()
    left, right = lines_mm(page[10 * y + 170, round(10 * x) : round(10 * x) + 270])
    assert right - left > 20


def test_the_ruler_is_true_and_the_sector_is_an_empty_right_angle():
    page = copied(Pack(pairs=1), 2)
    assert np.diff(lines_mm(page[877, 180:1420])) == pytest.approx([5] * 24, abs=0.15)
    left, right = lines_mm(page[910 - 75, 1650:1880])
    assert right - left == pytest.approx(2 * 7.5, abs=0.3)


@pytest.mark.parametrize(
    ("preset", "own"),
    [
        ("original", ["Your game: Original", "18 fuel. A hit takes 1 HP."]),
        ("quick", ["A hit takes 2 HP.", "Dry engine"]),
        ("dogfight", ["33 fuel", "Sturdy propeller", "Either order"]),
        ("tournament", ["Full speed", "Disputes for each player: 1.", "taken back"]),
    ],
)
def test_the_card_is_enough_to_play_from(preset, own):
    card = texts(pdf(kit(Pack(preset=preset, pairs=1), "airfight"), "kit"))[1]
    always = ["0.6 wide", "at least 1 square", "Player 1 starts", "neither fires nor is hit", "The templates"]
    assert [rule for rule in always + own if rule not in card] == []
    assert ("Dry engine" in card) == (preset in ("quick", "dogfight"))


@pytest.mark.parametrize("inks", [COLOUR, BLACK_AND_WHITE], ids=["colour", "black"])
@pytest.mark.parametrize("game", ["airfight", "irim"])
def test_the_grid_behind_the_cards_figures_survives_a_copier(game, inks):
    """Some row of the third figure crosses its 13 upright lines and nothing else."""
    rows = map(lines_mm, copied(Pack(pairs=1), 1, game, inks)[1050:1450, 130:1010])
    assert any(len(lines) == 13 and np.ptp(np.diff(lines)) < 0.25 for lines in rows)


def test_a_copy_of_the_templates_keeps_the_check_bar_solid_at_both_ends():
    bar = np.flatnonzero(copied(Pack("A5"), 2)[round(50 * 39.6), : 50 * 12 + 15])
    assert np.ptp(bar) / 10 == pytest.approx(50, abs=0.25)
    assert np.ptp(bar[:90]) == np.ptp(bar[-90:]) == 89
