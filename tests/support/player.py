"""Someone at the window, who uses nothing but its pointer, its keys and its visible buttons."""

from itertools import count

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QKeySequence, QMouseEvent, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from samoloty.ui.desk import Desk
from samoloty.ui.widgets.buttons import Button

LEFT, NONE, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
_EVENTS = {
    "mouse": (QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease),
    "pen": (QEvent.Type.TabletPress, QEvent.Type.TabletMove, QEvent.Type.TabletRelease),
}
PRESS, MOVE, RELEASE = range(3)
_devices = {}
_clock = count(10_000, 1000)  # Far enough apart not to be double taps.


def device(kind):
    if not _devices:
        _devices["finger"] = QTest.createTouchDevice()
        _devices["pen"] = QPointingDevice(
            "pen",
            77,
            QInputDevice.DeviceType.Stylus,
            QPointingDevice.PointerType.Pen,
            QInputDevice.Capability.All,
            1,
            3,
        )
    return _devices[kind]


class Player:
    def __init__(self, window, qtbot=None):
        self.window, self.qtbot = window, qtbot
        self.device = "mouse"  # Or "pen", or "finger".

    @property
    def desk(self):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if not isinstance(desk := self.window.game_screen, Desk):
            return None
        desk.follower.arrive()  # In place of waiting for the view to come to rest.
        return desk

    @property
    def record(self):
        return self.desk.record

    @property
    def state(self):
        return self.record.state

    @property
    def prompt(self):
        self.wait_for_the_coin()
        return self.desk.bar.caption.text()

    @property
    def note(self):
        """On the sheet, or else on the stage."""
        return self.desk.note.label.text() or self.desk.stage.caption.text()

    @property
    def picture(self):
        return self.desk.note.picture or self.desk.stage.picture

    @property
    def notice(self):
        return self.window.notice.caption.text() if self.window.notice.isVisible() else ""

    @property
    def log(self):
        self.desk.canvas.skip_animation()
        return self.desk.panel.log.toPlainText()

    @property
    def dialog(self):
        """The topmost one."""
        return next((dialog for dialog in reversed(self.window.findChildren(QDialog)) if dialog.isVisible()), None)

    def wait_for_the_coin(self):
        if self.desk and self.desk.canvas.aids_hidden:
            self.desk.canvas.skip_animation()

    def buttons(self):
        self.wait_for_the_coin()
        QApplication.processEvents()
        return [button for button in (self.dialog or self.window).findChildren(Button) if button.isVisible()]

    def button(self, label):
        """The visible button with that label, or else the one whose label starts so."""
        buttons = self.buttons()
        found = [b for b in buttons if b.choice.label == label] or [
            b for b in buttons if b.choice.label.startswith(label)
        ]
        assert found, f"no {label!r} among {[button.choice.label for button in buttons]}"
        return found[0]

    def click(self, label):
        button = self.button(label)
        assert button.isEnabled(), f"{label!r} is disabled"
        self.tap_widget(button, button.rect().center())

    def tap_widget(self, widget, position):
        """Through the window system, so that whatever lies on top gets it."""
        window = widget.window()
        at = widget.mapTo(window, position)
        if self.device == "finger":
            self.touch("press", {0: at}, window)
            self.touch("release", {0: at}, window)
        else:
            QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, at)
        QApplication.processEvents()

    def command(self, name):
        """Pick an item of the menus."""
        action = self.window.menus.named[name]
        assert action.isEnabled(), f"{name} is disabled"
        action.trigger()
        QApplication.processEvents()

    def open(self, file):
        self.window.games.open_file(file)
        QApplication.processEvents()

    def keys(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            window = (self.dialog or self.window).windowHandle()
            QTest.keyClick(window, combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    def hold(self, key, presses):
        """As the system repeats it: first offered to the shortcuts, then to whoever has the focus."""
        combination = QKeySequence(key)[0]
        for number in range(presses):
            event = QKeyEvent(QEvent.Type.KeyPress, combination.key(), combination.keyboardModifiers(), "", number > 0)
            actions = [each for each in self.window.menus.actions() if QKeySequence(key) in each.shortcuts()]
            if not actions:
                QApplication.sendEvent(QApplication.focusWidget(), event)
            elif not number or actions[0].autoRepeat():
                actions[0].trigger()
            QApplication.processEvents()

    def choose_file(self, path):
        dialog = self.dialog
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        QApplication.processEvents()

    def touch(self, kind, points, window=None):
        """`points` maps each finger's number to its place in the window; `kind` may do likewise."""
        handle = (window or self.window).windowHandle()
        sequence = QTest.touchEvent(handle, device("finger"), False)
        for number, at in points.items():
            getattr(sequence, kind if isinstance(kind, str) else kind[number])(number, at, handle)
        sequence.commit()

    def on_screen(self, point):
        canvas = self.desk.canvas
        return canvas.mapTo(self.window, QPoint()) + canvas.view.to_screen(point).toPoint()

    def point(self, phase, point, kind=None):
        """Press, move or release at a point of the page. A mouse and a finger have whole pixels only."""
        kind, canvas = kind or self.device, self.desk.canvas
        if kind == "finger":
            self.touch(("press", "move", "release")[phase], {0: self.on_screen(point)})
            return
        at = canvas.view.to_screen(point)
        button, held = NONE if phase == MOVE else LEFT, NONE if phase == RELEASE else LEFT
        if kind == "pen":
            event = QTabletEvent(_EVENTS[kind][phase], device(kind), at, at, 0.5, 0, 0, 0, 0, 0, PLAIN, button, held)
        else:
            at = QPointF(at.toPoint())
            event = QMouseEvent(_EVENTS[kind][phase], at, canvas.mapToGlobal(at), button, held, PLAIN)
        event.setTimestamp(next(_clock))
        QApplication.sendEvent(canvas, event)

    def draw(self, points, lift=True):
        self.point(PRESS, points[0])
        for point in points[1:]:
            self.point(MOVE, point)
        if lift:
            self.point(RELEASE, points[-1])
        QApplication.processEvents()

    def tap(self, point):
        self.draw([point])

    def tap_picture(self, point):
        """At a point of the picture on the note or the stage, in that picture's own squares."""
        self.desk.canvas.skip_animation()
        picture = self.picture
        self.tap_widget(picture, picture.to_screen.map(QPointF(*point)).toPoint())
