"""Airfight as the desk sees it: which tool is due at each moment."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from samoloty.airfight import rules
from samoloty.airfight.drawing.sheet import DuelSheet
from samoloty.airfight.rules.doll import GUNS
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.model import Hit, Options
from samoloty.airfight.rules.orders import Order
from samoloty.airfight.rules.setup import PRESETS
from samoloty.airfight.ui.aiming import Aiming
from samoloty.airfight.ui.arranging import Arranging
from samoloty.airfight.ui.arranging import start_from as start_from
from samoloty.airfight.ui.flying import Flying, Redrawing
from samoloty.airfight.ui.flying_next import FlyingNext
from samoloty.airfight.ui.open_turn import FaultyStroke, NothingLeft
from samoloty.airfight.ui.overruling import Overruling
from samoloty.airfight.ui.settling import Claiming, Suggesting, Tossing
from samoloty.airfight.ui.showing import animate as animate
from samoloty.airfight.ui.showing import animation_ms as animation_ms
from samoloty.airfight.ui.showing import explain as explain
from samoloty.airfight.ui.showing import remark as remark
from samoloty.airfight.ui.showing import suspense as suspense
from samoloty.airfight.ui.sights import after_the_turn, guns_that_bear
from samoloty.airfight.ui.sights import frame as frame
from samoloty.airfight.ui.tool import DuelDesk
from samoloty.airfight.words.refusals import refusal as refusal
from samoloty.core import pilots as any_pilots
from samoloty.core.dice import new_seed
from samoloty.core.record import AnyRecord
from samoloty.ui.tools.computer import ComputerDue
from samoloty.ui.tools.gliding import Glide
from samoloty.ui.tools.tool import Tool
from samoloty.words.language import tr
lazy from samoloty.airfight import pilots  # They bring numpy.
lazy from samoloty.airfight.pilots.gliding import glide_order  # It brings numpy.

RULES = rules
sheet, arranging, overruling = DuelSheet, Arranging, Overruling


def tool_for(desk: DuelDesk) -> Tool | ComputerDue:
    record, (seat,) = desk.record, desk.awaited
    state = record.state
    if state.hit:
        return _tool_for_hit(desk, state.hit)
    if seat not in record.people:
        return ComputerDue(seat, 1 if state.flown or not record.people else 0.4)
    return _TurnTools(desk).due()


def computer_order(record: Duel, awaited: tuple[int, ...]) -> tuple[int, Order] | None:
    return any_pilots.computer_order(rules, pilots, record, awaited)


def glide(record: Duel) -> Glide[Order]:
    planes = record.state.planes
    unarmed = not any(plane.hp[gun] for plane in planes for gun in GUNS)
    return Glide(partial(_glide_order, record), timely=unarmed or any(plane.gliding for plane in planes))


def other_games(finished: Duel) -> dict[str, AnyRecord]:
    """Whoever has sat through an Original duel may like a livelier one."""
    own = finished.options
    original = replace(Options(), paper=own.paper, toss_for_start=own.toss_for_start, by_eye=own.by_eye)
    if own != original or (finished.series and finished.series.best_of):
        return {}
    options = replace(PRESETS["dogfight"], paper=own.paper, by_eye=own.by_eye)
    return {tr("Try Dogfight"): rules.new_record(finished.seats, options, new_seed())}


def _glide_order(record: Duel) -> tuple[int, Order]:
    return rules.to_act(record.state)[0], glide_order(record.options, record.state)


class _TurnTools(NamedTuple):
    desk: DuelDesk
    fault: FaultyStroke | None = None

    def due(self, fault: FaultyStroke | None = None) -> Tool:
        tools, record = self._replace(fault=fault), self.desk.record
        state = record.state
        if guns_that_bear(record.options, state) and (state.flown or state.unfired != GUNS):
            return tools.aiming()
        if not state.flown:
            return tools.flying()
        if 1 - state.seat in record.people and not after_the_turn(record.options, state).ending:
            return tools.flying_next()
        return NothingLeft(self.desk, tools)

    def flying(self) -> Tool:
        return Flying(self.desk, self, self.desk.record.state)

    def redrawing(self) -> Tool:
        return Redrawing(self.desk, self)

    def flying_next(self) -> Tool:
        return FlyingNext(self.desk, self)

    def aiming(self) -> Tool:
        return Aiming(self.desk, self if self.desk.record.state.flown else self._replace(fault=None))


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
