"""What is said while an order is being made: its preview, why it is not allowed, and the hint."""

from samoloty.core.rules import Refused
from samoloty.irim.rules.manoeuvres import Manoeuvre
from samoloty.irim.rules.model import Craft
from samoloty.irim.rules.reasons import Aim, Reason
from samoloty.irim.words.craft import handling
from samoloty.words.language import tr


def why_not(reason: object) -> str:
    reasons: dict[object, str] = {
        Reason.OUT_OF_THE_FIGHT: tr("That craft is out of the fight."),
        Reason.TOO_SLOW: tr("Too slow: the least speed is 1. Add throttle, or lower the nose."),
        Reason.TOO_FAST: tr("Too fast: the top speed is 5. Ease the throttle, or raise the nose."),
        Reason.TOO_LOW: tr("No diving: you are at the lowest altitude."),
        Reason.TOO_HIGH: tr("No climbing: you are at the highest altitude."),
        Reason.THRUSTERS_IMPAIRED: tr("No Overthrottle: your thrusters are damaged."),
        Reason.THRUSTERS_DESTROYED: tr("No more throttle: your thrusters are destroyed."),
        Reason.NO_SUCH_TURN: tr("There is no such turn at this speed."),
        Reason.BANKED_LEFT: tr("No right turn: you are banked left. Straight flight or a softer left turn levels you."),
        Reason.BANKED_RIGHT: tr(
            "No left turn: you are banked right. Straight flight or a softer right turn levels you."
        ),
        Reason.CONTROLS_IMPAIRED: tr("No 90° turns: your control surfaces are damaged."),
        Reason.CONTROLS_DESTROYED: tr("Only 30° turns: your control surfaces are destroyed."),
    }
    return reasons.get(reason, tr("The game is over.", "Irim"))


def refusal(refused: Refused) -> str:
    return why_not(refused.reason)


def turn_name(manoeuvre: Manoeuvre) -> str:
    if not manoeuvre.angle:
        return tr("straight on")
    if manoeuvre.is_break:
        return tr("break right") if manoeuvre.angle > 0 else tr("break left")
    text = tr("{angle}° right", "Irim") if manoeuvre.angle > 0 else tr("{angle}° left", "Irim")
    return text.format(angle=abs(manoeuvre.angle))


def leaving() -> str:
    return tr("This leaves the sheet: you would be out of the fight.")


def preview(manoeuvre: Manoeuvre, after: Craft, rolls: int, leaves: bool) -> str:
    turn = f"{manoeuvre.notation} ({turn_name(manoeuvre)})"
    if leaves:
        return f"{turn}. {leaving()}"
    warning = " " + tr("Overstrain: %n damage roll(s)!", "", rolls) if rolls else ""
    return tr("{turn}. Then: {handling}.").format(turn=turn, handling=handling(after)) + warning


def hint(aim: Aim) -> str:
    return {
        Aim.STAY_ON_SHEET: tr("The edge is near: this keeps you on the sheet."),
        Aim.KEEP_TRACK: tr("This is likely to keep your target in the arc, and your track growing."),
        Aim.TAKE_A_SHOT: tr("This is likely to bring an enemy into your arc."),
        Aim.EVADE: tr("This is likely to keep you out of the enemy's arc."),
        Aim.SHED_STRAIN: tr("A gentle turn now sheds strain for later."),
        Aim.GAIN_POSITION: tr("No shot is likely yet. This sets you up for one."),
    }[aim]
