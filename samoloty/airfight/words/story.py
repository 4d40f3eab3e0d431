"""A few turns of a duel in brief, for the captions of the comic strip."""

from collections import Counter
from collections.abc import Sequence

from samoloty.airfight.rules.events import Damaged, Duel, Event, Shot, Wore
from samoloty.airfight.words.plane import zone_name
from samoloty.words.language import tr
from samoloty.words.log import Line
from samoloty.words.match import name_of


def deeds(record: Duel, steps: range) -> list[Line]:
    events = [event for index in steps for event in record.steps[index].events]
    starter = record.start.starter
    lines = [
        Line(f"{name_of(record.seats, seat)}: {'; '.join(told)}.", seat)
        for seat in (starter, 1 - starter)
        if (told := _told(record, events, seat))
    ]
    return lines or [Line(tr("Both fly for position. Nobody fires."))]


def _told(record: Duel, events: Sequence[Event], seat: int) -> list[str]:
    damage = [event for event in events if isinstance(event, Damaged) and event.seat != seat and event.zone]
    zones = Counter(zone_name(event.zone) for event in damage if event.zone)
    misses = sum(isinstance(event, Shot) and event.seat == seat and not event.crossing for event in events)
    told = []
    if zones:
        hit = ", ".join(f"{zone} ×{count}" if count > 1 else zone for zone, count in zones.items())
        told.append(tr("hits ({zones})").format(zones=hit))
    if any(event.new_leak for event in damage):
        told.append(tr("opens a leak"))
    if misses:
        told.append(tr("misses %n time(s)", "", misses))
    if any(isinstance(event, Wore) and event.seat == seat and event.glided for event in events):
        told.append(tr("glides, down to speed {speed}").format(speed=record.state.planes[seat].speed))
    return told
