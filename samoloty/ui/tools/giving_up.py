"""Ending a match early."""

from functools import partial

from samoloty.core.record import AnyRecord
from samoloty.ui.tools.tool import Aside, ToolDesk
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class GivingUp[Order](Aside):
    desk: ToolDesk[AnyRecord, Order]

    def __init__(self, desk: ToolDesk[AnyRecord, Order], resign: Order, agree_draw: Order) -> None:
        super().__init__(desk)
        self._resign, self._agree_draw = resign, agree_draw

    def prompt(self) -> str:
        return tr("End the game here?")

    def update_display(self) -> None:
        desk, people = self.desk, self.desk.record.people
        choices = [
            Choice(tr("{name} resigns").format(name=self.short_name(seat)), partial(desk.give, seat, self._resign))
            for seat in people
            if desk.allows(seat, self._resign)
        ]
        agreeing = [seat for seat in people if desk.allows(seat, self._agree_draw)]
        if agreeing and len(people) > 1:
            choices.append(Choice(tr("We agree a draw"), partial(desk.give, agreeing[0], self._agree_draw)))
        self.ask(self.prompt(), [*choices, Choice(tr("Play on"), self.put_down, primary=True)])
