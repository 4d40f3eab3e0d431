"""Looking at the window's pixels."""

import math
from unittest import mock

import numpy as np
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPlainTextEdit

from samoloty.drawing import stamps
from samoloty.ui.widgets.labels import Caption


def array_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[:, :, :3].astype(int)


def canvas_pixels(player):
    """As it is once it has come to rest."""
    player.desk.canvas.skip_animation()
    player.qtbot.waitUntil(lambda: player.desk.canvas.at_rest)
    QApplication.processEvents()
    return array_of(player.desk.canvas.grab().toImage())


def around(player, pixels, point, radius=2):
    at = player.desk.canvas.view.to_screen(point).toPoint()
    return pixels[at.y() - radius : at.y() + radius + 1, at.x() - radius : at.x() + radius + 1]


def is_inked(player, point):
    return around(player, canvas_pixels(player), point).mean(axis=2).min() < 170


def is_lit(player, at):
    """By the laser, at a place in the window."""
    red, green, _ = array_of(player.window.grab().toImage())[at.y(), at.x()]
    return red > 240 and green < 110


def writing(player):
    """Each text that the window shows now, with its type size in pixels as the painter got it."""
    found, draw_text = [], QPainter.drawText

    def measuring(painter, *arguments):
        scale = math.hypot(painter.transform().m11(), painter.transform().m12())
        found.append((arguments[-1], round(painter.font().pixelSize() * scale, 2)))
        draw_text(painter, *arguments)

    if player.desk:
        canvas_pixels(player)
        player.desk.canvas.redraw()
    with mock.patch.object(QPainter, "drawText", measuring), mock.patch.dict(stamps._stamps, clear=True):
        player.window.grab()
    for kind, text in (
        (QLabel, QLabel.text),
        (QLineEdit, QLineEdit.text),
        (QPlainTextEdit, QPlainTextEdit.toPlainText),
    ):
        painted_by_qt = (each for each in player.window.findChildren(kind) if not isinstance(each, Caption))
        found += [(text(each), each.font().pixelSize()) for each in painted_by_qt if each.isVisible()]
    return [(text, size) for text, size in found if text]
