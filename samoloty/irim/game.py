"""What Skies Over Irim offers the window and the commands.

Whatever needs numpy or Qt is imported when it is asked for: simulations run without Qt, and a log without a display.
"""

from collections.abc import Sequence

from samoloty.core.dice import new_seed
from samoloty.core.kit import Pack
from samoloty.core.record import AnyRecord, Level, Seat
from samoloty.core.simulation import Simulated, simulated
from samoloty.irim import rules
from samoloty.irim.rules import possible, records
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.model import Options
from samoloty.irim.rules.setup import PRESETS as PRESETS
from samoloty.irim.rules.setup import usual_paper
from samoloty.saves.format import parse
lazy from samoloty.drawing.kit import Manual
lazy from samoloty.drawing.pages import Page
lazy from samoloty.drawing.sheet import AnySheet
lazy from samoloty.irim import pilots, words
lazy from samoloty.irim.drawing import figures
lazy from samoloty.irim.drawing.pack import pages
lazy from samoloty.irim.drawing.sheet import SortieSheet
lazy from samoloty.irim.ui import interface
lazy from samoloty.irim.ui.form import SortieForm
lazy from samoloty.irim.ui.lessons import lessons as sortie_lessons
lazy from samoloty.irim.web.desk import PhoneDesk
lazy from samoloty.irim.web.hosting import Hosting
lazy from samoloty.irim.words.log import SortieLog
lazy from samoloty.ui.lessons import Lessons
lazy from samoloty.ui.position_desk import PositionDesk
lazy from samoloty.ui.screen import Form, Host, MatchScreen
lazy from samoloty.words.log import AnyLog


def blank_record(people: int = 2) -> Sortie:
    return rules.new_record([Seat()] * people, Options(usual_paper(people)), new_seed())


def read(data: bytes) -> Sortie:
    return parse(data, Sortie, possible.verify)


def summary(record: AnyRecord) -> dict[str, object]:
    return records.summary(_own(record))


def simulate(levels: Sequence[Level], preset: str, seed: int) -> Simulated:
    return simulated(rules, pilots, levels, PRESETS[preset], seed)


def log(record: AnyRecord) -> AnyLog:
    return SortieLog(_own(record))


def sheet(record: AnyRecord) -> AnySheet:
    return SortieSheet(_own(record))


def manual() -> Manual:
    return figures.manual()


def preset_names() -> dict[str, str]:
    return words.preset_names()


def kit(pack: Pack) -> list[Page]:
    return pages(pack)


def form(last: AnyRecord) -> Form:
    return SortieForm(last)


def desk(record: AnyRecord, host: Host) -> MatchScreen:
    return PositionDesk(interface, _own(record), host) if record.is_position else PhoneDesk(_own(record), host)


def hosting(record: AnyRecord, listen: str | None) -> Hosting:
    return Hosting(_own(record), listen)


def lessons() -> Lessons:
    return Lessons(interface, sortie_lessons)


def _own(record: AnyRecord) -> Sortie:
    assert records.is_sortie(record), f"a record of {record.game}"
    return record
