"""Playable lessons: a prepared position, a task, and a goal that the program checks."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from samoloty.core.record import AnyRecord
from samoloty.ui.desk import Desk
from samoloty.ui.game import Host
from samoloty.ui.theme import Role
from samoloty.ui.tools.tool import Tool
from samoloty.ui.widgets.bar import Bar
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class Lesson(NamedTuple):
    title: str
    task: str
    record: AnyRecord
    passed: Callable[[AnyRecord], bool | None]  # None while the attempt goes on.
    not_yet: str  # What to try after a wrong attempt.
    on_paper: str


def lessons_of(game: str) -> list[Lesson]:
    """From the game's `ui.<game>.lessons` module, in the language of the moment."""
    lessons: list[Lesson] = import_module(f"samoloty.{game}.ui.lessons").lessons()
    return lessons


class LessonDesk(Desk):
    def __init__(
        self, game: str, index: int, host: Host, teach: Callable[[str, int], None], leave: Callable[[], None]
    ) -> None:
        self.game_name, self.index, self.teach, self.stop = game, index, teach, leave
        self.lessons = lessons_of(game)
        super().__init__(self.lesson.record, host)
        self.task = Bar(4, 1.1, Role.AlternateBase)
        self._set_task()

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.index]

    def tool_due(self) -> Tool:
        passed = self.lesson.passed(self.match.record)
        return super().tool_due() if passed is None and self.match.awaited else LessonResult(self, bool(passed))

    def title(self) -> str:
        text = tr("Lesson {number} of {count}: {title}")
        return text.format(number=self.index + 1, count=len(self.lessons), title=self.lesson.title)

    def restyle(self) -> None:
        self.lessons = lessons_of(self.game_name)
        self._set_task()
        super().restyle()

    def _set_task(self) -> None:
        self.rows.removeWidget(self.task)
        self.rows.insertWidget(self.preferences.classroom, self.task)  # On a wall board, below the sheet.
        self.task.say(f"{self.title()}. {self.lesson.task}", [Choice(tr("Leave the lessons"), self.stop)])


class LessonResult(Tool):
    desk: LessonDesk

    def __init__(self, desk: LessonDesk, passed: bool) -> None:
        super().__init__(desk)
        self.passed = passed

    def prompt(self) -> str:
        if self.passed:
            return tr("Well done! On paper: {advice}").format(advice=self.desk.lesson.on_paper)
        return tr("Not yet. {advice}").format(advice=self.desk.lesson.not_yet)

    def choices(self) -> list[Choice]:
        desk = self.desk
        again = Choice(tr("Try again"), lambda: desk.teach(desk.game_name, desk.index), primary=not self.passed)
        if desk.index + 1 == len(desk.lessons):
            return [again, Choice(tr("Finish"), desk.stop, primary=self.passed)]
        return [again, Choice(tr("Next lesson"), lambda: desk.teach(desk.game_name, desk.index + 1), self.passed)]
