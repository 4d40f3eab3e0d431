"""Playing Skies Over Irim at the window."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from samoloty.core.record import Seat
from samoloty.irim.rules import setup
from samoloty.irim.rules.model import Options, State
from samoloty.irim.rules.orders import Pitch, Throttle
from samoloty.irim.ui.pad import Pad
from tests.support.player import LEFT, NONE, PLAIN

OLA, JAN, EWA, ACE = Seat("Ola"), Seat("Jan"), Seat("Ewa"), Seat(pilot="ace")


def sortie(*seats, fleet=None, seed=1, **options):
    record = setup.new_record(seats, Options(**{"paper": setup.usual_paper(len(seats))} | options), seed)
    return replace(record, start=State(tuple(fleet))) if fleet else record


def start(player, *seats, **more):
    player.window.play(sortie(*seats, **more))
    QApplication.processEvents()


def pad(player):
    return player.desk.findChild(Pad)


def press(player, command):
    """A button of the pad: a throttle, a pitch, or in the classroom an angle."""
    buttons = {Throttle: pad(player).throttles, Pitch: pad(player).pitches, int: pad(player).turns}[type(command)]
    player.tap_widget(buttons[command], buttons[command].rect().center())


def label(player, angle):
    middle = player.desk.tool.arcs.labels[angle].center()
    return middle.x(), middle.y()


def labels(player):
    return [turn.manoeuvre.notation for turn in player.desk.tool.arcs.turns.values()]


def mouse(player, kind, point):
    at = QPointF(player.desk.canvas.view.to_screen(point).toPoint())
    button = NONE if kind == QEvent.Type.MouseMove else LEFT
    held = LEFT if kind == QEvent.Type.MouseButtonDblClick else NONE
    QApplication.sendEvent(player.desk.canvas, QMouseEvent(kind, at, at, button, held, PLAIN))


def point_at(player, angle):
    mouse(player, QEvent.Type.MouseMove, label(player, angle))


def give(player, order):
    """The three clicks."""
    press(player, order.throttle)
    press(player, order.pitch)
    player.tap(label(player, order.angle))
    if player.device == "finger":
        player.tap(label(player, order.angle))


def wait_for_turn(player, steps):
    player.qtbot.waitUntil(lambda: player.record.cursor == steps)
    player.desk.canvas.skip_animation()
