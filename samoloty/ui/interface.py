"""What each turn-based game gives the desk."""

from typing import Protocol

from samoloty.core.record import AnyOptions, AnyRecord, AnyState, Record
from samoloty.core.rules import Refused, Rules
from samoloty.drawing.pen import Pen
from samoloty.drawing.sheet import AnySheet
from samoloty.ui.sheet.framing import Frame
from samoloty.ui.tools.arranging import Position
from samoloty.ui.tools.computer import ComputerDue
from samoloty.ui.tools.gliding import Glide
from samoloty.ui.tools.tool import Tool, ToolDesk


class Interface[Options: AnyOptions, Order, Event, State: AnyState](Protocol):
    """A game's `ui.interface` module."""

    @property
    def RULES(self) -> Rules[Options, Order, Event, State]: ...

    def sheet(self, record: Record[Options, Order, Event, State]) -> AnySheet: ...

    def tool_for(self, desk: ToolDesk[Record[Options, Order, Event, State], Order]) -> Tool | ComputerDue:
        """For an unfinished match as it stands."""

    def computer_order(
        self, record: Record[Options, Order, Event, State], awaited: tuple[int, ...]
    ) -> tuple[int, Order] | None:
        """Called on another thread."""

    def overruling(self, desk: ToolDesk[Record[Options, Order, Event, State], Order]) -> Tool: ...

    def glide(self, record: Record[Options, Order, Event, State]) -> Glide[Order] | None:
        """How an unfinished match is flown out without a shot, in a game where that ends it."""

    def other_games(self, finished: Record[Options, Order, Event, State]) -> dict[str, AnyRecord]:
        """What to offer beside the rematch, by label."""

    def start_from(self, record: Record[Options, Order, Event, State]) -> State:
        """The nearest state to the record's that a prepared position may start from."""

    def arranging(self, desk: ToolDesk[Record[Options, Order, Event, State], Order], position: Position[State]) -> Tool:
        """The tool that sets up a position."""

    def remark(
        self, desk: ToolDesk[Record[Options, Order, Event, State], Order], shown: Record[Options, Order, Event, State]
    ) -> None:
        """Say on the sheet whatever the latest step deserves."""

    def frame(self, record: Record[Options, Order, Event, State]) -> Frame:
        """What should be in view of an unfinished match."""

    def explain(self, pen: Pen, record: Record[Options, Order, Event, State]) -> None:
        """Draw the latest verdict as a construction."""

    def animation_ms(self, record: Record[Options, Order, Event, State], watched: bool) -> int:
        """How long the latest step takes to show, or 0. It is `watched` in a replay or from a computer pilot."""

    def animate(self, pen: Pen, record: Record[Options, Order, Event, State], share: float) -> None:
        """Draw the latest step a share of the way through, over the sheet as it was before."""

    def suspense(self, record: Record[Options, Order, Event, State]) -> str:
        """What to say during that animation, if the next tool would give its outcome away; else nothing."""

    def refusal(self, refused: Refused) -> str: ...
