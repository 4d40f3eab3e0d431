"""The words that worksheets share with their dialog, and the parts of a task's text."""

from typing import NamedTuple

from samoloty.core.worksheets import Plan, Topic
from samoloty.words.language import tr
from samoloty.words.text import bare


class Wording(NamedTuple):
    question: str
    rule: str
    blanks: tuple[str, ...]  # Each is followed by a line to write on.
    answer: str
    reason: str


def title_of(plan: Plan) -> str:
    return bare(plan.title).strip() or tr("Geometry in the air")


def topic_name(topic: Topic) -> str:
    return {
        "length": tr("How long is this flight?"),
        "legal": tr("Which flight is legal?"),
        "fall": tr("In which turn does it fall?"),
        "hit": tr("Do these dots hit?"),
        "angle": tr("At what angle is the enemy?"),
        "zone": tr("Which zone is hit?"),
    }[topic]
