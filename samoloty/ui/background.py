"""Slow work on another thread, with its answer delivered to the window's."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal


class Background(QObject):
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._threads: list[threading.Thread] = []
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run[Answer](self, work: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        def task() -> None:
            try:
                go_on: Callable[[], object] = partial(then, work())
            except Exception as error:
                go_on = partial(_raise, error)  # Raised where the window's own error handling sees it.
            with suppress(RuntimeError):  # Whoever asked has been closed meanwhile.
                self._finished.emit(go_on)

        self._threads = [*filter(threading.Thread.is_alive, self._threads), threading.Thread(target=task)]
        self._threads[-1].start()

    def wait(self) -> None:
        for thread in self._threads:
            thread.join()

    def _deliver(self, go_on: Callable[[], object]) -> None:
        go_on()


def _raise(error: Exception) -> None:
    raise error
