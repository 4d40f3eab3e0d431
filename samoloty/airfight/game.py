"""What Airfight offers the window and the commands.

Whatever needs numpy or Qt is imported when it is asked for: simulations run without Qt, and a log without a display.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from samoloty.airfight import rules
from samoloty.airfight.rules import possible, records
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.setup import PRESETS as PRESETS
from samoloty.core.dice import new_seed
from samoloty.core.kit import Pack
from samoloty.core.record import AnyRecord, Level, Seat
from samoloty.core.simulation import Simulated, simulated
from samoloty.saves.format import parse
lazy from samoloty.airfight import pilots
lazy from samoloty.airfight.drawing import figures, tasks
lazy from samoloty.airfight.drawing.pack import pages
lazy from samoloty.airfight.drawing.sheet import DuelSheet
lazy from samoloty.airfight.rules.class_board.guesses import latest_flight
lazy from samoloty.airfight.ui import interface
lazy from samoloty.airfight.ui.class_board.screen import ClassBoard
lazy from samoloty.airfight.ui.form import DuelForm
lazy from samoloty.airfight.ui.lessons import lessons as duel_lessons
lazy from samoloty.airfight.words import presets
lazy from samoloty.airfight.words.log import DuelLog
lazy from samoloty.core.worksheets import Topic
lazy from samoloty.drawing.kit import Manual
lazy from samoloty.drawing.pages import Page
lazy from samoloty.drawing.sheet import AnySheet
lazy from samoloty.drawing.task import Task
lazy from samoloty.ui.desk import Desk
lazy from samoloty.ui.lessons import Lessons
lazy from samoloty.ui.position_desk import PositionDesk
lazy from samoloty.ui.screen import Form, Host, MatchScreen, Screen
lazy from samoloty.words.log import AnyLog


def blank_record() -> Duel:
    return rules.new_record([Seat(), Seat()], Options(), new_seed())


def read(data: bytes) -> Duel:
    return parse(data, Duel, possible.verify)


def summary(record: AnyRecord) -> dict[str, object]:
    return records.summary(_own(record))


def simulate(levels: Sequence[Level], preset: str, seed: int) -> Simulated:
    tally, duel = simulated(rules, pilots, levels, PRESETS[preset], seed)
    first, gliding = records.first_to_hit_fuel(duel), records.gliding_turns(duel)
    return replace(tally, first_to_hit_fuel=first, gliding_turns=gliding), duel


def log(record: AnyRecord) -> AnyLog:
    return DuelLog(_own(record))


def sheet(record: AnyRecord) -> AnySheet:
    return DuelSheet(_own(record))


def manual() -> Manual:
    return figures.manual()


def preset_names() -> dict[str, str]:
    return presets.preset_names()


def kit(pack: Pack) -> list[Page]:
    return pages(pack)


def task(topic: Topic, seed: int, group: int) -> Task:
    return tasks.task(topic, seed, group)


def form(last: AnyRecord) -> Form:
    return DuelForm(last)


def desk(record: AnyRecord, host: Host) -> MatchScreen:
    if not record.is_position:
        return Desk(interface, _own(record), host)
    return PositionDesk(interface, _own(record), host)


def lessons() -> Lessons:
    return Lessons(interface, duel_lessons)


def class_board(host: Host, last: AnyRecord, export: Callable[[], object]) -> Screen:
    return ClassBoard(host, latest_flight(last) if records.is_duel(last) else None, export)


def _own(record: AnyRecord) -> Duel:
    assert records.is_duel(record), f"a record of {record.game}"
    return record
