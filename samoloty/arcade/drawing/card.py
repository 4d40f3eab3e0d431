"""An aircraft's card: its portrait and its figures. Drawn on `WIDTH` by `HEIGHT`."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from samoloty.arcade.drawing.aircraft import draw_portrait
from samoloty.arcade.rules.aircraft import AIRCRAFT, Aircraft
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.words.names import weapon_name, zone_name
from samoloty.drawing import lettering
from samoloty.drawing.pen import Pen
from samoloty.words.language import number, tr

WIDTH, HEIGHT = 15.0, 15.5


def figures(aircraft: Aircraft) -> list[tuple[str, str, float]]:
    """Each with its name, its value, and its share of the best aircraft's."""

    def share(measure: Callable[[Aircraft], float]) -> float:
        return measure(aircraft) / max(map(measure, AIRCRAFT.values()))

    return [
        (tr("Speed"), f"{aircraft.stall:g}–{aircraft.top:g}", share(lambda each: each.top)),
        (tr("Turn rate"), f"{aircraft.turn:g}°/s", share(lambda each: each.turn)),
        (tr("Boost"), f"{number(aircraft.boost)} s", share(lambda each: each.boost)),
        (zone_name(Zone.HULL), f"{aircraft.hp[Zone.HULL]:g}", share(lambda each: each.hp[Zone.HULL])),
    ]


def armament(aircraft: Aircraft) -> str:
    return ", ".join(f"{weapon_name(weapon).lower()}\u00a0{weapon.rounds}" for weapon in aircraft.weapons).capitalize()


def draw_card(pen: Pen, name: str, seat: int) -> None:
    aircraft, inks = AIRCRAFT[name], pen.inks
    ink = inks.seats[seat]
    draw_portrait(pen, name, seat, QRectF(0.7, 0.6, 7, 6))
    lines = len(lettering.wrapped(aircraft.name, 1.6, 6.4))
    pen.paragraph((11.2, 4.4 - lines), aircraft.name, 1.6, 6.4, ink, "centre")
    for row, (label, value, share) in enumerate(figures(aircraft)):
        y = 7.5 + 1.2 * row
        pen.text((0.8, y), label, 1.05, fit=4.6)
        pen.box(QRectF(5.6, y - 0.25, 5, 0.5), None, fill=inks.grid)
        pen.box(QRectF(5.6, y - 0.25, 5 * share, 0.5), None, fill=ink)
        pen.text((WIDTH - 0.8, y), value, 1.05, align="right")
    pen.paragraph((0.8, 12.3), armament(aircraft), 0.9, WIDTH - 1.6, inks.pencil)
