"""The desk of a sortie, whose sealed orders outlive the program and may come from phones."""

from collections.abc import Collection

from samoloty.drawing.pen import Pen
from samoloty.irim.drawing.tags import draw_envelopes
from samoloty.irim.rules.events import Event, Sortie
from samoloty.irim.rules.model import Options, State
from samoloty.irim.rules.orders import Order
from samoloty.irim.ui import interface
from samoloty.irim.ui.handing_over import CallingFirst, HandingOver
from samoloty.irim.web.strip import Strip
from samoloty.irim.web.switchboard import Switchboard
from samoloty.irim.web.table import Table
from samoloty.ui.desk import Desk
from samoloty.ui.screen import Host, Offer, ScreenCommand
from samoloty.ui.tools.tool import Aside, Tool
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr
lazy from samoloty.irim.web.seating import Seating


class PhoneDesk(Desk[Options, Order, Event, State]):
    def __init__(self, record: Sortie, host: Host) -> None:
        self.table = Table(record)
        self.switchboard = Switchboard(self.table)
        super().__init__(interface, self.table.record, host, self.table.match)
        self.switchboard.setParent(self)
        self.switchboard.ordered.connect(self._follow_phone)
        self.switchboard.reseated.connect(self._follow_seats)
        self.switchboard.changed.connect(self.prompt)
        self.strip = Strip(self, self.switchboard, self._show_seats)
        self._add_docked(self.strip)
        self.strip.follow()

    def invite(self, seats: Collection[int]) -> None:
        known = set(seats) <= self.table.keys.keys()
        self.switchboard.invite(seats)
        if not known or not self.switchboard.phones or self.switchboard.phones.moved:
            self._show_seats()

    def refresh(self, animated: bool = False, watched: bool = False) -> None:
        self.switchboard.resume()
        super().refresh(animated, watched)

    def offers(self) -> dict[ScreenCommand, Offer]:
        can_seat = bool(self.table.keys or (self.awaited and self.record.people))
        return super().offers() | {"phones": self._offer_aside("phones", self._seating, can_seat)}

    def restyle(self) -> None:
        super().restyle()
        self.switchboard.follow()

    def leave(self) -> None:
        self.switchboard.hold()
        super().leave()

    def _seating(self) -> Tool:
        return Seating(self, self.switchboard, self.canvas)

    def _show_seats(self) -> None:
        self.offers()["phones"].act()

    def _tool_due(self) -> Tool:
        return interface.tool_for_people(self, self.table.keys) or super()._tool_due()

    def _suggestions(self) -> list[Choice]:
        """Just where people are asked to look away."""
        offered = isinstance(self.tool, CallingFirst) and not isinstance(self.tool, HandingOver) and not self.table.keys
        return [Choice(tr("Use phones…"), self._show_seats, optional=True)] if offered else []

    def _follow_phone(self) -> None:
        """A sealed order disturbs nobody at the desk, but the last one does not wait for them."""
        self._paused = False
        if (revealed := self.record is not self._kept) or not self.table.awaited_people:
            self.refresh(animated=revealed)
        else:
            self._keep()
            self.canvas.redraw()
            self.prompt()

    def _follow_seats(self) -> None:
        self.prompt() if isinstance(self.tool, Aside) else self.refresh()

    def _play_next(self, rematch: Sortie) -> None:
        self.table.hand_on(rematch)
        self.host.play(rematch, list(self.table.keys) if self.switchboard.phones else ())

    def _undo(self) -> None:
        """A slip of the hand at the desk must not cost the phones their orders."""
        if set(self._match.sealed) & set(self.record.people) - self.table.keys.keys():
            self._match.withdraw_held_orders(but_for=self.table.keys)
            self._after_undo_or_redo()
        else:
            super()._undo()

    def _keep(self) -> None:
        # Also where only an order is new: its turn may have been played again from the drawer, and be on no shelf yet.
        if self.table.keep() and self.record is self._kept:
            self.recorded.emit()
        super()._keep()
        self.switchboard.follow()

    def _explain(self, pen: Pen) -> None:
        super()._explain(pen)
        if self.table.keys and self.shown is self.record and not self.canvas.animating:
            draw_envelopes(pen, self.record, self._match.sealed)
