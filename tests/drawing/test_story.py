"""The finished sheet, the comic strip and the poster."""

import math
import re
from itertools import combinations

import pytest
from PySide6.QtGui import QGuiApplication, QRawFont

from samoloty.airfight.drawing.marks import ruled_end
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.orders import Fire
from samoloty.cli import main
from samoloty.drawing import lettering
from samoloty.drawing.exports import pdf
from samoloty.drawing.report import report
from samoloty.drawing.space import Space
from samoloty.drawing.story import poster
from samoloty.games import sheet_of, turn_based
from tests.airfight.duels import SAMPLE, act, dogfight, duel, long_duel
from tests.support.pdf import pixels, sizes_mm, texts


def simulated(game, seed):
    return turn_based(game).simulate(["veteran"] * 2, next(iter(turn_based(game).PRESETS)), seed)[1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["airfight", "irim"])
def test_no_number_star_caption_or_parachute_overprints_anything_placed_before_it(monkeypatch, game, seed):
    placed, place = [], Space.place
    monkeypatch.setattr(Space, "place", lambda space, boxes: placed.append(box := place(space, boxes)) or box)
    sheet = sheet_of(simulated(game, seed))
    pdf(report(sheet)[:1], "")
    boxes = [*filter(None, placed)]
    assert len(boxes) > 10 and all(placed[-2:]), "the title and the result found free paper"
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))
    assert not any(a.intersects(b) for a in boxes for b in sheet.doll_boxes())


def test_a_ruled_line_stops_a_little_past_its_target():
    match = act(dogfight(), Fire(Zone.LEFT_GUN, 90))
    assert ruled_end(match.record.latest_events[0], match.state.enemy) == pytest.approx((25.6, 14.7))
    row = pixels(pdf(report(sheet_of(match.record))[:1], ""))[294].mean(axis=1)
    assert row[420:460].min() < 150 and row[530:570].min() > 200


def test_a_leaking_doll_smokes():
    tight, leaking = (pixels(pdf(report(sheet_of(dogfight({"fuel_leak": leak}).record))[:1], "")) for leak in (0, 1))
    beside_the_tail = slice(200, 228), slice(60, 110)
    assert (leaking[beside_the_tail].mean(axis=2) < 190).sum() > (tight[beside_the_tail].mean(axis=2) < 190).sum() + 60


def test_a_zero_is_no_letter_o():
    font = QRawFont.fromFont(lettering.font())
    zero, letter = (font.pathForGlyph(glyph) for glyph in font.glyphIndexesForString("0O"))
    assert zero.contains(zero.boundingRect().center()) and not letter.contains(letter.boundingRect().center())


@pytest.mark.parametrize("game", ["airfight", "irim"])
def test_the_strip_tells_every_turn_in_order_and_ends_on_the_result(game):
    record = simulated(game, 1) if game == "airfight" else simulated(game, 1).at(14)
    sheet = sheet_of(record)
    strip = " ".join(page for page in texts(pdf(report(sheet), "")) if "the fight" in page)
    spans = [(int(first), int(last or first)) for first, last in re.findall(r"Turns? (\d+)(?:–(\d+))?", strip)]
    assert [turn for first, last in spans for turn in range(first, last + 1)] == list(range(1, spans[-1][1] + 1))
    assert spans[-1][1] == record.state_after(record.cursor - 1).turn and max(b - a for a, b in spans) < 3
    assert strip.endswith(sheet.log.standing()) == bool(record.state.ending) and "Veteran 1: " in strip


def test_a_very_long_game_gets_twelve_panels_and_a_blank_sheet_none():
    assert len(re.findall(r"Turns? \d", " ".join(texts(pdf(report(sheet_of(long_duel(600))), ""))))) == 12
    assert not any("the fight" in page for page in texts(pdf(report(sheet_of(duel().record)), "")))


@pytest.mark.parametrize("game", ["airfight", "irim"])
@pytest.mark.parametrize(("size", "millimetres"), [("A4", [210, 297]), ("A3", [297, 420])])
def test_a_poster_is_one_page_with_the_fight_enlarged(game, size, millimetres):
    sheet = sheet_of(simulated(game, 2))
    data = pdf([poster(sheet, size)], "")
    assert [sorted(page) for page in sizes_mm(data)] == [millimetres] and sheet.log.standing() in texts(data)[0]
    drawn = pixels(data)
    ruled = (drawn[200 : len(drawn) // 2, 60:-60, 2] - drawn[200 : len(drawn) // 2, 60:-60, 0] > 8).mean(axis=0) > 0.6
    assert 3 < (ruled[1:] & ~ruled[:-1]).sum() < drawn.shape[1] / 20 * (0.9 if game == "airfight" else 1.1)


def test_posters_come_from_the_command_and_the_dialog_and_a_picture_goes_to_the_clipboard(player, tmp_path):
    assert main(["export", str(SAMPLE), "--poster", "a3", "-o", str(tmp_path / "a.pdf")]) == 0
    player.open(SAMPLE)
    player.command("export")
    player.dialog.poster.value = "A3"
    player.click("Export…")
    player.choose_file(tmp_path / "b.pdf")
    assert texts(tmp_path / "a.pdf") == texts(tmp_path / "b.pdf") and max(sizes_mm(tmp_path / "b.pdf")[0]) == 420
    player.command("copy")
    image = QGuiApplication.clipboard().image()
    assert math.isclose(image.width() / image.height(), 210 / 148, rel_tol=0.01)
    QGuiApplication.clipboard().clear()
