"""Why not, in words."""

import math

from samoloty.airfight.rules.flight import Limits, turning_radius
from samoloty.airfight.rules.reasons import Fault, Reason
from samoloty.core.rules import Refused
from samoloty.words.language import number, squares, tr


def fault(kind: Fault, length: float, limits: Limits) -> str:
    match kind:
        case Fault.TOO_LONG:
            text = tr("Too long: {length}, and the speed is {speed}.")
            return text.format(length=squares(length), speed=limits.speed)
        case Fault.TOO_SHORT:
            text = tr("Too short: {length}, and the least is {least}.")
            return text.format(length=squares(length), least=round(limits.least))
        case Fault.TOO_TIGHT_LEFT:
            steering, none = limits.left, tr("Too tight to the left: steering 0 allows no left turn.")
            text = tr("Too tight to the left: steering {steering} allows a radius of {radius}.")
        case Fault.TOO_TIGHT_RIGHT:
            steering, none = limits.right, tr("Too tight to the right: steering 0 allows no right turn.")
            text = tr("Too tight to the right: steering {steering} allows a radius of {radius}.")
    return text.format(steering=steering, radius=squares(turning_radius(steering))) if steering else none


def refusal(refused: Refused) -> str:
    # Rounded away from the limit, so that a refusal never quotes a figure that would have been allowed.
    up, down = math.ceil(refused.amount * 10 - 1e-6) / 10, math.floor(refused.amount * 10) / 10
    off_the_arc = tr("That is {distance} from the gun. Put the dot on the arc.")
    reasons: dict[str, str] = {
        Reason.OUTSIDE_SECTOR: tr("That is {angle}° off the heading; a gun swings 45° at most.").format(
            angle=number(up)
        ),
        Reason.DOT_TOO_NEAR: off_the_arc.format(distance=squares(down)),
        Reason.DOT_TOO_FAR: off_the_arc.format(distance=squares(up)),
        Reason.GUN_SPENT: tr("That gun has had its shot this turn."),
        Reason.GUN_EMPTY: tr("That gun is empty."),
        Reason.NO_DISPUTES_LEFT: tr("No disputes are left."),
        Reason.NOTHING_TO_CLAIM: tr("Nothing near the line has HP left to claim."),
        Reason.ZONE_DESTROYED: tr("That zone has no HP left."),
        Reason.ZONE_OFF_LINE: tr("That zone is too far from the line."),
        Reason.SETTLE_HIT_FIRST: tr("Settle the hit first."),
    }
    return reasons.get(refused.reason, tr("That cannot be done now."))
