"""Laying out a new duel."""

import datetime
from collections.abc import Sequence

from msgspec.structs import replace

from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.flight import TRIANGLE_LENGTH
from samoloty.airfight.rules.model import Options, Plane, State
from samoloty.core.dice import Dice
from samoloty.core.geometry import Pose
from samoloty.core.paper import Paper
from samoloty.core.record import Record, Seat

CROSS_FROM_SIDE = 9.0
OUT_OF_LINE = 6.0
DOLL_MARGIN = 3.0  # Keeps the wings on the page.

PRESETS = {
    "original": Options(),
    "dogfight": Options(fuel=(33, 33), multiplier=3, sturdy_propeller=True, dry_engine=True, either_order=True),
    "quick": Options(multiplier=2, dry_engine=True),
    "tournament": Options(full_speed=True, disputes=1, take_backs=False),
}


def short_side(paper: Paper) -> float:
    return min(paper.width, paper.height)


def cross_at(paper: Paper, seat: int, along: float) -> Pose:
    """A starting cross, `along` squares along its short side. The first seat is at the left, or at the bottom."""
    if paper.landscape:
        return Pose(paper.width - CROSS_FROM_SIDE, along, 270.0) if seat else Pose(CROSS_FROM_SIDE, along, 90.0)
    return Pose(along, CROSS_FROM_SIDE, 180.0) if seat else Pose(along, paper.height - CROSS_FROM_SIDE, 0.0)


def slid(paper: Paper, cross: Pose, along: float) -> Pose:
    """Along the side where it is, which after a rematch is the other seat's."""
    return replace(cross, y=along) if paper.landscape else replace(cross, x=along)


def opening(options: Options, starter: int = 0) -> State:
    middle = round(short_side(options.paper) / 2)
    crosses = [cross_at(options.paper, seat, middle + OUT_OF_LINE * (seat - 0.5)) for seat in (0, 1)]
    first, second = (Plane(cross, cross, options.full_hp(seat)) for seat, cross in enumerate(crosses))
    return State((first, second), starter=starter, seat=starter)


def ends_changed(fresh: State, last: State) -> State:
    """The other player starts, and each takes the other's cross."""
    first, second = fresh.planes
    if last.planes[0].cross.heading == first.cross.heading:
        first, second = (replace(a, nose=b.nose, cross=b.cross) for a, b in ((first, second), (second, first)))
    return State((first, second), starter=1 - last.starter, seat=1 - last.starter)


def flyable(paper: Paper, plane: Plane) -> Plane:
    """The nearest plane that a prepared position may hold: in the air, on the page, and with a crew and some speed."""
    hp = replace(plane.hp, crew=max(1, plane.hp.crew), engine=max(1, plane.hp.engine))
    middle = plane.nose.ahead(-TRIANGLE_LENGTH / 2)
    nose = Pose(*paper.nearest(middle.point, TRIANGLE_LENGTH), middle.heading).ahead(TRIANGLE_LENGTH / 2)
    lost_speed = min(plane.lost_speed, hp.engine - 1) if plane.gliding else 0
    return replace(plane, nose=nose, hp=hp, airborne=True, lost_speed=lost_speed)


def new_record(seats: Sequence[Seat], options: Options, seed: int) -> Duel:
    starter = Dice(seed).roll(2, "start") - 1 if options.toss_for_start else 0
    start = opening(options, starter)
    return Record(
        game="airfight", date=datetime.date.today(), seed=seed, seats=tuple(seats), options=options, start=start
    )
