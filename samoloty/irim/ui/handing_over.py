"""Between people's secret orders."""

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Pose
from samoloty.drawing.paper import draw_grid
from samoloty.drawing.pen import Pen
from samoloty.drawing.space import middle_of
from samoloty.irim.drawing.marks import draw_crane
from samoloty.irim.ui.ordering import Ordering
from samoloty.irim.ui.sights import craft_boxes
from samoloty.irim.ui.tool import SortieDesk
from samoloty.irim.words.log import turn_title
from samoloty.irim.words.phones import waiting_for
from samoloty.ui.tools.tool import Tool
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class Waiting(Tool):
    """For the pilots on phones."""

    desk: SortieDesk

    def prompt(self) -> str:
        record = self.desk.record
        return f"{turn_title(record, record.state)}. {waiting_for(record, self.desk.awaited)}"

    def keep_clear(self) -> list[QRectF]:
        return craft_boxes(self.desk.record)


class CallingFirst(Tool):
    """Nothing is secret yet, and everybody is still looking at the turn just revealed."""

    desk: SortieDesk
    seat: int

    def __init__(self, desk: SortieDesk, seat: int) -> None:
        super().__init__(desk)
        self.seat = seat

    def prompt(self) -> str:
        record = self.desk.record
        text = tr("{turn}. {name} orders first: everyone else, look away.")
        return text.format(turn=turn_title(record, record.state), name=self.name(self.seat))

    def choices(self) -> list[Choice]:
        return [Choice(tr("I am {name}").format(name=self.short_name(self.seat)), self._take_over, primary=True)]

    def keep_clear(self) -> list[QRectF]:
        return craft_boxes(self.desk.record)

    def _take_over(self) -> None:
        self.desk.use(Ordering(self.desk, self.seat))


class HandingOver(CallingFirst):
    """A blank page covers the sheet: where the pointer was left would else tell which turn was clicked."""

    keeps_view = hides_sheet = True

    def prompt(self) -> str:
        return tr("The order is sealed. Next: {name}. Everyone else, look away.").format(name=self.name(self.seat))

    def update_display(self) -> None:
        x, y = middle_of(self.desk.canvas.view.visible)
        self.desk.say(self._words()[1], (x, y + 3.5 * self._unit), self.choices())

    def keep_clear(self) -> list[QRectF]:
        (x, y), unit = middle_of(self.desk.canvas.view.visible), self._unit
        return [QRectF(x - 99 * unit, y - 9 * unit, 198 * unit, 11 * unit)]

    def draw_aids(self, pen: Pen) -> None:
        view, ink = self.desk.canvas.view, pen.inks.seats[self.seat]
        draw_grid(pen, view.page & view.visible)
        with pen.frame(Pose(*middle_of(view.visible), 0), self._unit):
            draw_crane(pen, Pose(0, -5.2, 0), self.seat, ink, 2.6)
            pen.text((0, -1.9), self._words()[0], 1.1, pen.inks.pencil, "centre", 15)
            pen.text((0, 0.2), self.name(self.seat), 2.4, ink, "centre", 15)

    def _words(self) -> tuple[str, str]:
        """Above the name, and on the note."""
        return tr("Pass the controls to"), tr("Everyone else, look away.")

    @property
    def _unit(self) -> float:
        seen = self.desk.canvas.view.visible
        return min(seen.width(), seen.height()) / 24


class Covering(HandingOver):
    """The same, after the desk's last order, while a pilot on a phone may look up at the screen."""

    def prompt(self) -> str:
        return f"{self._words()[0]} {waiting_for(self.desk.record, self.desk.awaited)}"

    def choices(self) -> list[Choice]:
        return [Choice(tr("Show the sheet"), lambda: self.desk.use(Waiting(self.desk)), primary=True)]

    def _words(self) -> tuple[str, str]:
        return tr("The order is sealed."), tr("Now everyone may look.")
