"""The cannon: whom a craft can fire at, with how many dice, and what each needs."""

import math

from samoloty.core.geometry import EPSILON, Point, Pose, bearing, turn_between
from samoloty.irim.rules.model import DESTROYED, IMPAIRED, Craft, Options, State

HALF_ARC = 22.5
BAND = 5
MOST_DICE = 3
NEEDED_WITHOUT_TRACK = 5


def in_arc(pose: Pose, point: Point) -> bool:
    off_nose = abs(turn_between(pose.heading, bearing(pose.point, point)))
    return math.dist(pose.point, point) > EPSILON and off_nose <= HALF_ARC + EPSILON


def dice_in_band(shooter: Craft, band: int, levels_apart: int) -> int:
    """The nearest band is 0."""
    return max(0, MOST_DICE - band - (levels_apart >= 2) - (shooter.hits.guns == DESTROYED))


def dice_against(shooter: Craft, enemy: Craft) -> int:
    if not in_arc(shooter.pose, enemy.pose.point):
        return 0
    band = int((math.dist(shooter.pose.point, enemy.pose.point) - EPSILON) // BAND)
    return dice_in_band(shooter, band, abs(shooter.altitude - enemy.altitude))


def target_of(options: Options, state: State, seat: int) -> int | None:
    shooter = state.craft[seat]
    ranges = {
        enemy: math.dist(shooter.pose.point, state.craft[enemy].pose.point)
        for enemy in state.enemies_of(options, seat)
        if dice_against(shooter, state.craft[enemy])
    }
    if shooter.target in ranges:
        return shooter.target
    return next((enemy for enemy, far in ranges.items() if far <= min(ranges.values()) + EPSILON), None)


def track_on(shooter: Craft, target: int | None) -> int:
    return shooter.track if target == shooter.target else 0


def needed(track: int) -> int:
    """The least roll that hits."""
    return max(1, NEEDED_WITHOUT_TRACK - track)


def track_gained(shooter: Craft, dice: int) -> int:
    return max(0, dice - (shooter.hits.guns >= IMPAIRED))
