"""What the real-time game offers the window and the commands. Its interface is imported when it is asked for."""

from collections.abc import Sequence

from samoloty.arcade.pilots.rounds import Contest, play_out
from samoloty.arcade.rules import contest
from samoloty.arcade.rules.contest import Rounds
from samoloty.arcade.rules.setup import PRESETS as PRESETS
from samoloty.core.record import AnyRecord, Level
from samoloty.core.simulation import Simulated
from samoloty.saves.format import parse
lazy from samoloty.arcade.drawing import figures
lazy from samoloty.arcade.drawing.sheet import round_pages
lazy from samoloty.arcade.ui.form import RoundForm
lazy from samoloty.arcade.ui.screen import RealTime
lazy from samoloty.arcade.words.log import ContestLog
lazy from samoloty.drawing.kit import Manual
lazy from samoloty.drawing.pages import Page
lazy from samoloty.ui.screen import Form, Host, MatchScreen
lazy from samoloty.words.log import AnyLog


def read(data: bytes) -> Rounds:
    return parse(data, Rounds, contest.verify)


def summary(record: AnyRecord) -> dict[str, object]:
    return contest.summary(_own(record))


def simulate(levels: Sequence[Level], preset: str, seed: int) -> Simulated:
    return play_out(levels, PRESETS[preset], seed), None


def log(record: AnyRecord) -> AnyLog:
    return ContestLog(_own(record))


def pages(record: AnyRecord, mount: str | None) -> list[Page]:
    return round_pages(contest.rounds(_own(record)), mount)


def manual() -> Manual:
    return figures.manual()


def form(last: AnyRecord) -> Form:
    """It opens on its own last set-up, or at first with the first person of the match on the desk."""
    return RoundForm(last)


def desk(record: AnyRecord, host: Host) -> MatchScreen:
    return RealTime(Contest.going_on(_own(record)), host)


def _own(record: AnyRecord) -> Rounds:
    assert contest.is_contest(record), f"a record of {record.game}"
    return record
