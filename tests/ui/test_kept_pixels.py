"""Whatever is kept as pixels, the picture at rest is the one that drawing afresh would give."""

import random

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from samoloty.drawing import stamps
from samoloty.drawing.pen import Pen
from samoloty.games import load, sheet_of
from samoloty.ui.sheet.canvas import Canvas
from samoloty.words.language import use_language
from tests.airfight.duels import SAMPLE, long_duel
from tests.irim.sorties import random_sortie
from tests.support.screen import array_of, canvas_pixels


@pytest.fixture(scope="module")
def crowded():
    return long_duel(400)


def afresh(canvas):
    fresh = Canvas(canvas.sheet)
    fresh.target = canvas.target
    fresh.resize(canvas.size())
    fresh.show_view(canvas.view, at_rest=True)
    return array_of(fresh.grab().toImage())


@pytest.mark.parametrize("seed", range(3))
def test_a_crowded_sheet_catches_up_with_any_zoom_and_scrubbing(player, crowded, seed):
    player.window.play(crowded)
    rng, canvas, stood_in = random.Random(seed), player.desk.canvas, 0
    player.desk.follower.arrive()
    for _ in range(4):
        for _ in range(rng.randint(1, 5)):
            if rng.random() < 0.5:
                canvas.show_view(canvas.view.fitted().zoomed(rng.uniform(1, 1.6), QPointF(400, 300)), at_rest=True)
            else:
                canvas.show_sheet(sheet_of(crowded.at(rng.randint(250, crowded.cursor))))
            canvas.repaint()
            stood_in += not canvas.at_rest
            player.qtbot.wait(rng.choice((0, 5)))
        assert (abs(canvas_pixels(player) - afresh(canvas)).max(axis=2) > 60).sum() < 20
    assert stood_in


@pytest.mark.parametrize("ratio", [1, 1.5])
def test_a_stamped_card_looks_as_a_drawn_one(qapp, home, monkeypatch, ratio):
    records = [load(SAMPLE), random_sortie(3, careful=True)]

    def cards():
        rng = random.Random(1)
        for _ in range(60):
            use_language(rng.choice(("en", "pl")))
            record, width = rng.choice(records), rng.choice((300, 301.4))
            image = QImage(round(320 * ratio), round(260 * ratio), QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(ratio)
            image.fill(0xFFFFFF)
            with QPainter(image) as painter:
                sheet = sheet_of(record.at(rng.choice((0, record.cursor // 2, record.cursor))))
                sheet.draw_card(Pen(painter, weight=rng.choice((1, 2))), rng.randrange(2), QRectF(3, 3, width, 240))
            yield array_of(image)

    stamped = list(cards())
    assert 0 < sum(image.width() * image.height() for image in stamps._stamps.values()) <= stamps._MOST_PIXELS
    monkeypatch.setattr(stamps, "_LARGEST", 0)
    assert max(np.abs(drawn - kept).max() for drawn, kept in zip(cards(), stamped, strict=True)) < 40


@pytest.mark.parametrize("least_text", [0, 18])
@pytest.mark.parametrize("scale", [9, 18, 40])
def test_a_stamped_label_is_whole_with_the_longest_name(qapp, home, monkeypatch, scale, least_text):
    record = load(SAMPLE)
    sheet = sheet_of(replace(record, seats=tuple(replace(seat, name="ŻĘ" * 12) for seat in record.seats)))

    def dolls():
        image = QImage(42 * scale, 30 * scale, QImage.Format.Format_RGB32)
        image.fill(0xFFFFFF)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            sheet.draw_dolls(Pen(painter, least_text=least_text))
        return array_of(image)

    stamped = dolls()
    monkeypatch.setattr(stamps, "_LARGEST", 0)
    assert np.abs(dolls() - stamped).max() < 40
