"""Settling a hit: the suggestion, an agreement, or a dispute with its claims and its coin."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from samoloty.airfight.drawing.doll import zone_at
from samoloty.airfight.rules import disputes
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.model import Hit
from samoloty.airfight.rules.orders import Claim, Dispute, Settle, Toss
from samoloty.airfight.ui.hit_picture import hit_drawing, hit_picture
from samoloty.airfight.ui.tool import DuelDesk, DuelTool
from samoloty.airfight.words import coaching
from samoloty.airfight.words.plane import zone_name
from samoloty.airfight.words.refusals import refusal
from samoloty.core.geometry import Point
from samoloty.core.rules import Refused
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class Settling(DuelTool):
    """The enlarged doll with the line through it, beside the sheet."""

    def __init__(self, desk: DuelDesk, hit: Hit) -> None:
        super().__init__(desk)
        self.hit = hit
        self.suggested = hit.crossing.suggestion(self.state.enemy.hp)
        self.zones = [zone for zone in hit.crossing.zones if self.state.enemy.hp[zone]]
        self.pointed: Zone | None = None
        if self.seat not in desk.record.people:
            self.seat = 1 - self.seat  # A person always sees a hit, and may dispute it.

    def update_display(self) -> None:
        self.show(self.question())

    def question(self) -> str:
        return coaching.pending_hit(self.record, self.hit)

    def point_at(self, zone: Zone) -> None: ...

    def show(self, text: str) -> None:
        explained = self.desk.preferences.explain
        drawing = hit_drawing(self.record, self.state, self.state.enemy, self.pointed, self.zones, explained)
        self.desk.stage.present(text, hit_picture(drawing, self._tap))
        self.desk.prompt()

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        way = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}.get(key)
        if way and self.zones:
            place = self.zones.index(self.pointed) + way if self.pointed in self.zones else 0
            self.pointed = self.zones[place % len(self.zones)]
            self.update_display()
        return bool(way)

    def _tap(self, at: Point) -> None:
        """A finger is wider than a zone, so one that can be chosen is taken before its neighbour."""
        if zone := zone_at(at, 0.2, self.zones) or zone_at(at):
            self.point_at(zone)


class Suggesting(Settling):
    def enter(self) -> None:
        self.pointed = self.suggested
        super().enter()

    def prompt(self) -> str:
        text = tr("{name} is hit: {zone}. Take that, or dispute it.")
        zone = zone_name(self.suggested) if self.suggested else tr("No harm").lower()
        return text.format(name=self.name(1 - self.state.seat), zone=zone)

    def question(self) -> str:
        if self.pointed and self.pointed != self.suggested:
            if len(self.desk.record.people) < 2:
                return tr("To claim another zone from the computer, dispute.")
            text = tr("Another zone needs you both to agree: {zone}?").format(zone=zone_name(self.pointed))
            return " ".join([text, *coaching.shielding(self.state.enemy, [self.pointed])])
        return super().question()

    def choices(self) -> list[Choice]:
        agreeing = self.pointed != self.suggested and len(self.desk.record.people) > 1
        settled = self.pointed if agreeing else self.suggested
        if not settled:
            label = tr("No harm")
        else:
            label = (tr("We agree: {zone}") if agreeing else tr("Take: {zone}")).format(zone=zone_name(settled))
        return [*self._disputes(), Choice(label, partial(self.desk.give, self.seat, Settle(settled)), True)]

    def point_at(self, zone: Zone) -> None:
        if zone == self.suggested == self.pointed:
            self.desk.give(self.seat, Settle(zone))
        else:
            self.pointed = zone
            self.update_display()

    def key(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key == Qt.Key.Key_Escape:
            self.enter()
        elif key == Qt.Key.Key_D and len(offered := [choice for choice in self._disputes() if choice.enabled]) == 1:
            offered[0].act()
        else:
            return super().key(key, event)
        return True

    def _disputes(self) -> list[Choice]:
        """One button will do, unless each player's disputes are counted."""
        counted, people = self.options.disputes is not None, self.desk.record.people
        choices = []
        for seat in people if counted else people[:1]:
            label = tr("Dispute")
            if counted:
                left = disputes.disputes_left(self.options, self.state, seat)
                label = tr("Dispute: {name} ({left})").format(name=self.short_name(seat), left=left)
            order = Dispute(named=counted or len(people) == 1)
            allowed = not disputes.why_not_dispute(self.options, self.state, self.hit, seat)
            choices.append(Choice(label, partial(self.desk.give, seat, order), enabled=allowed))
        return choices


class Claiming(Settling):
    def enter(self) -> None:
        self.seat = self.desk.awaited[0]
        self.zones = disputes.claimable(self.options, self.state, self.hit)
        super().enter()

    def prompt(self) -> str:
        return tr("{name}, point at the zone that you claim.").format(name=self.name(self.seat))

    def choices(self) -> list[Choice]:
        return [
            Choice(zone_name(zone), partial(self.point_at, zone), zone == self.pointed, optional=zone != self.pointed)
            for zone in self.zones
        ]

    def point_at(self, zone: Zone) -> None:
        if reason := disputes.why_not_claim(self.options, self.state, self.hit, zone):
            self.show(refusal(Refused(reason)))
        else:
            self.desk.give(self.seat, Claim(zone))


class Tossing(Settling):
    def enter(self) -> None:
        self.zones = []
        super().enter()

    def prompt(self) -> str:
        return tr("Both claims are in. Toss the coin.")

    def choices(self) -> list[Choice]:
        return [Choice(tr("Toss the coin"), partial(self.desk.give, self.seat, Toss()), primary=True)]
