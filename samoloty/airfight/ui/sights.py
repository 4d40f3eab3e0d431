"""What is left of a turn, and what the view should show for it."""

from functools import lru_cache

from PySide6.QtCore import QRectF

from samoloty.airfight import rules
from samoloty.airfight.drawing.sheet import DuelSheet
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.flight import TRIANGLE_LENGTH, reach, triangle
from samoloty.airfight.rules.gunnery import SECTOR, gun_at, ready_guns
from samoloty.airfight.rules.model import Options, State
from samoloty.airfight.rules.orders import EndTurn
from samoloty.core.dice import Dice
from samoloty.core.geometry import Pose, towards
from samoloty.core.lines import PAST_ANY_PAGE, shapes_touch
from samoloty.drawing.pen import box_around
from samoloty.ui.sheet.framing import Frame


def guns_that_bear(options: Options, state: State) -> list[Zone]:
    """Those that may fire and have some part of the enemy in their sector."""
    guns = ready_guns(options, state) if state.enemy.airborne else []
    return [gun for gun in guns if _bears(state.plane.nose, gun, state.enemy.nose)]


@lru_cache(maxsize=8)
def _bears(nose: Pose, gun: Zone, enemy: Pose) -> bool:
    muzzle = gun_at(nose, gun)
    far = (towards(muzzle, nose.heading + side, PAST_ANY_PAGE) for side in (-SECTOR, SECTOR))
    return shapes_touch([muzzle, *far], triangle(enemy))


def after_the_turn(options: Options, state: State) -> State:
    """What End turn would lead to. It tosses no coin."""
    return rules.play(options, state, {state.seat: EndTurn()}, Dice(0))[1]


def frame(record: Duel) -> Frame:
    """The reach of whoever flies next, and the other plane. That stays the same from pen-up to the next pen-up."""
    state, options = record.state, record.options
    flier, other = (state.enemy, state.plane) if state.flown else (state.plane, state.enemy)
    needed = box_around(reach(flier.nose, flier.limits(options)), TRIANGLE_LENGTH + 0.1)
    needed |= box_around([*triangle(other.nose), other.nose.ahead(0.6 * state.flown).point], 0.4 + 0.5 * state.flown)
    if not (flier.airborne and other.airborne):  # The opening is seen on the whole page.
        needed = QRectF(0, 0, options.paper.width, options.paper.height)
    sheet = DuelSheet(record)
    is_over = state.flown and not state.hit and not guns_that_bear(options, state)
    turn = after_the_turn(options, state) if is_over else state
    return Frame(needed, sheet.fight_box(sheet.latest_steps()), (turn.turn, turn.seat))
