"""The free pen: doodle, write a note or rub out, in any player's ink. A ruler and a protractor come with it."""

import math
from collections.abc import Callable
from functools import cached_property, partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from samoloty.core.dice import new_seed
from samoloty.core.doodles import LONGEST_WRITING, MOST_POINTS, Doodle, RubbingOut, Scribble, Writing, showing
from samoloty.core.geometry import Point, Pose, bearing
from samoloty.core.lines import gap_between
from samoloty.drawing import lettering
from samoloty.drawing.free_pen import WIDTH, doodle_box
from samoloty.drawing.inks import COLOUR, translucent
from samoloty.drawing.pen import Pen, box_around
from samoloty.ui.sheet.pointer import Press
from samoloty.ui.theme import em
from samoloty.ui.tools.tool import AnyDesk, Aside
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr
lazy from samoloty.ui.tools.instruments import Instruments, Kind, Ruler

Mode = Literal["draw", "write", "rub"]
_GRAIN_PIXELS = 2  # Closer points would only make the file larger.


class Doodling(Aside):
    seat: int
    keeps_view = True

    def __init__(self, desk: AnyDesk, seat: int, add: Callable[[Doodle], None]) -> None:
        super().__init__(desk)
        self.seat, self._add = seat, add
        self._mode: Mode = "draw"
        self._stroke: list[Point] = []
        self._rubbed: list[Scribble | Writing] = []
        self._against: Ruler | None = None  # What the stroke in hand is ruled along.

    @cached_property
    def instruments(self) -> Instruments:
        return Instruments(self.desk.canvas)

    def prompt(self) -> str:
        if self.instruments.out and self._mode == "draw":
            if "ruler" in self.instruments.out:
                return tr("Drag the ruler, turn it by its knob, draw along its edge.")
            return tr("Drag the protractor, or turn it by its knob.")
        return {
            "draw": tr("Draw what you like: the referee is not looking."),
            "write": tr("Tap where the note should go, and type it."),
            "rub": tr("Rub over a doodle or a note to remove it."),
        }[self._mode]

    def choices(self) -> list[Choice]:
        modes: dict[Mode, str] = {"draw": tr("Draw"), "write": tr("Write"), "rub": tr("Rub out")}
        instruments: dict[Kind, str] = {"ruler": tr("Ruler"), "protractor": tr("Protractor")}
        return [
            Choice(tr("Ink: {name}").format(name=self.short_name(self.seat)), self._next_ink, repeats="twice"),
            *(Choice(label, partial(self._take, mode), checked=mode == self._mode) for mode, label in modes.items()),
            *(
                Choice(label, partial(self._toggle, kind), checked=kind in self.instruments.out)
                for kind, label in instruments.items()
            ),
            Choice(tr("Done"), self.put_down, primary=True),
        ]

    def press(self, press: Press) -> None:
        self._against = self.instruments.ruler_against(press.at) if self._mode == "draw" else None
        if self._against or not self.instruments.take(press.at):
            self._stroke = [self._on_paper(press.at)]
            self._rub()

    def drag(self, at: Point) -> None:
        if not self._stroke:
            self.instruments.drag(at, self._landmarks())
            return
        at = self._on_paper(at)
        if math.dist(at, self._stroke[-1]) * self.desk.canvas.view.scale >= _GRAIN_PIXELS:
            if self._mode == "draw":
                self.desk.canvas.pencil(self._stroke[-1], at, COLOUR.seats[self.seat], WIDTH)
            self._stroke.append(at)
            self._rub()

    def release(self, at: Point) -> None:
        stroke, rubbed, cursor = self._stroke, self._rubbed, self.desk.record.cursor
        if self._against and stroke:  # However often the pen went to and fro, it is one straight line.
            zero = self._against.pose.point
            stroke = [end(stroke, key=lambda point: math.dist(point, zero)) for end in (min, max)]
        self.instruments.let_go()
        self.cancel()
        if rubbed:
            self._add(RubbingOut(new_seed(), cursor, tuple(doodle.id for doodle in rubbed)))
        elif stroke and self._mode == "write":
            self.desk.ask_text(stroke[0], LONGEST_WRITING, partial(self._write, stroke[0]))
        elif stroke and self._mode == "draw":
            for start in range(0, max(1, len(stroke) - 1), MOST_POINTS - 1):
                self._add(Scribble(new_seed(), cursor, self.seat, tuple(stroke[start : start + MOST_POINTS])))

    def cancel(self) -> None:
        self._stroke, self._rubbed, self._against = [], [], None
        self.instruments.cancel()
        self.desk.canvas.redraw()

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key in (Qt.Key.Key_R, Qt.Key.Key_P):
            self._toggle("ruler" if key == Qt.Key.Key_R else "protractor")
            return True
        fine = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        return self.instruments.key(key, fine, self._landmarks()) or super().key(key, event)

    def draw_live(self, pen: Pen) -> None:
        self.instruments.draw(pen)

    def draw_aids(self, pen: Pen) -> None:
        if self._mode == "draw":
            pen.line(self._stroke, pen.inks.seats[self.seat], WIDTH)
        for doodle in self._rubbed:
            veil = translucent(pen.inks.paper, 0.8)
            if isinstance(doodle, Scribble):
                pen.line([*doodle.points, doodle.points[-1]], veil, 3 * WIDTH)
            else:
                pen.box(doodle_box(doodle), None, fill=veil)

    def _landmarks(self) -> list[Pose]:
        """The game's own, and the pen's dots and the ends of its ruled lines."""
        marks = [each.points for each in showing(self.desk.record.doodles) if isinstance(each, Scribble)]
        ends = [ends for line in marks if len(line) <= 2 for ends in ((line[0], line[-1]), (line[-1], line[0]))]
        return [*self.desk.canvas.sheet.landmarks(), *(Pose(*here, bearing(here, there)) for here, there in ends)]

    def _toggle(self, kind: Kind) -> None:
        self.instruments.toggle(kind)
        self.desk.prompt()

    def _rub(self) -> None:
        if self._mode != "rub":
            return
        reach = 0.6 * em() / self.desk.canvas.view.scale
        swept = box_around(self._stroke[-2:], reach)
        for doodle in showing(self.desk.record.doodles):
            if doodle not in self._rubbed and doodle_box(doodle).intersects(swept) and self._touches(doodle, reach):
                self._rubbed.append(doodle)
                self.desk.canvas.redraw()

    def _touches(self, doodle: Scribble | Writing, reach: float) -> bool:
        return isinstance(doodle, Writing) or gap_between(self._stroke[-2:], doodle.points) <= reach

    def _write(self, at: Point, text: str) -> None:
        """As large on the paper as it was typed on the screen, but within the page."""
        view = self.desk.canvas.view
        size = min(max(1.2 * em() / view.scale, 0.45), 1.2)
        room = view.paper.width - 1
        size = max(0.2, min(size, size * room / max(lettering.width_of(text, size), room)))
        left = min(at[0], view.paper.width - 0.5 - lettering.width_of(text, size))
        self._add(Writing(new_seed(), self.desk.record.cursor, self.seat, (left, at[1]), text, round(size, 2)))

    def _on_paper(self, at: Point) -> Point:
        x, y = self.desk.canvas.view.paper.nearest(self._against.on_edge(at) if self._against else at)
        return round(x, 2), round(y, 2)

    def _take(self, mode: Mode) -> None:
        self._mode = mode
        self.desk.prompt()

    def _next_ink(self) -> None:
        self.seat = (self.seat + 1) % len(self.desk.record.seats)
        self.desk.prompt()
