"""What the referee says to help: a hint's reason, a measured guess, a flight built with the keys, a pending hit."""

from collections.abc import Sequence

from samoloty.airfight.rules.damage import zone_struck
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.flight import DEGREES_PER_HP, Course, Limits
from samoloty.airfight.rules.model import Hit, Plane
from samoloty.airfight.rules.orders import Fly
from samoloty.airfight.words.plane import zone_name
from samoloty.words.language import number, tr
from samoloty.words.match import name_of
lazy from samoloty.airfight.pilots import Advice


def hint(advice: Advice) -> str:
    reasons = {
        "fuel_shot": tr("From there you can aim at the fuel, and a leak decides most duels."),
        "shot": tr("From there you have a shot: a steady hand hits {chance}% of the time."),
        "out_of_fire": tr("That keeps you out of the enemy's guns next turn."),
        "off_the_edge": tr("That turns you away from the edge in time."),
        "closing_in": tr("That brings you closer to the enemy."),
        "position": tr("That pays off in the turns to come."),
        "doomed": tr("Every flight now touches the edge."),
    }
    return reasons[advice.why].format(chance=round(100 * advice.chance))


def course(built: Course, limits: Limits) -> str:
    length = tr("{length} of %n square(s)", "", limits.speed).format(length=round(built.length))
    return f"{length}; {turning(built.turn)}"


def turning(degrees: float) -> str:
    if _is_straight(degrees):
        return tr("straight on")
    return (tr("{turn}° right") if degrees > 0 else tr("{turn}° left")).format(turn=round(abs(degrees)))


def measured(order: Fly, limits: Limits) -> str:
    """The length is that of the player's own stroke, which may be a little over the speed."""
    flown = order.course
    length = round(flown.length if order.drawn is None else order.drawn, 1)
    if length > limits.speed:
        text = tr("Measured: {length} of {speed} squares, {spare} over.")
    else:
        text = tr("Measured: {length} of {speed} squares, {spare} to spare.")
    bend = (
        tr("No turn, of {allowed}° allowed.")
        if _is_straight(flown.turn)
        else tr("Turn: {turn}, of {allowed}° allowed.")
    )
    return f"{text} {bend}".format(
        length=number(length),
        speed=limits.speed,
        spare=number(abs(limits.speed - length)),
        turn=turning(flown.turn),
        allowed=round(DEGREES_PER_HP * (limits.right if flown.turn > 0 else limits.left) * flown.length),
    )


def pending_hit(record: Duel, hit: Hit) -> str:
    """The suggestion or the dispute, and the claims so far; once both are in, they alone matter."""
    state = record.state
    claims = [
        tr("{name} claims: {zone}.").format(name=name_of(record.seats, seat), zone=zone_name(zone))
        for seat, zone in zip((state.seat, 1 - state.seat), hit.claims, strict=False)
    ]
    suggested = hit.crossing.suggestion(state.enemy.hp)
    if hit.disputer is not None:
        verdict = tr("{name} disputes the zone.").format(name=name_of(record.seats, hit.disputer))
    elif hit.disputed:
        verdict = tr("The zone is disputed.")
    elif suggested:
        verdict = tr("A hit! The referee suggests: {zone}.").format(zone=zone_name(suggested))
    else:
        verdict = tr("A hit! But nothing on the line has HP left.")
    named = hit.claims if hit.disputed else [suggested] if suggested else []
    return " ".join([*(claims if len(claims) == 2 else [verdict, *claims]), *shielding(state.enemy, named)])


def shielding(target: Plane, zones: Sequence[Zone]) -> list[str]:
    return [tr("The oil would take the engine's hit.")] * any(zone_struck(target, zone) != zone for zone in zones)


def _is_straight(degrees: float) -> bool:
    return abs(degrees) < 0.5
