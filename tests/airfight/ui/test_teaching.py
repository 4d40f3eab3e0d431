import pytest
from PySide6.QtWidgets import QLabel

from samoloty.airfight.rules.doll import Hp
from samoloty.airfight.ui import flying
from samoloty.airfight.words.rulebook import rulebook
from samoloty.core.geometry import Pose
from samoloty.games import load
from samoloty.ui.widgets.picture import Picture
from tests.airfight.duelling import fire, fly
from tests.airfight.duels import SAMPLE, dogfight
from tests.support.pdf import texts
from tests.support.screen import around, canvas_pixels, is_inked, is_lit
from tests.support.strokes import arc


def clicks(*labels):
    return lambda player: [player.click(label) for label in labels]


def then(*acts):
    return lambda player: [act(player) for act in acts]


def flight(length, turn=0):
    return lambda player: fly(player, length, turn)


def shot(bearing=None):
    return lambda player: fire(player, bearing)


def the_turn_ends(player):
    player.qtbot.waitUntil(lambda: player.state.seat == 1)


SOLUTIONS_AND_WRONG_ATTEMPTS = [
    (flight(5.5, 20), flight(3)),
    (flight(6, -150), flight(6, 85)),
    (shot(), then(shot(120), shot(120))),
    (then(shot(95), clicks("Take: fuel")), then(shot(87), clicks("Take", "End turn"))),
    (then(flight(4, 118), the_turn_ends), then(flight(1), the_turn_ends)),
    (clicks("Dispute", "crew", "left wing", "Toss the coin"), clicks("Take")),
]


@pytest.mark.parametrize("index", range(6))
def test_each_lesson_refuses_a_wrong_attempt_and_passes_its_solution(player, index):
    solution, wrong = SOLUTIONS_AND_WRONG_ATTEMPTS[index]
    player.window.teach("airfight", index)
    assert player.desk.task.caption.text().startswith(f"Lesson {index + 1} of 6")
    wrong(player)
    assert player.prompt.startswith("Not yet.")
    player.click("Try again")
    solution(player)
    assert player.prompt.startswith("Well done! On paper:")


def test_lessons_are_offered_once_and_lead_back_to_the_duel(open_window):
    player = open_window()
    fly(player, 2)
    duel = player.record
    player.click("Start the lessons")
    fly(player)
    player.click("Next lesson")
    player.click("Leave the lessons")
    assert player.record == duel
    player.window.close()
    assert not open_window().notice


def test_f1_opens_the_illustrated_rules(player):
    player.keys("F1")
    shown = [label.text() for label in player.dialog.findChildren(QLabel)]
    assert all(section.gist in shown for section in rulebook().sections)
    assert len([picture for picture in player.dialog.findChildren(Picture) if picture.isVisible()]) == 6


def test_explain_counts_the_ticks_and_draws_the_tightest_circle_the_ruler_and_the_carried_line(player):
    def changes_with_explain(point):
        before = around(player, canvas_pixels(player), point, 4)
        player.command("explain")
        after = around(player, canvas_pixels(player), point, 4)
        player.command("explain")
        return (before != after).any()

    player.window.play(dogfight({"nose": Pose(14, 15, 90)}, flown=False).record)
    player.device = "pen"
    fly(player, 5)
    assert changes_with_explain((16, 15.6)), "the number at the second tick"
    fire(player, 60)
    assert changes_with_explain((23, 11.8)), "the ruler"
    fire(player)
    plain = player.picture.grab().toImage()
    player.command("explain")
    assert player.picture.grab().toImage() != plain, "the guides beside the triangle and the doll"


def test_guess_hides_the_aids_until_the_stroke_is_finished_and_then_measures_it(player, qtbot):
    qtbot.waitUntil(flying._referee_loaded.is_set, timeout=30_000)
    player.command("guess")
    player.device = "pen"
    assert around(player, canvas_pixels(player), (13.5, 13.5)).min() > 245
    player.draw(arc(player.state.plane.nose, 4.5), lift=False)
    qtbot.wait(60)
    assert not is_inked(player, (11, 12.24))
    player.keys("Esc")
    fly(player, 4.5, 45)
    assert player.note == "Measured: 4.5 of 6 squares, 1.5 to spare. Turn: 45° right, of 135° allowed."


def test_the_length_measured_is_the_strokes_own_also_where_it_runs_over(player):
    player.command("guess")
    player.device = "pen"
    fly(player, 6.4)
    assert player.note.startswith("Measured: 6.4 of 6 squares, 0.4 over.")
    assert player.record.latest_events[0].flight.length == 6


def test_the_laser_shows_and_leaves_no_mark(player, qtbot):
    player.command("laser")
    player.draw([(20.5, 20.5), (24.5, 20.5)])
    assert is_lit(player, player.on_screen((22.5, 20.5)))
    qtbot.waitUntil(lambda: not is_lit(player, player.on_screen((22.5, 20.5))))
    player.keys("Esc")
    assert player.record.cursor == 0 and player.prompt.startswith("Player 1, draw")


def test_a_position_is_set_up_saved_printed_and_played(player, tmp_path):
    player.device = "pen"
    player.command("arrange")
    player.draw([(8.5, 12), (15, 20), (20, 20)])
    player.draw([(23, 20), (20, 10)])
    player.draw([(33.5, 18), (60, -9)])
    player.tap((6, 12))
    for circle in ((1.92, 2.5), (1.92, 2.5), (0.1, 1.5), (0.1, 1.85)):
        player.tap_picture(circle)
    player.click("fuel leak")
    player.click("Who starts")
    player.click("Save…")
    player.choose_file(tmp_path / "position")
    player.click("Worksheet…")
    player.choose_file(tmp_path / "sheet")
    player.click("Play from here")
    first, second = player.state.planes
    assert (first.nose.x, first.nose.y, first.nose.heading) == pytest.approx((20, 19.5, 0))
    assert (first.hp, first.fuel_leak, player.state.seat) == (Hp(right_wing=1, engine=1), True, 1)
    assert player.record.options.paper.holds(second.nose.point, 0.4)
    assert load(tmp_path / "position.samoloty").start == player.record.start
    assert "fuel leak" in texts(tmp_path / "sheet.pdf")[0]


def test_overrule_changes_any_hp_or_leak_and_the_log_says_so(player):
    player.window.play(dogfight(enemy={"oil_leak": True}).record)
    player.command("overrule")
    player.click("1 HP less")
    player.click("Next plane")
    player.click("oil leak")
    player.click("We agree")
    assert player.log.splitlines() == [
        "Overruled by agreement. Ola: fuel from 18 to 17.",
        "Overruled by agreement. Jan: oil leak closed.",
    ]


def test_the_laser_points_at_a_replay_or_a_position_without_disturbing_it(player):
    player.open(SAMPLE)
    for aside in ("replay", "arrange"):
        player.command(aside)
        player.keys("Right")
        shown = player.desk.shown
        player.command("laser")
        player.draw([shown.state.plane.nose.point, (20, 20)])
        player.click("Laser")
        assert player.desk.shown == shown != load(SAMPLE)


def test_undoing_the_last_lessons_shot_offers_another_try(player):
    player.window.teach("airfight", 5)
    player.keys("Ctrl+Z", "Return")
    assert player.prompt.startswith("Not yet.")
