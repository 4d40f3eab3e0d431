"""One craft's flight: which orders it can follow, and where they leave it."""

from itertools import product

from msgspec.structs import replace

from samoloty.core.geometry import EPSILON, Point
from samoloty.core.paper import Paper
from samoloty.irim.rules.manoeuvres import ANGLES, BANKING, MANOEUVRES, Manoeuvre
from samoloty.irim.rules.model import DESTROYED, IMPAIRED, MOST_STRAIN, SPEEDS, Altitude, Craft
from samoloty.irim.rules.orders import Fly, Pitch, Throttle
from samoloty.irim.rules.reasons import Reason

THRUST = {Throttle.DOWN: -1, Throttle.STEADY: 0, Throttle.UP: 1, Throttle.OVER: 2}
CLIMB = {Pitch.DIVE: -1, Pitch.STEADY: 0, Pitch.CLIMB: 1}  # Each level gained costs 1 speed, and the other way round.
OVERTHROTTLE_STRAIN = 1


def speed_with(craft: Craft, throttle: Throttle, pitch: Pitch) -> int:
    return craft.speed + THRUST[throttle] - CLIMB[pitch]


def manoeuvre_of(craft: Craft, order: Fly) -> Manoeuvre:
    return MANOEUVRES[speed_with(craft, order.throttle, order.pitch)][order.angle]


def why_not_power(craft: Craft, throttle: Throttle, pitch: Pitch) -> Reason | None:
    if throttle in (Throttle.UP, Throttle.OVER) and craft.hits.thrusters == DESTROYED:
        return Reason.THRUSTERS_DESTROYED
    if throttle is Throttle.OVER and craft.hits.thrusters >= IMPAIRED:
        return Reason.THRUSTERS_IMPAIRED
    if not Altitude.MIN <= craft.altitude + CLIMB[pitch] <= Altitude.MAX:
        return Reason.TOO_HIGH if pitch is Pitch.CLIMB else Reason.TOO_LOW
    if (speed := speed_with(craft, throttle, pitch)) not in SPEEDS:
        return Reason.TOO_FAST if speed > craft.speed else Reason.TOO_SLOW
    return None


def why_not_turn(craft: Craft, speed: int, angle: int) -> Reason | None:
    if angle not in MANOEUVRES[speed]:
        return Reason.NO_SUCH_TURN
    if abs(angle) >= 60 and craft.hits.controls == DESTROYED:
        return Reason.CONTROLS_DESTROYED
    if abs(angle) == 90 and craft.hits.controls >= IMPAIRED:
        return Reason.CONTROLS_IMPAIRED
    if angle * craft.bank < 0:
        return Reason.BANKED_RIGHT if craft.bank > 0 else Reason.BANKED_LEFT
    return None


def why_not(craft: Craft, order: Fly) -> Reason | None:
    speed = speed_with(craft, order.throttle, order.pitch)
    return why_not_power(craft, order.throttle, order.pitch) or why_not_turn(craft, speed, order.angle)


def legal_orders(craft: Craft) -> list[Fly]:
    return [
        Fly(throttle, pitch, angle)
        for throttle, pitch in product(Throttle, Pitch)
        if not why_not_power(craft, throttle, pitch)
        for angle in ANGLES
        if not why_not_turn(craft, speed_with(craft, throttle, pitch), angle)
    ]


def strain_gained(craft: Craft, order: Fly) -> int:
    cost = manoeuvre_of(craft, order).strain + OVERTHROTTLE_STRAIN * (order.throttle is Throttle.OVER)
    return cost * (2 if craft.hits.cockpit >= IMPAIRED else 1) + (craft.hits.cockpit == DESTROYED)


def after(craft: Craft, order: Fly) -> Craft:
    """The craft once it has moved and its strain is settled, on a sheet without edges."""
    manoeuvre, gained = manoeuvre_of(craft, order), strain_gained(craft, order)
    return replace(
        craft,
        pose=manoeuvre.end_from(craft.pose),
        speed=manoeuvre.speed_after,
        altitude=Altitude(craft.altitude + CLIMB[order.pitch]),
        bank=int(order.angle / BANKING),
        strain=min(craft.strain + gained, MOST_STRAIN) if gained else max(0, craft.strain - 1),
    )


def on_sheet(paper: Paper, point: Point) -> bool:
    """The edge itself is still the sheet."""
    return paper.holds(point, -EPSILON)


def leaves_sheet(paper: Paper, craft: Craft, manoeuvre: Manoeuvre) -> bool:
    if paper.holds(craft.pose.point, manoeuvre.length):  # Pilots ask thousands of times, mostly far from any edge.
        return False
    return not all(on_sheet(paper, point) for point in reversed(manoeuvre.path_from(craft.pose)))
