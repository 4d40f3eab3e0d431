"""Worksheets as A4 pages: each group's tasks, and then each group's key."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Pose
from samoloty.core.paper import SQUARE_MM
from samoloty.core.worksheets import GROUP_NAMES, TOPICS, Plan, Topic
from samoloty.drawing import lettering
from samoloty.drawing.kit import copy_proof
from samoloty.drawing.mounting import draw_check_bar
from samoloty.drawing.pages import Page, page_size
from samoloty.drawing.pen import Pen
from samoloty.drawing.report import sheet_page
from samoloty.drawing.sheet import AnySheet
from samoloty.drawing.task import SMALL, TEXT, Task, draw_blank, for_key, for_pupil, scale_note, text_height
from samoloty.words.language import tr
from samoloty.words.text import isolated
from samoloty.words.worksheets import title_of

_MARGIN, _TOP, _FOOT = 3, 5.8, 3.3
_LEAST_GAP, _MOST_GAP = 0.6, 1.8
_POSITION_MM = (5, 3, 2.5, 2)  # To a square: the first at which the sheet fits.


def worksheets(plan: Plan, task: Callable[[Topic, int, int], Task], position: AnySheet | None) -> list[Page]:
    """`task` takes a topic, the seed and a group. `position` is the sheet of the plan's own task."""
    sheets: list[Page] = []
    keys: list[Page] = []
    topics = [topic for topic in TOPICS if topic in plan.topics]
    for group, name in enumerate(GROUP_NAMES[: plan.groups]):
        tasks = [(task(topic, plan.seed, group), place) for place, topic in enumerate(topics, 1)]
        bodies = _stacked([for_pupil(*each) for each in tasks])
        if plan.own and position:
            bodies.append(_own_task(position, f"{len(tasks) + 1}. {isolated(plan.own.question)}"))
        sheets += [_headed(body, plan, name, f"{page}/{len(bodies)}") for page, body in enumerate(bodies, 1)]
        keys += [_headed(body, plan, name, None) for body in _stacked([for_key(*each) for each in tasks])]
    return sheets + keys


def _stacked(blocks: Sequence[Page]) -> list[Page]:
    """As many to a page as fit whole."""
    width, height = page_size("A4")
    room = height - _TOP - _FOOT
    pages: list[list[Page]] = []
    for block in blocks:
        if not pages or sum(each.height + _LEAST_GAP for each in pages[-1]) + block.height > room:
            pages.append([])
        pages[-1].append(block)

    def draw(pen: Pen, stack: list[Page]) -> None:
        y, gap = _TOP, min(_MOST_GAP, (room - sum(block.height for block in stack)) / max(1, len(stack) - 1))
        for block in stack:
            with pen.frame(Pose(_MARGIN, y, 0)):
                block.draw(pen)
            y += block.height + gap

    return [Page(width, height, partial(draw, stack=stack)) for stack in pages]


def _own_task(position: AnySheet, question: str) -> Page:
    """A page of its own, which lies the way that the sheet does."""
    sheet = copy_proof(sheet_page(position))
    width, height = page_size("A4", sheet.width > sheet.height)
    across, room = width - 2 * _MARGIN, 2 if width > height else 6
    size = TEXT
    while text_height(question, size, across) > room:  # The sheet keeps its scale, however long the question.
        size *= 0.95
    top = _TOP + text_height(question, size, across) + 0.3
    square_mm = next(
        mm
        for mm in _POSITION_MM
        if sheet.width * mm <= across * SQUARE_MM and sheet.height * mm <= (height - top - _FOOT) * SQUARE_MM
    )
    scale = square_mm / SQUARE_MM

    def draw(pen: Pen) -> None:
        pen.paragraph((_MARGIN, _TOP + 0.3), question, size, across)
        with pen.frame(Pose(_MARGIN, top, 0), scale):
            sheet.draw(pen)
            pen.box(QRectF(0, 0, sheet.width, sheet.height), pen.inks.pencil, 0.06)
        x, y = (
            (_MARGIN + sheet.width * scale + 1, top) if width > height else (_MARGIN, top + sheet.height * scale + 0.4)
        )
        pen.text((x, y + 0.4), scale_note(square_mm), SMALL)
        for row in range(3):
            if y + 2.2 + 1.7 * row < height - _FOOT:
                draw_blank(pen, (x, y + 2.2 + 1.7 * row), "" if row else tr("Answer:"), width - _MARGIN - x)

    return Page(width, height, draw)


def _headed(body: Page, plan: Plan, group: str, page: str | None) -> Page:
    """`page` is its place among the group's pages, or None in the key."""
    right, foot = body.width - _MARGIN, body.height - 2.3

    def draw(pen: Pen) -> None:
        name = tr("Group {letter}").format(letter=group)
        tag = lettering.width_of(name, 1.1) + 1.4
        across = right - tag - 1 - _MARGIN
        pen.text((_MARGIN, 2.6), isolated(title_of(plan)), 1.35, fit=across)
        pen.box(QRectF(right - tag, 2, tag, 2.2), pen.inks.text, 0.07, rounding=0.5)
        pen.text((right - tag / 2, 3.1), name, 1.1, align="centre")
        body.draw(pen)
        if page is None:
            pen.text((_MARGIN, 4.3), tr("Answer key"), 0.95, pen.inks.warning)
            pen.text((_MARGIN, foot), tr("The figures are at half size."), 0.5)
            pen.text((right, foot), tr("Seed: {seed}").format(seed=plan.seed), 0.5, align="right")
            return
        draw_blank(pen, (_MARGIN, 4.5), tr("Name: {blank}").format(blank="").strip(), across)
        draw_check_bar(pen, (_MARGIN, foot))
        pen.text((right, foot), f"{group} {page}", SMALL, align="right")

    return body._replace(draw=draw)
