"""What happened in a step. Events hold results, so that drawing and the log never run the rules."""

from typing import Annotated

from msgspec import Meta, Struct

from samoloty.core.geometry import Point
from samoloty.core.record import Count, Record, Step
from samoloty.irim.rules.manoeuvres import Manoeuvre
from samoloty.irim.rules.model import DESTROYED, Component, Options, SeatNumber, State, Strain
from samoloty.irim.rules.orders import Order, Pitch, Throttle

Pips = Annotated[int, Meta(ge=1, le=6)]


class _Event(Struct, frozen=True, tag_field="event"):
    seat: SeatNumber


class Flew(_Event, frozen=True, tag="flew"):
    throttle: Throttle
    pitch: Pitch
    manoeuvre: Manoeuvre
    path: Annotated[tuple[Point, ...], Meta(min_length=2, max_length=50)]  # Cut short at the page's edge.
    withdrew: bool


class Overstrained(_Event, frozen=True, tag="overstrained"):
    strain: Strain
    cap: Strain


class LostTrack(_Event, frozen=True, tag="losttrack"):
    target: SeatNumber


class Fired(_Event, frozen=True, tag="fired"):
    target: SeatNumber
    distance: Annotated[float, Meta(ge=0, le=200)]
    needed: Pips
    dice: Annotated[tuple[Pips, ...], Meta(min_length=1, max_length=3)]
    track: Count  # After this volley.

    @property
    def hits(self) -> int:
        return sum(die >= self.needed for die in self.dice)


class Damaged(_Event, frozen=True, tag="damaged"):
    """`seat` rolled for damage. `component` is not the one `rolled` when that was destroyed already."""

    by: SeatNumber | None  # None for overstrain.
    die: Pips
    rolled: Component
    component: Component
    hits: Annotated[int, Meta(ge=1, le=DESTROYED)]  # On that component, this one included.


class Overruled(_Event, frozen=True, tag="overruled"):
    pass


Event = Flew | Overstrained | LostTrack | Fired | Damaged | Overruled
SortieStep = Step[Order, Event, State]
Sortie = Record[Options, Order, Event, State]
