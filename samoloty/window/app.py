"""Starting the window, and what happens when something goes wrong in it."""

import gc
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from samoloty.core.assets import RESOURCES
from samoloty.ui.preferences import home
from samoloty.window.window import Window
from samoloty.words.language import tr


def run(file: Path | None) -> int:
    app = QApplication(["samoloty", "-style", "Fusion"])
    # Qt would merge the pen's moves whenever a repaint ran long, and turn a curve into a polygon.
    app.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    app.setDesktopFileName("samoloty")
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "samoloty.png")))
    window = Window(file)
    sys.excepthook = partial(report_error, window)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every step is already saved, so Ctrl+C may simply stop it.
    window.show()
    gc.freeze()  # Spares every later collection a walk over Qt's bindings, which would hold up the pen.
    gc.enable()
    return app.exec()


def report_error(window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """The match is immutable and already on the shelf, so play can go on."""
    import datetime
    import traceback

    report = "".join(traceback.format_exception(kind, error, trace))
    log = home() / "errors.log"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8") as file:
            file.write(f"{datetime.datetime.now().isoformat(timespec='seconds')}\n{report}\n")
    text = tr("Something went wrong ({error}), but your game is safe. The details are in {file}.")
    window.tell(text.format(error=kind.__name__, file=log))
