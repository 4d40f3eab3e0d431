"""A turn is a stroke and two dots. Gestures are counted from one player's fan to the other's inked flight."""

import math
from functools import partial

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Flew, Shot
from samoloty.airfight.rules.orders import Claim, Dispute, Fire
from samoloty.airfight.ui.aiming import Aiming
from samoloty.core.geometry import Pose, bearing, towards, turn_between
from samoloty.core.record import Seat
from tests.airfight.duelling import dot_for, fire, fly, redraw
from tests.airfight.duels import act, dogfight
from tests.support.player import MOVE
from tests.support.screen import around, canvas_pixels, is_inked
from tests.support.strokes import arc

AHEAD, BEHIND = Pose(24, 14.3, 0), Pose(10, 19, 180)
TURNS = {
    "no shot": (BEHIND, []),
    "two misses": (AHEAD, [lambda player: fire(player, 60)] * 2),
    "two hits": (AHEAD, [fire, lambda player: player.click("Take")] * 2),
}


def events(player, kind):
    return [event for step in player.record.played for event in step.events if isinstance(event, kind)]


@pytest.mark.parametrize("device", ["mouse", "pen", "finger"])
@pytest.mark.parametrize("length", [5, 7.5], ids=["fair", "faulty"])
@pytest.mark.parametrize(("turn", "count"), [("no shot", 1), ("two misses", 3), ("two hits", 5)])
def test_a_turn_takes_1_3_or_5_gestures_and_a_fault_adds_none(
    player, monkeypatch, request, turn, count, length, device
):
    hints = QApplication.styleHints()
    request.addfinalizer(partial(hints.setMouseDoubleClickInterval, hints.mouseDoubleClickInterval()))
    hints.setMouseDoubleClickInterval(0)  # This hand is quicker than any real one.
    enemy, gestures = TURNS[turn]
    player.window.play(dogfight({"nose": Pose(13, 15, 90)}, {"nose": enemy}, flown=False).record)
    player.device, presses = device, []
    player.desk.canvas.pressed.connect(lambda: presses.append("sheet"))
    monkeypatch.setattr(player, "click", lambda label, click=player.click: (presses.append(label), click(label)))
    fly(player, length)
    assert player.note.startswith("Too long") == (length > 6)
    for gesture in gestures:
        gesture(player)
    assert len(presses) == count and player.prompt.startswith("Jan, draw your flight")
    assert around(player, canvas_pixels(player), enemy.to_page((0.5, -3.5))).mean() < 250, "the next fan"
    fly(player, 3)
    assert [(flew.seat, round(flew.flight.length)) for flew in events(player, Flew)] == [(0, min(length, 6)), (1, 3)]
    assert len(events(player, Shot)) == 2 * bool(gestures) and player.state.enemy.hp.fuel <= 17


def test_the_next_player_may_start_while_a_shot_is_still_on_offer_and_nothing_ends_until_they_lift(player):
    player.window.play(dogfight().record)
    player.draw(arc(AHEAD, 3), lift=False)
    player.keys("Esc")
    player.qtbot.waitUntil(lambda: isinstance(player.desk.tool, Aiming))
    assert player.record.cursor == 0
    player.draw(arc(AHEAD, 3))
    assert [flew.seat for flew in events(player, Flew)] == [1]


def test_the_next_player_may_start_by_keys_or_with_a_hint(player, qtbot):
    fly(player)
    player.keys("Up", "Up", "Return")
    assert [flew.seat for flew in events(player, Flew)] == [0, 1]
    player.keys("Return")
    player.window.play(dogfight(enemy={"nose": BEHIND}).record)
    player.keys("F2")
    qtbot.waitUntil(lambda: bool(player.record.assists))
    assert player.log.splitlines()[-2:] == ["Jan, turn 1", "Jan takes a hint (number 1)."]


def test_drawing_again_replaces_a_faulty_flight(player):
    fly(player, 8)
    redraw(player, 4, 30)
    assert ([round(flew.flight.length) for flew in events(player, Flew)], player.note) == ([4], "")


def test_against_the_computer_a_turn_with_no_shot_ends_by_itself(player, qtbot):
    player.window.play(dogfight(enemy={"nose": BEHIND}, flown=False, seats=(Seat("Ola"), Seat(pilot="ace"))).record)
    fly(player, 3)
    qtbot.waitUntil(lambda: len(events(player, Flew)) == 2)


def test_when_every_flight_crashes_it_says_so_and_enter_crashes(player):
    player.window.play(dogfight({"nose": Pose(20, 1.2, 0)}, flown=False).record)
    fly(player, 3)
    assert "no way out" in player.note and "Draw again" not in [button.choice.label for button in player.buttons()]
    player.keys("Return")
    assert player.state.ending.winner == 1


@pytest.mark.parametrize(("off", "guns"), [(0, 2), (44, 2), (46.5, 1), (-46.5, 1), (49, 0), (180, 0)])
def test_only_a_gun_with_the_enemy_in_its_sector_is_asked_to_fire(player, off, guns):
    enemy = Pose(*towards((19, 15), 90 + off, 12), 90 + off)
    player.window.play(dogfight(enemy={"nose": enemy}).record)
    assert len(getattr(player.desk.tool, "ready", ())) == guns


@pytest.mark.parametrize("follow", [True, False])
@pytest.mark.parametrize("distance", [2.2, 4, 9, 16])
def test_gun_dot_and_enemy_lie_on_one_line_and_the_enemy_itself_is_no_dot(player, distance, follow):
    if not follow:
        player.command("follow")
    enemy = Pose(*towards((19, 14.7), 70, distance), 0).ahead(0.6)
    player.window.play(dogfight(enemy={"nose": enemy}).record)
    player.device, tool, middle = "pen", player.desk.tool, enemy.ahead(-0.6).point
    dot = dot_for(player, bearing(tool.muzzle, middle))
    assert math.dist(tool.muzzle, dot) * player.desk.canvas.view.scale >= 32
    player.point(MOVE, dot)
    assert is_inked(player, dot)
    seen_at = towards(tool.muzzle, 70, distance * tool.power) if tool._glass else middle
    assert tool._glass or math.dist(tool.muzzle, dot) <= max(1.001, distance / 3)
    player.tap(seen_at)
    assert not player.record.cursor
    player.tap(dot)
    assert player.state.hit and abs(turn_between(events(player, Shot)[0].line.heading, 70)) < 0.01


def test_the_first_guns_line_shows_while_the_second_aims(player):
    player.window.play(dogfight().record)
    player.device = "pen"
    fire(player, 70)
    on_the_line = [towards((19, 14.7), 70, 1.5 + step / 10) for step in range(10)]
    assert isinstance(player.desk.tool, Aiming) and any(is_inked(player, point) for point in on_the_line)


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768), (1920, 1080)])
def test_a_hit_is_settled_in_one_place_beside_the_sheet_and_covers_no_card(open_window, size):
    player = open_window(size=size)
    player.window.play(act(dogfight(), Fire(Zone.LEFT_GUN, 90)).record)

    def box(widget):
        return QRect(widget.mapTo(player.window, QPoint()), widget.size())

    places = []
    for label in ("Dispute", "crew", "left wing", "Toss the coin", None):
        player.buttons()
        places.append((box(player.picture), player.picture.to_screen, player.desk.canvas.view))
        assert not any(
            box(player.desk.stage).intersects(box(w)) for w in (player.desk.canvas, *player.desk.panel.cards)
        )
        label and player.click(label)
    assert all(place == places[0] for place in places) and not player.desk.note.isVisible()


def test_it_says_when_the_oil_would_take_the_engines_hit(player):
    nose_on = {"nose": Pose(24, 14.7, 270), "propeller": 0}
    for oil, told in ((12, True), (0, False)):
        match = act(dogfight(enemy=nose_on | {"oil": oil}), Fire(Zone.LEFT_GUN, 90))
        player.window.play(match.record)
        assert "suggests: engine" in player.note and ("The oil would take" in player.note) == told
        player.window.play(act(match, Dispute(), Claim(Zone.ENGINE)).record)
        assert ("The oil would take" in player.note) == told
