"""Skies Over Irim as the desk sees it: which tool is due at each moment."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from samoloty.drawing.irim.verdict import verdict
from samoloty.irim.orders import AgreeDraw, Resign
from samoloty.ui.irim.handing_over import CallingFirst, HandingOver
from samoloty.ui.irim.ordering import Ordering
from samoloty.ui.irim.pad import Pad
from samoloty.ui.irim.showing import animate as animate
from samoloty.ui.irim.showing import animation_ms as animation_ms
from samoloty.ui.irim.showing import explain as explain
from samoloty.ui.irim.showing import remark as remark
from samoloty.ui.tools.computer import ComputerTurn
from samoloty.ui.tools.tool import Tool
from samoloty.words.irim.coaching import refusal as refusal

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk

RESIGN, AGREE_DRAW = Resign(), AgreeDraw()
TEACHING: dict[str, Callable[["Desk"], Tool]] = {
    "arrange": lambda desk: import_module("samoloty.ui.irim.arranging").Arranging(desk),
    "overrule": lambda desk: import_module("samoloty.ui.irim.overruling").Overruling(desk),
}
_PACE_WITH_DICE = 3.5


def tool_for(desk: "Desk") -> Tool:
    """People order first, and the computer answers at once. It waits only where it plays on alone."""
    record, awaited = desk.match.record, desk.match.awaited
    people = [seat for seat in record.state.flying if seat in desk.people]
    if due := [seat for seat in people if seat in awaited]:
        Pad.of(desk)
        if len(people) == 1:
            return Ordering(desk, due[0])
        return CallingFirst(desk, due[0]) if due == people else HandingOver(desk, due[0])
    if awaited != record.state.flying:
        return ComputerTurn(desk, awaited[0], 0)
    return ComputerTurn(desk, awaited[0], _PACE_WITH_DICE if verdict(record) else 1)
