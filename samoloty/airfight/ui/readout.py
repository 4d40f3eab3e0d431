"""What the referee shows while the pen is down."""

from PySide6.QtCore import QRectF

from samoloty.airfight.drawing.aids import draw_ticks, draw_tightest_circle
from samoloty.airfight.rules.flight import Limits, crash_site, triangle
from samoloty.airfight.rules.reasons import Fault
from samoloty.airfight.ui.tool import DuelTool
from samoloty.core.geometry import Point, Pose
from samoloty.drawing import lettering
from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import Pen, box_around
from samoloty.drawing.space import middle_of
from samoloty.ui.theme import em
from samoloty.words.language import number, tr
lazy from samoloty.airfight.rules.referee import Verdict


def draw(pen: Pen, tool: DuelTool, verdict: Verdict, tip: Point) -> None:
    ink = pen.inks.seats[tool.seat]
    _draw_faults(pen, verdict)
    draw_ticks(pen, verdict.flight, ink)
    pen.shape(triangle(verdict.flight.nose), ink, 0.05, translucent(ink, 0.15))
    text, size, slip = _tag(tool, verdict, tip)
    pen.tag(middle_of(slip), text, size, pen.inks.warning if _warning(tool, verdict) else ink)


def box(tool: DuelTool, verdict: Verdict, tip: Point) -> QRectF:
    marked = [point for stretch in verdict.stretches for point in stretch]
    return box_around([*verdict.flight.points, *marked], 1.3) | _tag(tool, verdict, tip)[2]


def _draw_faults(pen: Pen, verdict: Verdict) -> None:
    for stretch in verdict.stretches:
        pen.line([*stretch[::3], stretch[-1]], translucent("#ffb300", 0.55), 0.42 / pen.weight)


def draw_reasons(pen: Pen, verdict: Verdict, nose: Pose, limits: Limits) -> None:
    """For a finished stroke: its faults, and the tightest circle on each side where it turned more tightly."""
    _draw_faults(pen, verdict)
    for steering, side in _binding_sides(verdict, limits):
        draw_tightest_circle(pen, nose, steering, side, pen.inks.warning)


def _binding_sides(verdict: Verdict, limits: Limits) -> list[tuple[int, int]]:
    """The steering and the side (-1 or 1) of each turn that was too tight."""
    sides = {Fault.TOO_TIGHT_LEFT: (limits.left, -1), Fault.TOO_TIGHT_RIGHT: (limits.right, 1)}
    return [sides[fault] for fault in verdict.faults if fault in sides]


def _warning(tool: DuelTool, verdict: Verdict) -> str:
    if _binding_sides(verdict, tool.state.plane.limits(tool.options)):
        return tr("too tight")
    if Fault.TOO_LONG in verdict.faults:
        return tr("too long")
    return tr("crash!") if crash_site(verdict.flight, tool.options.paper) else ""


def _tag(tool: DuelTool, verdict: Verdict, tip: Point) -> tuple[str, float, QRectF]:
    """Above the pointer, where no hand hides it, and always on the screen."""
    text = tr("{length} of %n square(s)", "", tool.state.plane.limits(tool.options).speed).format(
        length=number(verdict.length)
    )
    text = ": ".join(filter(None, (text, _warning(tool, verdict))))
    size, screen = 1.05 * em() / tool.canvas.view.scale, tool.canvas.view.visible
    width, lift = lettering.width_of(text, size) + size, 1.2 + 1.2 * size
    left = max(screen.left(), min(tip[0] - width / 2, screen.right() - width))
    middle = tip[1] - lift if tip[1] - lift - size > screen.top() else tip[1] + lift
    return text, size, QRectF(left, middle - size, width, 2 * size)
