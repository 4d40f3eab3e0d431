"""A turn-based match on the desk: the only place in the interface that changes a match."""

from collections.abc import Callable
from functools import partial

from samoloty.core import history, position, series
from samoloty.core.match import Match, Undo
from samoloty.core.record import AnyOptions, AnyState, Record
from samoloty.core.rules import MatchReason, Refused
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import Pen
from samoloty.ui.interface import Interface
from samoloty.ui.screen import Host, Offer, ScreenCommand
from samoloty.ui.sheet.framing import Frame
from samoloty.ui.tool_screen import ToolScreen
from samoloty.ui.tools.computer import ComputerDue, Pace
from samoloty.ui.tools.doodling import Doodling
from samoloty.ui.tools.giving_up import GivingUp
from samoloty.ui.tools.gliding import AgreeingToGlide, GlidingOut
from samoloty.ui.tools.replay import Replay
from samoloty.ui.tools.taking_back import NoTakingBack, TakingBack
from samoloty.ui.tools.tool import Aside, Docked, Message, Tool
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr
from samoloty.words.match import name_of, title
lazy from samoloty.drawing.report import report
lazy from samoloty.drawing.story import poster

_TO_READ_A_PICTURE_MS = 1100
_GLIDING_PACE = 0.15


class Desk[Options: AnyOptions, Order, Event, State: AnyState](ToolScreen):
    def __init__(
        self,
        game: Interface[Options, Order, Event, State],
        record: Record[Options, Order, Event, State],
        host: Host,
        match: Match[Options, Order, Event, State] | None = None,
    ) -> None:
        """`match` is the record's, where one has been taken up already."""
        super().__init__(game.sheet(record), host)
        self._game, self._match = game, match or Match(game.RULES, record)
        self.shown = record  # A replay shows the match as it was.
        self._kept = record
        self._pace = Pace(self, bool(record.undone))  # Computer pilots must not play over undone steps unasked.
        self._gliding = False
        self._glided = range(0)  # The steps of the latest glide, which are undone together.
        self._aside: tuple[ScreenCommand, Tool] | None = None  # The latest tool that a command took up.
        self.tool = self.canvas.target = Tool(self)
        self.canvas.underlay = self._explain
        self.canvas.animated.connect(self._reveal)
        self.refresh(animated=not record.steps)

    @property
    def record(self) -> Record[Options, Order, Event, State]:
        return self._match.record

    @property
    def awaited(self) -> tuple[int, ...]:
        return self._match.awaited

    def allows(self, seat: int, order: Order) -> bool:
        try:
            self._match.check(seat, order)
        except Refused:
            return False
        return True

    def give(self, seat: int, order: Order, instead: bool = False) -> None:
        if instead:
            self._match.undo()
        try:
            step = self._match.give(seat, order)
        except Refused as refused:
            self._refuse(refused)
        else:
            self._pace.order_given(step is not None)
            self._glided = range(self._glided.start, self.record.cursor) if self._gliding else range(0)
            self.refresh(animated=step is not None, watched=seat not in self.record.people)

    def count_hint(self, seat: int) -> None:
        self._match.count_hint(seat)
        self._keep()
        self._show(self.record)

    def retitle(self, title: str) -> None:
        self._match.retitle(title)
        self._keep()
        self._show(self.record.as_it_was(self.shown.cursor) if isinstance(self.tool, Replay) else self.record)
        self.changed.emit()

    def refresh(self, animated: bool = False, watched: bool = False) -> None:
        self._keep()
        self._use(self._tool_due(), animated, watched)
        if not (self.note.is_shown or self.stage.picture):
            self._game.remark(self, self.shown)

    def use(self, tool: Tool) -> None:
        self._use(tool)

    def dock[DockedKind: Docked](self, kind: type[DockedKind]) -> DockedKind:
        if not (docked := next((each for each in self._docked if isinstance(each, kind)), None)):
            self._add_docked(docked := kind(self))
        return docked

    def play_back(self, cursor: int) -> None:
        self._take_aside("replay", partial(self._replay, cursor))

    def title(self) -> str:
        return title(self.record)

    def game_name(self) -> str:
        return self.record.game

    def pages(self, mount: str | None) -> list[Page]:
        return report(self._game.sheet(self.shown), mount)

    def poster(self, size: str) -> Page:
        return poster(self._game.sheet(self.shown), size)

    def offers(self) -> dict[ScreenCommand, Offer]:
        record, rules, hint = self.record, self._game.RULES, self.tool.hint
        playing, going_on = not isinstance(self.tool, Aside), bool(self.awaited)
        giving_up = partial(GivingUp, self, rules.RESIGN, rules.AGREE_DRAW)
        can_undo = bool(self._match.sealed) or history.last_decision(record) is not None
        offers: dict[ScreenCommand, Offer] = super().offers() | {
            "pen": self._offer_aside("pen", self._free_pen, True),
            "save": Offer(partial(self.host.save_record, record)),
            "undo": Offer(self._undo, playing and can_undo),
            "redo": Offer(self._redo, playing and record.cursor < len(record.steps)),
            "hint": Offer(hint or bool, hint is not None and rules.allows_assists(record.options)),
            "replay": self._offer_aside("replay", self._replay, record.cursor > 0),
            "resign": self._offer_aside("resign", giving_up, going_on and bool(record.people)),
            "glide": self._offer_aside(
                "glide", self._agreeing_to_glide, going_on and bool(record.people and self._game.glide(record))
            ),
            "overrule": self._offer_aside("overrule", partial(self._game.overruling, self), going_on),
            "arrange": Offer(lambda: self.host.play(position.begun(self.shown, self._game.start_from(self.shown)))),
        }
        if isinstance(self.tool, Doodling):  # Its marks are undone apart from the moves.
            offers["undo"] = Offer(partial(self._change_doodles, self._match.undo_doodle), bool(record.doodles))
            offers["redo"] = Offer(partial(self._change_doodles, self._match.redo_doodle), bool(record.undone_doodles))
        return offers

    def restyle(self) -> None:
        self._follow_preferences()
        self.panel.log.forget()
        self.note.dismiss()
        self.stage.dismiss()
        self._show(self.shown)
        self._follow()
        self.tool.update_display()
        self.prompt()

    def leave(self) -> None:
        self._use(Tool(self))
        self.background.wait()

    def _tool_due(self) -> Tool:
        if not self.awaited:
            self._gliding = False
            return Message(self, self._result, self._after_the_end)
        if self._gliding and (glide := self._game.glide(self.record)):
            pace = ComputerDue(self.awaited[0], _GLIDING_PACE * self.preferences.animations)
            return GlidingOut(self, pace, glide, self._toggle_gliding)
        due = self._game.tool_for(self)
        if not isinstance(due, ComputerDue):
            return due
        return self._pace.tool(self, due, partial(self._game.computer_order, self.record, self.awaited))

    def _result(self) -> str:
        log = self._game.sheet(self.record).log
        names = [name_of(self.record.seats, seat) for seat in series.champions(self.record, log.points())]
        won = tr("The series goes to {names}!").format(names=", ".join(names))
        return f"{log.standing()} {won}" if names else log.standing()

    def _after_the_end(self) -> list[Choice]:
        record, points = self.record, self._game.sheet(self.record).log.points()
        goes_on = record.series and record.series.best_of and not series.champions(record, points)
        rematch = partial(series.rematch, self._game.RULES, record, points)
        others = self._game.other_games(record)
        # Neither is primary: the Enter that ended the duel must not sweep its sheet away with a second press.
        return [
            Choice(tr("Export PDF…"), self.host.export_pdf),
            *(Choice(label, partial(self.host.play, other)) for label, other in others.items()),
            Choice(tr("Next game") if goes_on else tr("Rematch"), lambda: self._play_next(rematch())),
        ]

    def _play_next(self, rematch: Record[Options, Order, Event, State]) -> None:
        self.host.play(rematch)

    def _suggestions(self) -> list[Choice]:
        """Only where a player has a flight to think about."""
        glide = self._game.glide(self.record) if self.tool.hint else None
        return [Choice(tr("Glide it out…"), self.offers()["glide"].act)] if glide and glide.timely else []

    def _agreeing_to_glide(self) -> Tool:
        return AgreeingToGlide(self, self._toggle_gliding)

    def _toggle_gliding(self) -> None:
        self._gliding = not self._gliding
        if self._gliding:
            self._match.count_glide()
            self._glided = range(self.record.cursor, self.record.cursor)
        self.refresh()

    def _undo(self) -> None:
        """To a person's last decision, and with consent where that is a take-back."""
        if self._match.sealed:
            self._match.withdraw_held_orders()
            self._after_undo_or_redo()
        elif (cursor := history.last_decision(self.record)) is not None:
            self._gliding = False
            cursor = self._glided.start if self._glided and self._glided.stop == self.record.cursor else cursor
            terms, to_ask = self._match.undo_terms(cursor), history.consenting(self.record, cursor)
            if terms is Undo.FORBIDDEN:
                self.use(NoTakingBack(self))
            elif terms is Undo.BY_CONSENT and to_ask:
                self.use(TakingBack(self, to_ask, partial(self._go_back, cursor)))
            else:
                self._go_back(cursor)

    def _go_back(self, cursor: int) -> None:
        self._match.undo(cursor, consented=True)
        self._after_undo_or_redo()

    def _redo(self) -> None:
        self._match.redo(history.next_decision(self.record))
        self._after_undo_or_redo()

    def _after_undo_or_redo(self) -> None:
        self._pace.hold(bool(self.record.undone) or not self.record.people)
        self.refresh()

    def _replay(self, news_from: int | None = None) -> Tool:
        def show(cursor: int, animated: bool) -> int:
            self.note.dismiss()
            self.stage.dismiss()
            milliseconds = self._show(self.record.as_it_was(cursor), animated, watched=True)
            self._follow()
            if animated:
                self._game.remark(self, self.shown)
            return milliseconds // 2 + _TO_READ_A_PICTURE_MS * bool(self.stage.picture)

        def play_on(cursor: int) -> None:
            self.host.play(position.game_from(self.record.as_it_was(cursor)))

        return Replay(self, self._game.sheet(self.record).log, show, play_on, news_from)

    def _free_pen(self) -> Tool:
        seat = self.tool.seat if self.tool.seat in self.record.people else next(iter(self.record.people), 0)
        return Doodling(self, seat or 0, lambda doodle: self._change_doodles(partial(self._match.doodle, doodle)))

    def _change_doodles(self, change: Callable[[], None]) -> None:
        try:
            change()
        except Refused as refused:
            self._refuse(refused)
        self._keep()
        self._show(self.record)
        self.changed.emit()

    def _offer_aside(self, command: ScreenCommand, make: Callable[[], Tool], enabled: bool) -> Offer:
        in_hand = self._aside == (command, self.tool)
        return Offer(self.refresh if in_hand else partial(self._take_aside, command, make), enabled, in_hand)

    def _take_aside(self, command: ScreenCommand, make: Callable[[], Tool]) -> None:
        self._aside = command, make()
        self.use(self._aside[1])

    def _use(self, tool: Tool, animated: bool = False, watched: bool = False) -> None:
        self._take_up(tool)
        self._show(self.record, animated, watched)
        self._follow()
        tool.enter()  # It may show something else.
        self.prompt()

    def _frame(self) -> Frame | None:
        """None for the whole page."""
        return None if self.shown.state.ending else self.tool.frame() or self._game.frame(self.shown)

    def _follow(self) -> None:
        """A game's last step is seen to its end before the view draws back."""
        if not self.tool.keeps_view and not (self.shown.state.ending and self.canvas.animating):
            self.follower.follow(self._frame())

    def _show(self, record: Record[Options, Order, Event, State], animated: bool = False, watched: bool = False) -> int:
        """Returns how many ms the animation takes."""
        self.shown = record
        milliseconds = self._game.animation_ms(record, watched) if animated and self.preferences.animations else 0
        milliseconds = self._pace.shortened(milliseconds, self.tool)
        self._suspense = self._game.suspense(record) if milliseconds else ""
        self.canvas.aids_hidden = bool(self._suspense)
        if milliseconds:
            before = self._game.sheet(record.at(max(0, record.cursor - 1)))
            self.canvas.animate(before, lambda pen, share: self._game.animate(pen, record, share), milliseconds)
        else:
            self.canvas.show_sheet(self._game.sheet(record.at(record.cursor - self.tool.hides_latest_step)))
        # During an animation the cards and the log too are a step behind, so that nothing gives it away.
        self.panel.show_sheet(self.canvas.sheet, None if self._suspense else self.tool.seat)
        return milliseconds

    def _reveal(self) -> None:
        was_in_suspense = bool(self._suspense)
        self._show(self.shown)
        self._follow()
        if was_in_suspense or not (self.note.is_shown or self.stage.picture):
            self._game.remark(self, self.shown)
        if was_in_suspense:
            self.prompt()

    def _keep(self) -> None:
        if self.record is not self._kept:
            self._kept = self.record
            self.recorded.emit()

    def _refuse(self, refused: Refused) -> None:
        limits: dict[object, str] = {
            MatchReason.TOO_MANY_STEPS: tr("This game has reached the limit of {limit} steps."),
            MatchReason.TOO_MANY_DOODLES: tr("This sheet has reached the limit of {limit} doodles."),
        }
        text = limits.get(refused.reason, "").format(limit=refused.amount) or self._game.refusal(refused)
        self.say(text, self.canvas.view.middle)

    def _explain(self, pen: Pen) -> None:
        if self.preferences.explain and not self.canvas.animating:
            self._game.explain(pen, self.shown)
