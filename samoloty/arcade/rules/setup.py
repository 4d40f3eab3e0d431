"""The options of a round, and where the planes start."""

from typing import Annotated

from msgspec import Meta, Struct

from samoloty.arcade.rules.aircraft import AIRCRAFT
from samoloty.core.geometry import Pose
from samoloty.core.paper import Paper

LONGEST_WARM_UP = 10
LEAST_MULTIPLIER, MOST_MULTIPLIER = 0.5, 2.0

# Player 1 has the arrow keys, so sits on the right. Out of line, so that two who only take off do not collide.
STARTS = (Pose(145.0, 70.0, 270.0), Pose(15.0, 50.0, 90.0))


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    aircraft: tuple[str, str] = ("spitfire", "spitfire")
    warm_up: Annotated[int, Meta(ge=0, le=LONGEST_WARM_UP)] = 5
    multiplier: Annotated[float, Meta(ge=LEAST_MULTIPLIER, le=MOST_MULTIPLIER)] = 1.0
    wrap: bool = True
    ramming: bool = True
    first_to: Annotated[int, Meta(ge=1, le=99)] | None = None  # The score that ends a contest.

    @property
    def paper(self) -> Paper:
        return Paper("A4")

    def __post_init__(self) -> None:
        if unknown := set(self.aircraft) - set(AIRCRAFT):
            raise ValueError(f"no such aircraft: {', '.join(sorted(unknown))}")


PRESETS = {
    "original": Options(),
    "fatal-edges": Options(wrap=False),
    **{name: Options((name, name)) for name in AIRCRAFT if name != "spitfire"},
}
