"""The widget that a round is flown in: its clock and its picture."""

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QSpacerItem, QWidget

from samoloty.arcade.drawing.split_screen import SplitScreen, header_and_footer
from samoloty.arcade.pilots.rounds import Contest
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.ui.keyboard import Keyboard
from samoloty.arcade.ui.keys import Bindings
from samoloty.drawing.inks import COLOUR
from samoloty.ui.theme import least_text

_LONGEST_FRAME = 0.25  # After a longer hitch the world waits, rather than leap ahead unseen.
_FASTEST_FRAMES = 120


class Arena(QWidget):
    finished = Signal()

    def __init__(self, contest: Contest, bindings: Bindings) -> None:
        super().__init__()
        self.contest, self.keyboard = contest, Keyboard(bindings)
        self._bindings = bindings
        self.advising = True  # Not under a card, which would cut the advice in half.
        self._split: SplitScreen | None = None
        self._owed = 0.0  # Seconds that have passed and are not yet stepped.
        self._clock, self._timer = QElapsedTimer(), QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 240)
        # A card lies in the middle of the views. Only in a window too low for that does it cover the gauges.
        self.over_views, self._over_gauges = QGridLayout(self), QSpacerItem(0, 0)
        self.over_views.setRowStretch(0, 1)
        self.over_views.addItem(self._over_gauges, 1, 0)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def run(self, after: float = 0) -> None:
        self._owed = -after
        self.keyboard.forget_taps()
        self._clock.start()
        self._timer.start(int(1000 / min(max(self.screen().refreshRate(), 1 / STEP), _FASTEST_FRAMES)))
        self.setCursor(Qt.CursorShape.BlankCursor)

    def halt(self) -> None:
        self._timer.stop()
        self.unsetCursor()

    def advance(self, seconds: float) -> None:
        """Let time pass. The world takes the same steps, however the time is cut into frames."""
        self._owed += min(seconds, _LONGEST_FRAME)
        while self._owed >= STEP and not self.contest.world.over:
            self._owed -= STEP
            self.contest.step(self.keyboard.take())
        self.update()
        if self.contest.world.over:
            self.halt()
            self.finished.emit()

    def redraw(self) -> None:
        """Forget the kept pictures, whose words may have changed."""
        self._split = None
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._split = None  # Its picture of the field is too large to wait for Python's collector.

    def resizeEvent(self, event: QResizeEvent) -> None:
        header, footer = header_and_footer(self.size())
        self._over_gauges.changeSize(0, footer - header, vData=QSizePolicy.Policy.Maximum)
        self.over_views.invalidate()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        size = self.size() * ratio
        if not self._split or self._split.size != size or self._split.world is not self.contest.world:
            self._split = None  # Its picture of the field is large, and need not be held twice.
            self._split = SplitScreen(self.contest, size, COLOUR, self._bindings.name, least_text() * ratio)
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            self._split.draw(painter, behind=1 - min(max(self._owed / STEP, 0), 1), advising=self.advising)

    def _tick(self) -> None:
        seconds = self._clock.nsecsElapsed() / 1e9
        self._clock.start()
        self.advance(seconds)
