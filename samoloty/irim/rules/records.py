"""Finding events in a recorded sortie, and summing it up."""

from collections.abc import Iterator
from typing import TypeGuard

from msgspec.structs import asdict

from samoloty.core.record import AnyRecord
from samoloty.irim.rules.events import Damaged, Event, Fired, Flew, Sortie, SortieStep
from samoloty.irim.rules.model import Craft, Options


def events_of[Kind: Event](step: SortieStep, kind: type[Kind]) -> Iterator[Kind]:
    return (event for event in step.events if isinstance(event, kind))


def latest[Kind: Event](record: Sortie, kind: type[Kind]) -> list[Kind]:
    """In the step before the cursor."""
    return [event for event in record.latest_events if isinstance(event, kind)]


def is_sortie(record: AnyRecord) -> TypeGuard[Sortie]:
    return isinstance(record.options, Options)


def summary(record: Sortie) -> dict[str, object]:
    """The sortie for other programs to read."""
    turns = [
        {
            "turn": record.state_after(index).turn,
            "flights": [_flight_summary(flew) for flew in events_of(step, Flew)],
            "volleys": [asdict(volley) | {"hits": volley.hits} for volley in events_of(step, Fired)],
            "damage": [asdict(roll) for roll in events_of(step, Damaged)],
            "after": [_craft_summary(craft) for craft in step.state.craft],
        }
        for index, step in enumerate(record.played)
        if any(events_of(step, Flew))
    ]
    ending = record.state.ending
    winners = ending.winners if ending else ()
    return {
        "winner": winners[0] if winners else None,
        "winners": winners,
        "cause": ending.cause if ending else None,
        "sides": record.options.sides,
        "turns": turns,
    }


def _flight_summary(flew: Flew) -> dict[str, object]:
    return asdict(flew) | {"manoeuvre": flew.manoeuvre.notation}


def _craft_summary(craft: Craft) -> dict[str, object]:
    return asdict(craft) | {"pose": asdict(craft.pose), "hits": asdict(craft.hits)}


def shots_and_hits(record: Sortie, seat: int) -> tuple[int, int]:
    """Each die is a shot."""
    volleys = [volley for step in record.played for volley in events_of(step, Fired) if volley.seat == seat]
    return sum(len(volley.dice) for volley in volleys), sum(volley.hits for volley in volleys)
