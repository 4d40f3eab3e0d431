"""A slip laid on the sheet next to where something happened, in place of a dialog."""

from collections.abc import Callable, Sequence
from itertools import product
from operator import mul

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from samoloty.core.geometry import Point
from samoloty.ui.sheet.canvas import Canvas
from samoloty.ui.sheet.view import View
from samoloty.ui.speech import announce
from samoloty.ui.theme import Role, em
from samoloty.ui.widgets.buttons import Choice, Choices
from samoloty.ui.widgets.labels import plain_label
from samoloty.ui.widgets.picture import Picture

_WIDEST_TEXT = 17  # Ems.


class Note(QWidget):
    """The canvas's sibling and not its child, or the canvas would take the touches meant for its buttons."""

    def __init__(self, canvas: Canvas, view_at_rest: Callable[[], View], parent: QWidget) -> None:
        super().__init__(parent)
        self._canvas, self._view_at_rest = canvas, view_at_rest
        self.label, self.choices = plain_label(), Choices(self)
        self.label.setParent(self)
        self.picture: Picture | None = None
        self.is_shown = False
        self.low = False  # On a wall board, buttons must be where a child can reach them.
        self._at: Point = (0, 0)
        self._clear: Sequence[QRectF] = ()
        self.hide()
        canvas.moved.connect(self._follow_view)

    @property
    def asks(self) -> bool:
        return bool(self.choices.choices)

    def say(
        self, text: str, at: Point, choices: Sequence[Choice], picture: Picture | None, clear: Sequence[QRectF]
    ) -> None:
        """Appear near `at`, off the boxes in `clear`."""
        if picture is not self.picture:
            self._drop_picture()
        self.label.setText(text)
        self.choices.offer(choices, 3 if len(choices) > 8 or (len(choices) == 3 and not picture) else 2)
        self.choices.follow_in_tab_order(self._canvas)
        self.picture, self._at, self._clear = picture, at, clear
        if picture:
            picture.setParent(self)
            picture.show()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not choices)
        self.is_shown = True
        self.show()
        self.raise_()
        self._arrange()
        announce(self, text)

    def dismiss(self) -> None:
        if self.is_shown:
            self.is_shown = False
            self.label.clear()
            self.choices.offer(())
            self._drop_picture()
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().color(Role.Mid), 1))
            painter.setBrush(self.palette().color(Role.AlternateBase))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), em() / 2, em() / 2)

    def _follow_view(self) -> None:
        """During a glide it waits where it is: hopping about, it could not be read."""
        if not self._canvas.view.gliding:
            self._arrange()

    def _drop_picture(self) -> None:
        if self.picture:
            self.picture.hide()
            self.picture.deleteLater()
        self.picture = None

    def _arrange(self) -> None:
        if self.isHidden():
            return
        pad, room = round(0.55 * em()), self._canvas.size()
        self.choices.ensure_laid_out()
        buttons = self.choices.sizeHint() if self.choices.choices else None
        widths = [min(self.label.fontMetrics().horizontalAdvance(self.label.text()) + 4, _WIDEST_TEXT * em())]
        widths += [buttons.width()] if buttons else []
        buttons_height = buttons.height() + pad if buttons else 0
        picture_height = 0
        if self.picture:
            spare = room.height() - buttons_height - self.label.heightForWidth(max(widths)) - 5 * pad
            picture_height = round(max(60, min(self.picture.ems_high * em(), spare)))
            widths.append(round(picture_height * self.picture.box.width() / self.picture.box.height()))
        width = min(max(widths), room.width() - 4 * pad)
        self.label.setGeometry(pad, pad, width, self.label.heightForWidth(width))
        y = self.label.geometry().bottom() + pad
        if self.picture:
            self.picture.setGeometry(pad, y, width, picture_height)
            y += picture_height + pad
        self.choices.setGeometry(pad, y, width, max(0, buttons_height - pad))
        self.resize(width + 2 * pad, y + buttons_height)
        self.move(self._canvas.pos() + self._best_place(pad))

    def _best_place(self, pad: int) -> QPoint:
        view, width, height = self._view_at_rest(), self.width(), self.height()
        at = view.to_screen(self._at).toPoint()
        screen, spot = QRect(0, 0, view.width, view.height), QRect(at, at).adjusted(-em(), -em(), em(), em())
        clear = [pixels for box in self._clear if (pixels := view.pixels(box) & screen)] + [spot]
        # A wall board's sheet is too small to share with a picture, which may therefore lie over the cards.
        across = self.window().width() if self.low and self.picture else view.width
        right, bottom = max(pad, across - width - pad), max(pad, view.height - height - pad)
        xs = [at.x() - width // 2, pad, right] + [
            x for box in clear for x in (box.left() - width - pad, box.right() + pad)
        ]
        ys = [at.y() - height // 2, pad, bottom] + [
            y for box in clear for y in (box.top() - height - pad, box.bottom() + pad)
        ]
        ys = [bottom] if self.low and self.choices.choices else ys

        # Hundreds of places are tried, so each box's overlap is measured once for a column and once for a row.
        columns = {
            x: [max(0, min(x + width, box.right() + 1) - max(x, box.left())) for box in clear]
            for x in sorted(min(max(x, pad), right) for x in xs)
        }
        rows = {
            y: [max(0, min(y + height, box.bottom() + 1) - max(y, box.top())) for box in clear]
            for y in sorted(min(max(y, pad), bottom) for y in ys)
        }
        near_x, near_y = at.x() - width // 2, at.y() - height // 2

        def cost(place: tuple[int, int]) -> int:
            x, y = place
            covered: int = sum(map(mul, columns[x], rows[y], strict=True))
            return covered + abs(x - near_x) + abs(y - near_y)

        return QPoint(*min(product(columns, rows), key=cost))
