"""Laying out a new sortie."""

import datetime
from collections.abc import Sequence

from msgspec.structs import replace

from samoloty.core.geometry import Pose, rounded, towards
from samoloty.core.paper import Paper
from samoloty.core.record import Record, Seat
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.manoeuvres import LEAST_TURN
from samoloty.irim.rules.model import IMPAIRED, Craft, Options, State

FROM_EDGE = 5.0
# By the number of pilots, then by seat: each starts near the corner that holds its card.
_LANDSCAPE_HEADINGS = {2: (90.0, 270.0), 3: (150.0, 270.0, 30.0), 4: (90.0, 270.0, 0.0, 180.0)}
_PORTRAIT_HEADINGS = {2: (0.0, 180.0), 3: (0.0, 240.0, 120.0), 4: (0.0, 180.0, 90.0, 270.0)}

PRESETS = {
    "standard": Options(),
    "wide": Options(paper=Paper("A4")),
}


def usual_paper(pilots: int) -> Paper:
    return PRESETS["standard" if pilots == 2 else "wide"].paper


def starts(paper: Paper, pilots: int) -> tuple[Pose, ...]:
    """By seat, all facing the centre. Three or four stand on one circle, or those nearer to it would meet first."""
    side = max(paper.width, paper.height) if pilots == 2 else min(paper.width, paper.height)
    headings = (_LANDSCAPE_HEADINGS if paper.landscape else _PORTRAIT_HEADINGS)[pilots]
    centre = paper.width / 2, paper.height / 2
    return tuple(Pose(*rounded(towards(centre, heading, FROM_EDGE - side / 2)), heading) for heading in headings)


def ends_changed(fresh: State, last: State) -> State:
    """Everyone moves on to the next seat's place."""
    poses = [craft.pose for craft in fresh.craft]
    moved = 1 + poses.index(last.craft[0].pose) if last.craft[0].pose in poses else 0
    return State(tuple(map(Craft, poses[moved:] + poses[:moved])))


def flyable(paper: Paper, craft: Craft) -> Craft:
    """For a prepared position: in the air, on the sheet, with no track, and on a heading that turns can give."""
    pose = Pose(*paper.nearest(craft.pose.point, 1), round(craft.pose.heading / LEAST_TURN) * LEAST_TURN % 360)
    hits = replace(craft.hits, frame=min(craft.hits.frame, IMPAIRED))
    return replace(craft, pose=pose, hits=hits, target=None, track=0, fate=None)


def has_enemies(options: Options) -> bool:
    return len(options.side_of(0)) < len(options.sides)


def new_record(seats: Sequence[Seat], options: Options, seed: int) -> Sortie:
    options = replace(options, sides=options.sides[: len(seats)])
    if len(options.sides) < len(seats) or not has_enemies(options):
        raise ValueError("every pilot needs a side, and there must be two sides")
    start = State(tuple(map(Craft, starts(options.paper, len(seats)))))
    return Record(game="irim", date=datetime.date.today(), seed=seed, seats=tuple(seats), options=options, start=start)
