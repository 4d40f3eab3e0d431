"""The enlarged doll with a hit's line through it."""

from collections.abc import Callable, Sequence

from samoloty.airfight.drawing.carrying import draw_carrying
from samoloty.airfight.drawing.doll import DOLL_BOX, draw_doll, draw_line_over, draw_zone, marks_of
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.events import Duel
from samoloty.airfight.rules.model import Hit
from samoloty.airfight.ui.tool import DuelDesk
from samoloty.core.geometry import Point
from samoloty.drawing.pen import Pen
from samoloty.ui.widgets.picture import Picture
from samoloty.words.language import tr
from samoloty.words.match import short_name


def hit_picture(
    desk: DuelDesk,
    record: Duel,
    hit: Hit,
    candidates: Sequence[Zone],
    pointed: Zone | None,
    tap: Callable[[Point], None] | None = None,
) -> Picture:
    shooter, target, explained = record.state.seat, 1 - record.state.seat, desk.preferences.explain
    fuel = record.options.fuel[target]

    def draw(pen: Pen) -> None:
        for zone in {*candidates, *filter(None, [pointed])}:
            draw_zone(pen, zone, pen.inks.marker, 0.9 if zone == pointed else 0.22)
        draw_doll(pen, record.state.enemy.hp, fuel, pen.inks.seats[target])
        draw_line_over(pen, hit.crossing.line, pen.inks.seats[shooter])
        if explained:
            draw_carrying(pen, hit.crossing.line, pen.inks.seats[target], pen.inks.seats[shooter])
        for seat, zone in zip((shooter, target), hit.claims, strict=False):
            ink, at = pen.inks.seats[seat], (1.6 if seat else -1.6, 0.5)
            draw_zone(pen, zone, ink, 0.3)
            pen.line([at, marks_of(zone, fuel)[0][0]], ink, 0.04)
            pen.tag(at, short_name(record.seats, seat), 0.36, ink)

    box = DOLL_BOX.adjusted(-3.4 if explained else -0.2, -0.1, 0.2, 0.1)
    return Picture(box, draw, tr("The line through the doll"), tap, ems_high=14 if explained else 17)
