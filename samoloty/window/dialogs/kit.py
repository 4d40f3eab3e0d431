"""Exporting or printing the paper kit."""

from typing import get_args

from samoloty.core.paper import PaperSize
from samoloty.drawing.kit import kit
from samoloty.ui.widgets.buttons import Choice
from samoloty.ui.widgets.forms import Pick
from samoloty.window.dialogs.export import Printing
from samoloty.window.window import Window
from samoloty.words.language import tr


def show(window: Window) -> None:
    dialog = Printing(window, tr("Paper kit"))
    size = Pick({name: name for name in get_args(PaperSize)}, "A4")
    dialog.rows.add(tr("Paper"), size, tr("Blank sheets, rules cards and templates to cut out. Print them at 100%."))
    dialog.offer(
        Choice(tr("Print…"), lambda: dialog.finish(kit(size.value), tr("Paper kit"), None)),
        Choice(tr("Export…"), lambda: dialog.finish(kit(size.value), tr("Paper kit"), ".pdf"), primary=True),
    )
    dialog.open()
