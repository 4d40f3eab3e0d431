"""How long a plane can stay up if only wear touches it."""

from functools import lru_cache

from samoloty.airfight.rules import damage
from samoloty.airfight.rules.model import Options, Plane


def later_turns(options: Options, plane: Plane) -> list[Plane]:
    """The plane at the start of each turn after its next."""
    turns = []
    while not damage.downed_by_wear(plane := damage.after_wear(options, plane)):
        turns.append(plane)
    return turns


@lru_cache(maxsize=8)  # Each card asks it of both planes, to be drawn and to be spoken.
def turns_aloft(options: Options, plane: Plane) -> int:
    """The turns that a plane has left. One that it has begun counts until its wear is marked."""
    return 0 if damage.downed_by_damage(plane) else 1 + len(later_turns(options, plane))
