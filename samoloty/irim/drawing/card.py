"""One pilot's card: the doll, five gauges, and what the damage forbids."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose
from samoloty.drawing import lettering
from samoloty.drawing.board_card import BoardCard, Figure
from samoloty.drawing.pen import Pen
from samoloty.drawing.space import spot
from samoloty.drawing.stamps import stamp
from samoloty.irim.drawing.doll import DOLL_BOX, draw_doll, name_parts
from samoloty.irim.drawing.marks import draw_crane
from samoloty.irim.drawing.meters import METER_WIDTH, draw_meters
from samoloty.irim.rules.events import Damaged, Sortie
from samoloty.irim.rules.gunnery import needed
from samoloty.irim.rules.model import Craft
from samoloty.irim.rules.records import latest
from samoloty.irim.words.craft import altitude_name, bank_name, tracking, troubles
from samoloty.words.language import tr
from samoloty.words.match import full_name, name_of
from samoloty.words.text import isolated


class _Layout(NamedTuple):
    width: float
    height: float
    doll: Point
    doll_scale: float
    name: Point
    gauges: Point
    pitch: float
    troubles: QRectF

    def scale_in(self, box: QRectF) -> float:
        return min(box.width() / self.width, box.height() / self.height)

    def filling(self, box: QRectF) -> _Layout:
        """Spare height goes to the effects, which can be many."""
        spare = min(box.height() / self.scale_in(box) - self.height, 1.0)
        return self._replace(height=self.height + spare, troubles=self.troubles.adjusted(0, 0, 0, spare))

    def corner_in(self, box: QRectF) -> Pose:
        scale = self.scale_in(box)
        return Pose(box.center().x() - self.width * scale / 2, box.center().y() - self.height * scale / 2, 0)


_UPRIGHT = _Layout(11.4, 9.2, (2.7, 4.35), 0.78, (0.8, 0.85), (5.5, 2.0), 0.8, QRectF(0.35, 7.45, 10.7, 1.45))
_WIDE = _Layout(13.2, 6.4, (2.6, 2.75), 0.73, (5.85, 0.6), (5.5, 1.45), 0.7, QRectF(0.3, 5.5, 12.6, 0.75))


def draw_card(pen: Pen, record: Sortie, seat: int, box: QRectF) -> None:
    craft, ink = record.state.craft[seat], pen.inks.seats[seat]
    if pen.least_text:
        _for_a_class(record, seat, ink).draw(pen, box)
        return
    layout = max(_UPRIGHT, _WIDE, key=lambda each: each.scale_in(box)).filling(box)
    with pen.frame(layout.corner_in(box), layout.scale_in(box)):
        _draw_name(pen, layout, seat, full_name(record.seats, seat), isolated(record.options.sides[seat]))
        with pen.frame(Pose(*layout.doll, 0), layout.doll_scale):
            _draw_own_doll(pen, record, seat, named=True)
        _draw_gauges(pen, layout, craft, pen.inks.faded(ink, 0.4) if craft.fate else ink)
        (x, top), right = layout.gauges, layout.width - 0.35
        totals = [tr("{hp} HP").format(hp=craft.hits.hp), *tracking(record, seat)]
        if layout.pitch < _UPRIGHT.pitch:
            totals = [" · ".join(totals)]
        for row, text in enumerate(totals, 5):
            pen.text((x, top + layout.pitch * row - 0.05), text, 0.66, fit=right - x)
        _draw_troubles(pen, layout.troubles, " · ".join(troubles(craft)))


def draw_named_doll(pen: Pen, record: Sortie, seat: int, box: QRectF) -> None:
    """A card's place on a sheet that a class sees. Its figures would be too small there, and are beside the sheet."""
    scale = box.height() / DOLL_BOX.height()
    with pen.frame(Pose(box.left() - DOLL_BOX.left() * scale, box.center().y(), 0), scale):
        _draw_own_doll(pen, record, seat)
    left = box.left() + DOLL_BOX.width() * scale + 0.2
    name, ink = name_of(record.seats, seat), pen.inks.seats[seat]
    pen.text((left, box.center().y()), name, 0.7, ink, fit=box.right() - left)


def _labels() -> tuple[str, ...]:
    return tr("altitude"), tr("speed"), tr("bank"), tr("strain"), tr("track")


def _figures(craft: Craft) -> list[Figure]:
    cap, track = craft.hits.strain_cap, f"{craft.track} ({needed(craft.track)}+)"
    values = altitude_name(craft.altitude), str(craft.speed), bank_name(craft.bank), f"{craft.strain} / {cap}", track
    return list(zip(_labels(), values, (False, False, bool(craft.bank), craft.strain >= cap, False), strict=True))


def _draw_own_doll(pen: Pen, record: Sortie, seat: int, named: bool = False) -> None:
    hits, rolls = record.state.craft[seat].hits, tuple(roll for roll in latest(record, Damaged) if roll.seat == seat)

    def draw(pen: Pen) -> None:
        draw_doll(pen, hits, pen.inks.seats[seat], rolls)
        if named:
            name_parts(pen)

    stamp(pen, DOLL_BOX.adjusted(-0.5, -0.2, 0.5, 0.2), (draw_doll, seat, hits, rolls, named), draw)


def _for_a_class(record: Sortie, seat: int, ink: str) -> BoardCard:
    """Altitude and speed are on the craft's tag too, so on a low card they are the first to go."""
    craft = record.state.craft[seat]
    altitude, speed, bank, strain, track = _figures(craft)
    return BoardCard(
        full_name(record.seats, seat),
        ink,
        lambda pen: draw_crane(pen, Pose(0, 0.05, 0), seat, ink, 0.62),
        lambda pen: _draw_own_doll(pen, record, seat),
        DOLL_BOX,
        [bank, strain, track, speed, altitude, *((text, "", False) for text in tracking(record, seat))],
        troubles(craft),
        tr("{hp} HP").format(hp=craft.hits.hp),
    )


def _draw_name(pen: Pen, layout: _Layout, seat: int, name: str, side: str) -> None:
    (x, y), ink, right = layout.name, pen.inks.seats[seat], layout.width - 0.35
    for_side = min(lettering.width_of(side, 0.6), 2.8)
    stamp(
        pen, spot((x, y), 1.3), (draw_crane, seat), lambda pen: draw_crane(pen, Pose(x, y + 0.05, 0), seat, ink, 0.55)
    )
    pen.text((x + 0.65, y), name, 0.88, ink, fit=right - for_side - x - 0.95)
    pen.text((right, y + 0.05), side, 0.6, pen.inks.pencil, "right", 2.8)


def _draw_gauges(pen: Pen, layout: _Layout, craft: Craft, ink: str) -> None:
    (left, top), right = layout.gauges, layout.width - 0.35
    column = (right - left - METER_WIDTH - 0.3) / 2
    x, ys = left + column + 0.15, [top + layout.pitch * row for row in range(5)]
    for y, (label, value, alarm) in zip(ys, _figures(craft), strict=True):
        pen.text((left, y), label, 0.64, pen.inks.pencil, fit=column)
        pen.text((right, y), value, 0.72, pen.inks.warning if alarm else None, "right", column)
    draw_meters(pen, craft, x, ys, ink)


def _draw_troubles(pen: Pen, box: QRectF, text: str) -> None:
    if not text:
        return
    for size in (0.68, 0.62, 0.55, 0.48, 0.4, 0.3):
        lines = lettering.wrapped(text, size, box.width() - 0.4)
        if len(lines) * size * 1.1 <= box.height():
            break
    box = QRectF(box.left(), box.top(), box.width(), min(box.height(), len(lines) * size * 1.1 + 0.2))
    pen.box(box, None, fill=pen.inks.faded(pen.inks.marker, 0.6), rounding=0.2)
    for row, line in enumerate(lines):
        y = box.center().y() + (row - (len(lines) - 1) / 2) * size * 1.1
        pen.text((box.center().x(), y), line, size, align="centre")
