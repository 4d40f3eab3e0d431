"""An order in the making, and what the rules say of each thing that could be picked next."""

from msgspec import Struct

from samoloty.core.paper import Paper
from samoloty.irim.rules import damage, flight
from samoloty.irim.rules.manoeuvres import MANOEUVRES, Angle, Manoeuvre
from samoloty.irim.rules.model import Craft
from samoloty.irim.rules.orders import Fly, Pitch, Throttle
from samoloty.irim.rules.reasons import Reason
from samoloty.irim.words import coaching


class Turn(Struct, frozen=True):
    """One ghost arc."""

    order: Fly
    manoeuvre: Manoeuvre
    after: Craft
    barred: Reason | None
    rolls: int
    leaves: bool


class Draft(Struct, frozen=True):
    paper: Paper
    craft: Craft
    throttle: Throttle = Throttle.STEADY
    pitch: Pitch = Pitch.STEADY

    @property
    def fault(self) -> Reason | None:
        return flight.why_not_power(self.craft, self.throttle, self.pitch)

    @property
    def speed(self) -> int:
        return flight.speed_with(self.craft, self.throttle, self.pitch)

    def bars(self, command: Throttle | Pitch) -> Reason | None:
        """Only what no choice of the other command can mend: at speed 5, Up must be there for Climb to follow."""
        if isinstance(command, Throttle):
            reasons = [flight.why_not_power(self.craft, command, pitch) for pitch in (Pitch.STEADY, *Pitch)]
        else:
            reasons = [flight.why_not_power(self.craft, throttle, command) for throttle in (Throttle.STEADY, *Throttle)]
        return reasons[0] if all(reasons) else None

    def turns(self) -> dict[Angle, Turn]:
        """From the hardest left to the hardest right."""
        return {} if self.fault else {angle: self._turn(angle) for angle in MANOEUVRES[self.speed]}

    def told(self, turn: Turn | None) -> str:
        """What would come of it with that turn, or why it cannot be flown; nothing until there is something to say."""
        if reason := self.fault or (turn and turn.barred):
            return coaching.why_not(reason)
        return coaching.preview(turn.manoeuvre, turn.after, turn.rolls, turn.leaves) if turn else ""

    def _turn(self, angle: Angle) -> Turn:
        order = Fly(self.throttle, self.pitch, angle)
        manoeuvre, after = flight.manoeuvre_of(self.craft, order), flight.after(self.craft, order)
        leaves = flight.leaves_sheet(self.paper, self.craft, manoeuvre)
        return Turn(order, manoeuvre, after, flight.why_not(self.craft, order), damage.overstrain(after), leaves)
