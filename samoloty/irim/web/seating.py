"""Who plays from a phone: a card for each person, laid over the sheet, with the code that lets their phone in."""

from functools import partial

import segno
from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from samoloty.core.geometry import Pose
from samoloty.drawing.inks import COLOUR
from samoloty.drawing.pen import Pen
from samoloty.irim.drawing.marks import draw_crane
from samoloty.irim.ui.pad import Pad
from samoloty.irim.web.places import THIS_COMPUTER, Place, networks
from samoloty.irim.web.switchboard import Switchboard
from samoloty.irim.words.phones import advice
from samoloty.ui.theme import Role, em
from samoloty.ui.tools.tool import AnyDesk, Aside
from samoloty.ui.widgets.buttons import Choice, Choices
from samoloty.ui.widgets.forms import Pick
from samoloty.ui.widgets.labels import Caption, plain_label
from samoloty.words.language import tr
from samoloty.words.match import name_of


class Seating(Aside):
    keeps_view = True

    def __init__(self, desk: AnyDesk, switchboard: Switchboard, sheet: QWidget) -> None:
        super().__init__(desk)
        self._switchboard, self._sheet = switchboard, sheet
        self.cards: Cards | None = None
        self._all_in = self._everyone_is_in()

    def update_display(self) -> None:
        self.leave()
        self.desk.dock(Pad).needed = False  # Until someone orders again: the codes need its room.
        self.cards = Cards(self._switchboard, self._sheet)
        self._switchboard.changed.connect(self._follow_phones)

    def leave(self) -> None:
        if self.cards:
            self._switchboard.changed.disconnect(self._follow_phones)
            self.cards.hide()
            self.cards.deleteLater()
            self.cards = None
            self._sheet.setFocus()

    def prompt(self) -> str:
        if self._switchboard.table.keys:
            return tr("Each pilot scans their own code with the phone's camera, or types its link into a browser.")
        return tr("Who gives orders from a phone? It needs only a browser, and this computer's Wi-Fi.")

    def choices(self) -> list[Choice]:
        return [Choice(tr("Back to the sheet"), self.put_down, primary=True)]

    def _everyone_is_in(self) -> bool:
        keys = self._switchboard.table.keys
        return bool(keys) and all(map(self._switchboard.has, keys))

    def _follow_phones(self) -> None:
        """The last phone to come in starts the game."""
        was_in, self._all_in = self._all_in, self._everyone_is_in()
        if self._all_in and not was_in:
            self.desk.later(0, self.put_down)


class Cards(QWidget):
    """The sheet's sibling, as wide as the desk: four codes need the side panel's room too."""

    def __init__(self, switchboard: Switchboard, sheet: QWidget) -> None:
        super().__init__(sheet.parentWidget())
        self._switchboard, self._sheet = switchboard, sheet
        self.setAutoFillBackground(True)
        self.seats = {seat: Card(switchboard, seat) for seat in switchboard.table.record.people}
        self.warning = plain_label()
        self.warning.setBackgroundRole(Role.AlternateBase)
        self.warning.setAutoFillBackground(True)
        offered = {each.address: f"{each.name} · {each.address}" for each in networks()}
        self.network = Pick(offered | {THIS_COMPUTER: tr("This computer alone")})
        self.network.setAccessibleName(tr("Network"))
        self.network.changed.connect(lambda: switchboard.listen(Place(self.network.value)))
        self._network_label, notes = plain_label(tr("Network")), Caption(0.95)
        notes.setForegroundRole(Role.PlaceholderText)
        _fix_height(notes, 4)
        notes.say(" ".join(advice()))
        rows, cards, where = QVBoxLayout(self), QGridLayout(), QHBoxLayout()
        for column, card in enumerate(self.seats.values()):
            cards.addWidget(card, 0, column)
            cards.setColumnStretch(column, 1)
        for widget, stretch in ((self._network_label, 0), (self.network, 0), (self.warning, 1)):
            where.addWidget(widget, stretch)
        where.addStretch()
        rows.addLayout(cards, 1)
        rows.addLayout(where)
        rows.addWidget(notes)
        for signal in (switchboard.changed, switchboard.reseated):
            signal.connect(self.follow)
        sheet.installEventFilter(self)
        self.follow()
        self._cover()
        self.show()

    def follow(self) -> None:
        phones = self._switchboard.phones
        for card in self.seats.values():
            card.follow()
        self.warning.setText(phones.warning() if phones else "")
        self.warning.setVisible(bool(self.warning.text()))
        self.network.value = phones.place.address if phones else THIS_COMPUTER
        for widget in (self.network, self._network_label):
            widget.setVisible(bool(phones) and self.network.count() > 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._cover()
        return False

    def _cover(self) -> None:
        desk = self._sheet.parentWidget()
        assert desk
        self.setGeometry(0, self._sheet.y(), desk.width(), self._sheet.height())


class Card(QWidget):
    def __init__(self, switchboard: Switchboard, seat: int) -> None:
        super().__init__()
        self._switchboard, self._seat = switchboard, seat
        self.code, self.link, self.choices = Code(seat), Caption(1), Choices()
        _fix_height(self.link, 2.6)
        self.link.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        _fix_height(self.choices, 4.7)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(4, 0, 4, 4)
        rows.addWidget(self.code, 1)
        rows.addWidget(self.link)
        rows.addWidget(self.choices)
        self.setMaximumWidth(24 * em())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(self.width() + 10 * em())

    def follow(self) -> None:
        """A code is shown only while it is needed, since whoever scans it can read that seat's order."""
        board, seat = self._switchboard, self._seat
        on_phone = seat in board.table.keys
        link = board.phones.link(seat) if on_phone and board.phones and not board.has(seat) else ""
        state = tr("connected") if board.has(seat) else tr("on a phone") if on_phone else tr("at the desk")
        self.code.present(name_of(board.table.record.seats, seat), link, state)
        origin, _, key = link.rstrip("/").rpartition("/")
        self.link.say(f"{origin}/\n{key}" if link else "")
        choices = [Choice(tr("On a phone"), partial(board.invite, [seat]))]
        if on_phone:
            choices = [
                Choice(tr("Copy link"), partial(QGuiApplication.clipboard().setText, link), enabled=bool(link)),
                Choice(tr("New link"), partial(board.new_link, seat)),
                Choice(tr("At the desk"), partial(board.take_over, seat)),
            ]
        self.choices.offer(choices, 2)


class Code(QWidget):
    """A slip of paper with the pilot's name, and the QR code or else the craft."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat, self._name, self._state = seat, "", ""
        self.link = ""
        self._dots: list[list[int]] = []

    def present(self, name: str, link: str, state: str) -> None:
        if link != self.link:
            self._dots = [list(row) for row in segno.make_qr(link, error="l").matrix_iter()] if link else []
        self._name, self.link, self._state = name, link, state
        self.setAccessibleName(f"{name}: {link or state}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, heading = COLOUR.seats[self._seat], 2 * em()
        side, middle = min(self.width(), self.height() - heading), self.width() // 2
        top = (self.height() + heading - side) // 2
        with QPainter(self) as painter:
            pen = Pen(painter)
            pen.box(QRect(middle - side // 2, top - heading, side, side + heading).toRectF(), None, 0, "#ffffff", 8)
            pen.text((middle, top - 0.9 * em()), self._name, 1.5 * em(), ink, "centre", side - em())
            if not self._dots:
                draw_crane(pen, Pose(middle, top + 0.45 * side, 0), self._seat, ink, 0.25 * side)
                pen.text((middle, top + 0.8 * side), self._state, 1.2 * em(), COLOUR.pencil, "centre", side - em())
                return
            dot = max(1, side // len(self._dots))  # Whole pixels, for a camera's sake.
            left, top = middle - dot * len(self._dots) // 2, top + (side - dot * len(self._dots)) // 2
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for y, row in enumerate(self._dots):
                for x in (x for x, dark in enumerate(row) if dark):
                    painter.fillRect(left + dot * x, top + dot * y, dot, dot, QColor("#000000"))


def _fix_height(widget: QWidget, ems: float) -> None:
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    widget.setFixedHeight(round(ems * em()))
