"""Whether a ruled line hits a triangle, and which zones it crosses on the doll."""

import numpy as np
import shapely

from samoloty.airfight.rules.doll import OUTLINES, Zone
from samoloty.airfight.rules.flight import TRIANGLE
from samoloty.airfight.rules.model import Crossing
from samoloty.core.geometry import EPSILON, Point, Pose
from samoloty.core.lines import PAST_ANY_PAGE

CLAIM_DISTANCE = 0.25  # Doll squares from the line.
_TRIANGLE = shapely.Polygon(TRIANGLE)
# Grown by a hair, so that a line along an outline touches it however the rounding falls.
_ZONES = shapely.buffer(
    [shapely.MultiPolygon([shapely.Polygon(outline) for outline in OUTLINES[zone]]) for zone in Zone],
    10 * EPSILON,
    join_style="mitre",
)
_DOLL_CORNERS = [corner for outlines in OUTLINES.values() for outline in outlines for corner in outline]


def zones_on_line(nose: Pose, gun: Point, bearing: float) -> tuple[Zone, ...]:
    """The zones that a shot from `gun` crosses on the plane at `nose`, in order; none for a miss."""
    crossing = crossing_of(nose, gun, bearing)
    return crossing.zones if crossing else ()


def miss_distance(nose: Pose, gun: Point, bearing: float) -> float:
    shot = _seen_from(nose, gun, bearing)
    return _TRIANGLE.distance(shapely.LineString([shot.point, shot.ahead(PAST_ANY_PAGE).point]))


def crossing_of(nose: Pose, gun: Point, bearing: float) -> Crossing | None:
    if miss_distance(nose, gun, bearing) > EPSILON:
        return None
    shot = _seen_from(nose, gun, bearing)
    across = [shot.from_page(corner)[0] for corner in TRIANGLE]
    return crossing_at(shot.heading, min(max(-min(across) / (max(across) - min(across)), 0), 1))


def crossing_at(bearing: float, share: float) -> Crossing:
    """The line over the doll at a bearing relative to the plane, a share of the way across it from the left."""
    view = Pose(0, 0, bearing)
    across = [view.from_page(corner)[0] for corner in _DOLL_CORNERS]
    line = Pose(*view.to_page((min(across) + share * (max(across) - min(across)), 0)), bearing)
    entry = line.ahead(-10).point
    ruled = shapely.LineString([entry, line.ahead(10).point])
    depths = shapely.distance(shapely.Point(entry), shapely.intersection(_ZONES, ruled)).round(6)
    gaps = shapely.distance(_ZONES, ruled)
    zones = list(Zone)
    return Crossing(
        line,
        tuple(zones[i] for i in np.argsort(depths, kind="stable") if not gaps[i]),
        tuple(zones[i] for i in np.argsort(gaps, kind="stable") if 0 < gaps[i] <= CLAIM_DISTANCE),
    )


def _seen_from(nose: Pose, gun: Point, bearing: float) -> Pose:
    return Pose(*nose.from_page(gun), (bearing - nose.heading) % 360)
