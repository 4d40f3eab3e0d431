"""Plays the sample duel again in the window, by pointer, and films it for the README."""

from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtTest import QTest

from samoloty.airfight.rules.orders import Fire, Fly
from samoloty.airfight.ui.aiming import Aiming
from samoloty.games import load
from samoloty.window.window import SAMPLE, Window
from tests.airfight.duelling import dot_for
from tests.support.player import MOVE, PRESS, Player
from tests.support.screen import array_of

SLOW_STEPS = 16  # Then the rest at a turn a frame.
_ARROW = ((0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12))


class Camera:
    def __init__(self, player):
        self.player, self.frames, self.durations = player, [], []

    def still(self, pointer=None):
        self.player.desk.follower.arrive()
        QTest.qWait(130)  # Until the exact picture has taken the stand-in's place.
        image = self.player.window.grab().toImage()
        if pointer:
            with QPainter(image) as painter:
                painter.setBrush(QColor("white"))
                painter.drawPolygon(QPolygonF([QPointF(*p) + self.player.on_screen(pointer) for p in _ARROW]))
        return Image.fromarray(array_of(image).astype("uint8"))

    def shoot(self, milliseconds, pointer=None):
        self.frames.append(self.still(pointer))
        self.durations.append(milliseconds)


def film(folder):
    player, sample = Player(Window()), load(SAMPLE)
    player.window.notice.hide()
    player.window.resize(1024, 690)
    player.window.show()
    player.window.play(replace(sample, steps=(), cursor=0))
    QTest.qWait(900)
    camera, desk = Camera(player), player.desk
    for index, step in enumerate(sample.steps):
        ((seat, order),), slow = step.orders, index < SLOW_STEPS
        if slow and isinstance(order, Fly):
            points = step.events[0].flight.points
            camera.shoot(400, points[0])
            player.point(PRESS, points[0])
            for number, point in enumerate(points):
                player.point(MOVE, point)
                if number % 3 == 0:
                    camera.shoot(90, point)
        elif slow and isinstance(order, Fire) and isinstance(player.desk.tool, Aiming):
            if desk.tool.gun != order.gun:
                player.keys("Up")
            player.point(MOVE, dot := dot_for(player, order.bearing))
            camera.shoot(900, dot)
        # The recorded order, not the traced one, so that the duel goes on as the sample does.
        desk.give(seat, order)
        if slow and desk.canvas.animating:
            desk.canvas.clock.pause()
            for moment in (80, 180, 300, 420, 540):
                desk.canvas.clock.setCurrentTime(moment)
                camera.shoot(100)
        desk.canvas.skip_animation()
        if slow and not isinstance(order, Fly) and desk.stage.picture:
            camera.shoot(1300)
        elif not slow and step.state.turn != sample.state_after(index).turn:
            camera.shoot(450)
    camera.shoot(4000)
    palette = Image.fromarray(array_of(player.window.grab().toImage()).astype("uint8"))
    palette.paste(
        next(f for f, ms in zip(camera.frames, camera.durations, strict=True) if ms == 1300).resize((512, 345))
    )
    palette = palette.quantize(128)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in camera.frames)
    first.save(folder / "duel.gif", save_all=True, append_images=rest, duration=camera.durations, loop=0)
    player.window.close()
