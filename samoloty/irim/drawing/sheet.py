"""A recorded sortie on its sheet."""

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose, towards
from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.doodles import draw_smoke, draw_wreck
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import BOLD, FINE, LINE, Pen, box_around
from samoloty.drawing.sheet import Sheet
from samoloty.irim.drawing.card import draw_card, draw_chevron, draw_ladder
from samoloty.irim.drawing.marks import covered, draw_crane, draw_dart, draw_volley, mark_size, slip_at
from samoloty.irim.rules.events import Damaged, Fired, Flew, Sortie
from samoloty.irim.rules.model import IMPAIRED, Craft, Fate, State
from samoloty.irim.rules.records import events_of, latest
from samoloty.irim.words.craft import altitude_name, condition
from samoloty.irim.words.log import SortieLog, harm
from samoloty.words.text import isolated

_OLD_FLIGHT, _OLD_HIT, _OLD_MISS = 0.55, 0.42, 0.25
_CARD_WIDTH, _CARD_HEIGHT, _CARD_MARGIN = 9.0, 4.8, 1.0
_TAG_TEXT = 0.62


class SortieSheet(Sheet[Sortie]):
    @property
    def log(self) -> SortieLog:
        return SortieLog(self.record)

    def draw_card(self, pen: Pen, seat: int, box: QRectF) -> None:
        draw_card(pen, self.record, seat, box)

    def draw_trail(self, pen: Pen, index: int) -> None:
        record = self.record
        before, step, size = record.state_after(index), record.steps[index], mark_size(record.options.paper)
        for flew in events_of(step, Flew):
            ink, craft = pen.inks.seats[flew.seat], before.craft[flew.seat]
            if craft.hits.frame >= IMPAIRED or craft.hits.thrusters >= IMPAIRED:
                draw_smoke(pen, flew.path, pen.inks.faded(ink, 0.4), dense=False)
            pen.line(flew.path, pen.inks.faded(ink, _OLD_FLIGHT), LINE * size)
            draw_dart(pen, craft.pose, flew.seat, pen.inks.faded(ink, _OLD_FLIGHT), size)
            if index:  # The dart is where the turn before ended.
                outside = craft.pose.to_page((0.62 * size * (1 if flew.manoeuvre.angle < 0 else -1), 0))
                pen.text(outside, str(before.turn - 1), 0.48 * size, pen.inks.faded(ink, 0.8), "centre")
        for fired in events_of(step, Fired):
            faded = pen.inks.faded(pen.inks.seats[fired.seat], _OLD_HIT if fired.hits else _OLD_MISS)
            draw_volley(pen, *ends_of(fired, step.state), fired.hits, faded, 0.7 * size)

    def trail_box(self, index: int) -> QRectF | None:
        points = [point for flew in events_of(self.record.steps[index], Flew) for point in flew.path]
        return box_around(points, 1.5 * mark_size(self.record.options.paper)) if points else None

    def draw_planes(self, pen: Pen) -> list[Point]:
        record = self.record
        paper, state, size = record.options.paper, record.state, mark_size(record.options.paper)
        for seat in range(len(state.craft)):
            draw_card(pen, record, seat, card_box(paper, seat))
        for flew in latest(record, Flew):
            pen.line(flew.path, pen.inks.seats[flew.seat], BOLD * size)
        for fired in latest(record, Fired):
            draw_volley(pen, *ends_of(fired, state), fired.hits, pen.inks.seats[fired.seat], size, LINE)
        for seat, box in tag_boxes(paper, state).items():
            _draw_tag(pen, box, state.craft[seat], pen.inks.seats[seat], size)
        for seat, craft in enumerate(state.craft):
            ink = pen.inks.seats[seat]
            if craft.fate is Fate.DESTROYED:
                draw_wreck(pen, paper, craft.pose.point, ink, heading=craft.pose.heading)
            else:
                pose = (
                    Pose(*paper.nearest(craft.pose.point, 0.9 * size), craft.pose.heading) if craft.fate else craft.pose
                )
                draw_crane(pen, pose, seat, pen.inks.faded(ink, 0.4) if craft.fate else ink, size, craft.bank)
        return [craft.pose.point for craft in state.craft if not craft.fate or craft.fate is Fate.DESTROYED]

    def describe_card(self, seat: int) -> str:
        record = self.record
        rolls = [harm(roll) for roll in latest(record, Damaged) if roll.seat == seat]
        return "; ".join([isolated(record.options.sides[seat]), condition(record.state.craft[seat]), *rolls])


def ends_of(fired: Fired, state: State) -> tuple[Point, Point]:
    return state.craft[fired.seat].pose.point, state.craft[fired.target].pose.point


def card_box(paper: Paper, seat: int) -> QRectF:
    """A corner near the seat's start. On a portrait page the captions have the top and the foot."""
    right, low = ((0, 0), (1, 1), (0, 1), (1, 0))[seat] if paper.landscape else ((0, 1), (1, 0), (0, 0), (1, 1))[seat]
    inset = _CARD_MARGIN if paper.landscape else 5.2
    x = paper.width - _CARD_MARGIN - _CARD_WIDTH if right else _CARD_MARGIN
    return QRectF(x, paper.height - inset - _CARD_HEIGHT if low else inset, _CARD_WIDTH, _CARD_HEIGHT)


def tag_boxes(paper: Paper, state: State) -> dict[int, QRectF]:
    """Beside each flying craft, behind it if that covers no other craft or tag."""
    size = mark_size(paper)
    taken = [box_around([state.craft[seat].pose.point], 0.85 * size) for seat in state.flying]
    boxes = {}
    for seat in state.flying:
        craft = state.craft[seat]
        width, height = (lettering.width_of("".join(_tag_texts(craft)), _TAG_TEXT) + 2.35) * size, 0.9 * size
        places = []
        for turn in (135, -135, 90, -90, 180, 45, -45):
            x, y = towards((0, 0), craft.pose.heading + turn, 1)
            reach = min((half + size) / max(abs(part), 1e-6) for half, part in ((width / 2, x), (height / 2, y)))
            places.append(slip_at(paper, towards(craft.pose.point, craft.pose.heading + turn, reach), width, height))
        boxes[seat] = min(places, key=lambda place: round(covered(place, taken), 2))
        taken.append(boxes[seat])
    return boxes


def _tag_texts(craft: Craft) -> tuple[str, str]:
    return altitude_name(craft.altitude), f"{craft.speed} {'!' * min(craft.strain, 5)}".strip()


def _draw_tag(pen: Pen, box: QRectF, craft: Craft, ink: str, size: float) -> None:
    """Altitude, speed and strain, under the same signs as on the card."""
    altitude, speed = _tag_texts(craft)
    pen.box(box, pen.inks.faded(ink, 0.35), FINE, translucent(pen.inks.paper, 0.88), 0.2 * size)
    with pen.frame(Pose(box.left(), box.center().y(), 0), size):
        draw_ladder(pen, (0.2, 0.05), craft.altitude, ink, 0.2)
        pen.text((1.3, 0), altitude, _TAG_TEXT, ink)
        x = 1.6 + lettering.width_of(altitude, _TAG_TEXT)
        for shift in (0, 0.22):
            draw_chevron(pen, (x + shift, 0), ink, 0.16)
        pen.text((x + 0.52, 0), speed, _TAG_TEXT, ink)
