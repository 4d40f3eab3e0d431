"""How a round ended."""

from collections.abc import Sequence

from samoloty.arcade.rules.records import Cause, Round, Wreck
from samoloty.arcade.rules.setup import Options
from samoloty.core.record import Seat
from samoloty.words.language import number, tr
from samoloty.words.match import name_of, scoreline


def round_name(number: int) -> str:
    return tr("Round {number}").format(number=number)


def goal(options: Options) -> list[str]:
    return [tr("first to {count}").format(count=options.first_to)] if options.first_to else []


def contest_won(seats: Sequence[Seat], winner: int, score: Sequence[int]) -> str:
    return tr("{name} wins the contest: {score}.").format(name=name_of(seats, winner), score=scoreline(seats, score))


def verdict(played: Round) -> str:
    seconds = number(played.seconds, 0)
    if not played.over:
        return tr("Unfinished after {seconds} s.").format(seconds=seconds)
    if played.winner is None:
        return tr("A draw after {seconds} s.").format(seconds=seconds)
    return tr("{name} wins after {seconds} s!").format(name=name_of(played.seats, played.winner), seconds=seconds)


def reasons(played: Round) -> str:
    if played.wrecks and played.wrecks[0].cause is Cause.RAMMED:
        return downfall(played.wrecks[0], "")
    return " ".join(downfall(wreck, name_of(played.seats, wreck.seat)) for wreck in played.wrecks)


def downfall(wreck: Wreck, name: str) -> str:
    return {
        Cause.HULL: tr("{name} is shot to pieces."),
        Cause.TANK: tr("{name} blows up: the tank was destroyed."),
        Cause.CREW: tr("{name} goes down with nobody at the controls."),
        Cause.ENGINE: tr("{name} stalls with a damaged engine."),
        Cause.FUEL: tr("{name} runs out of fuel."),
        Cause.STALL: tr("{name} flies too slowly and stalls."),
        Cause.EDGE: tr("{name} crashes on the edge of the field."),
        Cause.RAMMED: tr("The planes collide, and both score."),
    }[wreck.cause].format(name=name)
