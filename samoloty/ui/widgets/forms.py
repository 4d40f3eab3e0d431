"""The parts that each game's page of the New game dialog is made of."""

from collections.abc import Mapping
from typing import Literal, get_args

from PySide6.QtCore import QPoint, QRectF, QRegularExpression, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegularExpressionValidator, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QHBoxLayout, QLineEdit, QSizePolicy, QSpinBox, QWidget

from samoloty.core.paper import Paper, PaperSize
from samoloty.core.record import LEVELS, LONGEST_NAME, AnyRecord, Level, Seat
from samoloty.drawing.pen import Pen
from samoloty.ui.theme import Role, em
from samoloty.ui.widgets.labels import plain_label
from samoloty.words.language import tr
from samoloty.words.match import level_name, name_of


class Pick[Value](QComboBox):
    """One of several values, each under its label."""

    def __init__(self, labels: Mapping[Value, str], value: Value | None = None) -> None:
        super().__init__()
        self.offer(labels)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCurrentIndex(self._index_of(value))
        self.changed = self.activated

    def offer(self, labels: Mapping[Value, str]) -> None:
        self._values = list(labels)
        self.clear()
        self.addItems(list(labels.values()))

    @property
    def value(self) -> Value:
        return self._values[self.currentIndex()]

    @value.setter
    def value(self, value: Value) -> None:
        self.setCurrentIndex(self._index_of(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel is on its way down the form.

    def _index_of(self, value: Value | None) -> int:
        return next((index for index, each in enumerate(self._values) if each == value), 0)


class Amount(QSpinBox):
    def __init__(self, least: int, most: int) -> None:
        super().__init__(minimum=least, maximum=most)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Tick(QCheckBox):
    """Yes or no, read and set like a `Pick`."""

    def __init__(self, value: bool = False) -> None:
        super().__init__()
        self.value = value
        self.changed = self.clicked

    @property
    def value(self) -> bool:
        return self.isChecked()

    @value.setter
    def value(self, value: bool) -> None:
        self.setChecked(value)

    def sizeHint(self) -> QSize:
        return QSize(2 * em(), round(1.5 * em()))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The style's own box is tiny for a finger, and all but invisible in the dark theme."""
        with QPainter(self) as painter:
            painter.translate(2, (self.height() - 1.25 * em()) / 2)
            painter.scale(1.25 * em(), 1.25 * em())
            pen, colour = Pen(painter), self.palette().color
            edge = colour(Role.Highlight if self.hasFocus() else Role.PlaceholderText).name()
            pen.box(QRectF(0, 0, 1, 1), edge, 0.12 if self.hasFocus() else 0.05, colour(Role.Base).name(), 0.15)
            if self.value:
                pen.line([(0.22, 0.52), (0.42, 0.75), (0.8, 0.25)], colour(Role.Text).name(), 0.13)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)


def paper_pick(value: Paper | None = None) -> Pick[Paper]:
    ways = {True: tr("{size}, landscape"), False: tr("{size}, portrait")}
    labels = {Paper(size, way): text.format(size=size) for size in get_args(PaperSize) for way, text in ways.items()}
    return Pick(labels, value)


class SeriesPick(Pick[Literal[3, 5] | None]):
    def __init__(self, last: AnyRecord) -> None:
        best_of = tr("Best of {count}")
        labels: dict[Literal[3, 5] | None, str] = {3: best_of.format(count=3), 5: best_of.format(count=5)}
        super().__init__({None: tr("One game"), **labels}, last.series.best_of if last.series else None)

    def add_to(self, rows: OptionRows) -> None:
        rows.add(tr("Series"), self, tr("Players change ends after each game, and the score carries on."))


class NameEdit(QLineEdit):
    def __init__(self, text: str, longest: int = LONGEST_NAME) -> None:
        super().__init__(text)
        self.setMaxLength(longest)
        self.setValidator(QRegularExpressionValidator(QRegularExpression(r"\P{Cc}*"), self))

    @property
    def name(self) -> str:
        # Cutting at the limit can leave half of an emoji, which no file can hold.
        return " ".join(self.text().encode("utf-8", "ignore").decode().split())


class SeatRow(QWidget):
    """A name, and who flies: a person or a computer pilot."""

    def __init__(self, number: int, seat: Seat, phones: bool = False) -> None:
        super().__init__()
        self.default_name = name_of([Seat()] * (number + 1), number)
        self.name = NameEdit(seat.name)
        self.name.setPlaceholderText(tr("name"))
        self.name.setAccessibleName(self.default_name)
        kinds: dict[Level | Literal["phone"] | None, str] = {None: tr("A person")}
        if phones:
            kinds["phone"] = tr("A person on a phone")
        kinds.update((level, tr("Computer: {level}").format(level=level_name(level))) for level in LEVELS)
        self.pilot = Pick(kinds, seat.pilot)
        self.pilot.setAccessibleName(tr("Who flies for {name}").format(name=self.default_name))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.name, 1)
        row.addWidget(self.pilot)

    @property
    def seat(self) -> Seat:
        pilot = self.pilot.value
        return Seat(self.name.name, None if pilot == "phone" else pilot)

    @property
    def on_phone(self) -> bool:
        return self.pilot.value == "phone"


class OptionRows(QGridLayout):
    """Rows of a label, a control and one line that explains it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._labels: dict[QWidget, QWidget] = {}
        self.setColumnStretch(2, 1)
        self.setHorizontalSpacing(12)

    def show_row_of(self, control: QWidget, shown: bool) -> None:
        """For a row without an explanation."""
        for part in (self._labels[control], control):
            part.setVisible(shown)

    def add(self, label: str, control: QWidget, explanation: str = "") -> None:
        row, name = self.rowCount(), plain_label(label)
        self._labels[control] = name
        name.setWordWrap(False)
        control.setAccessibleName(label)
        control.setAccessibleDescription(explanation)
        control.setSizePolicy(control.sizePolicy().horizontalPolicy(), QSizePolicy.Policy.Fixed)
        self.addWidget(name, row, 0)
        self.addWidget(control, row, 1, 1, 1 if explanation else 2)
        if explanation:
            self.addWidget(plain_label(explanation, quiet=True), row, 2)
