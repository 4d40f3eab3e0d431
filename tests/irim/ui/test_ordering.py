import itertools
import random

import pytest
from PySide6.QtCore import QEvent, QRect

from samoloty.core.geometry import Pose
from samoloty.core.paper import Paper
from samoloty.drawing.space import covered
from samoloty.irim.drawing.sheet import SortieSheet
from samoloty.irim.rules.model import Altitude, Craft, Fate
from samoloty.irim.rules.orders import Fly, Pitch, Throttle
from samoloty.irim.ui.draft import Draft
from samoloty.irim.ui.turn_arcs import TurnArcs
from samoloty.ui.sheet.view import View
from tests.irim.flying import ACE, JAN, OLA, give, label, labels, mouse, pad, point_at, press, start, wait_for_turn
from tests.irim.sorties import craft
from tests.support.screen import around, canvas_pixels


def solo(player, **mine):
    start(player, OLA, ACE, fleet=[craft(**{"x": 15, "y": 20} | mine), craft(36, 6, 180)])


def my_order(player):
    wait_for_turn(player, 1)
    return dict(player.record.steps[0].orders)[0]


def test_an_order_takes_three_clicks_and_the_computer_needs_no_hand_over(player):
    solo(player)
    assert labels(player) == ["3L90-!!", "3L60-", "3L30", "3S0", "3R30", "3R60-", "3R90-!!"]
    give(player, Fly(Throttle.OVER, Pitch.CLIMB, -60))
    assert my_order(player) == Fly(Throttle.OVER, Pitch.CLIMB, -60)
    assert "Ola: overthrottle, climb, 4L60-! (speed 3, High, strain 2)" in player.log
    assert player.prompt.startswith("Ola, pick throttle and pitch")


@pytest.mark.parametrize("seats", [(OLA, ACE), (OLA, JAN), (OLA, ACE, ACE), (OLA, JAN, ACE, ACE)])
def test_the_opening_shows_every_corner_card_whole(player, seats):
    start(player, *seats)
    assert all(map(player.desk.canvas.view.visible.contains, SortieSheet(player.record).doll_boxes()))


def test_the_fan_follows_throttle_and_pitch(player):
    solo(player)
    press(player, Throttle.DOWN)
    press(player, Pitch.CLIMB)
    assert labels(player) == ["1L60!!", "1L30", "1S0", "1R30", "1R60!!"]


def test_a_turn_can_be_clicked_on_its_arc_too(player):
    solo(player, speed=4)
    player.tap(Pose(15, 20, 0).along_arc(4, 30).point)
    assert my_order(player) == Fly(angle=30)


def test_pointing_at_a_turn_previews_its_place_arc_speed_strain_and_overstrain(player):
    solo(player)
    press(player, Throttle.OVER)
    before, end = canvas_pixels(player), Pose(15, 20, 0).along_arc(2, 90)
    point_at(player, 90)
    assert player.prompt == (
        "2R90!!! (break right). Then: speed 2, altitude Med, banked right, strain 4 of 2. Overstrain: 2 damage rolls!"
    )
    after = canvas_pixels(player)

    def changed(point):
        return (around(player, before, point) != around(player, after, point)).any()

    assert all(map(changed, [end.point, end.to_page((3, -9)), end.to_page((-4, -13.5))]))
    assert not any(map(changed, [end.to_page((7, -11)), end.ahead(16).point]))
    assert player.record.cursor == 0


def test_guessing_hides_the_arc(player):
    solo(player)
    player.command("guess")
    before, inside = canvas_pixels(player), Pose(15, 20, 0).ahead(15).point
    point_at(player, 0)
    assert (around(player, before, inside) == around(player, canvas_pixels(player), inside)).all()


def test_a_turn_that_is_not_allowed_says_why_and_is_not_ordered(player):
    solo(player, bank=1)
    point_at(player, -30)
    assert "banked right" in player.prompt
    player.tap(label(player, -30))
    player.keys("Return")
    assert "banked right" in player.note
    assert player.desk.awaited == (0, 1)


@pytest.mark.parametrize(
    ("condition", "command", "why"),
    [
        ({"thrusters": 2}, Throttle.OVER, "thrusters are damaged"),
        ({"speed": 5}, Throttle.OVER, "top speed is 5"),
        ({"altitude": Altitude.MAX}, Pitch.CLIMB, "highest altitude"),
    ],
)
def test_a_command_that_is_not_allowed_says_why_and_changes_nothing(player, condition, command, why):
    solo(player, **condition)
    before = labels(player)
    press(player, command)
    assert why in player.note
    assert labels(player) == before


def test_up_at_speed_5_offers_no_turn_until_climb_mends_it(player):
    solo(player, speed=5)
    press(player, Throttle.UP)
    player.keys("Left", "Space", "Return")
    assert (labels(player), player.prompt[:8]) == ([], "Too fast")
    give(player, Fly(Throttle.UP, Pitch.CLIMB))
    assert my_order(player) == Fly(Throttle.UP, Pitch.CLIMB)


def test_a_turn_that_leaves_the_sheet_asks_first(player):
    solo(player, y=2.5)
    player.tap(label(player, 0))
    assert "leaves the sheet" in player.note
    player.keys("Return")
    assert (player.note, player.desk.awaited) == ("", (0, 1))
    player.tap(label(player, 0))
    player.click("Withdraw")
    wait_for_turn(player, 1)
    assert player.state.craft[0].fate is Fate.WITHDREW
    assert player.prompt == "Ace wins for Qamar: the last enemy leaves the sheet."
    assert not pad(player).isVisible()


@pytest.mark.parametrize("device", ["finger", "pen"])
def test_without_hover_one_tap_shows_a_turn_and_a_second_orders_it(player, device):
    solo(player)
    player.device = device
    player.tap(label(player, 30))
    player.tap(label(player, -60))
    assert (player.prompt[:5], player.desk.awaited) == ("3L60-", (0, 1))
    player.tap(label(player, -60))
    assert my_order(player) == Fly(angle=-60)


def test_a_press_dragged_off_its_turn_orders_nothing(player):
    solo(player)
    player.draw([label(player, 30), (30, 25)])
    assert player.desk.awaited == (0, 1)


def test_an_order_by_keys_alone(player):
    solo(player)
    player.keys("Up", "Right", "Esc", "Down", "PgDown", "Left", "Left", "Return")
    assert my_order(player) == Fly(Throttle.DOWN, Pitch.DIVE, -60)


def test_keys_stop_short_of_a_turn_that_is_not_allowed_and_say_why(player):
    solo(player, controls=3)
    player.keys("Right", "Right")
    assert "control surfaces are destroyed" in player.note
    player.keys("Return")
    assert my_order(player) == Fly(angle=30)


def test_the_second_half_of_a_double_click_does_not_order_the_next_turn(player):
    solo(player)
    give(player, Fly())
    wait_for_turn(player, 1)
    mouse(player, QEvent.Type.MouseButtonDblClick, label(player, 0))
    mouse(player, QEvent.Type.MouseButtonRelease, label(player, 0))
    assert (player.record.cursor, player.desk.awaited) == (1, (0, 1))


def test_a_hint_fills_in_an_order_gives_its_reason_and_is_counted(player, qtbot):
    start(player, OLA, ACE, fleet=[craft(15, 20), craft(15, 13)])
    player.command("hint")
    qtbot.waitUntil(lambda: "into your arc" in player.note)
    advised = player.desk.tool.turn.order
    player.click("Fly it")
    assert my_order(player) == advised
    assert "Ola takes a hint (number 1)." in player.log


@pytest.mark.parametrize("language", ["en", "pl"])
def test_in_the_classroom_an_order_is_given_by_touch_on_large_low_buttons(player, language):
    solo(player)
    player.command(f"language:{language}")
    player.command("classroom")
    player.window.showNormal()
    player.window.resize(1024, 768)
    player.device = "finger"
    for button in player.buttons():
        box = QRect(button.mapTo(player.window, button.rect().topLeft()), button.size())
        assert QRect(0, 384, 1024, 384).contains(box) and min(box.width(), box.height()) >= 48
        assert button.fontMetrics().horizontalAdvance(button.choice.label) <= button.width() - 6
    for command in (Throttle.DOWN, 90, 90):
        press(player, command)
    assert my_order(player) == Fly(Throttle.DOWN, angle=90)


def test_labels_never_overlap_and_stay_in_view_anywhere_on_any_paper():
    rng = random.Random(4)
    for _ in range(120):
        paper = Paper(rng.choice(["A5", "A4", "A3"]), rng.random() < 0.5)
        x, y = (rng.choice([0, 1, rng.random()]) * side for side in (paper.width, paper.height))
        plane, view = Craft(Pose(x, y, rng.randrange(0, 360, 30)), rng.randint(1, 5)), View(paper, 760, 540)
        fan = TurnArcs(Draft(paper, plane), view, [])
        assert all(map(view.visible.contains, fan.labels.values()))
        assert not any(covered(a, [b]) for a, b in itertools.combinations(fan.labels.values(), 2))
