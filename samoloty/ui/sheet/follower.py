"""The view follows the fight, unless a player has taken it in hand."""

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from samoloty.ui.sheet.canvas import Canvas
from samoloty.ui.sheet.framing import Frame, framed
from samoloty.ui.sheet.view import View

_GLIDE_MS = 320


class Follower(QObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._frame: Frame | None = None  # None for the whole page.
        self._held = False  # By a player's own zoom or pan.
        self.following = self.animated = True
        self._way = canvas.view, canvas.view
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._glide.valueChanged.connect(self._move)
        self._glide.finished.connect(self._end_glide)
        canvas.steered.connect(self._hold)
        canvas.resized.connect(self._jump)
        canvas.pressed.connect(self._glide.stop)
        canvas.lifted.connect(self._go)

    @property
    def shows_whole_page(self) -> bool:
        """Because a player asked for it."""
        return self._held and self._way[1] == self._canvas.view.fitted()

    def view_at_rest(self) -> View:
        """Where the view is, or is gliding to."""
        return self._way[1] if self._glide.state() == QVariantAnimation.State.Running else self._canvas.view

    def follow(self, frame: Frame | None) -> None:
        if self.following and (frame and frame.turn) != (self._frame and self._frame.turn):
            self._held = False
        self._frame = frame
        self._go()

    def toggle_whole_page(self) -> None:
        """To the whole page until the next turn, or back to the fight."""
        if not self._canvas.pointer.down:
            self._held = not self.shows_whole_page and bool(self._frame) and self.following
            self._glide_to(self._canvas.view.fitted() if self._held else self._wanted())

    def arrive(self) -> None:
        """End any glide at once."""
        if self._glide.state() == QVariantAnimation.State.Running:
            self._glide.stop()
            self._end_glide()

    def _end_glide(self) -> None:
        self._canvas.show_view(self._way[1], at_rest=True)

    def _go(self) -> None:
        if not self._held and not self._canvas.pointer.down:
            self._glide_to(self._wanted())

    def _wanted(self) -> View:
        view = self._way[1] if self._canvas.view.gliding else self._canvas.view
        return framed(view, self._frame) if self._frame and self.following else view.fitted()

    def _glide_to(self, view: View) -> None:
        if view == self._way[1] and self._glide.state() == QVariantAnimation.State.Running:
            return
        self._glide.stop()
        self._way = self._canvas.view, view
        if view.transform != self._canvas.view.transform and self.animated and self._canvas.has_picture:
            self._glide.start()
        else:
            self._canvas.show_view(view, at_rest=True)

    def _move(self, share: float) -> None:
        if self._glide.state() == QVariantAnimation.State.Running:
            self._canvas.show_view(self._way[0].towards(self._way[1], share))

    def _hold(self) -> None:
        self._glide.stop()
        self._held, self._way = True, (self._canvas.view, self._canvas.view)

    def _jump(self) -> None:
        """The canvas has a new size."""
        self._glide.stop()
        view = self._canvas.view._replace(gliding=False)
        self._way = view, view
        self._way = view, view if self._held else self._wanted()
        self._canvas.show_view(self._way[1])
