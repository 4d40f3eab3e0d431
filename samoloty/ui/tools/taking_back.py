"""Asking for consent to a take-back, or saying that there are none."""

from collections.abc import Callable

from samoloty.ui.tools.tool import AnyDesk, Aside
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr


class TakingBack(Aside):
    """Asks each of those who must consent, one after another."""

    seat: int

    def __init__(self, desk: AnyDesk, to_ask: list[int], allowed: Callable[[], None]) -> None:
        super().__init__(desk)
        self.seat, *self._others = to_ask
        self._allowed = allowed

    def prompt(self) -> str:
        return tr("{name}, do you allow this take-back? The log will count it.").format(name=self.name(self.seat))

    def update_display(self) -> None:
        self.ask(self.prompt(), [Choice(tr("Allow"), self._allow, True), Choice(tr("Refuse"), self.put_down)])

    def _allow(self) -> None:
        if self._others:
            self.desk.use(TakingBack(self.desk, self._others, self._allowed))
        else:
            self._allowed()


class NoTakingBack(Aside):
    def prompt(self) -> str:
        return tr("This game has no take-backs: a shot, a toss and a finished turn all stand.")

    def update_display(self) -> None:
        self.ask(self.prompt(), [Choice(tr("Play on"), self.put_down, primary=True)])
