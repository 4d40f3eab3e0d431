"""A turn-based match on the desk: the sheet, the cards, the log, and the tool in hand."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from samoloty.core.geometry import Point
from samoloty.core.match import MatchReason, Refused
from samoloty.core.record import AnyRecord
from samoloty.drawing.pen import Pen
from samoloty.games import match_of
from samoloty.ui.background import Background
from samoloty.ui.game import Host, Screen, game_of
from samoloty.ui.panel import Panel
from samoloty.ui.sheet.animator import Animator
from samoloty.ui.sheet.canvas import Canvas
from samoloty.ui.sheet.laser import Laser
from samoloty.ui.sheet.note import Note
from samoloty.ui.theme import em
from samoloty.ui.tools.ending import Finished
from samoloty.ui.tools.tool import Tool
from samoloty.ui.widgets.bar import Bar
from samoloty.ui.widgets.buttons import ENTER_KEYS, Choice
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr
from samoloty.words.match import title

if TYPE_CHECKING:
    from samoloty.drawing.pages import Page

_CLASSROOM_WEIGHT = 2.0
_PANS = {Qt.Key.Key_Left: (1, 0), Qt.Key.Key_Right: (-1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}


class Desk(Screen):
    changed = Signal(object)  # With the new record, which wants keeping.
    refreshed = Signal()

    def __init__(self, record: AnyRecord, host: Host) -> None:
        super().__init__()
        self.host, self.preferences = host, host.preferences
        self.match, self.game = match_of(record), game_of(record.game)
        self.shown = record  # A replay, or a position being set up, shows another record than the match's.
        self.paused = False  # Whether computer pilots wait.
        self.laser: Laser | None = None
        self.background = Background(self)
        self.canvas, self.panel, self.bar = Canvas(record), Panel(record), Bar(3.5, 1.2)
        self.note, self.animator = Note(self.canvas, self), Animator(self.canvas, self.game.animate)
        self.animator.showing.connect(self.note.hold_back)
        self.tool = self.canvas.target = Tool(self)
        self.canvas.underlay = self._explain
        self._kept = record
        self.setFocusProxy(self.canvas)
        self.rows, beside = QVBoxLayout(self), QHBoxLayout()
        self.rows.setSpacing(0)
        self.rows.setContentsMargins(0, 0, 0, 0)
        beside.addWidget(self.canvas, 1)
        beside.addWidget(self.panel)
        self.rows.addLayout(beside, 1)
        self.rows.addWidget(self.bar)
        self._follow_preferences()
        self.refresh()

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.record.seats) if not player.pilot]

    def give(self, seat: int, order: Any) -> None:
        try:
            step = self.match.give(seat, order)
        except Refused as refused:
            middle = self.canvas.view.visible.center()
            self.say(self.refusal(refused), (middle.x(), middle.y()))
        else:
            self.refresh(animated=step is not None, watched=seat not in self.people)

    def refusal(self, refused: Refused) -> str:
        if refused.reason is MatchReason.TOO_MANY_STEPS:
            return tr("This game has reached the limit of {limit} steps.").format(limit=refused.amount)
        return self.game.refusal(refused)

    def refresh(self, animated: bool = False, watched: bool = False) -> None:
        """Follow the match as it now stands."""
        self.keep()
        self.use(self.tool_due())
        self.show_record(self.match.record, animated, watched)
        if not self.note.label.text():
            self.game.remark(self)

    def keep(self) -> None:
        if self.match.record is not self._kept:
            self._kept = self.match.record
            self.changed.emit(self._kept)

    def tool_due(self) -> Tool:
        return self.game.tool_for(self) if self.match.awaited else Finished(self)

    def use(self, tool: Tool) -> None:
        self.canvas.pointer.cancel()
        self.tool.leave()
        self.note.dismiss()
        self.shown = self.match.record
        self.tool = tool
        self.canvas.target = self.laser or tool
        tool.enter()
        self.prompt()
        self.canvas.redraw()

    def switch_to(self, tool: Tool) -> None:
        """Pick up a tool in the middle of whatever was shown."""
        self.show_record(self.match.record)
        self.use(tool)
        self.panel.show_record(self.shown, tool.seat)

    def toggle_laser(self) -> None:
        self.canvas.pointer.cancel()
        self.laser = None if self.laser else Laser(self.canvas, lambda pen: self.tool.draw_aids(pen))
        self.canvas.target = self.laser or self.tool
        self.canvas.update()
        self.prompt()

    def show_record(self, record: AnyRecord, animated: bool = False, watched: bool = False) -> None:
        self.shown = record
        animated = animated and self.preferences.animations
        self.animator.show(record, self.game.animation_ms(record, watched) if animated else 0)
        self.panel.show_record(record, self.tool.seat)

    def prompt(self) -> None:
        """Read the tool's sentence and buttons again."""
        choices = self.tool.choices()
        if self.laser and not self.preferences.classroom:  # There, the strip shows that it is on.
            choices = [Choice(tr("Laser"), self.toggle_laser, checked=True), *choices]
        self.bar.say(self.tool.prompt(), choices, self.tool.seat)
        if not self.note.choices.choices:
            self.bar.choices.follow_in_tab_order(self.canvas)
        self.canvas.setAccessibleDescription(self.tool.prompt())
        self.refreshed.emit()

    def say(
        self,
        text: str,
        at: Point,
        choices: Sequence[Choice] = (),
        picture: Picture | None = None,
        clear: Sequence[QRectF] = (),
    ) -> None:
        """Lay a note on the sheet near `at`, off the boxes in `clear` and those that the tool needs."""
        self.note.say(text, at, choices, picture, [*clear, *self.tool.keep_clear()])

    def title(self) -> str:
        return title(self.match.record)

    def pages(self, mount: str | None) -> list["Page"]:
        from samoloty.drawing.report import report  # Not needed for the first sight of the sheet.

        return report(self.shown, mount)

    def restyle(self) -> None:
        self._follow_preferences()
        self.panel.log.forget()
        self.note.dismiss()
        self.show_record(self.shown)
        self.tool.update_display()
        self.prompt()

    def leave(self) -> None:
        self.animator.stop()
        self.use(Tool(self))
        self.background.wait()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        self.animator.skip()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and key in _PANS:
            self.canvas.look_at(self.canvas.view.panned(QPointF(*_PANS[key]) * 4 * em()))
        elif self.canvas.pointer.down:
            if key == Qt.Key.Key_Escape:
                self.canvas.pointer.cancel()
        elif self.laser and key == Qt.Key.Key_Escape:
            self.toggle_laser()
        elif key in ENTER_KEYS:
            if not event.isAutoRepeat() and not self.note.choices.take_primary():
                self.bar.choices.take_primary()
        elif not self.tool.key(key, event):
            super().keyPressEvent(event)

    def _follow_preferences(self) -> None:
        self.canvas.weight = _CLASSROOM_WEIGHT if self.preferences.classroom else 1
        self.canvas.setAccessibleName(tr("The sheet"))
        self.note.low = self.preferences.classroom
        self._fit_panel()

    def _fit_panel(self) -> None:
        self.panel.setFixedWidth(round(max(min(15.5 * em(), 0.29 * self.width()), 0.21 * self.width())))

    def _explain(self, pen: Pen) -> None:
        if self.preferences.explain and not self.canvas.animation:
            self.game.explain(pen, self.shown)
