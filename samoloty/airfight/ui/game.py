"""Airfight as the desk sees it: which tool is due at each moment."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from samoloty.airfight.rules.doll import GUNS
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.gunnery import ready_guns
from samoloty.airfight.rules.model import Hit
from samoloty.airfight.rules.orders import AgreeDraw, Resign
from samoloty.airfight.ui.flying import Flying
from samoloty.airfight.ui.showing import animate as animate
from samoloty.airfight.ui.showing import animation_ms as animation_ms
from samoloty.airfight.ui.showing import explain as explain
from samoloty.airfight.ui.showing import remark as remark
from samoloty.airfight.words.refusals import refusal as refusal
from samoloty.games import pilots_of
from samoloty.ui.tools.computer import ComputerTurn
from samoloty.ui.tools.tool import Tool

if TYPE_CHECKING:
    from samoloty.ui.desk import Desk

RESIGN, AGREE_DRAW = Resign(), AgreeDraw()
TEACHING: dict[str, Callable[["Desk"], Tool]] = {
    "arrange": lambda desk: import_module("samoloty.airfight.ui.arranging").Arranging(desk),
    "overrule": lambda desk: import_module("samoloty.airfight.ui.overruling").Overruling(desk),
}


def tool_for(desk: "Desk") -> Tool:
    record: Duel = desk.match.record
    state, (seat,) = record.state, desk.match.awaited
    if state.hit:
        return _tool_for_hit(desk, record, state.hit)
    if seat not in desk.people:
        return ComputerTurn(desk, seat, 1 if state.flown or not desk.people else 0.4)
    shooting_first = state.unfired != GUNS and ready_guns(record.options, state)
    if not (state.flown or shooting_first):
        return Flying(desk)
    from samoloty.airfight.ui.aiming import Aiming  # The first sight of the sheet waits for no later tool.

    return Aiming(desk)


def _tool_for_hit(desk: "Desk", record: Duel, hit: Hit) -> Tool:
    from samoloty.airfight.ui.settling import Claiming, Suggesting, Tossing

    (seat,) = desk.match.awaited
    if hit.disputed and len(hit.claims) < 2:
        return Claiming(desk, hit) if seat in desk.people else ComputerTurn(desk, seat)
    if not desk.people:
        return ComputerTurn(desk, seat, 1 if hit.disputed else 2)
    if hit.disputed:
        return Tossing(desk, hit)
    for pilot, player in enumerate(record.seats):
        if player.pilot and pilots_of("airfight").objection(player.pilot, record.options, record.state, pilot):
            return ComputerTurn(desk, pilot)
    return Suggesting(desk, hit)
