"""A few turns of a sortie in brief, for the captions of the comic strip."""

from collections.abc import Sequence

from samoloty.irim.rules.events import Damaged, Event, Fired, Flew, Sortie
from samoloty.irim.rules.model import DESTROYED, Component
from samoloty.words.language import tr
from samoloty.words.log import Line
from samoloty.words.match import name_of


def deeds(record: Sortie, steps: range) -> list[Line]:
    events = [event for index in steps for event in record.steps[index].events]
    lines = [
        Line(f"{name_of(record.seats, seat)}: {'; '.join(told)}.", seat)
        for seat in range(len(record.seats))
        if (told := _told(record, [event for event in events if event.seat == seat]))
    ]
    return lines or [Line(tr("All fly for position. Nobody fires."))]


def _told(record: Sortie, own: Sequence[Event]) -> list[str]:
    volleys = [event for event in own if isinstance(event, Fired)]
    rolls = [event for event in own if isinstance(event, Damaged)]
    told = [
        tr("%n hit(s) on {target}", "", sum(each.hits for each in volleys if each.target == target)).format(
            target=name_of(record.seats, target)
        )
        for target in dict.fromkeys(volley.target for volley in volleys)
    ]
    if any(roll.by is None for roll in rolls):
        told.append(tr("overstrains the craft"))
    if any(roll.component is Component.FRAME and roll.hits == DESTROYED for roll in rolls):
        told.append(tr("goes down"))
    if any(isinstance(event, Flew) and event.withdrew for event in own):
        told.append(tr("leaves the sheet"))
    return told
