"""Starting the window, and what happens when something goes wrong in it."""

import datetime
import gc
import os
import signal
import sys
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSocketNotifier, Qt
from PySide6.QtGui import QIcon, QSessionManager
from PySide6.QtWidgets import QApplication

from samoloty.core.assets import RESOURCES
from samoloty.ui.preferences import home
from samoloty.window.desktop import FileOpener
from samoloty.window.window import Window
from samoloty.words.language import tr
from samoloty.words.text import isolated


def run(file: Path | None) -> int:
    app = QApplication(["samoloty", "-style", "Fusion"])
    # Qt would merge the pen's moves whenever a repaint ran long, and turn a curve into a polygon.
    app.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    app.setDesktopFileName("samoloty")
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "samoloty.png")))
    window = Window(file)
    sys.excepthook = partial(report_error, window)
    _save_when_stopped(app, window)
    if sys.platform == "darwin":  # Elsewhere the filter would only slow every event down.
        app.installEventFilter(FileOpener(window.games.open_file, window))
    window.show()
    gc.freeze()  # Spares every later collection a walk over Qt's bindings, which would hold up the pen.
    gc.enable()
    return app.exec()


def _save_when_stopped(app: QApplication, window: Window) -> None:
    """A logout, Ctrl+C or a request to end must wait for the step that is being written."""

    def stop(number: int) -> None:
        window.rescue.without_asking()
        app.exit(128 + number)

    def log_out(manager: QSessionManager) -> None:
        if window.rescue.at_risk() and manager.allowsInteraction():
            manager.cancel()
            window.close()
        else:
            window.rescue.without_asking()

    app.commitDataRequest.connect(log_out, Qt.ConnectionType.DirectConnection)
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    # Python handles a signal only when it next runs, so the signal itself must wake Qt's loop.
    woken, waking = os.pipe()
    os.set_blocking(waking, False)
    signal.set_wakeup_fd(waking)
    QSocketNotifier(woken, QSocketNotifier.Type.Read, app).activated.connect(lambda: stop(os.read(woken, 1)[0]))
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: None)  # The pipe does the work, between two events and never within one.


def report_error(window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """The match is immutable and already on the shelf, so play can go on."""
    report = "".join(traceback.format_exception(kind, error, trace))
    log = home() / "errors.log"
    with suppress(OSError), log.open("a", encoding="utf-8") as file:
        file.write(f"{datetime.datetime.now().isoformat(timespec='seconds')}\n{report}\n")
    text = tr("Something went wrong ({error}), but your game is safe. The details are in {file}.")
    window.notice.tell(text.format(error=kind.__name__, file=isolated(log)), lasting=True)
