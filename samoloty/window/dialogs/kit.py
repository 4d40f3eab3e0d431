"""Teach › Paper kit: the game, its rules, the number of pairs and the paper."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from samoloty import games
from samoloty.core.kit import MOST_PAIRS, Pack
from samoloty.core.paper import PaperSize
from samoloty.drawing.pages import Page
from samoloty.ui.widgets.forms import Amount, Pick
from samoloty.window.dialogs.pages_dialog import PagesDialog
from samoloty.window.filing import Filing
from samoloty.window.notice import Notice
from samoloty.words.language import tr


class KitExport(PagesDialog):
    def __init__(self, parent: QWidget, filing: Filing, notice: Notice) -> None:
        super().__init__(parent, tr("Paper kit"), tr("Paper kit"), filing, notice)
        titles: dict[str | None, str] = {name: games.titles()[name] for name in games.TURN_BASED}
        self.game = Pick(titles | {None: tr("Both games")}, games.TURN_BASED[0])
        self.rows.add(tr("Game"), self.game, tr("Airfight comes with a lesson plan."))
        self.preset: Pick[str] = Pick({})
        self.preset.setSizeAdjustPolicy(Pick.SizeAdjustPolicy.AdjustToContents)
        self.rows.add(tr("Preset"), self.preset, tr("The sheets and rules cards follow it."))
        self.pairs = Amount(0, MOST_PAIRS)
        self.pairs.setSpecialValueText(tr("One of each page"))
        self.rows.add(tr("Pairs"), self.pairs, tr("Each pair gets a sheet, a rules card and templates."))
        self.paper: Pick[PaperSize] = Pick({name: name for name in get_args(PaperSize)}, "A4")
        self.rows.add(tr("Paper"), self.paper, tr("Print single-sided, at 100%."))
        self.game.currentIndexChanged.connect(self._follow_game)
        self._follow_game()

    def _follow_game(self) -> None:
        game = self.game.value
        self.preset.offer(games.turn_based(game).preset_names() if game else {})
        for control in (self.preset, self.pairs):
            control.setEnabled(bool(game))

    def _pages(self) -> list[Page]:
        if not self.game.value:
            return games.kit(Pack(self.paper.value))
        return games.kit(Pack(self.paper.value, self.preset.value, self.pairs.value() or None), self.game.value)
