"""The desk's furniture: the sheet, the cards, the log and the sentence at the foot, and the tool in hand."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from samoloty.core.geometry import Point
from samoloty.drawing.sheet import AnySheet
from samoloty.ui.background import Background
from samoloty.ui.key_places import is_shortcut, latin_key
from samoloty.ui.panel import Panel
from samoloty.ui.preferences import Preferences
from samoloty.ui.screen import Host, MatchScreen, Offer, ScreenCommand
from samoloty.ui.sheet.canvas import Canvas
from samoloty.ui.sheet.follower import Follower
from samoloty.ui.sheet.laser import Laser
from samoloty.ui.sheet.note import Note
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.speech import describe
from samoloty.ui.theme import em
from samoloty.ui.tools.tool import Docked, Tool
from samoloty.ui.widgets.bar import Bar
from samoloty.ui.widgets.buttons import ENTER_KEYS, Choice
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr
lazy from samoloty.ui.sheet.typed_line import TypedLine  # It brings all of a form's controls.

_CLASSROOM_WEIGHT = 2.0
_ZOOM = 1.4
_K = Qt.Key
_PANS = {_K.Key_Left: (1, 0), _K.Key_Right: (-1, 0), _K.Key_Up: (0, 1), _K.Key_Down: (0, -1)}
_KEYS_THAT_REPEAT = (*_PANS, _K.Key_PageUp, _K.Key_PageDown, _K.Key_Backspace)


class ToolScreen(MatchScreen):
    """It knows no rules and changes no match: that is for `Desk`, which builds on it."""

    tool: Tool

    def __init__(self, sheet: AnySheet, host: Host) -> None:
        super().__init__()
        self.host = host
        self.laser: Laser | None = None
        self.background = Background(self)
        self.canvas, self.panel, self.bar = Canvas(sheet), Panel(sheet), Bar(3.5, 1.2)
        self.follower, self.stage = Follower(self.canvas), self.panel.stage
        self.note = Note(self.canvas, self.follower.view_at_rest, self)
        self.canvas.steered.connect(self.changed)
        self._suspense = ""  # Said in place of the tool's sentence, whose buttons and aids wait too.
        self._docked: list[Docked] = []
        self._finish_typing: Callable[[], object] = bool
        self.setFocusProxy(self.canvas)
        self._rows, beside = QVBoxLayout(self), QHBoxLayout()
        self._sheet_column, self._panel_column = QVBoxLayout(), QVBoxLayout()
        self._rows.setSpacing(0)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._sheet_column.addWidget(self.canvas, 1)
        self._panel_column.addWidget(self.panel, 1)
        beside.addLayout(self._sheet_column, 1)
        beside.addLayout(self._panel_column)
        self._rows.addLayout(beside, 1)
        self._rows.addWidget(self.bar)
        self._follow_preferences()

    @property
    def preferences(self) -> Preferences:
        return self.host.preferences

    def pass_on(self, press: Press) -> None:
        self.canvas.pointer.press_again(press)

    def prompt(self) -> None:
        sentence = self._suspense or self.tool.prompt()
        choices = [] if self._suspense else [*self._suggestions(), *self.tool.choices()]
        if self.laser and not self.preferences.classroom:  # There, the strip shows that it is on.
            choices = [Choice(tr("Laser"), self._toggle_laser, checked=True), *choices]
        self.bar.say(sentence, choices, None if self._suspense else self.tool.seat)
        if not self.note.asks:
            self.bar.choices.follow_in_tab_order(self.canvas)
        describe(self.canvas, sentence)
        for docked in self._docked:
            docked.follow()
        self.changed.emit()

    def say(
        self,
        text: str,
        at: Point,
        choices: Sequence[Choice] = (),
        picture: Picture | None = None,
        clear: Sequence[QRectF] = (),
    ) -> None:
        self.note.say(text, at, choices, picture, [*clear, *self._needed_boxes()])
        if choices:
            self.asked.emit()

    def ask_text(self, at: Point, longest: int, then: Callable[[str], None]) -> None:
        self.settle()
        place = self.canvas.pos() + self.canvas.view.to_screen(at).toPoint()
        self._finish_typing = TypedLine(self, place, longest, then).finish

    def settle(self) -> None:
        self._finish_typing()

    def later(self, milliseconds: int, act: Callable[[], object]) -> None:
        tool = self.tool
        QTimer.singleShot(milliseconds, self, lambda: self.tool is tool and act())

    def think[Answer](self, work: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        tool = self.tool
        self.background.run(work, lambda answer: self.tool is tool and then(answer))

    def offers(self) -> dict[ScreenCommand, Offer]:
        return {
            "in": Offer(partial(self._zoom, _ZOOM)),
            "out": Offer(partial(self._zoom, 1 / _ZOOM)),
            "fit": Offer(self._toggle_whole_page, checked=self.follower.shows_whole_page),
            "laser": Offer(self._toggle_laser, checked=bool(self.laser)),
        }

    def place_for_notice(self, height: int) -> QRect:
        """At the sheet's top or foot. On a wall board low, in a child's reach, unless a question is there."""
        self._rows.activate()
        room = self.canvas.geometry()
        top, foot = (QRect(room.left(), y, room.width(), height) for y in (room.top(), room.bottom() + 1 - height))
        needed = [self.follower.view_at_rest().pixels(box).translated(room.topLeft()) for box in self._needed_boxes()]

        needed += needed[:1] * 10  # The acting player's own reach.
        # A question's buttons matter more than any part of the sheet.
        needed += [QRect(self.note.mapTo(self, QPoint()), self.note.size())] * 100 if self.note.asks else []

        def hidden(strip: QRect) -> int:
            return sum((part := strip & box).width() * part.height() for box in needed)

        return foot if self.preferences.classroom and not self.note.asks else min(foot, top, key=hidden)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = latin_key(event)
        if event.isAutoRepeat() and key not in _KEYS_THAT_REPEAT:
            return
        self.canvas.skip_animation()
        self.follower.arrive()
        if self.canvas.pointer.down:
            if key == Qt.Key.Key_Escape:
                self.canvas.pointer.cancel()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier and key in _PANS:
            self.canvas.look_at(self.canvas.view.panned(QPointF(*_PANS[key]) * 4 * em()))
        elif self.laser and key == Qt.Key.Key_Escape:
            self._toggle_laser()
        elif key in ENTER_KEYS:
            if not self.note.choices.take_primary():
                self.bar.choices.take_primary()
        elif is_shortcut(event) or not self.tool.key(key, event):
            super().keyPressEvent(event)

    def _suggestions(self) -> list[Choice]:
        """Buttons that are not the tool's own."""
        return []

    def _take_up(self, tool: Tool) -> None:
        self.canvas.pointer.cancel()
        self.tool.leave()
        self.settle()
        self.note.dismiss()
        self.stage.dismiss()
        self.tool = tool
        self.canvas.doodles_hidden = tool.hides_doodles
        self.canvas.target = self.laser or tool

    def _needed_boxes(self) -> list[QRectF]:
        """What nothing should cover."""
        if self.tool.hides_sheet:
            return self.tool.keep_clear()
        sheet = self.canvas.sheet
        return [
            *self.tool.keep_clear(),
            *sheet.plane_boxes(),
            *sheet.doll_boxes(),
            sheet.fight_box(sheet.latest_steps()),
        ]

    def _toggle_whole_page(self) -> None:
        self.follower.toggle_whole_page()
        self.changed.emit()

    def _add_docked(self, docked: Docked) -> None:
        self._docked.append(docked)
        self._place_docked(docked)

    def _place_docked(self, docked: Docked) -> None:
        """For a class only under the sheet, since the cards need their whole height for large type."""
        for layout in (self._rows, self._sheet_column):
            layout.removeWidget(docked)
        if self.preferences.classroom:
            self._sheet_column.addWidget(docked)
        else:
            self._rows.insertWidget(self._rows.indexOf(self.bar), docked)

    def _toggle_laser(self) -> None:
        self.canvas.pointer.cancel()
        if self.laser:
            self.laser.switch_off()
        self.laser = None if self.laser else Laser(self, self.canvas, self.panel, lambda: self.tool)
        self.canvas.target = self.laser or self.tool
        self.canvas.update()
        self.prompt()

    def _zoom(self, factor: float) -> None:
        """About where the tool needs to be seen, so that the plane stays in view."""
        self.follower.arrive()
        view, boxes = self.canvas.view, self.tool.keep_clear()
        about = view.transform.map(boxes[0].center()) if boxes else QPointF(view.width / 2, view.height / 2)
        self.canvas.look_at(view.zoomed(factor, about))

    def _follow_preferences(self) -> None:
        self.canvas.weight = _CLASSROOM_WEIGHT if self.preferences.classroom else 1
        self.canvas.setAccessibleName(tr("The sheet"))
        self.follower.following, self.follower.animated = self.preferences.follow, self.preferences.animations
        self.note.low = self.preferences.classroom
        for docked in self._docked:
            self._place_docked(docked)
        self._fit_panel()
        self.panel.arrange()

    def _fit_panel(self) -> None:
        self.panel.setFixedWidth(self.panel.width_in(self.width()))
