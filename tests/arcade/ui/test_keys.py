import pytest
from PySide6.QtWidgets import QApplication

from samoloty.arcade.rules.records import Cause
from samoloty.arcade.ui.keys import LEFT_CTRL, LEFT_SHIFT, RIGHT_CTRL, RIGHT_SHIFT, USUAL, Bindings, Key, Slot
from samoloty.arcade.ui.screen import BREATH
from samoloty.core.geometry import bearing, turn_between
from samoloty.core.record import Seat
from samoloty.ui.preferences import remember
from tests.arcade.cockpit import SHIFT, Cockpit, K


@pytest.fixture
def cockpit(player):
    return Cockpit(player)


def rebind(cockpit, slot, key):
    button = cockpit.screen.card.buttons[slot]
    cockpit.player.tap_widget(button, button.rect().center())
    cockpit.tap(key)


def shots_after(cockpit, *keys):
    counts = []
    for key in keys:
        cockpit.tap(key)
        cockpit.wait(0.2)
        counts.append(cockpit.planes[0].shots)
    return counts


def test_nothing_moves_until_enter_and_the_card_shows_the_keys(cockpit):
    labels = {button.choice.label for button in cockpit.player.buttons()}
    assert labels >= {"←", "→", "↑", "↓", "Right Shift", "Right Ctrl", "Comma", "Full stop", "Left Ctrl", *"ZCXAQS"}
    assert not cockpit.screen.arena.running
    cockpit.start()
    assert (cockpit.screen.arena.running, cockpit.screen.card) == (True, None)


def test_the_clock_runs_by_itself(cockpit, qtbot):
    cockpit.start().down(K.Key_Up)
    qtbot.waitUntil(lambda: cockpit.planes[0].speed > 0.5)
    assert cockpit.planes[1].speed == 0


@pytest.mark.parametrize(
    ("key", "rudders"), [(K.Key_Left, [-1, 0]), (K.Key_Right, [1, 0]), (K.Key_Z, [0, -1]), (K.Key_C, [0, 1])]
)
def test_each_player_steers_only_their_own_plane(cockpit, key, rudders):
    cockpit.take_off().down(key)
    cockpit.wait(0.6)
    assert [plane.rudder for plane in cockpit.planes] == rudders


@pytest.mark.parametrize(
    ("seat", "boost", "change", "fire"),
    [
        (0, K.Key_Down, RIGHT_SHIFT, RIGHT_CTRL),
        (0, K.Key_Down, K.Key_Comma, K.Key_Period),
        (1, K.Key_A, LEFT_SHIFT, LEFT_CTRL),
        (1, K.Key_A, K.Key_Q, K.Key_S),
    ],
)
def test_the_original_and_the_second_keys_work_even_when_tapped_between_two_steps(cockpit, seat, boost, change, fire):
    cockpit.take_off().tap(boost, change, fire)
    cockpit.wait(0.5)
    own, other = cockpit.planes[seat], cockpit.planes[1 - seat]
    assert (own.boosting, own.rounds) == (True, [400, 398, 100])
    assert (other.boosting, other.selected, other.shots) == (False, 0, 0)


def test_the_full_stop_fires_and_lets_go_though_the_other_player_s_shift_renames_it(cockpit):
    stop = USUAL[Slot(0, "fire")]
    cockpit.take_off().down(LEFT_SHIFT)
    cockpit.down(Key(K.Key_Greater, stop.code), held=SHIFT)
    cockpit.wait(0.2)
    cockpit.up(LEFT_SHIFT, stop)
    fired = cockpit.planes[0].shots
    cockpit.wait(0.5)
    assert cockpit.planes[0].shots == fired > 2


def test_auto_repeat_neither_lets_a_key_go_nor_presses_it_again(cockpit):
    cockpit.take_off().down(K.Key_Q)
    for _ in range(4):
        cockpit.repeat(K.Key_Q)
        cockpit.repeat(K.Key_X)
        cockpit.wait(0.1)
    assert (cockpit.planes[1].selected, cockpit.planes[1].throttle) == (1, True)


def test_firing_goes_on_while_either_of_its_two_keys_is_held(cockpit):
    cockpit.take_off().down(LEFT_CTRL, K.Key_S)
    cockpit.up(K.Key_S)
    cockpit.wait(1)
    assert cockpit.planes[1].shots > 20


@pytest.mark.parametrize("key", [K.Key_Q, K.Key_S, K.Key_Z, K.Key_N, K.Key_E, K.Key_L, K.Key_Tab])
def test_in_flight_no_key_with_ctrl_fires_a_shortcut(cockpit, key):
    cockpit.take_off().chord(key)
    assert cockpit.window.isVisible()
    assert (cockpit.player.dialog, cockpit.screen.arena.running) == (None, True)


def test_in_a_pause_a_game_key_still_fires_no_shortcut_but_other_shortcuts_work(cockpit):
    cockpit.chord(K.Key_Q)
    assert cockpit.window.isVisible()
    cockpit.chord(K.Key_N)
    assert cockpit.player.dialog.windowTitle() == "New game"


def test_escape_pauses_and_goes_on_after_a_breath(cockpit):
    cockpit.take_off().tap(K.Key_Escape)
    steps = cockpit.contest.world.steps
    assert not cockpit.screen.arena.running
    assert cockpit.player.button("Right Ctrl")
    cockpit.tap(K.Key_Q, K.Key_Escape)
    cockpit.wait(BREATH - 0.1)
    assert cockpit.contest.world.steps == steps
    cockpit.wait(0.5)
    assert cockpit.contest.world.steps > steps
    assert (cockpit.planes[1].throttle, cockpit.planes[1].selected) == (True, 0)


def test_losing_the_focus_pauses_and_no_key_sticks(cockpit, qtbot):
    cockpit.take_off().down(K.Key_Left, RIGHT_CTRL)
    cockpit.player.command("new")
    qtbot.waitUntil(lambda: cockpit.screen.card is not None)
    cockpit.player.click("Close")
    cockpit.window.activateWindow()
    qtbot.waitUntil(cockpit.screen.hasFocus)
    cockpit.start().wait(1)
    plane = cockpit.planes[0]
    fired = plane.shots
    cockpit.wait(0.3)
    assert (plane.rudder, plane.throttle, plane.shots) == (0, False, fired)


def test_a_new_key_works_at_once_and_is_remembered(player, open_window):
    cockpit = Cockpit(player)
    rebind(cockpit, Slot(0, "fire"), K.Key_Space)
    assert cockpit.screen.card.buttons[Slot(0, "fire")].choice.label == "Space"
    assert shots_after(cockpit.take_off(), K.Key_Period, K.Key_Space) == [0, 2]
    assert shots_after(Cockpit(open_window()).take_off(), K.Key_Period, K.Key_Space) == [0, 2]


def test_a_key_in_use_changes_places_and_the_usual_keys_can_be_had_back(cockpit):
    rebind(cockpit, Slot(0, "left"), K.Key_Z)
    assert (Bindings().name(0, "left"), Bindings().name(1, "left")) == ("Z", "←")
    cockpit.player.click("Usual keys")
    assert Bindings().keys == USUAL


@pytest.mark.parametrize(
    ("key", "reason"), [(K.Key_Return, "cannot fly"), (K.Key_F5, "cannot fly"), (K.Key_X, "only key")]
)
def test_a_key_that_will_not_do_is_refused_with_its_reason_and_escape_keeps_the_old_one(cockpit, key, reason):
    rebind(cockpit, Slot(0, "left", True), key)
    assert reason in cockpit.screen.card.note.text()
    cockpit.tap(K.Key_Escape)
    assert (cockpit.screen.card.awaited, Bindings().keys) == (None, USUAL)


@pytest.mark.parametrize("stored", ["", "{", "[]", "[[65, 0]]", "[" + "[65, 0], " * 23 + "[65, 0]]", ["a", "b"], 7])
def test_damaged_settings_give_the_usual_keys(stored, home):
    home.mkdir()
    remember("arcade/keys", stored)
    assert Bindings().keys == USUAL


def test_the_world_is_the_same_at_any_frame_rate(player):
    records = []
    for frame in (1 / 20, 1 / 60, 1 / 144):
        cockpit = Cockpit(player, (Seat(pilot="ace"), Seat(pilot="rookie"))).start()
        cockpit.wait(200, frame)
        records.append(cockpit.contest.round())
    assert records[0].over
    assert records[0] == records[1] == records[2]


def test_a_whole_round_by_keys_ends_on_its_sheet_and_the_score_carries_on(player):
    """Player 1 takes off and makes passes at Player 2, who never leaves the runway."""
    cockpit = Cockpit(player, (Seat("Ola"), Seat("Jan")), warm_up=2, multiplier=2).start()
    hunter, prey = cockpit.planes
    cockpit.down(K.Key_Up)
    while not cockpit.contest.world.over:
        off = turn_between(hunter.pose.heading, bearing(hunter.pose.point, prey.pose.point))
        keys = [K.Key_Right if off > 0 else K.Key_Left] * (abs(off) > 1 and not prey.down)
        keys += [RIGHT_CTRL] * (abs(off) < 3)
        cockpit.down(*keys)
        cockpit.wait(0.05)
        cockpit.up(*keys)
    QApplication.processEvents()
    assert cockpit.contest.world.wrecks[0].cause in (Cause.HULL, Cause.TANK, Cause.ENGINE)
    assert cockpit.screen.bar.isVisible()
    assert cockpit.screen.bar.caption.text().startswith("Ola wins after")
    cockpit.start()
    assert (cockpit.contest.score, cockpit.contest.world.steps, cockpit.screen.arena.running) == ((1, 0), 0, True)


def test_a_key_whose_release_was_missed_works_again_though_its_press_comes_as_a_repeat(cockpit):
    cockpit.take_off()
    cockpit.screen.clearFocus()
    cockpit.screen.setFocus()
    cockpit.repeat(K.Key_Up)
    cockpit.repeat(K.Key_Down)
    boosting = cockpit.planes[0].boosting
    cockpit.start().wait(1)
    assert cockpit.planes[0].throttle and cockpit.planes[0].boosting == boosting


def test_the_card_shows_no_keys_for_a_computer_pilot_and_no_way_back_from_the_usual_ones(player):
    cockpit = Cockpit(player, (Seat(), Seat(pilot="rookie")))
    labels = {button.choice.label for button in player.buttons()}
    assert "←" in labels and not labels & {"Z", "Usual keys"}
    rebind(cockpit, Slot(0, "fire"), K.Key_Space)
    assert player.button("Usual keys").isEnabled()
