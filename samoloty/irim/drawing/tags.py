"""The slip beside each craft, with its altitude, speed and strain."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Pose, towards
from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import FINE, LINE, ON_PAPER, Pen, Sight, box_around
from samoloty.drawing.space import covered, spot
from samoloty.irim.drawing.marks import mark_size, slip_at
from samoloty.irim.drawing.meters import draw_chevron, draw_ladder
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.model import Craft, State
from samoloty.irim.words.craft import altitude_name

_TAG_TEXT = 0.62


def tag_boxes(paper: Paper, state: State, sight: Sight = ON_PAPER) -> dict[int, QRectF]:
    """Beside each flying craft that is in sight, behind it if that covers no other craft or tag."""
    places = box_around([state.craft[seat].pose.point for seat in state.flying])
    # Craft that are far apart are seen from far off, so their tags are larger.
    size, tag = mark_size(paper), min(max(0.6, max(places.width(), places.height()) / 19), 1.5)
    tag = max(tag, sight.least_text / _TAG_TEXT)
    taken = [box_around([state.craft[seat].pose.point], 0.85 * size) for seat in state.flying]
    boxes = {}
    for seat in state.flying:
        craft = state.craft[seat]
        if sight.visible and not sight.visible.intersects(spot(craft.pose.point, size)):
            continue
        width, height = (lettering.width_of("".join(_tag_texts(craft)), _TAG_TEXT) + 2.35) * tag, 0.9 * tag
        beside = partial(_places_beside, paper, craft.pose, width, height)
        free = next((place for place in beside() if covered(place, taken) < 0.005), None)
        boxes[seat] = free or min(beside(), key=lambda place: covered(place, taken))
        if sight.holding(boxes[seat]) != boxes[seat]:
            boxes[seat] = _in_sight(sight, craft.pose, list(beside()), taken)
        taken.append(boxes[seat])
    return boxes


def draw_envelopes(pen: Pen, record: Sortie, sealed: Iterable[int]) -> None:
    """On the slip of each craft whose order is in."""
    tags = tag_boxes(record.options.paper, record.state, pen.sight)
    for seat in tags.keys() & sealed:
        tag, ink = tags[seat], pen.inks.seats[seat]
        with pen.frame(Pose(tag.right(), tag.top() - 0.2 * tag.height(), 12), tag.height()):
            pen.box(QRectF(-0.6, -0.4, 1.2, 0.8), ink, LINE, pen.inks.marker, 0.08)
            pen.line([(-0.56, -0.36), (0, 0.08), (0.56, -0.36)], ink, LINE)


def _places_beside(paper: Paper, craft: Pose, width: float, height: float) -> Iterator[QRectF]:
    size = mark_size(paper)
    for turn in (135, -135, 90, -90, 180, 45, -45):
        x, y = towards((0, 0), craft.heading + turn, 1)
        reach = min((half + size) / max(abs(part), 1e-6) for half, part in ((width / 2, x), (height / 2, y)))
        yield slip_at(paper, towards(craft.point, craft.heading + turn, reach), width, height)


def _in_sight(sight: Sight, craft: Pose, places: list[QRectF], taken: list[QRectF]) -> QRectF:
    """Pushed in from the view's edge, a tag would lie where its craft is about to fly, so it may stand further off."""
    ahead = [spot(craft.ahead(2.8).point, 4.6)]
    moved = [sight.holding(place.translated(0, down)) for down in (0, -1, 1, -2, 2) for place in places]
    return min(moved, key=lambda place: (round(covered(place, taken), 2), round(covered(place, ahead), 2)))


def _tag_texts(craft: Craft) -> tuple[str, str]:
    return altitude_name(craft.altitude), f"{craft.speed} {'!' * min(craft.strain, 5)}".strip()


def draw_tag(pen: Pen, box: QRectF, craft: Craft, ink: str) -> None:
    """Altitude, speed and strain, under the same signs as on the card."""
    (altitude, speed), size = _tag_texts(craft), box.height() / 0.9
    pen.box(box, pen.inks.faded(ink, 0.35), FINE, translucent(pen.inks.paper, 0.88), 0.2 * size)
    with pen.frame(Pose(box.left(), box.center().y(), 0), size):
        draw_ladder(pen, (0.2, 0.05), craft.altitude, ink, 0.2)
        pen.text((1.3, 0), altitude, _TAG_TEXT, ink)
        x = 1.6 + lettering.width_of(altitude, _TAG_TEXT)
        for shift in (0, 0.22):
            draw_chevron(pen, (x + shift, 0), ink, 0.16)
        pen.text((x + 0.52, 0), speed, _TAG_TEXT, ink)
