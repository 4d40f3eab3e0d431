"""What the real-time game offers the window and the commands. Its interface is imported when it is asked for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from samoloty.arcade.pilots.rounds import play_out
from samoloty.arcade.rules.setup import PRESETS as PRESETS
from samoloty.core.record import AnyRecord, Level
from samoloty.core.simulation import Simulated

if TYPE_CHECKING:
    from samoloty.ui.screen import Form


def simulate(levels: Sequence[Level], preset: str, seed: int) -> Simulated:
    return play_out(levels, PRESETS[preset], seed), None


def form(last: AnyRecord) -> "Form":
    """It opens on its own last set-up, whatever match is on the desk."""
    from samoloty.arcade.ui.form import RoundForm

    return RoundForm()
