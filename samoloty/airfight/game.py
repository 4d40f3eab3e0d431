"""What Airfight offers the window and the commands.

Whatever needs numpy or Qt is imported when it is asked for: simulations run without Qt, and a log without a display.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from samoloty.core.worksheets import Topic
    from samoloty.drawing.kit import Manual
    from samoloty.drawing.pages import Page
    from samoloty.drawing.sheet import AnySheet
    from samoloty.drawing.task import Task
    from samoloty.ui.lessons import Lessons
    from samoloty.ui.screen import Form, Host, MatchScreen, Screen
    from samoloty.words.log import AnyLog


def blank_record() -> Duel:
    return rules.new_record([Seat(), Seat()], Options(), new_seed())


def read(data: bytes) -> Duel:
    return parse(data, Duel, possible.verify)


def summary(record: AnyRecord) -> dict[str, object]:
    return records.summary(_own(record))


def simulate(levels: Sequence[Level], preset: str, seed: int) -> Simulated:
    from samoloty.airfight import pilots

    tally, duel = simulated(rules, pilots, levels, PRESETS[preset], seed)
    first, gliding = records.first_to_hit_fuel(duel), records.gliding_turns(duel)
    return replace(tally, first_to_hit_fuel=first, gliding_turns=gliding), duel


def log(record: AnyRecord) -> AnyLog:
    from samoloty.airfight.words.log import DuelLog

    return DuelLog(_own(record))


def sheet(record: AnyRecord) -> AnySheet:
    from samoloty.airfight.drawing.sheet import DuelSheet

    return DuelSheet(_own(record))


def manual() -> Manual:
    from samoloty.airfight.drawing.figures import manual

    return manual()


def preset_names() -> dict[str, str]:
    from samoloty.airfight.words.presets import preset_names

    return preset_names()


def kit(pack: Pack) -> list[Page]:
    from samoloty.airfight.drawing.pack import pages

    return pages(pack)


def task(topic: Topic, seed: int, group: int) -> Task:
    from samoloty.airfight.drawing.tasks import task

    return task(topic, seed, group)


def form(last: AnyRecord) -> Form:
    from samoloty.airfight.ui.form import DuelForm

    return DuelForm(last)


def desk(record: AnyRecord, host: Host) -> MatchScreen:
    from samoloty.airfight.ui import interface
    from samoloty.ui.desk import Desk

    if not record.is_position:
        return Desk(interface, _own(record), host)
    from samoloty.ui.position_desk import PositionDesk

    return PositionDesk(interface, _own(record), host)


def lessons() -> Lessons:
    from samoloty.airfight.ui import interface, lessons
    from samoloty.ui.lessons import Lessons

    return Lessons(interface, lessons.lessons)


def class_board(host: Host, last: AnyRecord, export: Callable[[], object]) -> Screen:
    from samoloty.airfight.rules.class_board.guesses import latest_flight
    from samoloty.airfight.ui.class_board.screen import ClassBoard

    return ClassBoard(host, latest_flight(last) if records.is_duel(last) else None, export)


def _own(record: AnyRecord) -> Duel:
    assert records.is_duel(record), f"a record of {record.game}"
    return record
