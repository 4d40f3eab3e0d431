"""What is said of any match: its players, its title and its log."""

from collections.abc import Sequence
from importlib import import_module
from itertools import chain
from typing import NamedTuple, Protocol, cast

from samoloty.core.record import AnyRecord, Favour, Level, Seat
from samoloty.games import rules_of
from samoloty.words.language import date, tr


class Line(NamedTuple):
    text: str
    seat: int | None = None  # Whose ink it is written in.
    heading: bool = False


class Log(Protocol):
    """A game's `log` module."""

    def lines(self, record: AnyRecord, index: int) -> list[Line]:
        """What happened in one step. It depends on nothing after that step."""

    def standing(self, record: AnyRecord) -> str:
        """The result and its reason, or else whose turn it is."""

    def variant(self, record: AnyRecord) -> list[str]:
        """The options that someone finishing the game by pen must know."""


def log_of(game: str) -> Log:
    return cast(Log, import_module(f"samoloty.{game}.words.log"))


def game_name(game: str) -> str:
    return {"airfight": tr("Airfight"), "irim": "Skies Over Irim", "arcade": tr("Airfight in real time")}[game]


def level_name(level: Level) -> str:
    return {"rookie": tr("Rookie"), "veteran": tr("Veteran"), "ace": tr("Ace")}[level]


def name_of(seats: Sequence[Seat], seat: int) -> str:
    player = seats[seat]
    if player.name:
        return player.name
    if not player.pilot:
        return tr("Player {number}").format(number=seat + 1)
    return f"{level_name(player.pilot)} {seat + 1}" if seats.count(player) > 1 else level_name(player.pilot)


def players(seats: Sequence[Seat]) -> str:
    names = [name_of(seats, seat) for seat in range(len(seats))]
    return tr("{first} vs {second}").format(first=names[0], second=names[1]) if len(names) == 2 else ", ".join(names)


def title(record: AnyRecord) -> str:
    return record.title or players(record.seats)


def subtitle(record: AnyRecord) -> str:
    named = [players(record.seats)] if record.title else []
    return " · ".join([game_name(record.game), date(record.date), *named, *log_of(record.game).variant(record)])


def whole_log(record: AnyRecord, by_step: Sequence[list[Line]] | None = None) -> list[Line]:
    """Every line up to the cursor, with take-backs and hints in their places. `by_step` saves wording them again."""
    if by_step is None:
        by_step = [log_of(record.game).lines(record, index) for index in range(record.cursor)]
    counts: dict[tuple[str, int], int] = {}
    log: list[Line] = []
    done = 0
    for favour in record.favours:
        log += chain.from_iterable(by_step[done : favour.after])
        done = max(done, favour.after)
        count = counts[favour.kind, favour.seat] = counts.get((favour.kind, favour.seat), 0) + 1
        log.append(
            Line(_favour(record, favour).format(name=name_of(record.seats, favour.seat), count=count), favour.seat)
        )
    return [*log, *chain.from_iterable(by_step[done:])]


def _favour(record: AnyRecord, favour: Favour) -> str:
    if favour.kind == "hint":
        return tr("{name} takes a hint (number {count}).")
    if len(rules_of(record.game).to_act(record.start)) > 1:  # All move at once, so the turn is nobody's own.
        return tr("The turn is taken back (take-back number {count}).")
    return tr("{name} takes a move back (take-back number {count}).")
