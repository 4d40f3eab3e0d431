"""Touch, pen and trackpad, in the sequences of events that Qt's Windows, macOS and X11 plug-ins send."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QTabletEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.airfight.duelling import dot_for
from tests.airfight.duels import dogfight
from tests.support.player import LEFT, MOVE, NONE, PLAIN, RELEASE, device
from tests.support.strokes import arc

RIGHT, CTRL = Qt.MouseButton.RightButton, Qt.KeyboardModifier.ControlModifier
MIDDLE = QPointF(300, 300)


def click_of_a_tap(player, at):
    """What Windows sends once the finger has lifted."""
    window = player.window.windowHandle()
    for kind, button, held in (
        (QEvent.Type.MouseMove, NONE, NONE),
        (QEvent.Type.MouseButtonPress, LEFT, LEFT),
        (QEvent.Type.MouseButtonRelease, LEFT, NONE),
    ):
        event = QMouseEvent(kind, QPointF(at), QPointF(window.mapToGlobal(at)), button, held, PLAIN, device("finger"))
        QApplication.sendEvent(window, event)


def windows_tap(player, point):
    at = player.on_screen(point)
    player.touch("press", {0: at})
    player.touch("release", {0: at})
    click_of_a_tap(player, at)


def test_a_tap_on_windows_fires_one_gun_and_its_shot_is_shown(player):
    player.window.play(dogfight().record)
    windows_tap(player, dot_for(player, 75))
    assert (player.record.cursor, player.desk.canvas.animating) == (1, True)


def test_a_rejected_palm_on_windows_fires_nothing(player):
    player.window.play(dogfight().record)
    player.point(MOVE, (5, 5), "pen")
    windows_tap(player, dot_for(player, 75))
    assert player.record.cursor == 0


def test_the_click_of_a_tap_presses_no_button_but_the_next_tap_does(player):
    player.window.play(dogfight().record)
    player.device = "finger"
    player.tap(player.desk.canvas.view.to_page(QPointF(20, 20)))
    button = player.button("Shelf")
    click_of_a_tap(player, button.mapTo(player.window, button.rect().center()))
    assert player.dialog is None
    player.click("Shelf")
    assert player.dialog


def pen(player, points, buttons):
    """As Qt makes events of a pen's states: the lowest button that changed, pressed if the number has grown."""
    canvas, before = player.desk.canvas, NONE
    for point, held in zip(points, buttons, strict=True):
        changed = before.value ^ held.value
        kind = QEvent.Type.TabletPress if held.value > before.value else QEvent.Type.TabletRelease
        kind, button = (kind, Qt.MouseButton(changed & -changed)) if changed else (QEvent.Type.TabletMove, NONE)
        at, before = canvas.view.to_screen(point), held
        QApplication.sendEvent(
            canvas, QTabletEvent(kind, device("pen"), at, at, 0.5, 0, 0, 0, 0, 0, PLAIN, button, held)
        )


@pytest.mark.parametrize(
    "buttons",
    [
        [LEFT] * 30 + [RIGHT] * 30 + [NONE],
        [LEFT] * 20 + [RIGHT] * 20 + [LEFT] * 20 + [NONE],
        [LEFT] * 30 + [LEFT | RIGHT] * 30 + [RIGHT],
        [LEFT] * 20 + [LEFT | RIGHT] * 20 + [LEFT] * 20 + [NONE],
    ],
    ids=["Windows, held to the end", "Windows, let go", "X11, held to the end", "X11, let go"],
)
def test_a_barrel_button_in_mid_stroke_changes_nothing(player, buttons):
    stroke = arc(player.state.plane.nose, 5, 40)
    pen(player, stroke, buttons)
    assert player.record.steps[0].events[0].flight.length == pytest.approx(5, abs=0.1)
    player.keys("Return")
    assert player.state.seat == 1


def test_a_barrel_button_held_from_the_start_pans_and_draws_nothing(player):
    view = player.desk.canvas.view
    pen(player, [(9, 12), (12, 12), (12, 12), (14, 12), (14, 12)], [RIGHT, RIGHT, LEFT, LEFT, NONE])
    assert player.desk.canvas.view.middle == pytest.approx((view.middle[0] - 3, view.middle[1]))
    assert (player.record.cursor, player.desk.canvas.pointer.down) == (0, None)


@pytest.fixture(scope="module")
def trackpad(qapp):
    return QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad)


def raw_touches(player, trackpad, kind, *places):
    window = player.window.windowHandle()
    sequence = QTest.touchEvent(window, trackpad, False)
    for number, x in enumerate(places):
        getattr(sequence, kind)(number, QPoint(x, 300), window)
    sequence.commit()


def test_a_pinch_on_a_mac_zooms_once(player, trackpad):
    canvas = player.desk.canvas
    zoom = canvas.view.zoom
    raw_touches(player, trackpad, "press", 250, 350)
    raw_touches(player, trackpad, "move", 225, 375)
    kind = Qt.NativeGestureType.ZoomNativeGesture
    QApplication.sendEvent(canvas, QNativeGestureEvent(kind, trackpad, 2, MIDDLE, MIDDLE, MIDDLE, 0.5, QPointF()))
    raw_touches(player, trackpad, "release", 225, 375)
    assert canvas.view.zoom == pytest.approx(1.5 * zoom)


def test_a_thumb_resting_on_a_mac_s_trackpad_leaves_the_stroke_alone(player, trackpad):
    stroke = arc(player.state.plane.nose, 5, 40)
    raw_touches(player, trackpad, "press", 250)
    player.draw(stroke[:30], lift=False)
    raw_touches(player, trackpad, "move", 255)
    for point in stroke[30:]:
        player.point(MOVE, point)
    player.point(RELEASE, stroke[-1])
    raw_touches(player, trackpad, "release", 255)
    assert player.record.steps[0].events[0].flight.length == pytest.approx(5, abs=0.1)


def scroll(player, steps, start=1000, held=PLAIN, pixels=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase):
    """Returns how much the view was enlarged, and by how many pixels the point under the pointer moved."""
    canvas = player.desk.canvas
    before = canvas.view
    for number, step in enumerate(steps):
        event = QWheelEvent(MIDDLE, MIDDLE, QPoint(*pixels), QPoint(*step), NONE, held, phase, False)
        event.setTimestamp(start + 10 * number)
        QApplication.sendEvent(canvas, event)
    moved = canvas.view.to_screen(before.to_page(MIDDLE)) - MIDDLE
    return pytest.approx(canvas.view.zoom / before.zoom), pytest.approx((moved.x(), moved.y()), abs=2)


def test_two_fingers_on_a_windows_trackpad_pan_and_the_wheel_still_zooms(player):
    assert scroll(player, [(0, -8), (12, 0), (0, -120), (0, 28), (18, 0)]) == (1, (30, -100))
    assert scroll(player, [(0, 120)], start=2000) == (1.2, (0, 0))


def test_a_pinch_on_a_windows_trackpad_zooms(player):
    assert scroll(player, [(0, 12)] * 10, held=CTRL) == (1.2, (0, 0))


def test_two_fingers_on_a_mac_pan_and_a_finely_stepping_wheel_on_x11_zooms(player):
    assert scroll(player, [(20, 40)], pixels=(10, 20), phase=Qt.ScrollPhase.ScrollUpdate) == (1, (10, 20))
    assert scroll(player, [(0, 30)] * 4, pixels=(0, 30)) == (1.2, (0, 0))
