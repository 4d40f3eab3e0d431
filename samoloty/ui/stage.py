"""The fixed place beside the sheet where a hit is settled and dice are shown. It lies over the log."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from samoloty.ui.theme import Role, em, least_text
from samoloty.ui.widgets.labels import Caption
from samoloty.ui.widgets.picture import Picture

_PAD = 6


class Stage(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.caption = Caption(1)
        self.caption.setParent(self)
        self.picture: Picture | None = None
        self._caption_ems = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # Else the log under it is painted first.
        self.hide()

    def present(self, text: str, picture: Picture, lines: int = 3) -> None:
        """The text gets room for so many lines whatever its length, so that the picture stays where it is."""
        self._drop_picture()
        self.picture, self._caption_ems = picture, 1.27 * lines
        picture.setParent(self)
        picture.least_text = least_text()
        picture.show()
        self.show()
        self.caption.say(text)
        self._arrange()

    def dismiss(self) -> None:
        self._drop_picture()
        self.caption.clear()
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().color(Role.Window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().color(Role.Mid), 1))
            painter.setBrush(self.palette().color(Role.AlternateBase))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 0.5, -1.5, -0.5), 8, 8)

    def _drop_picture(self) -> None:
        if self.picture:
            self.picture.hide()
            self.picture.deleteLater()
        self.picture = None

    def _arrange(self) -> None:
        width, top = self.width() - 2 * _PAD, _PAD + round(min(self._caption_ems * em(), 0.24 * self.height()))
        top = max(top, _PAD + self.caption.least_height(width - 8))
        self.caption.setGeometry(_PAD + 4, _PAD // 2, width - 8, top - _PAD)
        if self.picture:
            self.picture.setGeometry(_PAD, top, width, self.height() - top - _PAD)
