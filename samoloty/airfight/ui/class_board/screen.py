"""The class board's screen: a panel, and low beneath it a sentence, the keypad and the tabs."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from samoloty.airfight.drawing.class_board.panel import BOX, printed
from samoloty.airfight.rules.class_board.board import Boards, Part
from samoloty.airfight.rules.flight import Flight
from samoloty.airfight.ui.class_board.duelling import Duelling
from samoloty.airfight.ui.class_board.guessing import Guessing
from samoloty.airfight.ui.class_board.keeper import keeper_of
from samoloty.airfight.ui.class_board.keypad import Keypad
from samoloty.airfight.ui.class_board.tallying import Coin, Shots, Tallying
from samoloty.airfight.ui.class_board.view import View
from samoloty.airfight.words.class_board import BadNumber
from samoloty.drawing.pages import Page
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen
from samoloty.ui.background import Background
from samoloty.ui.preferences import home
from samoloty.ui.screen import Host, Offer, Screen, ScreenCommand
from samoloty.ui.sheet.laser import PanelLaser
from samoloty.ui.theme import Role, em
from samoloty.ui.widgets.bar import Bar
from samoloty.ui.widgets.buttons import ENTER_KEYS, Button, Choice, Choices
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr

_PAGE_KEYS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_ONE_ROW = 45  # In ems. On a narrower screen the buttons beside the tabs take two rows.


class ClassBoard(Screen):
    def __init__(self, host: Host, on_the_desk: Flight | None, export: Callable[[], object]) -> None:
        super().__init__()
        self._host, self._export = host, export
        self.keeper = keeper = keeper_of(home() / "class-board.json")
        keeper.catch_up()
        self.background = Background(self)
        self.duelling = Duelling(keeper, self.background, self._follow_duels)
        self._views = (Guessing(keeper, on_the_desk), Tallying(keeper), Shots(keeper), Coin(keeper), self.duelling)
        self.view: View = self._views[0]
        self._refusal = ""
        self._laser: PanelLaser | None = None
        self.picture = Picture(BOX, self._draw, "", lambda point: self._do(partial(self.view.tap, point)))
        self.keypad, self.bar, self._tabs, self._deeds = Keypad(), Bar(2.5, 1), Choices(), Choices()
        self.field = field = self.keypad.field
        field.entered.connect(lambda: self._do(self.view.enter))
        field.erased.connect(lambda: self._do(self.view.erase))
        field.moved.connect(lambda across, down: self._do(partial(self.view.move, across, down)))
        field.textChanged.connect(self._follow_typing)
        self._lay_out()
        self.restyle()
        for button in self._deeds.findChildren(Button):
            button.setFlat(True)  # Or they would pass for more tabs.

    def title(self) -> str:
        return tr("Class board")

    def game_name(self) -> str:
        return "airfight"

    def pages(self, mount: str | None) -> list[Page]:
        """The panel on show, and then every other that has something on it."""
        others = [view for view in self._views if view is not self.view and self.keeper.board.has(view.PART)]
        return [printed(panel, mount or "A4") for view in (self.view, *others) for panel in view.panels()]

    def offers(self) -> dict[ScreenCommand, Offer]:
        keeper = self.keeper
        return {
            "undo": Offer(partial(self._step, keeper.undo), bool(keeper.earlier)),
            "redo": Offer(partial(self._step, keeper.redo), bool(keeper.undone)),
            "laser": Offer(self._toggle_laser, checked=bool(self._laser)),
        }

    def settle(self) -> None:
        if self.field.text():
            self._do(self.view.enter)

    def restyle(self) -> None:
        self.keypad.restyle()
        self._deeds.setMinimumWidth(6 * em())  # Or their one row would hold the window too wide to ever need two.
        self._show()

    def leave(self) -> None:
        self.settle()
        self.duelling.stop()
        self.background.wait()
        self.keeper.catch_up()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PAGE_KEYS:
            place = self._views.index(self.view) + _PAGE_KEYS[event.key()]
            self._do(partial(self._turn_to, self._views[place % len(self._views)]))
        elif event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._do(self.view.enter)
        elif event.key() == Qt.Key.Key_Escape and self._laser:
            self._toggle_laser()
        else:
            event.ignore()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isVisible() and self.isActiveWindow():
            self.keeper.catch_up()
            self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._offer_deeds(self._deeds.choices)

    def _offer_deeds(self, deeds: Sequence[Choice]) -> None:
        self._deeds.offer(deeds, 4 if self.width() >= _ONE_ROW * em() else 2)

    def _lay_out(self) -> None:
        rows, foot = QVBoxLayout(self), QHBoxLayout()
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(0)
        rows.addWidget(self.picture, 1)
        rows.addWidget(self.bar)
        rows.addWidget(self.keypad)
        rows.addLayout(foot)
        foot.setContentsMargins(10, 2, 10, 2)
        foot.addWidget(self._tabs)
        foot.addStretch()
        foot.addWidget(self._deeds)

    def _draw(self, pen: Pen) -> None:
        if self.view.IS_SQUARED:  # To the widget's edges, beyond the panel's.
            draw_grid(pen, self.picture.to_screen.inverted()[0].mapRect(QRectF(self.picture.rect())))
        self.view.draw(pen, self.field.text())

    def _do(self, act: Callable[[], object]) -> None:
        """What is being typed goes in first. A bad number stays, selected, and nothing else is done."""
        try:
            if words := self.field.text().replace(";", " ").split():
                self.view.take(words)
        except BadNumber as refusal:
            self._refusal = str(refusal)
            self.field.selectAll()
        else:
            self.field.clear()
            act()
        if self.isVisible():
            self._show()

    def _step(self, through_history: Callable[[], None]) -> None:
        self.field.clear()
        self._do(through_history)

    def _toggle_laser(self) -> None:
        if self._laser:
            self._laser.switch_off()
        self._laser = None if self._laser else PanelLaser(self, self.picture)
        self._show()

    def _turn_to(self, view: View) -> None:
        self.view = view

    def _replace_part(self, how: Callable[[Boards, Part], Boards]) -> None:
        self.keeper.change(how(self.keeper.boards, self.view.PART))
        for view in self._views:
            if view.PART == self.view.PART:
                view.start_over()

    def _follow_typing(self) -> None:
        self.picture.update()
        if self._refusal:
            self._refusal = ""
            self._show()

    def _follow_duels(self) -> None:
        """Offering the buttons anew would take the keys from whichever has them, so that waits for the end."""
        if not self.duelling.running:
            self._show()
        elif self.view is self.duelling:
            self.picture.update()

    def _show(self) -> None:
        view, boards = self.view, self.keeper.boards
        warning = self._refusal or self.keeper.trouble() or view.warning()
        self.bar.setBackgroundRole(Role.AlternateBase if warning else Role.Window)
        self.bar.say(warning or view.prompt(), self._guarded(view.choices()))
        # Two quick touches count as a double click however far apart they are, and a tab must still take the second.
        tabs = [
            Choice(each.name(), partial(self._turn_to, each), checked=each is view, repeats="twice")
            for each in self._views
        ]
        clear, restore = (partial(self._replace_part, how) for how in (Boards.clearing, Boards.restoring))
        deeds = [
            Choice(tr("Clear"), clear, enabled=boards.shown.has(view.PART)),
            Choice(tr("Bring back"), restore, enabled=boards.cleared.has(view.PART)),
            Choice(tr("Print…"), self._export),
            Choice(tr("Close"), self._host.go_back),
        ]
        self._tabs.offer(self._guarded(tabs))
        self._offer_deeds(self._guarded(deeds))
        self.picture.setAccessibleName(view.name())
        self.picture.setAccessibleDescription(view.description())
        self.picture.update()
        self._give_the_keys()
        self.changed.emit()

    def _guarded(self, choices: list[Choice]) -> list[Choice]:
        return [choice._replace(act=partial(self._do, choice.act)) for choice in choices]

    def _give_the_keys(self) -> None:
        typing = self.view.TAKES_NUMBERS
        self.setFocusProxy(self.field if typing else self.picture)
        self.keypad.setVisible(typing)
        self.setFocus()
