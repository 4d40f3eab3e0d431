"""What one seat's phone shows: who has ordered, and its own order in the making."""

from functools import reduce
from operator import or_

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from samoloty.drawing.inks import COLOUR
from samoloty.drawing.pen import Pen
from samoloty.irim.drawing.aids import draw_arc
from samoloty.irim.drawing.marks import mark_size
from samoloty.irim.drawing.sheet import SortieSheet
from samoloty.irim.drawing.tags import tag_boxes
from samoloty.irim.rules.events import Damaged, Sortie
from samoloty.irim.rules.flight import CLIMB, THRUST
from samoloty.irim.rules.manoeuvres import ANGLES, Angle
from samoloty.irim.rules.orders import Pitch, Throttle
from samoloty.irim.rules.reasons import Reason
from samoloty.irim.rules.records import latest
from samoloty.irim.ui.draft import Draft, Turn
from samoloty.irim.ui.reach import draw_reach, reach_box
from samoloty.irim.ui.sights import craft_boxes, frame
from samoloty.irim.ui.turn_arcs import draw_turns
from samoloty.irim.web.messages import Box, Button, News, Pad, Picks, Pilot
from samoloty.irim.web.scene import drawn
from samoloty.irim.web.table import Table, turn_mark
from samoloty.irim.words import coaching
from samoloty.irim.words.craft import handling, pitch_name, signed, throttle_name
from samoloty.irim.words.log import SortieLog, harm, is_turn
from samoloty.irim.words.phones import waiting_for
from samoloty.words.language import tr
from samoloty.words.match import name_of

_ROOMY_SQUARES = 18  # Across a phone. A wider fight is shown only as far as the pilot needs it.


def first_picks(table: Table, seat: int) -> Picks:
    """A page that is opened again shows the order that it has sealed."""
    picks, order = Picks(turn_mark(table.record)), table.own_order(seat)
    return replace(picks, throttle=order.throttle, pitch=order.pitch, angle=order.angle) if order else picks


def news(table: Table, seat: int, scene: str, own_pad: Pad | None) -> News:
    record, awaited = table.record, table.match.awaited
    if record.state.ending:
        log = SortieLog(record)
        sentence = " ".join(filter(None, [log.standing(), log.evening()]))
    elif not own_pad:
        sentence = tr("You are out of the fight, and can watch the rest.")
    elif seat in awaited:
        sentence = _since_the_last_order(record, seat)
    else:
        sentence = tr("Your order is sealed.") + " " + waiting_for(record, awaited)
    thinking = table.awaited_people  # A computer pilot orders last, but keeps nobody waiting.
    pilots = [
        Pilot(
            name_of(record.seats, each),
            COLOUR.seats[each],
            "out" if craft.fate else "over" if not awaited else "thinking" if each in thinking else "ordered",
        )
        for each, craft in enumerate(record.state.craft)
    ]
    whole_story = SortieSheet(record).fight_box(range(record.cursor)) if record.state.ending else None
    seen = _box(whole_story or _with_tags(frame(record).needed, record), record)
    return News(scene, turn_mark(record), seat, pilots, sentence, seen, table.own_order(seat), own_pad)


def _since_the_last_order(record: Sortie, seat: int) -> str:
    """A resignation or an overruling withdraws every order, so a pilot in another room is told of it."""
    if record.cursor and not is_turn(record, record.cursor - 1):
        return " ".join(line.text for line in SortieLog(record).lines(record.cursor - 1))
    rolls = "; ".join(harm(roll) for roll in latest(record, Damaged) if roll.seat == seat)
    return tr("Your damage: {rolls}.").format(rolls=rolls) if rolls else ""


def pad(record: Sortie, seat: int, picks: Picks) -> Pad:
    paper, craft = record.options.paper, record.state.craft[seat]
    draft = Draft(paper, craft, picks.throttle, picks.pitch)
    turns = draft.turns()
    turn = None if picks.angle is None else turns.get(picks.angle)
    legal = turn if turn and not turn.barred else None

    def preview(pen: Pen) -> None:
        if picks.reach:
            draw_reach(pen, record, seat)
        if legal and not legal.leaves:
            draw_arc(pen, legal.after, pen.inks.seats[seat], 0.6, craft_boxes(record))
        draw_turns(pen, craft.pose, turns.values(), seat, legal, mark_size(paper))

    own = frame(record, seat)
    needed = _with_tags(own.needed, record) | (reach_box(record, seat) if picks.reach else QRectF())
    both = _with_tags(needed | own.wanted, record)
    return Pad(
        picks=replace(picks, angle=turn and turn.order.angle),
        throttle=[_command(draft, each, throttle_name(each), THRUST[each]) for each in Throttle],
        pitch=[_command(draft, each, pitch_name(each), -CLIMB[each]) for each in Pitch],
        angle=[_turn(angle, turns.get(angle), draft.fault) for angle in ANGLES],
        sentence=draft.told(turn)
        or tr("Now: {handling}. Pick throttle, pitch and a turn.").format(handling=handling(craft)),
        preview=drawn(paper.width, paper.height, preview),
        frame=_box(both if max(both.width(), both.height()) <= _ROOMY_SQUARES else needed, record),
        order=legal.order if legal else None,
        warning=coaching.leaving() if legal and legal.leaves else "",
    )


def _with_tags(box: QRectF, record: Sortie) -> QRectF:
    """A craft in view is no use without its altitude and speed."""
    tags = tag_boxes(record.options.paper, record.state).items()
    return reduce(or_, (tag for seat, tag in tags if box.contains(*record.state.craft[seat].pose.point)), box)


def _box(box: QRectF, record: Sortie) -> Box:
    box &= QRectF(-1, -1, record.options.paper.width + 2, record.options.paper.height + 2)
    return round(box.left(), 2), round(box.top(), 2), round(box.width(), 2), round(box.height(), 2)


def _command(draft: Draft, command: Throttle | Pitch, name: str, change: int) -> Button:
    detail = tr("speed") + " " + signed(change) + " !" * (command is Throttle.OVER) if change else ""
    reason = draft.bars(command)
    return Button(command.value, name, detail, f"{name} {detail}".strip(), coaching.why_not(reason) if reason else "")


def _turn(angle: Angle, turn: Turn | None, fault: Reason | None) -> Button:
    if not turn:
        why = coaching.why_not(fault or Reason.NO_SUCH_TURN)
        return Button(angle, "–", "", why, why)
    barred = coaching.why_not(turn.barred) if turn.barred else ""
    risky = bool(turn.rolls or turn.leaves) and not barred
    return Button(angle, turn.manoeuvre.notation, "", coaching.turn_name(turn.manoeuvre), barred, risky)
