"""Where the enemies can be after this turn, from what their cards show: never from an order that is held."""

from PySide6.QtCore import QRectF

from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import FINE, Pen, box_around
from samoloty.irim.rules import flight
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.manoeuvres import Manoeuvre
from samoloty.irim.rules.model import Craft

_ARROWHEAD = ((0.0, -0.22), (0.16, 0.22), (0.0, 0.1), (-0.16, 0.22))


def open_turns(craft: Craft) -> set[Manoeuvre]:
    return {flight.manoeuvre_of(craft, order) for order in flight.legal_orders(craft)}


def draw_reach(pen: Pen, record: Sortie, seat: int) -> None:
    for enemy in record.state.enemies_of(record.options, seat):
        craft, ink = record.state.craft[enemy], pen.inks.seats[enemy]
        for turn in open_turns(craft):
            if not flight.leaves_sheet(record.options.paper, craft, turn):
                pen.line(turn.path_from(craft.pose), translucent(ink, 0.22), FINE)
                pen.shape(
                    [turn.end_from(craft.pose).to_page(at) for at in _ARROWHEAD], None, fill=translucent(ink, 0.6)
                )


def reach_box(record: Sortie, seat: int) -> QRectF:
    enemies = [record.state.craft[enemy] for enemy in record.state.enemies_of(record.options, seat)]
    return box_around([turn.end_from(craft.pose).point for craft in enemies for turn in open_turns(craft)], 0.5)
