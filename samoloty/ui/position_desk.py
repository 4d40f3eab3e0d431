"""The desk for a position that is being set up."""

from collections.abc import Callable

from msgspec.structs import replace

from samoloty.core import position
from samoloty.core.record import AnyOptions, AnyState, Record
from samoloty.drawing.pages import Page
from samoloty.ui.desk import Desk
from samoloty.ui.screen import Offer, ScreenCommand
from samoloty.ui.tools.doodling import Doodling
from samoloty.ui.tools.tool import Tool
from samoloty.words.language import tr


class PositionDesk[Options: AnyOptions, Order, Event, State: AnyState](Desk[Options, Order, Event, State]):
    """Its record has no steps; each change of the start is saved, and can be undone."""

    def preview(self, start: State) -> None:
        self._show(replace(self.record, start=start))

    def change(self, start: State) -> None:
        self._match.record = position.changed(self.record, start)
        self._keep()
        self._show(self.record)
        self.prompt()

    def reset(self) -> None:
        self._redraft(position.reset)

    def play(self) -> None:
        self.host.play(position.game_from(self.record))

    def save(self) -> None:
        self.host.save_record(self.record)

    def export(self, worksheet: list[Page]) -> None:
        self.host.export_pages(worksheet, tr("Worksheet"))

    def put_away(self) -> None:
        self.host.go_back()

    def offers(self) -> dict[ScreenCommand, Offer]:
        offers, drafts = super().offers(), self.record.drafts
        del offers["resign"], offers["glide"], offers["overrule"]
        if not isinstance(self.tool, Doodling):
            offers["undo"] = Offer(lambda: self._redraft(position.undone), bool(drafts and drafts.earlier))
            offers["redo"] = Offer(lambda: self._redraft(position.redone), bool(drafts and drafts.undone))
        return offers | {"arrange": Offer(self.put_away, checked=True)}

    def _frame(self) -> None:
        """A plane may be dragged anywhere."""

    def _tool_due(self) -> Tool:
        return self._game.arranging(self, self)

    def _redraft(
        self, redraft: Callable[[Record[Options, Order, Event, State]], Record[Options, Order, Event, State]]
    ) -> None:
        self._match.record = redraft(self.record)
        self.refresh()
