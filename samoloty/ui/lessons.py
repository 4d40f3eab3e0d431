"""Playable lessons: a prepared position, a task, and a goal that the program checks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from samoloty.core.record import AnyOptions, AnyState, Record
from samoloty.ui.desk import Desk
from samoloty.ui.interface import Interface
from samoloty.ui.screen import Host, Screen
from samoloty.ui.sheet.framing import Frame
from samoloty.ui.theme import Role
from samoloty.ui.tools.tool import Message, Tool
from samoloty.ui.widgets.bar import Bar
from samoloty.ui.widgets.buttons import Choice, Choices
from samoloty.words.language import tr


@dataclass(frozen=True)
class Lesson[Options: AnyOptions, Order, Event, State: AnyState]:
    title: str
    task: str
    record: Record[Options, Order, Event, State]
    passed: Callable[[Record[Options, Order, Event, State]], bool | None]  # None while the attempt goes on.
    not_yet: str  # What to try after a wrong attempt.
    on_paper: str


class Lessons:
    """One game's lessons, for the window. `make` words them in the language of the moment, with fresh coins."""

    def __init__[Options: AnyOptions, Order, Event, State: AnyState](
        self,
        game: Interface[Options, Order, Event, State],
        make: Callable[[], Sequence[Lesson[Options, Order, Event, State]]],
    ) -> None:
        self.titles: Callable[[], list[str]] = lambda: [lesson.title for lesson in make()]
        self.desk: Callable[[int, Host], Screen] = lambda index, host: LessonDesk(game, make, index, host)


class LessonDesk[Options: AnyOptions, Order, Event, State: AnyState](Desk[Options, Order, Event, State]):
    def __init__(
        self,
        game: Interface[Options, Order, Event, State],
        make: Callable[[], Sequence[Lesson[Options, Order, Event, State]]],
        index: int,
        host: Host,
    ) -> None:
        self._make, self._index, self._lessons = make, index, make()
        super().__init__(game, self._lesson.record, host)
        self.task, self._way_out = Bar(4, 1.1, Role.AlternateBase), Choices()
        self._way_out.setContentsMargins(6, 0, 6, 2)
        self._panel_column.addWidget(self._way_out)
        self._set_task()

    def title(self) -> str:
        text = tr("Lesson {number} of {count}: {title}")
        return text.format(number=self._index + 1, count=len(self._lessons), title=self._lesson.title)

    def restyle(self) -> None:
        self._lessons = self._make()
        self._set_task()
        super().restyle()

    @property
    def _lesson(self) -> Lesson[Options, Order, Event, State]:
        return self._lessons[self._index]

    def _tool_due(self) -> Tool:
        passed = self._lesson.passed(self.record)
        if passed is None and self.awaited:
            return super()._tool_due()
        return Message(self, partial(self._mark, bool(passed)), partial(self._ways_on, bool(passed)))

    def _frame(self) -> Frame | None:
        frame = super()._frame()
        return frame and frame._replace(low=self.preferences.classroom)

    def _mark(self, passed: bool) -> str:
        if passed:
            return tr("Well done! On paper: {advice}").format(advice=self._lesson.on_paper)
        return tr("Not yet. {advice}").format(advice=self._lesson.not_yet)

    def _ways_on(self, passed: bool) -> list[Choice]:
        again = Choice(tr("Try again"), partial(self._teach, self._index), primary=not passed)
        if self._index + 1 == len(self._lessons):
            return [again, Choice(tr("Finish"), self.host.go_back, primary=passed)]
        return [again, Choice(tr("Next lesson"), partial(self._teach, self._index + 1), passed)]

    def _teach(self, index: int) -> None:
        self.host.show_screen(LessonDesk(self._game, self._make, index, self.host))

    def _set_task(self) -> None:
        """On a wall board the words go where the class sees them over a child's head, and the button goes low."""
        at_the_board, leave = self.preferences.classroom, [Choice(tr("Leave the lessons"), self.host.go_back)]
        for layout in (self._rows, self._sheet_column):
            layout.removeWidget(self.task)
        (self._sheet_column if at_the_board else self._rows).insertWidget(0, self.task)
        self.task.say(f"{self.title()}. {self._lesson.task}", [] if at_the_board else leave)
        self._way_out.offer(leave)
        self._way_out.setVisible(at_the_board)
