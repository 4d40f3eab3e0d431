"""Short animations of the latest step. They are only a way of showing it: the step has already happened."""

from collections.abc import Callable

from PySide6.QtCore import QVariantAnimation, Signal

from samoloty.core.record import AnyRecord
from samoloty.drawing.pen import Pen
from samoloty.ui.sheet.canvas import Canvas


class Animator(QVariantAnimation):
    showing = Signal(bool)

    def __init__(self, canvas: Canvas, draw: Callable[[Pen, AnyRecord, float], None]) -> None:
        super().__init__(canvas)
        self._canvas, self._draw = canvas, draw
        self._record = canvas.record
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._next_frame)
        self.finished.connect(self.skip)
        canvas.touched.connect(self.skip)

    def show(self, record: AnyRecord, milliseconds: int = 0) -> None:
        """Show a record; given time, first draw its last step growing on the sheet as it was before."""
        self.stop()
        self._record = record
        if not milliseconds:
            self._canvas.animation = None
            self._canvas.show_record(record)
            self.showing.emit(False)
            return
        self._canvas.animation = lambda pen: self._draw(pen, record, self.currentTime() / milliseconds)
        self._canvas.show_record(record.at(record.cursor - 1))
        self.setDuration(milliseconds)
        self.start()
        self.showing.emit(True)

    def skip(self) -> None:
        if self._canvas.animation:
            self.show(self._record)

    def _next_frame(self) -> None:
        self._canvas.update()
