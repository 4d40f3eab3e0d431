"""Skies Over Irim as the desk sees it: which tool is due at each moment."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from samoloty.irim.drawing.verdict import verdict
from samoloty.irim.rules.orders import AgreeDraw, Resign
from samoloty.irim.ui.handing_over import CallingFirst, HandingOver
from samoloty.irim.ui.ordering import Ordering
from samoloty.irim.ui.pad import Pad
from samoloty.irim.ui.showing import animate as animate
from samoloty.irim.ui.showing import animation_ms as animation_ms
from samoloty.irim.ui.showing import explain as explain
from samoloty.irim.ui.showing import remark as remark
from samoloty.irim.words.coaching import refusal as refusal
from samoloty.ui.tools.computer import ComputerTurn
from samoloty.ui.tools.tool import Tool

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk

RESIGN, AGREE_DRAW = Resign(), AgreeDraw()
TEACHING: dict[str, Callable[["Desk"], Tool]] = {
    "arrange": lambda desk: import_module("samoloty.irim.ui.arranging").Arranging(desk),
    "overrule": lambda desk: import_module("samoloty.irim.ui.overruling").Overruling(desk),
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
