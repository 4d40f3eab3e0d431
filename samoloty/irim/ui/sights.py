"""What the view should show of a sortie, and what nothing should cover."""

import math

from PySide6.QtCore import QRectF

from samoloty.drawing.pen import ON_PAPER, Sight, box_around
from samoloty.irim.drawing.marks import mark_size
from samoloty.irim.drawing.sheet import SortieSheet
from samoloty.irim.drawing.tags import tag_boxes
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.model import SPEEDS
from samoloty.irim.rules.setup import starts
from samoloty.ui.sheet.framing import Frame


def craft_boxes(record: Sortie, sight: Sight = ON_PAPER) -> list[QRectF]:
    paper = record.options.paper
    boxes = [box_around([craft.pose.point], mark_size(paper)) for craft in record.state.craft]
    return [*boxes, *tag_boxes(paper, record.state, sight).values()]


def desk_frame(record: Sortie, seat: int | None = None) -> Frame:
    """The usual opening is seen on the whole page: any closer view would cut through the corner cards."""
    paper, poses = record.options.paper, {craft.pose for craft in record.state.craft}
    if not record.cursor and poses == set(starts(paper, len(record.seats))):
        return Frame(QRectF(0, 0, paper.width, paper.height), turn=(record.state.turn, 0))
    return frame(record, seat)


def frame(record: Sortie, seat: int | None = None) -> Frame:
    """Every craft; for a pilot who is ordering, at least their own reach and their nearest enemy."""
    state, size, turn = record.state, mark_size(record.options.paper), (record.state.turn, 0)
    everyone = box_around([state.craft[each].pose.point for each in state.flying], 2.6)
    everyone |= (
        SortieSheet(record).fight_box(range(max(0, record.cursor - 1), record.cursor)) if record.cursor else QRectF()
    )
    if seat is None:
        return Frame(everyone, turn=turn)
    craft = state.craft[seat]
    far = min(craft.speed + 3, SPEEDS[-1]) + 1.4
    reach = [craft.pose.to_page(point) for point in ((-3.6, 0), (3.6, 0), (-3, -0.8 * far), (3, -0.8 * far), (0, -far))]
    enemies = [state.craft[enemy].pose.point for enemy in state.enemies_of(record.options, seat)]
    nearest = min(enemies, key=lambda point: math.dist(point, craft.pose.point))
    return Frame(box_around(reach, 0.2) | box_around([craft.pose.point, nearest], size), everyone, turn)
