"""The split screen: a view and a panel for each player, the score above and a map of the field between.

One person against the computer has the whole width.
"""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from samoloty.arcade.drawing import gauges
from samoloty.arcade.drawing.aircraft import draw_doll
from samoloty.arcade.drawing.camera import Camera
from samoloty.arcade.drawing.stamps import Stamp
from samoloty.arcade.drawing.traces import Traces
from samoloty.arcade.drawing.trails import SQUARE, draw_triangle
from samoloty.arcade.drawing.view import draw_view
from samoloty.arcade.pilots.rounds import Contest
from samoloty.arcade.rules import field
from samoloty.arcade.rules.plane import Plane
from samoloty.arcade.words.advice import Advice, advice
from samoloty.arcade.words.results import downfall
from samoloty.core.geometry import Pose
from samoloty.drawing import lettering
from samoloty.drawing.inks import Inks
from samoloty.drawing.pen import Pen
from samoloty.words.match import full_name, name_of

_SEEN = 62.0  # Field units across the shorter side of a view.
_MAP, _HEADER, _DOLL = 10.0, 2.6, 8.4  # In panel units.
_PANEL = _DOLL + gauges.WIDTH
KeyName = Callable[[int, str], str]  # From a seat and an action.


def _unit_for(size: QSize) -> float:
    return min(size.width() / (2 * _PANEL + _MAP), size.height() / 50)


def header_and_footer(size: QSize) -> tuple[int, int]:
    """The heights of the score above the views, and of the gauges below them."""
    return round(_HEADER * _unit_for(size)), round(gauges.HEIGHT * _unit_for(size))


class SplitScreen:
    """For one round at one size, in the device's own pixels. It keeps a picture of whatever seldom changes."""

    def __init__(self, contest: Contest, size: QSize, inks: Inks, key_name: KeyName, least_text: float = 0) -> None:
        self.size, self.world = size, contest.world
        self._contest, self._inks, self._key_name, self._least_text = contest, inks, key_name, least_text
        width, height = size.width(), size.height()
        self._unit = unit = _unit_for(size)
        (header, panel), gap = header_and_footer(size), round(unit / 8)
        people = contest.record.people
        view = QSize(width if len(people) == 1 else width // 2 - gap, height - header - panel)
        self._views = {
            seat: QRect(QPoint(0 if seat else width - view.width(), header), view)
            for seat in (people if len(people) == 1 else (0, 1))
        }
        self._header = QRect(0, 0, width, header)
        self._footer = QRect(0, height - panel, width, panel)
        # However long a view is, it must not show the same place twice.
        longest = max(view.width() / (field.WIDTH - 14), view.height() / (field.HEIGHT - 14))
        scale = max(min(view.width(), view.height()) / _SEEN, longest)
        self._traces = Traces(self.world, max(round(scale * SQUARE), 1) / SQUARE, inks)
        self._cameras = [Camera(self.world, seat) for seat in self._views]
        self._kept: dict[QRect, tuple[object, QImage]] = {}

    def draw(self, painter: QPainter, behind: float = 0, advising: bool = True) -> None:
        pen, views = Pen(painter, self._inks, least_text=self._least_text * painter.transform().m11()), self._views
        painter.fillRect(self._footer, QColor(self._inks.paper))
        if len(views) > 1:
            painter.fillRect(QRect(views[1].topRight(), views[0].bottomLeft()), QColor(self._inks.text))
        self._keep(painter, self._header, self._contest.score, self._draw_header)
        self._traces.catch_up()
        for camera, view in zip(self._cameras, views.values(), strict=True):
            camera.follow(behind)
            draw_view(pen, camera, self._traces, view)
            if advising and (said := self._advice(camera.plane)):
                with pen.frame(Pose(view.center().x(), view.bottom() - 0.14 * view.height(), 0), self._unit):
                    self._draw_advice(pen, said, camera.plane.seat, view.width() / self._unit)
        for plane in self.world.planes:
            self._draw_panel(pen, plane)
        for y in (self._header.bottom(), self._footer.top()):
            painter.fillRect(0, y, self.size.width(), 1, QColor(self._inks.text))
        self._draw_map(pen)

    def _keep(self, painter: QPainter, box: QRect, state: object, draw: Callable[[Pen], None]) -> None:
        """Copy a picture that is drawn, in panel units, only when `state` has changed."""
        if box not in self._kept or self._kept[box][0] != state:
            image = QImage(box.size(), QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(QColor(self._inks.paper))
            with QPainter(image) as own:
                own.scale(self._unit, self._unit)
                draw(Pen(own, self._inks, least_text=self._least_text))
            self._kept[box] = state, image.convertToFormat(QImage.Format.Format_RGB32)  # Copied, not blended.
        painter.drawImage(box.topLeft(), self._kept[box][1])

    def _draw_header(self, pen: Pen) -> None:
        contest, middle, y = self._contest, self.size.width() / self._unit / 2, _HEADER / 2
        pen.text((middle, y), ":", 2, align="centre")
        for plane, side in zip(self.world.planes, (1, -1), strict=True):
            ink, title = pen.inks.seats[plane.seat], f"{full_name(contest.seats, plane.seat)} · {plane.aircraft.name}"
            pen.text((middle + side * middle / 2, y), title, 1.4, ink, "centre", middle - 10)
            pen.text(
                (middle + side * 0.8, y), str(contest.score[plane.seat]), 2, ink, "right" if plane.seat else "left"
            )

    def _draw_panel(self, pen: Pen, plane: Plane) -> None:
        unit, middle, seat = self._unit, self.size.width() / 2, plane.seat
        centre = middle + (-1 if seat else 1) * (middle + _MAP * unit / 2) / 2
        doll = QRect(round(centre - _PANEL * unit / 2), self._footer.top(), round(_DOLL * unit), self._footer.height())
        dials = QRect(doll.right() + 1, doll.top(), round(gauges.WIDTH * unit), doll.height())
        name, health = self.world.options.aircraft[seat], gauges.rough_health(plane)
        frame = QRectF(0.5, 0.6, _DOLL - 1.2, gauges.HEIGHT - 1.2)
        self._keep(pen.painter, doll, health, lambda own: draw_doll(own, name, seat, health, frame))
        loaded = [left > 0 for left in plane.rounds]
        self._keep(pen.painter, dials, (plane.selected, loaded), lambda own: gauges.draw_backing(own, plane))
        with pen.frame(Pose(dials.left(), dials.top(), 0), unit):
            gauges.draw_readings(pen, self.world, plane)

    def _advice(self, plane: Plane) -> Advice | None:
        seats = self._contest.seats
        for wreck in self.world.wrecks:
            if wreck.seat == plane.seat or not plane.down:
                return Advice(downfall(wreck, name_of(seats, wreck.seat)), urgent=plane.down)
        return None if seats[plane.seat].pilot else advice(self.world, plane)

    def _draw_advice(self, pen: Pen, said: Advice, seat: int, room: float) -> None:
        inks, key = pen.inks, self._key_name(seat, said.action) if said.action else ""
        cap = lettering.width_of(key, 1.4) + 1.4 if key else 0
        text = min(lettering.width_of(said.text, 1.6), room - cap - 4)
        left = -(text + cap + 0.6 * bool(key)) / 2
        ink, slip = (inks.warning, inks.marker) if said.urgent else (inks.pencil, inks.paper)
        pen.box(QRectF(left - 0.8, -1.5, -2 * left + 1.6, 3), ink, 0.08, slip, 0.5)
        pen.text((left, 0), said.text, 1.6, fit=text)
        if key:
            pen.box(QRectF(-left - cap, -1.05, cap, 2.1), inks.seats[seat], 0.12, inks.paper, 0.35)
            pen.text((-left - cap / 2, 0), key, 1.4, inks.seats[seat], "centre")

    def _draw_map(self, pen: Pen) -> None:
        scale = (_MAP - 0.6) * self._unit / field.WIDTH
        box = QRect(0, 0, round(field.WIDTH * scale), round(field.HEIGHT * scale))
        box.moveCenter(self._footer.center())
        pen.painter.fillRect(box.adjusted(-1, -1, 1, 1), QColor(pen.inks.pencil))
        pen.painter.fillRect(box, QColor(pen.inks.faded(pen.inks.grid, 0.3)))
        with pen.frame(Pose(box.left(), box.top(), 0), scale):
            for plane in self.world.planes:
                if not plane.down:
                    look = Pose(0, 0, 0), plane.seat, pen.inks.seats[plane.seat], 1.6, 6
                    Stamp(10, draw_triangle, look, smooth=True).press(pen, plane.pose)
