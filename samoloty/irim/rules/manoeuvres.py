"""The turn table. It is our own: the inventor's is not published with the rules."""

from functools import lru_cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from samoloty.core.geometry import Point, Pose

Angle = Literal[-90, -60, -30, 0, 30, 60, 90]  # Right is positive.
ANGLES: tuple[Angle, ...] = get_args(Angle)
LEAST_TURN, BANKING = 30, 90
_DEGREES_A_POINT = 5  # Divides 30, so a path has a point wherever it comes nearest to an edge of the page.


class Manoeuvre(Struct, frozen=True):
    length: Annotated[int, Meta(ge=1, le=5)]
    angle: Angle
    slows: bool = False
    strain: Annotated[int, Meta(ge=0, le=3)] = 0
    is_break: bool = False

    @property
    def notation(self) -> str:
        side = "S" if not self.angle else "R" if self.angle > 0 else "L"
        return f"{self.length}{side}{abs(self.angle)}{'-' * self.slows}{'!' * self.strain}"

    @property
    def speed_after(self) -> int:
        """A break is two squares long, and two is also the speed that it leaves."""
        return self.length - self.slows

    def end_from(self, start: Pose) -> Pose:
        return start.along_arc(self.length, self.angle)

    def path_from(self, start: Pose) -> tuple[Point, ...]:
        return _path(start, self.length, self.angle)


@lru_cache(maxsize=64)  # A preview checks and draws every turn again.
def _path(start: Pose, length: int, angle: int) -> tuple[Point, ...]:
    parts = abs(angle) // _DEGREES_A_POINT or 1
    shares = (part / parts for part in range(parts + 1))
    return tuple(start.along_arc(length * share, angle * share).point for share in shares)


# By the speed after throttle and pitch. Each turn can be flown to the left too.
# Every tight turn costs strain, or two craft could circle each other for ever.
TURN_TABLE: dict[int, tuple[Manoeuvre, ...]] = {
    1: (Manoeuvre(1, 0), Manoeuvre(1, 30), Manoeuvre(1, 60, strain=2)),
    2: (Manoeuvre(2, 0), Manoeuvre(2, 30), Manoeuvre(2, 60, strain=1), Manoeuvre(2, 90, strain=1)),
    3: (Manoeuvre(3, 0), Manoeuvre(3, 30), Manoeuvre(3, 60, slows=True), Manoeuvre(3, 90, slows=True, strain=2)),
    4: (
        Manoeuvre(4, 0),
        Manoeuvre(4, 30),
        Manoeuvre(4, 60, slows=True, strain=1),
        Manoeuvre(2, 90, strain=2, is_break=True),
    ),
    5: (Manoeuvre(5, 0), Manoeuvre(5, 30, slows=True), Manoeuvre(2, 90, strain=3, is_break=True)),
}

# By speed and angle, from the hardest left to the hardest right.
MANOEUVRES: dict[int, dict[Angle, Manoeuvre]] = {
    speed: {angle: replace(turn, angle=angle) for angle in ANGLES for turn in turns if turn.angle == abs(angle)}
    for speed, turns in TURN_TABLE.items()
}
