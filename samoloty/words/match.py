"""What a match and its players are called. Every name is ready to enter a sentence."""

from collections.abc import Sequence

from samoloty.core.record import AnyRecord, Level, Seat
from samoloty.words.language import tr
from samoloty.words.text import bare, isolated


def level_name(level: Level) -> str:
    return {"rookie": tr("Rookie"), "veteran": tr("Veteran"), "ace": tr("Ace")}[level]


def name_of(seats: Sequence[Seat], seat: int) -> str:
    player = seats[seat]
    if player.name:
        return _as_computer(isolated(player.name)) if player.pilot else isolated(player.name)
    if not player.pilot:
        return tr("Player {number}").format(number=seat + 1)
    return f"{level_name(player.pilot)} {seat + 1}" if seats.count(player) > 1 else level_name(player.pilot)


def full_name(seats: Sequence[Seat], seat: int) -> str:
    """For a title or a card, where a computer pilot that goes by its level must not pass for a person either."""
    name = name_of(seats, seat)
    return _as_computer(name) if seats[seat].pilot and not seats[seat].name else name


def short_name(seats: Sequence[Seat], seat: int) -> str:
    """For a button."""
    name = bare(name_of(seats, seat))
    return isolated(name if len(name) <= 12 else f"{name[:9].rstrip()}…")


def players(seats: Sequence[Seat]) -> str:
    names = [full_name(seats, seat) for seat in range(len(seats))]
    return tr("{first} vs {second}").format(first=names[0], second=names[1]) if len(names) == 2 else ", ".join(names)


def title(record: AnyRecord) -> str:
    return isolated(record.title) or players(record.seats)


def scoreline(seats: Sequence[Seat], score: Sequence[int]) -> str:
    return score_between([name_of(seats, seat) for seat in range(len(seats))], score)


def score_between(names: Sequence[str], score: Sequence[int]) -> str:
    """Beside a name with a number in it the points are bracketed, or "Player 1 0" would read as "Player 10"."""
    fence = "({})" if any(map(str.isdigit, "".join(names))) else "{}"
    if len(names) == 2:
        return " ".join((names[0], fence.format(f"{score[0]} : {score[1]}"), names[1]))
    return ", ".join(f"{name} {fence.format(points)}" for name, points in zip(names, score, strict=True))


def _as_computer(name: str) -> str:
    return tr("{name} (computer)").format(name=name)
