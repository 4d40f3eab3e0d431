"""Airfight as the desk sees it: which tool is due at each moment."""

from functools import partial

from samoloty.airfight import rules
from samoloty.airfight.drawing.sheet import DuelSheet
from samoloty.airfight.rules.doll import GUNS
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.gunnery import ready_guns
from samoloty.airfight.rules.model import Hit
from samoloty.airfight.rules.orders import Order
from samoloty.airfight.ui.aiming import Aiming
from samoloty.airfight.ui.arranging import Arranging
from samoloty.airfight.ui.arranging import start_from as start_from
from samoloty.airfight.ui.flying import Flying
from samoloty.airfight.ui.overruling import Overruling
from samoloty.airfight.ui.settling import Claiming, Suggesting, Tossing
from samoloty.airfight.ui.showing import animate as animate
from samoloty.airfight.ui.showing import animation_ms as animation_ms
from samoloty.airfight.ui.showing import explain as explain
from samoloty.airfight.ui.showing import remark as remark
from samoloty.airfight.ui.showing import suspense as suspense
from samoloty.airfight.ui.tool import DuelDesk
from samoloty.airfight.words.refusals import refusal as refusal
from samoloty.core import pilots as any_pilots
from samoloty.ui.tools.computer import ComputerDue
from samoloty.ui.tools.tool import Tool

RULES = rules
sheet, arranging, overruling = DuelSheet, Arranging, Overruling


def tool_for(desk: DuelDesk) -> Tool | ComputerDue:
    record, (seat,) = desk.record, desk.awaited
    state = record.state
    if state.hit:
        return _tool_for_hit(desk, state.hit)
    if seat not in record.people:
        return ComputerDue(seat, 1 if state.flown or not record.people else 0.4)
    shooting_first = state.unfired != GUNS and ready_guns(record.options, state)
    return _aiming(desk) if state.flown or shooting_first else _flying(desk)


def computer_order(record: Duel, awaited: tuple[int, ...]) -> tuple[int, Order] | None:
    from samoloty.airfight import pilots  # They bring numpy.

    return any_pilots.computer_order(rules, pilots, record, awaited)


def _flying(desk: DuelDesk, redrawing: bool = False) -> Tool:
    return Flying(desk, partial(_aiming, desk), redrawing)


def _aiming(desk: DuelDesk) -> Tool:
    return Aiming(desk, partial(_flying, desk))


def _tool_for_hit(desk: DuelDesk, hit: Hit) -> Tool | ComputerDue:
    record, (seat,) = desk.record, desk.awaited
    if hit.disputed and len(hit.claims) < 2:
        return Claiming(desk, hit) if seat in record.people else ComputerDue(seat)
    if not record.people:
        return ComputerDue(seat, 1 if hit.disputed else 2)
    if hit.disputed:
        return Tossing(desk, hit)
    if len(record.people) == 1 and (objecting := computer_order(record, ())):
        return ComputerDue(objecting[0])
    return Suggesting(desk, hit)
