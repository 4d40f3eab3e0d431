"""The two lessons of Skies Over Irim."""

from msgspec.structs import replace

from samoloty.core.dice import new_seed
from samoloty.core.geometry import Pose
from samoloty.core.record import Seat
from samoloty.irim.rules.events import Event, Fired, Sortie
from samoloty.irim.rules.model import Altitude, Craft, Fate, Hits, Options, State
from samoloty.irim.rules.orders import Order
from samoloty.irim.rules.records import latest
from samoloty.irim.rules.setup import new_record
from samoloty.ui.lessons import Lesson
from samoloty.words.language import tr

SortieLesson = Lesson[Options, Order, Event, State]


def lessons() -> list[SortieLesson]:
    return [_give_an_order(), _stay_on_target()]


def _position(own: Craft, rival: Craft) -> Sortie:
    record = new_record([Seat(tr("Pupil")), Seat(tr("Rival"), "rookie")], Options(), new_seed())
    return replace(record, start=State((own, rival)))


def _give_an_order() -> SortieLesson:
    def passed(record: Sortie) -> bool | None:
        craft = record.state.craft[0]
        return (craft.altitude, craft.bank, craft.strain) == (Altitude.HIGH, 1, 1) if record.cursor else None

    return Lesson(
        tr("Give an order"),
        tr("In one order, climb and turn 90° right with only 1 strain (!). A Crane turns best at speed 2."),
        _position(Craft(Pose(17, 17, 0), speed=4), Craft(Pose(36, 8, 180))),
        passed,
        tr("From speed 4, throttle Down and Climb make speed 2. Then pick the turn 2R90!"),
        tr("write down throttle, pitch and turn in secret, then draw along that turn's template."),
    )


def _stay_on_target() -> SortieLesson:
    def passed(record: Sortie) -> bool | None:
        if record.cursor and not any(fired.seat == 0 for fired in latest(record, Fired)):
            return False
        return True if record.cursor == 2 or record.state.craft[1].fate is Fate.DESTROYED else None

    # So low that it cannot dive out of reach.
    rival = Craft(Pose(22, 13.5, 60), 1, Altitude.LOW, hits=Hits(thrusters=3, controls=3))
    return Lesson(
        tr("Stay on target"),
        tr("The rival is slow and can hardly turn. Have it in your arc two turns running, and see your track grow."),
        _position(Craft(Pose(13, 19, 90), altitude=Altitude.LOW), rival),
        passed,
        tr("Point at a turn to see its arc. Pick one with the rival near the middle."),
        tr("lay the arc on your craft, roll its dice, and add their number to your track."),
    )
