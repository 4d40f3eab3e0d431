"""Looking at the window's pixels."""

import numpy as np
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication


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
