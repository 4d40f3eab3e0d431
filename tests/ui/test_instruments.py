"""The ruler and the protractor that come with the free pen."""

import math
import random

import numpy as np
import pytest

from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.gunnery import gun_at
from samoloty.airfight.rules.orders import Fire
from samoloty.core.geometry import Pose, bearing, towards, turn_between
from samoloty.drawing.exports import pdf
from samoloty.words.language import untied
from tests.airfight.duels import act, dogfight
from tests.irim.flying import JAN, OLA, start
from tests.support.pdf import pixels
from tests.support.player import MOVE, RELEASE
from tests.support.screen import around, canvas_pixels, writing

pytestmark = pytest.mark.usefixtures("unhurried")


def take_out(player, kind):
    player.click("Doodle")
    player.click(kind)
    return player.desk.tool.instruments.out[kind.lower()]


def lay_zero_at(player, instrument, point):
    grip = instrument.pose.to_page((1, 2 * instrument.type_size * (1 if hasattr(instrument, "length") else -1)))
    player.draw([grip, (grip[0] + point[0] - instrument.pose.x, grip[1] + point[1] - instrument.pose.y)])


def turn_by(player, instrument, degrees):
    zero, knob = instrument.pose.point, instrument.knob
    player.draw([knob, towards(zero, bearing(zero, knob) + degrees, math.dist(zero, knob))])


@pytest.mark.parametrize("device", ["mouse", "pen", "finger"])
@pytest.mark.parametrize("kind", ["Ruler", "Protractor"])
def test_it_is_dragged_and_turned_and_leaves_nothing_in_the_game_or_its_export(player, device, kind):
    player.device, record, printed = device, player.record, pixels(pdf(player.desk.pages(None), ""))
    assert kind not in [button.choice.label for button in player.buttons()]
    bare, instrument = canvas_pixels(player), take_out(player, kind)
    lay_zero_at(player, instrument, (15, 8))
    turn_by(player, instrument, 50)
    assert instrument.pose.point == pytest.approx((15, 8), abs=0.1) and instrument.pose.heading == 50
    assert player.record == record and (pixels(pdf(player.desk.pages(None), "")) == printed).all()
    player.click("Done")
    assert (canvas_pixels(player) == bare).all()


@pytest.mark.parametrize("zoom", [1, 1.7, 4])
def test_the_rulers_long_marks_are_a_square_apart_at_any_zoom(player, zoom):
    ruler, canvas = take_out(player, "Ruler"), player.desk.canvas
    ruler.pose = Pose(14.3, 20.4, 0)
    canvas.look_at(canvas.view.showing((19, 20), zoom * canvas.view.scale))
    view = canvas.view
    zero = view.to_screen(ruler.pose.to_page((0, 0.82 * ruler.type_size)))
    left = round(zero.x() - 4)
    dark = canvas_pixels(player)[int(zero.y()), left : round(zero.x() + 6.3 * view.scale)].mean(axis=1) < 165
    marks = left + 1.5 + np.flatnonzero(np.diff(dark.astype(int)) == 1)
    assert list(marks) == pytest.approx([zero.x() + count * view.scale for count in range(7)], abs=1.2)


def test_the_protractors_long_marks_are_ten_degrees_apart(player):
    protractor = take_out(player, "Protractor")
    turn_by(player, protractor, -23)
    shown, ring = canvas_pixels(player), protractor.radius - 0.85 * protractor.type_size
    for angle in range(10, 180, 10):
        on, off = (towards(protractor.pose.point, 67 - angle - aside, ring) for aside in (0, 2.5))
        assert around(player, shown, on, 1).mean(axis=2).min() < 165 < around(player, shown, off, 1).mean()


def test_they_snap_to_a_gun_and_measure_what_explain_tells(player):
    shot = act(dogfight(enemy={"nose": Pose(24, 12.4, 0)}), Fire(Zone.LEFT_GUN, 73)).record
    player.window.play(shot)
    player.command("explain")
    gun, middle = gun_at(shot.state.plane.nose, Zone.LEFT_GUN), (24, 13)
    assert math.dist(gun, middle) == pytest.approx(5.3, abs=0.05)
    assert {"5.3 squares", "17° off the nose"} <= dict(writing(player)).keys()
    ruler = take_out(player, "Ruler")
    lay_zero_at(player, ruler, (gun[0] - 0.05, gun[1] - 0.05))
    turn_by(player, ruler, turn_between(90, bearing(gun, middle)) - 0.6)
    assert ruler.pose.point == pytest.approx(gun) and ruler.pose.from_page(middle)[1] == pytest.approx(0, abs=1e-6)


def test_explain_labels_one_square_in_the_nominative_in_polish(player):
    player.command("language:pl")
    record = dogfight().record
    x, y = gun_at(record.state.plane.nose, Zone.LEFT_GUN)
    player.window.play(act(dogfight(enemy={"nose": Pose(x + 1, y - 0.6, 0)}), Fire(Zone.LEFT_GUN, 90)).record)
    player.command("explain")
    assert {"1 kratka", "0° od kursu"} <= {untied(text) for text, _ in writing(player)}


def test_the_keys_alone_lay_them_on_a_craft(player):
    start(player, OLA, JAN)
    player.keys("Ctrl+D", "R", "P", "N")
    ruler, protractor = player.desk.tool.instruments.out.values()
    craft, (x, y) = player.state.craft[0].pose, ruler.pose.point
    assert protractor.pose == Pose(*craft.point, (craft.heading - 90) % 360)
    player.keys("Space", "Right", "Shift+Up", "PgDown", "Shift+PgUp")
    assert (*ruler.pose.point, ruler.pose.heading) == pytest.approx((x + 1, y - 0.1, 4))
    player.keys("R", "P")
    assert not player.desk.tool.instruments.out


def test_a_shaky_stroke_along_the_ruler_is_one_straight_line_that_ends_with_it(player):
    ruler, rng = take_out(player, "Ruler"), random.Random(1)
    player.device = "pen"
    lay_zero_at(player, ruler, (5, 22))
    turn_by(player, ruler, -10)
    player.draw([ruler.pose.to_page((along, rng.uniform(-0.6, -0.1))) for along in (2, 5, 3, 9, ruler.length + 4)])
    (line,) = player.record.doodles
    assert [ruler.pose.from_page(end) for end in line.points] == [
        pytest.approx((along, 0), abs=0.01) for along in (2, ruler.length)
    ]
    player.draw([(10, 5), (11, 6), (12, 5)])
    assert len(player.record.doodles[1].points) == 3


def test_esc_in_mid_drag_puts_it_back_and_it_cannot_leave_the_page(player):
    ruler = take_out(player, "Ruler")
    lay, grip = ruler.pose, ruler.pose.to_page((3, 1))
    player.draw([grip, (30, 5)], lift=False)
    assert ruler.pose != lay
    player.keys("Esc")
    player.point(MOVE, (31, 6))
    player.point(RELEASE, (31, 6))
    assert ruler.pose == lay
    lay_zero_at(player, ruler, (-50, -50))
    assert ruler.pose.point == (0, 0)


def test_they_stay_in_sight_under_the_laser(player):
    take_out(player, "Protractor")
    player.command("laser")
    assert "170" in dict(writing(player))
