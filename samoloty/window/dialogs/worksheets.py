"""Teach › Worksheets: the title, the groups, the topics and a task of the teacher's own."""

from PySide6.QtWidgets import QWidget

from samoloty import games
from samoloty.core import worksheets
from samoloty.core.worksheets import TOPICS, OwnTask, Plan
from samoloty.drawing.pages import Page
from samoloty.ui.screen import MatchScreen, Screen
from samoloty.ui.widgets.forms import Amount, NameEdit, Tick
from samoloty.ui.widgets.labels import warning_label
from samoloty.window.dialogs.pages_dialog import PagesDialog
from samoloty.window.filing import Filing
from samoloty.window.notice import Notice
from samoloty.words.language import tr
from samoloty.words.worksheets import title_of, topic_name


class Worksheets(PagesDialog):
    def __init__(self, parent: QWidget, screen: Screen, filing: Filing, notice: Notice) -> None:
        super().__init__(parent, tr("Worksheets"), tr("Worksheets"), filing, notice, 54, 32)
        record = screen.record if isinstance(screen, MatchScreen) else None
        self._position = record if record and record.game in games.TURN_BASED else None
        self.heading = NameEdit("", worksheets.LONGEST_HEADING)
        self.heading.setPlaceholderText(title_of(Plan(0)))
        self.rows.add(tr("Title"), self.heading)
        self.groups, self.seed = Amount(1, worksheets.MOST_GROUPS), Amount(1, worksheets.LARGEST_SEED)
        self.groups.setValue(worksheets.USUAL_GROUPS)
        self.seed.setValue(worksheets.fresh_seed())
        self.rows.add(tr("Groups"), self.groups, tr("A, B, C… of equal difficulty. The answer key comes last."))
        self.rows.add(tr("Seed"), self.seed, tr("The same number gives the same tasks. It is printed on the key."))
        needs = {
            "length": tr("Thread and ruler; scale."),
            "legal": tr("Thread and ruler; arc and radius."),
            "fall": tr("A table to fill in."),
            "hit": tr("Ruler; a line through two points."),
            "angle": tr("Ruler and protractor."),
            "zone": tr("Ruler; proportion."),
        }
        self.topics = {topic: Tick(True) for topic in TOPICS}
        for topic, tick in self.topics.items():
            self.rows.add(topic_name(topic), tick, needs[topic])
            tick.toggled.connect(self._check)
        self.question = NameEdit("", worksheets.LONGEST_QUESTION)
        self.question.setPlaceholderText(tr("Type one to add the position on the screen as the last task."))
        self.question.textChanged.connect(self._check)
        if self._position:
            self.rows.add(tr("Your own question"), self.question)
        self.warning = warning_label()
        self.warning.setText(tr("Choose at least one topic."))
        self.rows.addWidget(self.warning, self.rows.rowCount(), 0, 1, -1)

    def _plan(self) -> Plan:
        topics = tuple(topic for topic, tick in self.topics.items() if tick.value)
        own = OwnTask(self._position, self.question.name) if self._position and self.question.name else None
        return Plan(self.seed.value(), self.groups.value(), topics, self.heading.name, own)

    def _check(self) -> None:
        plan = self._plan()
        self.warning.setVisible(not (plan.topics or plan.own))
        self._name = title_of(plan)

    def _export(self) -> None:
        self._check()
        if self.warning.isHidden():
            super()._export()

    def _print(self) -> None:
        self._check()
        if self.warning.isHidden():
            super()._print()

    def _pages(self) -> list[Page]:
        return games.worksheets(self._plan())
