"""The tab where computer pilots play a few duels and then many."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from samoloty.airfight import rules
from samoloty.airfight.drawing.class_board.panel import Panel
from samoloty.airfight.drawing.class_board.trials import draw_trials
from samoloty.airfight.rules.class_board.trials import Trial, Winner, starters_share
from samoloty.airfight.rules.setup import PRESETS
from samoloty.airfight.ui.class_board.keeper import Keeper
from samoloty.airfight.ui.class_board.view import View
from samoloty.airfight.words.class_board import out_of
from samoloty.core.simulation import simulated
from samoloty.core.worksheets import fresh_seed
from samoloty.ui.background import Background
from samoloty.ui.widgets.buttons import Choice
from samoloty.words.language import tr
lazy from samoloty.airfight import pilots  # They bring numpy.


class Duelling(View):
    """The other thread plays one duel and waits to be asked for the next, so the window never waits for more."""

    PART = "trials"

    def __init__(self, keeper: Keeper, background: Background, progressed: Callable[[], object]) -> None:
        super().__init__(keeper)
        self._background, self._progressed = background, progressed
        self.running: Trial | None = None

    def name(self) -> str:
        return tr("Duels")

    def prompt(self) -> str:
        if self.running:
            return tr("Two rookies are playing under the Quick rules…")
        if self.board.trials:
            return tr("Play again. Which share changes more from one trial to the next?")
        return tr("Guess first: does the player who starts win more often?")

    def panels(self) -> list[Panel]:
        return [partial(draw_trials, trials=self._trials())]

    def description(self) -> str:
        return ". ".join(
            out_of(starters_share(each)) for trial in self._trials()[-1:] for each in trial.samples.values()
        )

    def choices(self) -> list[Choice]:
        return [Choice(tr("Stop") if self.running else tr("Play the duels"), self.enter, primary=True)]

    def enter(self) -> None:
        if self.running:
            self.stop()
        else:
            self._play_on(Trial(fresh_seed()))

    def stop(self) -> None:
        """What has been played stays on the board."""
        trial, self.running = self.running, None
        if trial and trial.winners:
            self._keeper.show(self.board.with_trial(trial))

    def start_over(self) -> None:
        self.running = None

    def _trials(self) -> tuple[Trial, ...]:
        return (self.board.with_trial(self.running) if self.running else self.board).trials

    def _play_on(self, trial: Trial) -> None:
        self.running = trial
        if trial.is_finished:
            self.stop()
        else:
            self._background.run(partial(winner_of, trial.next_seed), partial(self._count, trial))

    def _count(self, trial: Trial, winner: Winner) -> None:
        if trial is self.running:
            self._play_on(replace(trial, winners=(*trial.winners, winner)))
            self._progressed()


def winner_of(seed: int) -> Winner:
    tally, _ = simulated(rules, pilots, ("rookie", "rookie"), PRESETS["quick"], seed)
    return None if not tally.outcome.winners else 0 if tally.starter in tally.outcome.winners else 1
