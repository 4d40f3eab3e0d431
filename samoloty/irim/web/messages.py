"""All that passes between a phone and the table. No message has a place for the seed, or for another seat's order."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from samoloty.irim.rules.manoeuvres import Angle
from samoloty.irim.rules.orders import Fly, Pitch, Resign, Throttle

Mark = Annotated[str, Meta(max_length=40)]
Box = tuple[float, float, float, float]  # Left, top, width and height, in squares.


class Picks(Struct, frozen=True, forbid_unknown_fields=True):
    """An order in the making."""

    turn: Mark
    throttle: Throttle = Throttle.STEADY
    pitch: Pitch = Pitch.STEADY
    angle: Angle | None = None
    reach: bool = False  # Whether the preview shows where the enemies can get to.


class Sent(Struct, frozen=True, forbid_unknown_fields=True):
    turn: Mark
    order: Fly | Resign
    replaces: Fly | None = (
        None  # What the phone takes to be sealed, so that an order held up on its way undoes nothing.
    )


class Button(Struct, frozen=True):
    value: str | int
    label: str
    detail: str
    name: str  # For a screen reader.
    barred: str  # The reason, if it is.
    risky: bool = False


class Pad(Struct, frozen=True):
    picks: Picks
    throttle: list[Button]
    pitch: list[Button]
    angle: list[Button]
    sentence: str
    preview: str  # An SVG of the whole page.
    frame: Box
    order: Fly | None  # If the picks make a legal one.
    warning: str  # To be confirmed before it is sent.


class Pilot(Struct, frozen=True):
    name: str
    ink: str
    state: Literal["ordered", "thinking", "out", "over"]


class News(Struct, frozen=True):
    """What one seat is told whenever anything changes."""

    scene: str  # Which one goes with it.
    turn: Mark
    seat: int
    pilots: list[Pilot]
    sentence: str
    frame: Box
    sealed: Fly | None
    pad: Pad | None  # None for a pilot with no order to give.


class Drawing(Struct, frozen=True):
    svg: str
    told: str


class LogLine(Struct, frozen=True):
    text: str
    ink: str
    heading: bool


class Scene(Struct, frozen=True):
    """What everyone sees between two steps."""

    language: str
    words: dict[str, str]
    title: str
    heading: str
    page: Box
    sheet: str
    dice: Drawing | None
    over: bool


class Papers(Struct, frozen=True):
    """What lies below a phone's first screen. It is asked for afterwards, so that the turn need not wait for it."""

    cards: list[Drawing]
    log: list[LogLine]  # Of the latest turns, the latest first.
    rules: list[LogLine]
