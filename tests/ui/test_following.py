"""The view follows the fight."""

import random

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtWidgets import QApplication

from samoloty.airfight import pilots, rules
from samoloty.airfight.rules.flight import reach, triangle
from samoloty.core.geometry import Pose, towards
from samoloty.core.paper import Paper
from samoloty.core.pilots import play_out
from samoloty.core.record import Seat
from samoloty.drawing.inks import COLOUR
from samoloty.ui.sheet.framing import Frame, framed
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.sheet.view import View
from samoloty.window import notice
from tests.airfight.duelling import fire, fly
from tests.airfight.duels import SEATS, dogfight, duel
from tests.irim.flying import ACE, OLA, start
from tests.irim.sorties import craft
from tests.support.screen import around, canvas_pixels

BEHIND = {"nose": Pose(15, 17, 180)}


def shows(view, points):
    on_page = [view.paper.nearest(point) for point in points]
    return all(view.visible.contains(QPointF(*point)) for point in on_page)


def veterans(seed):
    return replace(play_out(rules, pilots, duel(seed, seats=(Seat(pilot="veteran"),) * 2).record), seats=SEATS)


def test_with_the_planes_up_to_8_squares_apart_a_square_is_36_px_and_the_reach_and_the_enemy_show(open_window):
    player, rng = open_window(size=(1366, 768)), random.Random(1)
    for _ in range(60):
        paper = Paper(rng.choice(("A5", "A4", "A3")), rng.random() < 0.5)
        own = Pose(rng.uniform(2, paper.width - 2), rng.uniform(2, paper.height - 2), rng.choice((0, 180, 77, 290)))
        enemy = Pose(*paper.nearest(towards(own.point, own.heading + rng.choice((180, 90, 200)), 8), 2), own.heading)
        player.window.play(dogfight({"nose": own}, {"nose": enemy}, flown=False, paper=paper).record)
        view, outline = player.desk.canvas.view, reach(own, player.desk.tool.limits)
        assert view.scale >= 36 and shows(view, [*outline, *triangle(enemy), *triangle(own)])
        assert all(paper.holds(point) for point in outline) or not view.page.contains(view.visible), "the edge"


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_a_replay_of_a_close_fight_is_framed_at_every_step_moves_once_a_turn_and_ends_on_the_page(open_window, size):
    player, record, views = open_window(size=size), veterans(3), []
    player.window.play(record)
    player.command("replay")
    for cursor in range(record.cursor):
        player.desk.tool.go_to(cursor)
        views.append(view := player.desk.canvas.view)
        assert shows(view, [corner for plane in record.state_after(cursor).planes for corner in triangle(plane.nose)])
    assert (
        sum(map(View.__ne__, views, views[1:], strict=False)) <= 2 * record.state.turn
        and max(v.zoom for v in views) > 2
    )
    player.keys("End")
    assert player.desk.canvas.view == view.fitted()


def test_the_view_stays_while_the_fight_is_in_it_and_else_pans_no_further_than_it_must():
    view = framed(View(Paper("A3"), 1000, 650), Frame(QRectF(30, 20, 12, 12)))
    assert framed(view, Frame(QRectF(32, 20.2, 11, 11.5))).transform == view.transform
    moved = framed(view, Frame(QRectF(40, 20, 12, 12)))
    assert (moved.scale, moved.visible.top()) == (view.scale, view.visible.top())
    assert moved.visible.right() == pytest.approx(52.17, abs=0.05)


@pytest.mark.parametrize("animations", [True, False])
def test_it_glides_or_jumps_and_a_press_stops_it_where_it_is(player, qtbot, animations):
    if not animations:
        player.command("animations")
    player.window.play(dogfight({"nose": Pose(8, 8, 90)}, {"nose": Pose(6, 12, 0)}, flown=False).record)
    canvas_pixels(player)
    desk, seen = player.desk, []
    desk.canvas.moved.connect(lambda: seen.append(desk.canvas.view))
    desk.follower.follow(Frame(QRectF(25, 15, 10, 10)))
    qtbot.waitUntil(lambda: bool(seen))
    assert seen[0].gliding == animations
    desk.canvas.pointer.press_again(Press((1, 1), "pen", False))
    stopped = desk.canvas.view
    qtbot.wait(60)
    assert desk.canvas.view == stopped
    desk.canvas.pointer.cancel()
    qtbot.waitUntil(lambda: not desk.canvas.view.gliding)
    assert desk.canvas.view.visible.contains(QRectF(25, 15, 10, 10))


def test_a_players_own_zoom_holds_until_the_next_turn(player):
    player.window.play(dogfight({"nose": Pose(14, 15, 90)}, flown=False).record)
    player.keys("Ctrl+-", "Ctrl+-")
    own = player.desk.canvas.view
    fly(player, 5)
    fire(player, 60)
    assert player.desk.canvas.view == own
    fire(player, 60)
    assert player.desk.canvas.view.scale > own.scale


def test_one_tap_shows_the_whole_page_another_the_fight_and_following_can_be_switched_off(player):
    player.window.play(dogfight(enemy=BEHIND, flown=False).record)
    close = player.desk.canvas.view
    player.click("Fit")
    assert player.desk.canvas.view == close.fitted() != close and player.button("Fit").isChecked()
    player.click("Fit")
    assert player.desk.canvas.view.scale >= 36
    player.command("follow")
    fly(player, 3)
    assert player.desk.canvas.view == close.fitted()
    player.keys("Ctrl+=")
    own = player.desk.canvas.view
    fly(player, 3)
    assert player.desk.canvas.view == own


def test_irim_lessons_and_the_classroom_follow_too(open_window):
    player = open_window(size=(1366, 768))
    start(player, OLA, ACE, ACE, ACE, fleet=[craft(30, 20, 0), craft(30, 28, 0), craft(5, 5, 90), craft(55, 37, 0)])
    assert player.desk.canvas.view.scale >= 36 and shows(player.desk.canvas.view, [(30, 15), (30, 28.5)])
    player.window.teach("airfight", 3)
    assert player.desk.canvas.view.zoom > 1.8
    player.command("classroom")
    assert player.desk.canvas.view.zoom > 1.8


@pytest.mark.parametrize("zoom", [0.7, 1, 1.13, 2.31, 5.9])
def test_grid_lines_are_even_at_every_zoom(player, zoom):
    canvas = player.desk.canvas
    canvas.look_at(canvas.view._replace(zoom=zoom))
    row = canvas_pixels(player)[round(canvas.view.to_screen((0, 14.5 if zoom > 3 else 21.5)).y())]
    ruled = (row == list(bytes.fromhex(COLOUR.grid[1:]))).all(axis=1)
    starts, ends = (np.flatnonzero(np.diff(ruled.astype(int)) == edge) for edge in (1, -1))
    assert len(starts) > 4 and len(set(np.diff(starts))) == len(set(np.diff(ends))) == 1


def test_the_last_two_turns_are_in_full_ink_older_ones_recede_and_a_finished_sheet_is_all_bold(player):
    player.command("follow")
    player.device = "pen"
    for _ in range(4):
        fly(player, 3)
        player.click("End turn")

    def darkness():
        pixels = canvas_pixels(player)
        return [around(player, pixels, (x, y)).mean(axis=2).min() for x, y in ((10.5, 12), (31.5, 18), (14.5, 12))]

    first, second, latest = darkness()
    assert latest < 130 and min(first, second) > 190
    player.command("resign")
    player.click("Player 1 resigns")
    assert max(darkness()) < 150


def test_a_message_moves_nothing_and_goes_by_itself_but_an_error_stays(player, qtbot, monkeypatch, tmp_path):
    for name in ("TO_NOTICE_MS", "TO_READ_A_LETTER_MS"):
        monkeypatch.setattr(notice, name, 1)

    def places():
        QApplication.processEvents()
        widgets = (player.desk.canvas, player.desk.bar, player.window.menus)
        return [QRect(widget.mapToGlobal(widget.rect().topLeft()), widget.size()) for widget in widgets]

    before = places()
    player.click("Export PDF")
    player.choose_file(tmp_path / "duel")
    assert player.notice.startswith("Saved") and places() == before
    qtbot.waitUntil(lambda: not player.notice)
    player.window.games.open_file(tmp_path / "nothing")
    qtbot.wait(300)
    assert player.notice.startswith("Cannot open")


def test_no_note_covers_a_plane_in_a_close_fight(player):
    record = veterans(5)
    for cursor in range(10, record.cursor - 1, 7):
        player.window.play(replace(record, steps=record.steps[:cursor], cursor=cursor))
        player.command("resign")
        view, note = player.desk.canvas.view, player.desk.note.geometry()
        assert not any(view.pixels(box).intersects(note) for box in player.desk.canvas.sheet.plane_boxes())
