"""The real-time game as it fills the window: the keys first, then the round, then its sheet, and round again."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from samoloty.arcade.drawing.sheet import PAPER, draw_sheet, round_pages
from samoloty.arcade.pilots.rounds import Contest
from samoloty.arcade.rules.contest import MOST_ROUNDS, NO_SCORE, Rounds, Standing, new_record, rounds
from samoloty.arcade.rules.plane import Controls
from samoloty.arcade.ui.arena import Arena
from samoloty.arcade.ui.key_card import KeyCard
from samoloty.arcade.ui.keys import Bindings, Key
from samoloty.arcade.ui.sided_keys import SidedKeys
from samoloty.arcade.words import game_title
from samoloty.arcade.words.log import ContestLog
from samoloty.arcade.words.results import reasons, verdict
from samoloty.core.dice import new_seed
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import Pen
from samoloty.ui.screen import Host, MatchScreen, Offer, ScreenCommand
from samoloty.ui.theme import least_text
from samoloty.ui.widgets.bar import Bar
from samoloty.ui.widgets.buttons import ENTER_KEYS, Choice
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr
from samoloty.words.match import title

BREATH = 0.6  # Seconds between the end of a pause and the first step, for hands to find their keys.
_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease)


class RealTime(MatchScreen):
    def __init__(self, contest: Contest, host: Host) -> None:
        super().__init__()
        self.contest, self.bindings = contest, Bindings()
        self._host = host
        self.arena, self.bar = Arena(contest, self.bindings), Bar(3.5, 1.2)
        self.arena.finished.connect(self.recorded)
        self.arena.finished.connect(self.changed)
        self.arena.finished.connect(self._show_result)
        self.card: KeyCard | None = None
        self.sided_keys = SidedKeys(self)
        self._sheet, self._result = Picture(QRectF(0, 0, PAPER.width, PAPER.height), self._draw_sheet, ""), QWidget()
        rows = QVBoxLayout(self._result)
        rows.setSpacing(0)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self._sheet, 1)
        rows.addWidget(self.bar)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.arena)
        self._stack.addWidget(self._result)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.restyle()

    @property
    def record(self) -> Rounds:
        return self.contest.record

    def title(self) -> str:
        return title(self.record)

    def retitle(self, title: str) -> None:
        self.contest.record = replace(self.record, title=title)
        self.recorded.emit()
        self.changed.emit()

    def play_back(self, cursor: int) -> None:
        """Rounds are not replayed: the latest one's sheet is on show."""

    def refresh(self) -> None:
        if self.contest.between_rounds:
            self._show_result()
        else:
            self.pause()

    def offers(self) -> dict[ScreenCommand, Offer]:
        return {"save": Offer(lambda: self._host.save_record(self.record), bool(self.record.steps))}

    def game_name(self) -> str:
        return "arcade"

    def pages(self, mount: str | None) -> list[Page]:
        flying = [] if self.contest.between_rounds else [self.contest.round()]
        return round_pages([*rounds(self.record), *flying], mount)

    def restyle(self) -> None:
        self.setAccessibleName(game_title())
        self._sheet.least_text = least_text()
        self.arena.redraw()
        self.refresh()

    def leave(self) -> None:
        """A round with a plane down is decided, so its last seconds are flown out and it is kept."""
        self.arena.halt()
        if self.contest.world.wrecks and not self.contest.between_rounds:
            while not self.contest.between_rounds:
                self.contest.step([Controls(throttle=True)] * 2)
            self.recorded.emit()

    def pause(self) -> None:
        self.arena.halt()
        self._drop_card()
        heading = tr("Paused") if self.contest.world.steps else tr("Ready for take-off?")
        ways = [Choice(tr("Fly! (Enter)"), self.fly, primary=True)]
        if self.contest.world.steps and not self.contest.world.wrecks:
            ways.insert(0, Choice(tr("Restart round"), self._restart))
        self.card = KeyCard(self.arena, self.contest.seats, self.bindings, heading, ways)
        self.arena.over_views.addWidget(self.card, 0, 0, Qt.AlignmentFlag.AlignCenter)
        self.arena.advising = False
        self.arena.update()

    def fly(self) -> None:
        """Go on with this round, or begin the next."""
        if self.record.state.ending:
            return  # The Enter that began each round must not sweep the result away.
        if self.record.cursor == MOST_ROUNDS:
            self._play_anew(self.record.state)
            return
        if self.contest.between_rounds:
            self.contest.next_round()
        self.setFocus()
        self._drop_card()
        self._stack.setCurrentWidget(self.arena)
        self.arena.run(after=BREATH if self.contest.world.steps else 0)

    def event(self, event: QEvent) -> bool:
        """Keys are taken here, before Qt can give them to a shortcut or to the Tab order."""
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent) or not self._wants(Key.of(event)):
            return super().event(event)
        event.accept()
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            if self.bindings.names.learn(event) and self.card:
                self.card.rename_keys()
            self._press(Key.of(event))
        elif event.type() == QEvent.Type.KeyPress and self.hasFocus():
            # Where Qt missed a release, as while minimised, it calls the next press a repeat.
            self.arena.keyboard.hold(Key.of(event))
        elif event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat():
            self.arena.keyboard.release(Key.of(event))
        return True

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """A held key that has changed its name, as AltGr makes it do."""
        self.arena.keyboard.release(Key.of(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.sided_keys.listen()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.sided_keys.stop()
        self.arena.keyboard.let_go()
        if self.arena.running:
            self.pause()

    def _wants(self, key: Key) -> bool:
        if self.card and self.card.awaited:
            return True
        if self.arena.running:
            return not key.is_function_key  # With a Ctrl held for firing, any slip of a finger would be a shortcut.
        # A player may still be on the keys when the round ends, and the other one's Ctrl with Q would quit.
        slot = self.bindings.slot_of(key)
        return bool(slot and slot.seat in self.record.people) or key.key in (*ENTER_KEYS, Qt.Key.Key_Escape)

    def _press(self, key: Key) -> None:
        if self.card and self.card.awaited:
            self.card.give(key)
        elif key.key == Qt.Key.Key_Escape and self.arena.running:
            self.pause()
        elif (key.key == Qt.Key.Key_Escape and self.card) or (key.key in ENTER_KEYS and not self.arena.running):
            self.fly()
        elif self.hasFocus():
            self.arena.keyboard.press(key)

    def _restart(self) -> None:
        self.contest.next_round()
        self.fly()

    def _play_anew(self, start: Standing) -> None:
        """In a new entry on the shelf."""
        self._host.play(new_record(self.record.seats, self.record.options, new_seed(), start))

    def _drop_card(self) -> None:
        if self.card:
            self.arena.over_views.removeWidget(self.card)
            self.card.hide()
            self.card.deleteLater()
        self.card, self.arena.advising = None, True

    def _show_result(self) -> None:
        played, said = self.contest.round(), ""
        go_on = Choice(tr("Next round (Enter)"), self.fly, primary=True)
        if self.record.state.ending:
            said, go_on = ContestLog(self.record).standing(), Choice(tr("Rematch"), lambda: self._play_anew(NO_SCORE))
        choices = [Choice(tr("Export PDF"), self._host.export_pdf), go_on]
        self.bar.say(f"{verdict(played)} {said or reasons(played)}", choices, played.winner)
        self._sheet.setAccessibleName(verdict(played))
        self._stack.setCurrentWidget(self._result)
        self._sheet.update()

    def _draw_sheet(self, pen: Pen) -> None:
        draw_sheet(pen, self.contest.round())
