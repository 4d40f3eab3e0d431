"""Showing the latest turn: as an animation, as dice on the sheet, and as a construction."""

import math

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Pose, bearing, between, towards, turn_between
from samoloty.core.lines import first_part, length_of
from samoloty.core.paper import Paper
from samoloty.drawing import lettering
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import FINE, LINE, Pen, Sight
from samoloty.drawing.space import covered, middle_of
from samoloty.irim import rules
from samoloty.irim.drawing.aids import draw_arc, on_page
from samoloty.irim.drawing.marks import draw_crane, draw_volley, mark_size, slip_at
from samoloty.irim.drawing.sheet import ends_of
from samoloty.irim.drawing.tags import tag_boxes
from samoloty.irim.drawing.verdict import draw_for_a_class, draw_to_fill, verdict
from samoloty.irim.rules.events import Fired, Flew, Sortie
from samoloty.irim.rules.records import latest
from samoloty.irim.ui.sights import craft_boxes
from samoloty.irim.ui.tool import SortieDesk
from samoloty.irim.words.craft import notation
from samoloty.irim.words.log import SortieLog, turn_title
from samoloty.ui.theme import em
from samoloty.ui.widgets.picture import FillingPicture
from samoloty.words.language import number, tr

_FLIGHT_MS, _VOLLEY_MS = 850, 500


def animation_ms(record: Sortie, watched: bool) -> int:
    """Nobody has seen the others' orders, so a person's own turn is shown like any other."""
    return _FLIGHT_MS * bool(latest(record, Flew)) + _VOLLEY_MS * bool(latest(record, Fired))


def animate(pen: Pen, record: Sortie, share: float) -> None:
    paper, before = record.options.paper, record.state_after(record.cursor - 1)
    elapsed, size = share * animation_ms(record, True), mark_size(paper)
    veil = translucent(pen.inks.paper, 0.85)  # The sheet underneath still has the craft where they were.
    for seat, tag in tag_boxes(paper, before, pen.sight).items():
        pen.box(tag, veil, fill=veil)
        pen.circle(before.craft[seat].pose.point, 0.92 * size, None, fill=veil)
    for flew in latest(record, Flew):
        ink, flown = pen.inks.seats[flew.seat], min(1, elapsed / _FLIGHT_MS)
        drawn = first_part(flew.path, flown * length_of(flew.path))
        heading = before.craft[flew.seat].pose.heading + flown * flew.manoeuvre.angle
        pen.line(drawn, ink, LINE * size)
        draw_crane(pen, Pose(*drawn[-1], heading), flew.seat, ink, size, record.state.craft[flew.seat].bank)
    if (fired_for := (elapsed - _FLIGHT_MS) / _VOLLEY_MS) > 0:
        for fired in latest(record, Fired):
            start, end = ends_of(fired, record.state)
            draw_volley(pen, start, between(start, end, min(1, 1.6 * fired_for)), pen.inks.seats[fired.seat], 0.05)


def explain(pen: Pen, record: Sortie) -> None:
    """Each craft's arc, and the range and angle to its target, or else to the nearest enemy."""
    state, paper = record.state, record.options.paper
    # In a close view, words that grew with the page would bury the craft.
    size = pen.legible(min(0.6 * mark_size(paper) * pen.weight**0.5, 1.1 * em() * pen.pixel))
    targets = {fired.seat: fired.target for fired in latest(record, Fired)}
    seats = [flew.seat for flew in latest(record, Flew) if not flew.withdrew]
    taken = craft_boxes(record, pen.sight)
    with on_page(pen, paper):
        for seat in seats:
            taken += draw_arc(pen, state.craft[seat], pen.inks.seats[seat], size, taken)
    slips = []
    for seat in seats:
        pose, ink = state.craft[seat].pose, pen.inks.seats[seat]
        enemies = [targets[seat]] if seat in targets else state.enemies_of(record.options, seat)
        if places := [state.craft[enemy].pose.point for enemy in enemies]:
            far, place = min((math.dist(pose.point, place), place) for place in places)
            off_nose = abs(turn_between(pose.heading, bearing(pose.point, place)))
            pen.line([pose.point, place], pen.inks.pencil, FINE)
            text = tr("range {range}, {angle}° off the nose").format(range=number(far), angle=number(off_nose))
            taken.append(_slip_in_arc(pen.sight, paper, pose, text, size, taken))
            slips.append((middle_of(taken[-1]), text, ink))
    for at, text, ink in slips:
        pen.tag(at, text, size, ink)


def _slip_in_arc(sight: Sight, paper: Paper, pose: Pose, text: str, size: float, taken: list[QRectF]) -> QRectF:
    """As far out along the arc as is free: the craft themselves are usually in a knot."""
    width, height = lettering.width_of(text, size) + size, 1.5 * size
    spots = [pose.ahead(reach).point for reach in (16, 17.5, 12, 10.5, 7, -3, -5)]
    spots += [towards(pose.point, side, lines * height) for lines in (2, 3.5, 5) for side in (0, 180)]
    slips = [sight.holding(slip_at(paper, spot, width, height)) for spot in spots]
    return min(slips, key=lambda slip: covered(slip, taken))


def suspense(record: Sortie) -> str:
    """Only the turn that ends the game: any other is followed by an order, which need not wait."""
    return turn_title(record, record.state) if record.state.ending else ""


def remark(desk: SortieDesk, record: Sortie) -> None:
    """The dice, from when the volleys have been fired until the first order of the next turn is in."""
    fresh = desk.awaited == rules.to_act(desk.record.state)
    if fresh and not desk.canvas.animating and verdict(record):
        told = " ".join(line.text for line in SortieLog(record).lines(record.cursor - 1))
        orders = " · ".join(notation(flew.manoeuvre) for flew in latest(record, Flew))
        title = f"{turn_title(record, record.state_after(record.cursor - 1))}:  {orders}"
        draw = draw_for_a_class if desk.preferences.classroom else draw_to_fill
        desk.stage.present(title, FillingPicture(lambda pen, box: draw(pen, record, box), told), 1)
