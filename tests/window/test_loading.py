"""What the first sight of the sheet does not wait for."""

import subprocess
import sys

import pytest

_START = """
import linecache, sys
from samoloty.cli import main
from samoloty.cli.starting import load_bindings

load_bindings()
read_before = set(linecache.cache)
from samoloty.ui.sheet.canvas import Canvas

def paint(canvas, event, paint=Canvas.paintEvent):
    paint(canvas, event)
    print(*sys.modules)
    print(*set(linecache.cache) - read_before)
    Canvas.paintEvent = paint
    from PySide6.QtWidgets import QApplication
    QApplication.exit()

Canvas.paintEvent = paint
main([])
"""
_LATER = (
    "numpy shapely aiohttp segno tqdm multiprocessing concurrent statistics dataclasses hashlib ssl ctypes",
    "PySide6.QtSvg PySide6.QtPrintSupport PySide6.QtNetwork",
    "samoloty.irim samoloty.arcade samoloty.airfight.pilots samoloty.cli.commands samoloty.window.dialogs",
    "samoloty.ui.lessons samoloty.drawing.kit samoloty.drawing.task samoloty.drawing.worksheets",
    "samoloty.drawing.exports samoloty.drawing.report samoloty.window.choosing samoloty.ui.widgets.forms",
)


@pytest.fixture
def at_first_paint():
    """The modules that are loaded, and the source files that are held in memory."""
    run = subprocess.run([sys.executable, "-c", _START], capture_output=True, text=True, timeout=120, check=True)
    return [line.split() for line in run.stdout.splitlines()[:2]]


@pytest.mark.lazy_imports
def test_the_sheet_shows_before_the_referee_the_other_games_the_dialogs_or_the_printed_matter_load(at_first_paint):
    modules, _ = at_first_paint
    assert "samoloty.airfight.ui.flying" in modules
    assert set(modules) & set(" ".join(_LATER).split()) == set()


def test_no_source_is_read_and_kept_for_the_sake_of_pysides_features(at_first_paint):
    assert at_first_paint[1] == []
