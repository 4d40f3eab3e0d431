import itertools
import re
from contextlib import closing
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage

from samoloty.airfight.drawing.doll import circles
from samoloty.airfight.drawing.worksheet import worksheet
from samoloty.airfight.rules import shots_and_hits
from samoloty.airfight.rules.doll import OUTLINES, Zone
from samoloty.airfight.rules.flight import turning_radius
from samoloty.core.kit import Pack
from samoloty.core.paper import Paper
from samoloty.core.record import Seat
from samoloty.drawing.exports import pdf, png, svg
from samoloty.drawing.inks import BLACK_AND_WHITE
from samoloty.drawing.pages import Page
from samoloty.drawing.report import report, sheet_page
from samoloty.games import kit, load, log_of, sheet_of
from samoloty.words.language import use_language
from tests.airfight.duels import SAMPLE, circle_on, dogfight, duel, hit
from tests.support.pdf import pixels, sizes_mm, texts

LONG_NAMES = (Seat("Łucja Żółć i Michał Привет <b>&"), Seat("W" * 40))


def exported(record, mount=None, **more):
    return pdf(report(sheet_of(record), mount), "title", **more)


def text_boxes(data):
    """For each page, the box of every run of text."""
    with closing(pypdfium2.PdfDocument(data)) as document:
        runs = [page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]) for page in document]
        return [
            ([run.get_bounds() for run in found], page.get_size()) for found, page in zip(runs, document, strict=True)
        ]


def assert_nothing_overlaps(data):
    """By more than kerning does, as in "P."."""
    for boxes, (width, height) in text_boxes(data):
        assert all(left > 0 and bottom > 0 and right < width and top < height for left, bottom, right, top in boxes)
        for a, b in itertools.combinations(boxes, 2):
            assert min(a[2], b[2]) - max(a[0], b[0]) < 1.5 or min(a[3], b[3]) - max(a[1], b[1]) < 0.6


def test_the_sheet_comes_first_with_names_date_and_result_then_the_dolls_and_the_whole_log():
    record = load(SAMPLE)
    data = exported(record)
    first, *rest = texts(data)
    assert all(part in first for part in ("Ola vs Janek", "2 January 2027", "Ola wins: Janek runs out of fuel"))
    story, (dolls, *_) = [page for page in rest if "the fight" in page], [page for page in rest if "steering" in page]
    assert rest[: len(story)] == story and "Turn 1 Janek: misses 2 times." in story[0] and "Ola wins" in story[-1]
    assert all("Hits: {1} of {0} shots".format(*shots_and_hits(record, seat)) in dolls for seat in (0, 1))
    assert all(line.text in " ".join(rest) for line in log_of(record).whole())
    assert b"/Subtype /Image" not in data and b"/FontFile2" in data


@pytest.mark.parametrize("locale", ["en_US", "pl_PL"])
@pytest.mark.parametrize(
    ("paper", "mount", "size"),
    [
        (Paper(), None, (210, 148)),
        (Paper("A4", False), None, (210, 297)),
        (Paper("A3"), "A4", (420, 297)),
        (Paper(), "A4", (297, 210)),
        (Paper("A5", False), "Letter", (216, 279)),
    ],
)
def test_in_any_locale_the_page_has_the_chosen_size_and_20_squares_are_100_mm(locale, paper, mount, size):
    QLocale.setDefault(QLocale(locale))
    data = exported(duel(paper=paper).record, mount)
    assert set(sizes_mm(data)) == {size}
    page = pixels(data, per_square=50)
    row = page[int(len(page) / 2 - 50 * paper.height / 2 + 50 * (paper.height // 2 + 0.5))]
    bluish = np.flatnonzero(row[:, 2] - row[:, 0] > 12)
    lines = bluish[np.diff(bluish, prepend=-9) > 5]
    middle = lines[lines > len(row) / 2 - 525]
    assert (middle[20] - middle[0]) / 10 == pytest.approx(100, abs=0.2)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("paper", [Paper(), Paper("A5", False)])
def test_polish_cyrillic_and_40_letter_names_extract_and_nothing_overlaps(language, paper):
    use_language(language)
    match = duel(seats=LONG_NAMES, paper=paper, fuel=(3, 4))
    data = exported(match.record)
    assert all(seat.name in page for seat in LONG_NAMES for page in texts(data))
    assert_nothing_overlaps(data)
    circle_on(match, 100)
    assert_nothing_overlaps(pdf(report(sheet_of(match.record))[1:], "log"))


def test_a_half_played_duel_says_whose_turn_it_is_and_shows_leaks_and_lost_speed():
    match = hit(dogfight({"fuel": 0}), "oil")
    circle_on(match, 1)
    sheet = texts(exported(match.record))[0]
    assert all(part in sheet for part in ("Jan, turn 1. Next: fly.", "oil leak", "gliding, speed lost: 1"))


def test_in_black_and_white_the_players_still_differ():
    record = dogfight().record
    page = pixels(exported(record, inks=BLACK_AND_WHITE), per_square=40)
    assert (page.max(axis=2) - page.min(axis=2)).max() <= 2
    middles = [plane.nose.ahead(-0.72).point for plane in record.state.planes]
    solid, open_ = (page[round(40 * y), round(40 * x)].mean() for x, y in middles)
    assert solid < 60 and open_ > 200


def test_svg_is_true_to_scale_and_needs_no_font():
    record = replace(load(SAMPLE), seats=LONG_NAMES)
    root = ElementTree.fromstring(svg(sheet_page(sheet_of(record)), LONG_NAMES[0].name))
    assert (root.get("width"), root.get("height")) == ("210mm", "148mm")
    tags = [element.tag.split("}")[1] for element in root.iter()]
    assert "text" not in tags and tags.count("path") > 50


def test_png_knows_its_scale():
    image = QImage.fromData(png(sheet_page(sheet_of(load(SAMPLE)))))
    assert 1000 * image.width() / image.dotsPerMeterX() == pytest.approx(210, abs=0.2)


@pytest.mark.parametrize("fuel", range(3, 61))
def test_any_fuel_has_its_circles_inside_the_tank(fuel):
    from shapely import Point, Polygon

    found = circles(Zone.FUEL, fuel)
    assert len(found) == -(-fuel // 3)
    assert all(Polygon(OUTLINES[Zone.FUEL][0]).contains(Point(x, y).buffer(radius)) for x, y, radius in found)
    assert all(np.hypot(a[0] - b[0], a[1] - b[1]) >= a[2] + b[2] for a, b in itertools.combinations(found, 2))


@pytest.mark.parametrize(("hp", "top", "bar", "bottom"), [(3, 0, 0, 0), (2, 0, 1, 0), (1, 0, 1, 1), (0, 1, 1, 1)])
def test_a_circle_is_empty_barred_half_shaded_or_full(hp, top, bar, bottom):
    record = dogfight({"right_wing": hp}).record
    page = pixels(exported(record), per_square=100)
    spots = [record.state.plane.cross.to_page((1.92, 2.5 + down)) for down in (-0.11, 0.015, 0.11)]
    assert [page[round(100 * y), round(100 * x), 0] < 100 for x, y in spots] == [top, bar, bottom]


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize(("size", "mm"), [("A5", {148, 210}), ("A4", {210, 297}), ("A3", {297, 420})])
def test_the_kit_is_all_on_one_paper_and_nothing_overlaps(language, size, mm):
    use_language(language)
    data = pdf(kit(Pack(size)), "kit")
    assert all(set(page) == mm for page in sizes_mm(data))
    assert_nothing_overlaps(data)


def test_the_kit_has_sheets_rules_templates_and_a_true_50_mm_bar():
    data = pdf(kit(Pack("A5")), "kit")
    sheet, card, templates, *_ = texts(data)
    assert "Player 1" in sheet and "Airfight: the rules" in card and "dagothar" in card
    assert all(f"steering {hp}" in templates for hp in range(1, 7))
    assert not any(f"{turning_radius(hp):.1f}" in templates for hp in range(1, 7))
    bar = pixels(data, 2, per_square=50)[round(50 * 39.6), : 50 * 12 + 15, 0]
    inked = np.flatnonzero(bar < 235)
    assert (inked[-1] - inked[0]) / 10 == pytest.approx(50, abs=0.25)


@pytest.mark.parametrize("paper", [Paper(), Paper("A5", False), Paper("A4")])
def test_a_worksheet_has_the_position_and_its_questions(paper):
    data = pdf(worksheet(dogfight(paper=paper, flown=False).record), "worksheet")
    assert re.search("Ola vs Jan.*Draw the best flight for Ola", " ".join(texts(data)))
    assert_nothing_overlaps(data)


@pytest.mark.parametrize(
    ("match", "told"),
    [
        (dogfight({"left_gun": 0}), "Next: fire (right gun) or end the turn."),
        (dogfight({"left_gun": 0, "right_gun": 0}), "Next: end the turn and mark the wear."),
        (hit(dogfight(flown=False, either_order=True), "oil"), "Next: fire (right gun) or fly."),
        (duel(multiplier=2, full_speed=True, disputes=3), "damage ×2 · full speed · disputes left: 3 and 3"),
    ],
)
def test_the_sheet_tells_a_pen_player_the_options_and_what_may_still_be_done(match, told):
    assert told in texts(exported(match.record))[0]


def test_the_rules_card_says_how_leaks_start_and_how_a_duel_is_lost():
    assert "starts to leak. With no crew or no engine you lose." in texts(pdf(kit(Pack("A5")), "kit"))[1]


@pytest.mark.parametrize("width", [0.03, 0.49, 0.5, 2])
def test_svg_keeps_the_length_of_dashes(width):
    page = Page(5, 5, lambda pen: pen.line([(0, 0), (5, 5)], "#000000", width, (0.3, 0.2)))
    patterns = {each.get("stroke-dasharray") for each in ElementTree.fromstring(svg(page, "")).iter()}
    assert patterns - {None, "none"} == {"0.3,0.2"}
