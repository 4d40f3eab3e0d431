"""One task of a worksheet, laid out for the pupil and for the key."""

from collections.abc import Callable
from typing import NamedTuple

from samoloty.core.geometry import Point, Pose
from samoloty.core.worksheets import Topic
from samoloty.drawing import lettering
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import Pen
from samoloty.words.language import number, tr
from samoloty.words.worksheets import Wording, topic_name

WIDTH = 36
TEXT, SMALL = 0.76, 0.62
_HEADING, _GAP, _BLANK = 0.95, 0.9, 1.6
_KEY_SCALE = 0.5


class Figure(NamedTuple):
    """Sizes are in the page's squares."""

    width: float
    height: float
    scale: str
    draw: Callable[[Pen, bool], None]  # With its construction, or without.
    parts: int = 1  # Side by side, each with blanks of its own beneath it.


class Task(NamedTuple):
    topic: Topic
    words: Wording
    figure: Figure


def scale_note(square_mm: float) -> str:
    return tr("1 square = {mm} mm").format(mm=number(square_mm))


def text_height(text: str, size: float, width: float) -> float:
    return len(lettering.wrapped(text, size, width)) * size * lettering.LINE_SPACING


def draw_blank(pen: Pen, at: Point, label: str, width: float) -> None:
    x, y = at
    pen.text(at, label, TEXT)
    start = x + lettering.width_of(label, TEXT) + 0.3
    pen.line([(start, y + 0.35), (x + width, y + 0.35)], pen.inks.text, 0.04, (0.06, 0.14))


def for_pupil(task: Task, place: int) -> Page:
    """The text goes beside the figure, or above one of several parts."""
    words, figure = task.words, task.figure
    above = figure.parts > 1
    column = WIDTH if above else WIDTH - figure.width - _GAP
    rule = tr("Rule: {rule}").format(rule=words.rule)
    rule_at = 1.8 + text_height(words.question, TEXT, column) + 0.3
    text_end = rule_at + text_height(rule, SMALL + 0.06, column - 0.5)
    top = text_end if above else 1.3
    blanks = len(words.blanks) * _BLANK
    # Under a low figure there is room for the blanks, which the text's column then need not find.
    under = above or top + figure.height + blanks < text_end + _BLANK
    height = max(top + figure.height + blanks, text_end) if under else max(top + figure.height, text_end + blanks)

    def draw(pen: Pen) -> None:
        pen.text((0, 0.5), f"{place}. {topic_name(task.topic)}", _HEADING)
        pen.text((WIDTH, 0.65), figure.scale, SMALL, align="right")
        pen.paragraph((0, 1.8), words.question, TEXT, column)
        pen.line([(0.05, rule_at - 0.3), (0.05, text_end - 0.5)], pen.inks.pencil, 0.1)
        pen.paragraph((0.5, rule_at), rule, SMALL + 0.06, column - 0.5)
        left = WIDTH - figure.width
        with pen.frame(Pose(left, top, 0)):
            figure.draw(pen, False)
        pitch = figure.width / figure.parts
        for part in range(figure.parts):
            for row, label in enumerate(words.blanks, 1):
                y = (top + figure.height + blanks if under else height) - blanks + row * _BLANK - 0.35
                x, width = (left + part * pitch, min(pitch - _GAP, 12)) if under else (0, column)
                draw_blank(pen, (x, y), label, width)

    return Page(WIDTH, height, draw)


def for_key(task: Task, place: int) -> Page:
    words, figure = task.words, task.figure
    left = WIDTH - figure.width * _KEY_SCALE
    column, answers = min(left - _GAP, 20), words.answer.split("\n")
    reason_at = 1.7 + 1.15 * len(answers)

    def draw(pen: Pen) -> None:
        pen.text((0, 0.4), f"{place}. {topic_name(task.topic)}", TEXT)
        for row, answer in enumerate(answers):
            pen.text((0.9, 1.7 + 1.15 * row), answer, _HEADING, pen.inks.warning, fit=column - 0.9)
        pen.paragraph((0.9, reason_at), words.reason, SMALL, column - 0.9)
        with pen.frame(Pose(left, 0, 0), _KEY_SCALE):
            figure.draw(pen, True)

    return Page(
        WIDTH, max(figure.height * _KEY_SCALE, reason_at + text_height(words.reason, SMALL, column - 0.9)), draw
    )
