"""What the free pen leaves on a sheet. It is no part of the game: no rule ever reads it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from samoloty.core.geometry import Point

MOST_DOODLES = 2000
MOST_POINTS = 400  # In one scribble; a longer line is several.
LONGEST_WRITING = 120

_Id = Annotated[int, Meta(ge=0, lt=2**48)]


class _Doodle(Struct, frozen=True, tag_field="doodle", forbid_unknown_fields=True):
    id: _Id  # Random, so that two copies of a game can pool their doodles.
    after: Annotated[int, Meta(ge=0)]  # How many steps had been played.


class Scribble(_Doodle, frozen=True, tag="scribble"):
    seat: Annotated[int, Meta(ge=0, le=3)]  # Whose ink.
    points: Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MOST_POINTS)]


class Writing(_Doodle, frozen=True, tag="writing"):
    seat: Annotated[int, Meta(ge=0, le=3)]
    at: Point  # The left end of the line.
    text: Annotated[str, Meta(max_length=LONGEST_WRITING)]
    size: Annotated[float, Meta(ge=0.2, le=3)]  # In squares.


class RubbingOut(_Doodle, frozen=True, tag="rubbing_out"):
    """Kept as a doodle itself, so that it can be undone and replayed."""

    ids: Annotated[tuple[_Id, ...], Meta(max_length=MOST_DOODLES)]


Doodle = Scribble | Writing | RubbingOut
Doodles = Annotated[tuple[Doodle, ...], Meta(max_length=MOST_DOODLES)]


def showing(doodles: Sequence[Doodle]) -> list[Scribble | Writing]:
    gone = {rubbed for doodle in doodles if isinstance(doodle, RubbingOut) for rubbed in doodle.ids}
    return [doodle for doodle in doodles if not isinstance(doodle, RubbingOut) and doodle.id not in gone]


def pooled(mine: Sequence[Doodle], undone: Sequence[Doodle], theirs: Sequence[Doodle]) -> tuple[Doodle, ...]:
    """Mine, and then those of theirs that are new here."""
    known = {doodle.id for doodle in (*mine, *undone)}
    return (*mine, *(doodle for doodle in theirs if doodle.id not in known))[:MOST_DOODLES]
