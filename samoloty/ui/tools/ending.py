"""Ending a match early, and what is offered once it is over."""

from functools import partial

from samoloty.core.dice import new_seed
from samoloty.core.match import Refused
from samoloty.games import setup_of
from samoloty.ui.tools.tool import Aside, Tool
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr
from samoloty.words.match import log_of


class Finished(Tool):
    def prompt(self) -> str:
        record = self.desk.match.record
        return log_of(record.game).standing(record)

    def choices(self) -> list[Choice]:
        # Neither is primary: the Enter that ended the duel must not sweep its sheet away with a second press.
        return [Choice(tr("Export PDF…"), self.desk.host.export_pdf), Choice(tr("Rematch"), self._rematch)]

    def _rematch(self) -> None:
        record = self.desk.match.record
        self.desk.host.play(setup_of(record.game).new_record(record.seats, record.options, new_seed()))


class GivingUp(Aside):
    def prompt(self) -> str:
        return tr("End the game here?")

    def update_display(self) -> None:
        desk = self.desk
        choices = [
            Choice(tr("{name} resigns").format(name=self.short_name(seat)), partial(desk.give, seat, desk.game.RESIGN))
            for seat in desk.people
            if self._may(seat, desk.game.RESIGN)
        ]
        agreeing = [seat for seat in desk.people if self._may(seat, desk.game.AGREE_DRAW)]
        if agreeing and len(desk.people) > 1:
            choices.append(Choice(tr("We agree a draw"), partial(desk.give, agreeing[0], desk.game.AGREE_DRAW)))
        self.ask(self.prompt(), [*choices, Choice(tr("Play on"), self.put_down, primary=True)])

    def _may(self, seat: int, order: object) -> bool:
        match = self.desk.match
        try:
            match.rules.check(match.record.options, match.state, seat, order)
        except Refused:
            return False
        return True
