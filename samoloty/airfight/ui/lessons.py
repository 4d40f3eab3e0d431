"""Airfight's six lessons."""

from msgspec.structs import replace

from samoloty.airfight import rules
from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.events import Damaged, Duel, Event, Flew, Shot, Tossed, Wore
from samoloty.airfight.rules.flight import Course, crash_site, fly
from samoloty.airfight.rules.model import Options, Plane, State
from samoloty.airfight.rules.orders import Fire, Order
from samoloty.airfight.rules.setup import new_record
from samoloty.airfight.ui.sights import guns_that_bear
from samoloty.core.dice import Dice, new_seed
from samoloty.core.geometry import Pose, turn_between
from samoloty.core.record import Level, Seat, Step
from samoloty.ui.lessons import Lesson
from samoloty.words.language import tr

DuelLesson = Lesson[Options, Order, Event, State]


def lessons() -> list[DuelLesson]:
    return [_fly(), _turn(), _shoot(), _find_the_zone(), _damage_and_leaks(), _dispute()]


def _position(own: Pose, enemy: Pose, flown: bool = False, rival: Level | None = None, **damage: object) -> Duel:
    record = new_record([Seat(tr("Pupil")), Seat(tr("Rival"), rival)], Options(), new_seed())
    planes: list[Plane] = [
        replace(plane, nose=nose, airborne=True) for plane, nose in zip(record.start.planes, (own, enemy), strict=True)
    ]
    return replace(record, start=State((replace(planes[0], **damage), planes[1]), flown=flown))


def _events[Kind](record: Duel, kind: type[Kind]) -> list[Kind]:
    return [event for step in record.played for event in step.events if isinstance(event, kind)]


def _out_of_shots(record: Duel) -> bool:
    return record.state.seat == 1 or not (record.state.hit or guns_that_bear(record.options, record.state))


def _fly() -> DuelLesson:
    def passed(record: Duel) -> bool | None:
        return next((flew.flight.length >= 5 for flew in _events(record, Flew)), None)

    return Lesson(
        tr("Fly"),
        tr("Press on the nose of the solid triangle and draw ahead. Fly at least 5 of your 6 squares."),
        _position(Pose(14, 14, 90), Pose(29, 8, 250)),
        passed,
        tr("That was under 5 squares. Draw on to the rim of the fan."),
        tr("count the squares along your curve, then draw a small triangle on its end."),
    )


def _turn() -> DuelLesson:
    start = Pose(21, 17, 0)

    def passed(record: Duel) -> bool | None:
        turns = (abs(turn_between(start.heading, flew.flight.end.heading)) for flew in _events(record, Flew))
        return next((turn >= 120 for turn in turns), None)

    return Lesson(
        tr("Turn", "a lesson"),
        tr("Your right wing is gone, so one side turns tighter than the other. Turn round by at least 120°."),
        _position(start, Pose(28, 14, 330), hp=Hp(right_wing=0)),
        passed,
        tr("That was under 120°. Only the left side turns so far: follow the fan's left edge to its end."),
        tr("lay the template for that side's steering at the nose, and draw no tighter."),
    )


def _shoot() -> DuelLesson:
    def passed(record: Duel) -> bool | None:
        hit = any(shot.crossing for shot in _events(record, Shot))
        return hit if hit or _out_of_shots(record) else None

    return Lesson(
        tr("Shoot"),
        tr("Put a dot on the arc so that a line from the gun through it would hit. You have two guns."),
        _position(Pose(19, 15, 90), Pose(22.5, 12.9, 10), flown=True),
        passed,
        tr("Look from the yellow gun to the rival, and put the dot on that line."),
        tr("mark the dot 1 square from a rear corner by eye, and only then lay the ruler."),
    )


def _find_the_zone() -> DuelLesson:
    def passed(record: Duel) -> bool | None:
        found = any(hit.zone is Zone.FUEL and hit.by == "suggestion" for hit in _events(record, Damaged))
        return found if found or _out_of_shots(record) else None

    return Lesson(
        tr("Find the zone"),
        tr("The doll shows where a hit lands. The fuel is behind the wings: hit it, and take the suggested zone."),
        _position(Pose(20, 15, 90), Pose(21.6, 14.2, 0), flown=True),
        passed,
        tr("Aim at the rear half of the triangle, a little ahead of its base."),
        tr("rule the same slant over the doll, as far across it. Shade 1 HP of the first zone on the line."),
    )


def _damage_and_leaks() -> DuelLesson:
    def passed(record: Duel) -> bool | None:
        if not _events(record, Wore):
            return None
        nose = record.state.planes[0].nose
        for _ in range(3):  # There must still be room to circle.
            if crash_site(flight := fly(nose, Course(4, (30,))), record.options.paper):
                return False
            nose = flight.nose
        return True

    return Lesson(
        tr("Damage and leaks"),
        tr("Your engine is at 4, you cannot turn left and your fuel leaks. Miss the edge."),
        _position(
            Pose(19, 26, 180),  # At the foot of the page, where a child at a wall board can reach it.
            Pose(24, 21, 70),
            rival="rookie",  # So that the turn ends by itself.
            hp=Hp(engine=4, oil=0, left_wing=0, left_tail=0, fuel=9),
            fuel_leak=True,
        ),
        passed,
        tr("Turn hard to the right at once: next turn is too late."),
        tr("after each turn shade 1 fuel, or 2 if the fuel leaks. An oil leak costs 1 oil, and no fuel."),
    )


def _dispute() -> DuelLesson:
    def passed(record: Duel) -> bool | None:
        return None if record.state.hit else bool(_events(record, Tossed))

    record = _position(Pose(18, 15, 90), Pose(23, 14.3, 0), flown=True)
    fire = Fire(Zone.LEFT_GUN, 90)
    hit = Step(((0, fire),), *rules.play(record.options, record.start, {0: fire}, Dice(record.seed)))
    return Lesson(
        tr("Dispute"),
        tr("The referee says wing, but you say crew. Dispute: claim a zone for each side, and toss."),
        replace(record, steps=(hit,), cursor=1),
        passed,
        tr("Press Dispute, and let the two players claim different zones."),
        tr("each of you names a zone near the line, and a coin picks one."),
    )
