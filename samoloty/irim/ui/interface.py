"""Skies Over Irim as the desk sees it: which tool is due at each moment."""

from collections.abc import Container

from samoloty.core import pilots as any_pilots
from samoloty.core.record import AnyRecord
from samoloty.irim import rules
from samoloty.irim.drawing.sheet import SortieSheet
from samoloty.irim.drawing.verdict import verdict
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.orders import Order
from samoloty.irim.ui.arranging import Arranging
from samoloty.irim.ui.arranging import start_from as start_from
from samoloty.irim.ui.handing_over import CallingFirst, Covering, HandingOver, Waiting
from samoloty.irim.ui.ordering import Ordering
from samoloty.irim.ui.overruling import Overruling
from samoloty.irim.ui.pad import Pad
from samoloty.irim.ui.showing import animate as animate
from samoloty.irim.ui.showing import animation_ms as animation_ms
from samoloty.irim.ui.showing import explain as explain
from samoloty.irim.ui.showing import remark as remark
from samoloty.irim.ui.showing import suspense as suspense
from samoloty.irim.ui.sights import desk_frame
from samoloty.irim.ui.tool import SortieDesk
from samoloty.irim.words.coaching import refusal as refusal
from samoloty.ui.tools.computer import ComputerDue
from samoloty.ui.tools.tool import Tool
lazy from samoloty.irim import pilots  # They bring numpy.

RULES = rules
sheet, arranging, overruling, frame = SortieSheet, Arranging, Overruling, desk_frame
_PACE_WITH_DICE = 3.5


def tool_for(desk: SortieDesk) -> Tool | ComputerDue:
    """People order first, and the computer answers at once. It waits only where it plays on alone."""
    record, awaited = desk.record, desk.awaited
    if tool := tool_for_people(desk):
        return tool
    if awaited != record.state.flying:
        return ComputerDue(awaited[0], 0)
    return ComputerDue(awaited[0], _PACE_WITH_DICE if verdict(record) else 1)


def tool_for_people(desk: SortieDesk, on_phones: Container[int] = ()) -> Tool | None:
    """None once they have all ordered."""
    people = [seat for seat in desk.record.state.flying if seat in desk.record.people]
    here = [seat for seat in people if seat not in on_phones]
    if people:
        desk.dock(Pad).needed = bool(here)
    if due := [seat for seat in here if seat in desk.awaited]:
        if len(people) == 1:
            return Ordering(desk, due[0])
        return CallingFirst(desk, due[0]) if due == here else HandingOver(desk, due[0])
    if set(people) & set(desk.awaited):
        return Covering(desk, here[-1]) if here else Waiting(desk)
    return None


def computer_order(record: Sortie, awaited: tuple[int, ...]) -> tuple[int, Order] | None:
    return any_pilots.computer_order(rules, pilots, record, awaited)


def other_games(finished: Sortie) -> dict[str, AnyRecord]:
    return {}


def glide(record: Sortie) -> None:
    """No craft falls by itself."""
