"""The games: the only module that names them. Each loads when it is first asked for, and then only as far as needed."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Protocol

from samoloty.core.kit import Pack
from samoloty.core.record import AnyRecord, Level
from samoloty.core.simulation import Simulated
from samoloty.saves import format as file_format
lazy from samoloty.airfight import game as airfight
lazy from samoloty.airfight import words as airfight_words
lazy from samoloty.arcade import game as arcade
lazy from samoloty.arcade import words as arcade_words
lazy from samoloty.core.worksheets import Plan
lazy from samoloty.drawing.kit import Manual
lazy from samoloty.drawing.pages import Page
lazy from samoloty.drawing.report import report, sheet_page
lazy from samoloty.drawing.sheet import AnySheet
lazy from samoloty.drawing.worksheets import worksheets as worksheet_pages
lazy from samoloty.irim import game as irim
lazy from samoloty.irim import words as irim_words
lazy from samoloty.irim.web.hosting import Hosting
lazy from samoloty.ui.lessons import Lessons
lazy from samoloty.ui.screen import Form, Host, MatchScreen, Screen
lazy from samoloty.words.log import AnyLog

TURN_BASED = ("airfight", "irim")  # The program opens on the first.
REAL_TIME = "arcade"
ON_PHONES = "irim"
GAMES = (*TURN_BASED, REAL_TIME)


class Game(Protocol):
    """A game's `game` module. Any record that it is given must be its own."""

    @property
    def PRESETS(self) -> Collection[str]:
        """The first is the default."""

    def simulate(self, levels: Sequence[Level], preset: str, seed: int) -> Simulated:
        """One whole game between computer pilots."""

    def form(self, last: AnyRecord) -> Form:
        """Its page of the New game dialog. `last` is its own latest match, or for want of one another game's."""

    def read(self, data: bytes) -> AnyRecord: ...

    def summary(self, record: AnyRecord) -> dict[str, object]:
        """The match for other programs to read."""

    def log(self, record: AnyRecord) -> AnyLog: ...

    def manual(self) -> Manual: ...

    def desk(self, record: AnyRecord, host: Host) -> MatchScreen: ...


class TurnBased(Game, Protocol):
    """The `game` module of a game that is played with a pen."""

    def blank_record(self) -> AnyRecord:
        """A new match between two people, under the default preset."""

    def sheet(self, record: AnyRecord) -> AnySheet: ...

    def preset_names(self) -> dict[str, str]: ...

    def kit(self, pack: Pack) -> list[Page]: ...

    def lessons(self) -> Lessons: ...


def turn_based(name: str) -> TurnBased:
    return irim if name == "irim" else airfight


def named(name: str) -> Game:
    return arcade if name == REAL_TIME else turn_based(name)


def titles() -> dict[str, str]:
    """By name, in the language of the moment."""
    return {
        "airfight": airfight_words.game_title(),
        "irim": irim_words.game_title(),
        REAL_TIME: arcade_words.game_title(),
    }


def decode(data: bytes) -> AnyRecord:
    """A saved game of any kind and version. Raises `BadFile`."""
    return file_format.decode(data, lambda name: named(name).read if name in GAMES else None)


def load(path: Path) -> AnyRecord:
    """Raises `BadFile`."""
    return decode(file_format.contents(path))


def log_of(record: AnyRecord) -> AnyLog:
    return named(record.game).log(record)


def sheet_of(record: AnyRecord) -> AnySheet:
    """Of a turn-based game."""
    return turn_based(record.game).sheet(record)


def pages_of(record: AnyRecord, mount: str | None = None) -> list[Page]:
    """For export and print; the sheet comes first."""
    if record.game == REAL_TIME:
        return arcade.pages(record, mount)
    return report(sheet_of(record), mount)


def first_page_of(record: AnyRecord) -> Page:
    """Without the work of laying out the rest."""
    return pages_of(record)[0] if record.game == REAL_TIME else sheet_page(sheet_of(record))


def kit(pack: Pack, game: str | None = None) -> list[Page]:
    """Of every turn-based game, unless one is named. The pages have one size, to print at 100% from one tray."""
    return [page for name in ([game] if game else TURN_BASED) for page in turn_based(name).kit(pack)]


def worksheets(plan: Plan) -> list[Page]:
    """The tasks are Airfight's; the teacher's own position may be of any turn-based game."""
    return worksheet_pages(plan, airfight.task, sheet_of(plan.own.position) if plan.own else None)


def blank_for_phones(people: int) -> AnyRecord:
    return irim.blank_record(people)


def hosting(record: AnyRecord, listen: str | None) -> Hosting:
    """A game of `ON_PHONES` with no window. Raises `OSError`, whose text is for the players."""
    return irim.hosting(record, listen)


def class_board(host: Host, last: AnyRecord, export: Callable[[], object]) -> Screen:
    """It is Airfight's. `last` is the latest match, of any game; `export` offers to print the screen's pages."""
    return airfight.class_board(host, last, export)
